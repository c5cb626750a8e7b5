/* The edges that every explanation of a map's order and rows has. */
#include "incline-deduce.h"

/* Steps of the search for explanations that avoid an edge: enough for any map that Doxygen draws. */
enum { SEARCH_STEPS = 100000 };

/* Everything numbered between an ancestor and its descendant lies in lower rows than the ancestor. Each box
 * also gets a `skip` up its chain, placed so that any ancestor is a logarithmic number of jumps away. */
static gboolean chain_ancestors(InclineDeduction *self) {
  InclineDeducedBox *boxes = self->boxes;
  for (guint box = 1; box < self->count; box++) {
    guint above = boxes[box - 1].leaf ? boxes[box - 1].above : box - 1;
    guint highest_row = MIN(boxes[box].row, boxes[box - 1].leaf ? boxes[box - 1].row : G_MAXUINT);
    while (self->uses_rows && above > 0 && boxes[above].row >= highest_row)
      above = boxes[above].above;
    if (self->uses_rows && boxes[above].row >= highest_row)
      return FALSE;
    guint skip = boxes[above].skip;
    gboolean even =
        boxes[above].depth - boxes[skip].depth == boxes[skip].depth - boxes[boxes[skip].skip].depth;
    boxes[box].above = above;
    boxes[box].skip = even ? boxes[skip].skip : above;
    boxes[box].depth = boxes[above].depth + 1;
  }
  return TRUE;
}

/* The lowest-numbered box from `least` on in the chain of `box`, or `box` itself if there is none. */
static guint climb(const InclineDeducedBox *boxes, guint box, guint least) {
  while (box > 0 && boxes[box].above >= least)
    box = boxes[box].skip >= least ? boxes[box].skip : boxes[box].above;
  return box;
}

static gboolean is_in_row_above(const InclineDeduction *self, guint upper, guint lower) {
  return self->boxes[upper].row + 1 == self->boxes[lower].row;
}

gboolean incline_deduction_bound_listers(InclineDeduction *self) {
  InclineDeducedBox *boxes = self->boxes;
  if (!chain_ancestors(self))
    return FALSE;
  for (guint position = 1, lister = 0; position < self->count; position++) {
    guint box = self->listed[position];
    lister = boxes[box].first_lister =
        climb(boxes, box, incline_deduction_least_after(self, position, lister));
    if (lister == box)
      return FALSE;
  }
  for (guint position = self->count - 1, most = self->count; position > 0; position--) {
    guint box = self->listed[position];
    boxes[box].last_lister = boxes[climb(boxes, box, most + 1)].above;
    most = boxes[box].last_lister - incline_deduction_least_after(self, position, 0);
  }
  return TRUE;
}

/* The two highest-numbered boxes of a row that are no leaves; 0 for none. */
typedef struct {
  guint last, last_but_one;
} RowEnd;

static RowEnd *find_row_ends(const InclineDeduction *self) {
  RowEnd *ends = g_new0(RowEnd, self->n_rows);
  for (guint box = 1; box < self->count; box++)
    if (!self->boxes[box].leaf)
      ends[self->boxes[box].row] = (RowEnd){box, ends[self->boxes[box].row].last};
  return ends;
}

static gboolean leads_nowhere(const InclineDeduction *self, guint box) {
  return self->boxes[box].leaf || self->boxes[box].row + 1 == self->n_rows;
}

/* Graphviz lifts a box that leads nowhere until it is right under an includer. That is either its nearest
 * possible ancestor or a box that the walk came to later. Returns how many there are to choose from, up to 2.
 */
static guint count_tight_includers(const InclineDeduction *self, const RowEnd *ends, guint box,
                                   guint *includer) {
  RowEnd end = ends[self->boxes[box].row - 1];
  gboolean ancestor_fits = is_in_row_above(self, self->boxes[box].above, box);
  *includer = ancestor_fits ? self->boxes[box].above : end.last;
  return (guint)ancestor_fits + (end.last > box) + (end.last_but_one > box);
}

/* To break cycles that run through each other, Graphviz may draw a step of the walk upwards. Such graphs come
 * out tall and narrow, with the box that the step leads to above a box from earlier in the walk. */
static gboolean may_be_tangled(const InclineDeduction *self) {
  const double boxes_per_row_when_narrow = 3.6;
  if (self->count >= boxes_per_row_when_narrow * self->n_rows)
    return FALSE;
  guint lowest_row = 0;
  for (guint box = 1; box < self->count; box++) {
    guint row = self->boxes[box].row;
    if (self->boxes[box].leaf)
      continue;
    /* The cycle that disturbs Graphviz's search takes up the first two rows. */
    if (row >= 2 && row < lowest_row && self->n_rows > 4)
      return TRUE;
    lowest_row = MAX(lowest_row, row);
  }
  return FALSE;
}

gboolean incline_deduction_is_trustworthy(const InclineDeduction *self) {
  g_autofree RowEnd *ends = find_row_ends(self);
  guint includer = 0;
  for (guint box = 1; box < self->count && self->rows_are_whole; box++)
    if (leads_nowhere(self, box) && count_tight_includers(self, ends, box, &includer) == 0)
      return FALSE;
  return !may_be_tangled(self);
}

/* Whether the order can be explained without `lister` listing any box from `first_box` on. */
static gboolean can_do_without(const InclineDeduction *self, guint lister, guint first_box, guint position,
                               gint64 *budget) {
  const InclineDeducedBox *boxes = self->boxes;
  guint previous = position > 1 ? boxes[self->listed[position - 1]].first_lister : 0;
  for (; position < self->count && --*budget > 0; position++) {
    guint box = self->listed[position];
    guint choice = climb(boxes, box, incline_deduction_least_after(self, position, previous));
    if (choice == lister && box >= first_box)
      choice = climb(boxes, box, lister + 1);
    if (choice > boxes[box].last_lister)
      return FALSE;
    if (choice == boxes[box].first_lister && choice > lister)
      break;
    previous = choice;
  }
  return TRUE;
}

/* Per box: the highest-numbered box that must be its descendant, or 0. */
static guint *find_last_descendants(const InclineDeduction *self, InclineEvidence evidence) {
  const InclineDeducedBox *boxes = self->boxes;
  guint *last = g_new0(guint, self->count);
  g_autofree RowEnd *ends = self->uses_rows && self->rows_are_whole ? find_row_ends(self) : NULL;
  for (guint box = 1; box < self->count; box++) {
    guint includer = boxes[box].first_lister;
    if (includer == boxes[box].last_lister) {
      incline_deduction_add_edge(self, includer, box, evidence);
      last[includer] = box;
    }
    if (ends && leads_nowhere(self, box) && count_tight_includers(self, ends, box, &includer) == 1) {
      incline_deduction_add_edge(self, includer, box, evidence);
      last[includer] = includer < box ? box : last[includer];
    }
  }
  return last;
}

/* The walk's parent of a box is its nearest ancestor, so if the nearest possible one is an ancestor at all,
 * it includes the box. */
void incline_deduction_add_forced_edges(const InclineDeduction *self, InclineEvidence evidence) {
  const InclineDeducedBox *boxes = self->boxes;
  g_autofree guint *last_descendant = find_last_descendants(self, evidence);
  g_autofree guint *first_position = incline_indices_new(self->count);
  for (guint position = self->count - 1; position > 0; position--)
    first_position[boxes[self->listed[position]].first_lister] = position;
  gint64 budget = SEARCH_STEPS;
  for (guint box = self->count - 1; box > 0; box--) {
    guint parent = boxes[box].above;
    if (last_descendant[parent] < box && first_position[parent] != INCLINE_NONE &&
        !can_do_without(self, parent, box, first_position[parent], &budget))
      last_descendant[parent] = box;
    if (last_descendant[parent] >= box)
      incline_deduction_add_edge(self, parent, box, evidence);
  }
}

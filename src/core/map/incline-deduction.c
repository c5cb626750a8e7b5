/* Boxes are indexed by their number in Doxygen's depth-first walk, the root being 0. A box's "lister" is its
 * lowest-numbered includer: Graphviz lists the boxes by lister, and those of one lister by number. */
#include "incline-deduction.h"

#include "incline-edge-sources.h"
#include "incline-path.h"

typedef struct {
  guint node; /* in the map */
  guint row;
  double x;
  gboolean leaf;      /* without a link, so it includes nothing */
  gboolean is_source; /* a source file or an unlinked one, so it very likely leads nowhere */

  gboolean is_held_up;   /* another source has given it an includer in the row right above */
  gboolean is_explained; /* another source has given it an includer from earlier in the walk */

  /* The ancestors that rows allow form a chain: `above`, its `above`, and so on up to the root. */
  guint above, skip, depth;
  guint first_lister, last_lister; /* the ends of the part of that chain which the order allows */
} Box;

struct InclineDeduction {
  InclineMap *map;
  Box *boxes;
  guint *listed; /* boxes in the order of the map */
  guint *box_of_node;
  guint count;
  guint n_rows;
  guint *by_row;           /* boxes that are no leaves, row by row and from left to right */
  guint *first_in_row;     /* per row, and one more */
  gboolean uses_rows;      /* edges are taken to run downwards; without this, only the order speaks */
  gboolean rows_are_whole; /* no box is missing from the map */
};
typedef struct InclineDeduction Deduction;

void incline_deduction_free(InclineDeduction *self) {
  g_free(self->box_of_node);
  g_free(self->boxes);
  g_free(self->listed);
  g_free(self->by_row);
  g_free(self->first_in_row);
  g_free(self);
}

static void add_edge(const Deduction *self, guint inner, guint outer, InclineEvidence evidence) {
  InclineMap *map = self->map;
  guint a = self->boxes[inner].node, b = self->boxes[outer].node;
  gboolean outward = incline_kind_outward(map->draft->kind) == INCLINE_OUT;
  InclineEdge arrow = {.from = outward ? a : b, .to = outward ? b : a, .evidence = evidence};
  InclineLinks links =
      map->links && incline_map_is_linked(map, arrow.to) ? map->links[arrow.from] : INCLINE_LINKS_OPEN;
  gboolean is_needed = incline_edge_is_certain(&arrow) || (inner < outer && !self->boxes[outer].is_explained);
  if (links == INCLINE_LINKS_OPEN || (links == INCLINE_LINKS_LIKELY && is_needed))
    incline_map_add_arrow(map, arrow);
}

static int compare_numbers(gconstpointer a, gconstpointer b, gpointer draft) {
  return INCLINE_COMPARE(incline_draft_node(draft, ((const Box *)a)->node)->walk_number,
                         incline_draft_node(draft, ((const Box *)b)->node)->walk_number);
}

/* Fills in `boxes` and `listed`. FALSE unless every box has a number of its own. */
static gboolean number_boxes(Deduction *self) {
  InclineDraft *draft = self->map->draft;
  for (guint node = 0; node < self->count; node++) {
    const InclineNode *it = incline_draft_node(draft, node);
    self->boxes[node] = (Box){
        .node = node,
        .x = incline_rect_centre(it->box).x,
        .is_source = node != draft->root && (it->name ? incline_path_is_source(it->name) : !it->href),
    };
  }
  g_qsort_with_data(self->boxes, (int)self->count, sizeof *self->boxes, compare_numbers, draft);
  guint number = 0;
  for (guint box = 0; box < self->count; box++) {
    guint node = self->boxes[box].node, previous = number;
    number = incline_draft_node(draft, node)->walk_number;
    if (number <= previous)
      return FALSE;
    self->box_of_node[node] = box;
    /* A root that was placed comes last among the nodes, but first in the order. */
    self->listed[node == draft->root ? 0 : node + (node < draft->root)] = box;
  }
  self->rows_are_whole = number == self->count && !incline_map_is_damaged(self->map);
  return self->boxes[0].node == draft->root;
}

static InclineRect rect_of(const Deduction *self, guint box) {
  return incline_map_box(self->map, self->boxes[box].node)->box;
}

static int compare_heights(gconstpointer a, gconstpointer b, gpointer self) {
  return INCLINE_COMPARE(incline_rect_centre(rect_of(self, *(const guint *)a)).y,
                         incline_rect_centre(rect_of(self, *(const guint *)b)).y);
}

static int compare_places(gconstpointer left, gconstpointer right, gpointer boxes) {
  const Box *a = (Box *)boxes + *(const guint *)left;
  const Box *b = (Box *)boxes + *(const guint *)right;
  return a->row != b->row ? INCLINE_COMPARE(a->row, b->row) : INCLINE_COMPARE(a->x, b->x);
}

/* Graphviz centres the boxes of a rank on one line. FALSE if they do not stand in rows. */
static gboolean find_rows(Deduction *self) {
  const double rounding = 4;
  g_autofree guint *sorted = g_memdup2(self->listed, self->count * sizeof(guint));
  g_qsort_with_data(sorted, (int)self->count, sizeof(guint), compare_heights, self);
  double middle = -INFINITY, bottom = -INFINITY;
  guint n_inner = 0;
  for (guint i = 0; i < self->count; i++) {
    InclineRect rect = rect_of(self, sorted[i]);
    if (incline_rect_centre(rect).y > middle + rounding) {
      if (rect.y0 < bottom)
        return FALSE;
      middle = incline_rect_centre(rect).y;
      self->n_rows++;
    }
    bottom = MAX(bottom, rect.y1);
    self->boxes[sorted[i]].row = self->n_rows - 1;
    if (!self->boxes[sorted[i]].leaf) {
      self->by_row[n_inner++] = sorted[i];
      self->first_in_row[self->n_rows]++;
    }
  }
  g_qsort_with_data(self->by_row, (int)n_inner, sizeof(guint), compare_places, self->boxes);
  for (guint row = 0; row < self->n_rows; row++)
    self->first_in_row[row + 1] += self->first_in_row[row];
  return TRUE;
}

/* The lowest lister that the box at `position` may have, given that of the box before it. */
static guint least_after(const Deduction *self, guint position, guint previous_lister) {
  return previous_lister + (self->listed[position] < self->listed[position - 1]);
}

/* What every explanation of the order and the rows has. */

/* Steps of the search for explanations that avoid an edge: enough for any map that Doxygen draws. */
enum { SEARCH_STEPS = 400000, MOST_ROUNDS = 8 };

/* Everything numbered between an ancestor and its descendant lies in lower rows than the ancestor. Each box
 * also gets a `skip` up its chain, placed so that any ancestor is a logarithmic number of jumps away. */
static gboolean chain_ancestors(Deduction *self) {
  Box *boxes = self->boxes;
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
static guint climb(const Box *boxes, guint box, guint least) {
  while (box > 0 && boxes[box].above >= least)
    box = boxes[box].skip >= least ? boxes[box].skip : boxes[box].above;
  return box;
}

static gboolean is_in_row_above(const Deduction *self, guint upper, guint lower) {
  return self->boxes[upper].row + 1 == self->boxes[lower].row;
}

/* Sets each box's range of listers. FALSE if no choice of listers explains the order. */
static gboolean bound_listers(Deduction *self) {
  Box *boxes = self->boxes;
  if (!chain_ancestors(self))
    return FALSE;
  for (guint position = 1, lister = 0; position < self->count; position++) {
    guint box = self->listed[position];
    lister = boxes[box].first_lister = climb(boxes, box, least_after(self, position, lister));
    if (lister == box)
      return FALSE;
  }
  for (guint position = self->count - 1, most = self->count; position > 0; position--) {
    guint box = self->listed[position];
    boxes[box].last_lister = boxes[climb(boxes, box, most + 1)].above;
    most = boxes[box].last_lister - least_after(self, position, 0);
  }
  return TRUE;
}

/* The two highest-numbered boxes of a row that are no leaves; 0 for none. */
typedef struct {
  guint last, last_but_one;
} RowEnd;

static RowEnd *find_row_ends(const Deduction *self) {
  RowEnd *ends = g_new0(RowEnd, self->n_rows);
  for (guint box = 1; box < self->count; box++)
    if (!self->boxes[box].leaf)
      ends[self->boxes[box].row] = (RowEnd){box, ends[self->boxes[box].row].last};
  return ends;
}

static gboolean leads_nowhere(const Deduction *self, guint box) {
  return self->boxes[box].leaf || self->boxes[box].row + 1 == self->n_rows;
}

/* Graphviz lifts a box that leads nowhere until it is right under an includer. That is either its nearest
 * possible ancestor or a box that the walk came to later. Returns how many there are to choose from, up to 2.
 */
static guint count_tight_includers(const Deduction *self, const RowEnd *ends, guint box, guint *includer) {
  RowEnd end = ends[self->boxes[box].row - 1];
  gboolean ancestor_fits = is_in_row_above(self, self->boxes[box].above, box);
  *includer = ancestor_fits ? self->boxes[box].above : end.last;
  return (guint)ancestor_fits + (end.last > box) + (end.last_but_one > box);
}

/* To break cycles that run through each other, Graphviz may draw a step of the walk upwards. Such graphs come
 * out tall and narrow, with the box that the step leads to above a box from earlier in the walk. */
static gboolean may_be_tangled(const Deduction *self) {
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

/* Whether the drawing is one that Graphviz would make of a graph without tangled cycles. */
static gboolean is_trustworthy(const Deduction *self) {
  g_autofree RowEnd *ends = find_row_ends(self);
  guint includer = 0;
  for (guint box = 1; box < self->count && self->rows_are_whole; box++)
    if (leads_nowhere(self, box) && count_tight_includers(self, ends, box, &includer) == 0)
      return FALSE;
  return !may_be_tangled(self);
}

/* Whether the order can be explained without `lister` listing any box from `first_box` on. */
static gboolean can_do_without(const Deduction *self, guint lister, guint first_box, guint position,
                               gint64 *budget) {
  const Box *boxes = self->boxes;
  guint previous = position > 1 ? boxes[self->listed[position - 1]].first_lister : 0;
  for (; position < self->count; position++) {
    --*budget;
    if (*budget <= 0)
      break;
    guint box = self->listed[position];
    guint choice = climb(boxes, box, least_after(self, position, previous));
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
static guint *find_last_descendants(const Deduction *self, InclineEvidence evidence) {
  const Box *boxes = self->boxes;
  guint *last = g_new0(guint, self->count);
  g_autofree RowEnd *ends = self->uses_rows && self->rows_are_whole ? find_row_ends(self) : NULL;
  for (guint box = 1; box < self->count; box++) {
    guint includer = boxes[box].first_lister;
    if (includer == boxes[box].last_lister) {
      add_edge(self, includer, box, evidence);
      last[includer] = box;
    }
    if (ends && leads_nowhere(self, box) && count_tight_includers(self, ends, box, &includer) == 1) {
      add_edge(self, includer, box, evidence);
      last[includer] = includer < box ? box : last[includer];
    }
  }
  return last;
}

/* Per box, from the last descendants: its nearest certain ancestor. */
static void nest_boxes(const Deduction *self, const guint *last_descendant, guint *ancestor) {
  for (guint box = 1; box < self->count; box++) {
    guint outer = box - 1;
    while (outer > 0 && last_descendant[outer] < box)
      outer = ancestor[outer];
    ancestor[box] = outer;
  }
}

/* A box's descendants are numbered right after it. So it leads to all that its descendants lead to, and to
 * any box whose possible listers are all among them. Returns whether that told anything new. */
static gboolean extend_descendants(const Deduction *self, guint *last_descendant, const guint *ancestor) {
  enum { MOST_STEPS = 64 };
  gboolean any = FALSE;
  for (guint box = self->count - 1; box > 0; box--) {
    guint common = self->boxes[box].last_lister;
    for (guint steps = 0; common > self->boxes[box].first_lister; steps++)
      common = steps < MOST_STEPS ? ancestor[common] : 0;
    any |= last_descendant[common] < box || last_descendant[ancestor[box]] < last_descendant[box];
    last_descendant[common] = MAX(last_descendant[common], box);
    last_descendant[ancestor[box]] = MAX(last_descendant[ancestor[box]], last_descendant[box]);
  }
  return any;
}

/* The farthest box that `lister` must list, or one before it; searched by halves. */
static guint find_last_listed(const Deduction *self, guint lister, guint position, guint known,
                              gint64 *budget) {
  guint low = MAX(known, lister), high = self->count - 1;
  while (*budget > 0 && low < high) {
    guint middle = high - (high - low) / 2;
    if (can_do_without(self, lister, middle, position, budget))
      high = middle - 1;
    else
      low = middle;
  }
  return low;
}

/* The walk's parent of a box is its nearest ancestor, so if the nearest possible one is an ancestor at all,
 * it includes the box. */
static void add_forced_edges(const Deduction *self, InclineEvidence evidence) {
  const Box *boxes = self->boxes;
  g_autofree guint *last_descendant = find_last_descendants(self, evidence);
  g_autofree guint *first_position = incline_indices_new(self->count);
  for (guint position = self->count - 1; position > 0; position--)
    first_position[boxes[self->listed[position]].first_lister] = position;
  gint64 budget = SEARCH_STEPS;
  for (guint box = self->count - 1; box > 0; box--)
    if (first_position[box] != INCLINE_NONE)
      last_descendant[box] = find_last_listed(self, box, first_position[box], last_descendant[box], &budget);
  last_descendant[0] = self->count - 1;
  g_autofree guint *ancestor = g_new0(guint, self->count);
  nest_boxes(self, last_descendant, ancestor);
  for (guint round = 0; round < MOST_ROUNDS && extend_descendants(self, last_descendant, ancestor); round++)
    nest_boxes(self, last_descendant, ancestor);
  for (guint box = 1; box < self->count; box++) {
    if (last_descendant[boxes[box].above] >= box)
      add_edge(self, boxes[box].above, box, evidence);
    if (evidence != INCLINE_PROBABLE)
      incline_map_box(self->map, boxes[box].node)->ancestor = boxes[ancestor[box]].node;
  }
}

/* What most explanations have, weighted by how Graphviz tends to draw. */

/* Weights, fitted to the maps of Arm NN, LevelDB, ICU and GLib. `reach` is in map pixels. */
static const double reach = 75, source_weight = 0.003, same_lister_weight = 6, ancestor_weight = 16,
                    nobody_weight = 0.001;

/* The chances, before any evidence, that a linked box has an includer right above it among those weighed, and
 * that the box numbered just before it is its parent. */
static const double tight_chance = 0.5, parent_chance = 0.4;

/* The chances above which an edge is called probable. Each estimate has its own bias. */
static const double parent_threshold = 0.8, lister_threshold = 0.55, second_lister_threshold = 0.9,
                    later_threshold = 0.35;

/* Listers considered for one box, and neighbours to each side in the row above it. */
enum { MAX_LISTERS = 24, MAX_NEIGHBOURS = 16 };

typedef struct {
  guint lister;
  double weight, forward, chance;
} Candidate;

typedef struct {
  const Deduction *deduction;
  GArray *candidates; /* position by position, each run from the highest number down */
  guint *first;       /* per position, and one more */
} Listers;

static Candidate *candidate_at(const Listers *self, guint index) {
  return &g_array_index(self->candidates, Candidate, index);
}

static double sideways(const Box *a, const Box *b) {
  return fabs(a->x - b->x);
}

static void add_candidate(Listers *self, guint lister, guint box) {
  const Box *upper = &self->deduction->boxes[lister], *lower = &self->deduction->boxes[box];
  /* An edge that does not run downwards counts as one across the whole map. */
  double span = lower->row > upper->row ? lower->row - upper->row : self->deduction->n_rows + 1;
  double weight = 1 / (span * span * span * (1 + sideways(upper, lower) / reach));
  Candidate candidate = {lister, upper->is_source ? weight * source_weight : weight, 0, 0};
  g_array_append_val(self->candidates, candidate);
}

static void list_candidates(Listers *self) {
  const Deduction *deduction = self->deduction;
  Candidate root = {0, 1, 1, 1};
  g_array_append_val(self->candidates, root);
  for (guint position = 1; position < deduction->count; position++) {
    guint box = deduction->listed[position];
    const Box *it = &deduction->boxes[box];
    self->first[position] = self->candidates->len;
    guint lister = it->last_lister;
    for (guint n = 1; lister > it->first_lister && n < MAX_LISTERS;
         n++, lister = deduction->boxes[lister].above)
      add_candidate(self, lister, box);
    add_candidate(self, it->first_lister, box);
  }
  self->first[deduction->count] = self->candidates->len;
}

static double step_weight(const Listers *self, guint position, const Candidate *before,
                          const Candidate *after) {
  if (after->lister < least_after(self->deduction, position, before->lister))
    return 0;
  return after->lister == before->lister ? after->weight * same_lister_weight : after->weight;
}

/* The forward-backward algorithm over the order of the map. */
static void weigh_candidates(Listers *self) {
  guint count = self->deduction->count;
  for (guint position = 1; position < count; position++) {
    double total = G_MINDOUBLE;
    for (guint a = self->first[position]; a < self->first[position + 1]; a++) {
      Candidate *after = candidate_at(self, a);
      for (guint b = self->first[position - 1]; b < self->first[position]; b++)
        after->forward +=
            candidate_at(self, b)->forward * step_weight(self, position, candidate_at(self, b), after);
      total += after->forward;
    }
    for (guint a = self->first[position]; a < self->first[position + 1]; a++)
      candidate_at(self, a)->forward /= total;
  }
  for (guint a = self->first[count - 1]; a < self->first[count]; a++)
    candidate_at(self, a)->chance = candidate_at(self, a)->forward;
  for (guint position = count - 1; position > 1; position--)
    for (guint a = self->first[position]; a < self->first[position + 1]; a++) {
      const Candidate *after = candidate_at(self, a);
      double total = G_MINDOUBLE;
      for (guint b = self->first[position - 1]; b < self->first[position]; b++)
        total += candidate_at(self, b)->forward * step_weight(self, position, candidate_at(self, b), after);
      for (guint b = self->first[position - 1]; b < self->first[position]; b++) {
        Candidate *before = candidate_at(self, b);
        before->chance +=
            after->chance * before->forward * step_weight(self, position, before, after) / total;
      }
    }
}

static double closeness(const Box *upper, const Box *lower) {
  return (upper->is_source ? source_weight : 1) / (1 + sideways(upper, lower));
}

/* The chances that the nearest possible ancestor, and the best of the later boxes, are the includer in the
 * row right above a box. */
typedef struct {
  double ancestor, later;
  guint later_box;
} Tightness;

static Tightness weigh_row_above(const Deduction *self, guint box) {
  const Box *boxes = self->boxes, *it = &boxes[box];
  guint start = self->first_in_row[it->row - 1], end = self->first_in_row[it->row], low = start, high = end;
  while (low < high) {
    guint middle = low + (high - low) / 2;
    if (boxes[self->by_row[middle]].x < it->x)
      low = middle + 1;
    else
      high = middle;
  }
  Tightness result = {
      boxes[it->above].row + 1 == it->row ? ancestor_weight * closeness(&boxes[it->above], it) : 0, 0, 0};
  double total = result.ancestor + nobody_weight;
  for (guint i = low - MIN(low - start, MAX_NEIGHBOURS); i < MIN(end, low + MAX_NEIGHBOURS); i++) {
    double weight = self->by_row[i] > box ? closeness(&boxes[self->by_row[i]], it) : 0;
    total += weight;
    if (weight > result.later)
      result = (Tightness){result.ancestor, weight, self->by_row[i]};
  }
  double scale = (it->leaf || it->is_source ? 1 : tight_chance) / total;
  return (Tightness){result.ancestor * scale, result.later * scale, result.later_box};
}

static double either(double a, double b) {
  return a + b - a * b;
}

static void add_likely_edges(const Deduction *self) {
  g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
  g_autofree guint *first = g_new0(guint, self->count + 1);
  Listers listers = {self, candidates, first};
  list_candidates(&listers);
  weigh_candidates(&listers);

  g_autofree guint *position_of = g_new0(guint, self->count);
  for (guint position = 0; position < self->count; position++)
    position_of[self->listed[position]] = position;
  /* Per box: the chance that it is an ancestor of the box in hand or a later one. */
  g_autofree double *is_ancestor = g_new0(double, self->count);
  for (guint box = self->count - 1; box > 0; box--) {
    guint above = self->boxes[box].above;
    const Candidate *best = candidate_at(&listers, first[position_of[box]]);
    for (guint i = first[position_of[box]]; i < first[position_of[box] + 1]; i++) {
      const Candidate *candidate = candidate_at(&listers, i);
      is_ancestor[candidate->lister] = MAX(is_ancestor[candidate->lister], candidate->chance);
      best = candidate->chance > best->chance ? candidate : best;
    }
    Tightness tight = self->uses_rows ? weigh_row_above(self, box) : (Tightness){0};
    double prior = above + 1 == box && !self->boxes[above].is_source ? parent_chance : 0;
    double from_above = either(either(is_ancestor[above], tight.ancestor), prior);
    /* Every box has an includer from earlier in the walk, so the likelier of the two is given if it has none.
     */
    gboolean needs_one =
        !self->boxes[box].is_explained && from_above <= parent_threshold && best->chance <= lister_threshold;
    if (from_above > parent_threshold || (needs_one && from_above > best->chance))
      add_edge(self, above, box, INCLINE_PROBABLE);
    if (best->chance > (self->boxes[box].is_explained ? second_lister_threshold : lister_threshold) ||
        (needs_one && best->chance >= from_above))
      add_edge(self, best->lister, box, INCLINE_PROBABLE);
    if (tight.later > later_threshold && !self->boxes[box].is_held_up)
      add_edge(self, tight.later_box, box, INCLINE_PROBABLE);
  }
}

static gboolean has_numbers(const InclineMap *map) {
  for (guint box = 0; box < incline_map_count(map); box++)
    if (incline_map_box(map, box)->walk_number == 0)
      return FALSE;
  return TRUE;
}

/* The rows that the edges from the boxes' listers must pass, at the least. */
static guint64 count_rows_passed(const Deduction *self) {
  guint64 count = 0;
  for (guint box = 1; box < self->count; box++)
    count += self->boxes[box].row - self->boxes[self->boxes[box].last_lister].row - 1;
  return count;
}

/* Graphviz keeps edges short. So if the map is explained by far shorter ones once unlinked boxes may include
 * others, some of them probably do. */
static gboolean leaves_strain_the_map(const Deduction *self) {
  const double most_rows_a_box = 0.25;
  g_autofree Box *boxes = g_memdup2(self->boxes, self->count * sizeof(Box));
  Deduction without_leaves = *self;
  without_leaves.boxes = boxes;
  for (guint box = 0; box < self->count; box++)
    boxes[box].leaf = FALSE;
  return bound_listers(&without_leaves) &&
         (double)count_rows_passed(self) >
             (double)count_rows_passed(&without_leaves) + most_rows_a_box * self->count;
}

/* With HIDE_UNDOC_RELATIONS=NO, a file that is part of the project may have no link either. That is the only
 * way to one in an included-by map. Returns whether the rows can be used. */
static gboolean use_rows(Deduction *self) {
  for (guint box = 1; box < self->count && self->map->draft->kind == INCLINE_KIND_INCLUDES; box++)
    self->boxes[box].leaf = !incline_map_is_linked(self->map, self->boxes[box].node);
  self->uses_rows = TRUE;
  if (find_rows(self) && bound_listers(self))
    return TRUE;
  self->uses_rows = FALSE;
  bound_listers(self);
  return FALSE;
}

/* One that goes by the order alone. */
static Deduction *begin(InclineMap *map) {
  guint count = incline_map_count(map);
  if (map->draft->root == INCLINE_NONE || count < 2 || !has_numbers(map))
    return NULL;
  g_autoptr(InclineDeduction) self = g_new(Deduction, 1);
  *self = (Deduction){.map = map,
                      .boxes = g_new(Box, count),
                      .listed = g_new0(guint, count),
                      .box_of_node = g_new(guint, count),
                      .count = count,
                      .by_row = g_new(guint, count),
                      .first_in_row = g_new0(guint, count + 1)};
  return number_boxes(self) && bound_listers(self) ? g_steal_pointer(&self) : NULL;
}

InclineDeduction *incline_deduction_new(InclineMap *map) {
  Deduction *self = begin(map);
  if (self)
    use_rows(self);
  return self;
}

static void find_ends(const Deduction *self, guint from, guint to, guint *inner, guint *outer) {
  gboolean outward = incline_kind_outward(self->map->draft->kind) == INCLINE_OUT;
  *inner = self->box_of_node[outward ? from : to];
  *outer = self->box_of_node[outward ? to : from];
}

/* An edge to a higher number makes its tail an ancestor, and no lower than the lister. */
gboolean incline_deduction_allows(const InclineDeduction *self, guint from, guint to) {
  guint inner, outer;
  find_ends(self, from, to, &inner, &outer);
  if (self->uses_rows && self->boxes[inner].row >= self->boxes[outer].row)
    return FALSE;
  return inner >= outer ||
         (inner >= self->boxes[outer].first_lister && climb(self->boxes, outer, inner) == inner);
}

gboolean incline_deduction_is_right_above(const InclineDeduction *self, guint upper, guint lower) {
  return self->uses_rows && is_in_row_above(self, self->box_of_node[upper], self->box_of_node[lower]);
}

gboolean incline_deduction_may_list(const InclineDeduction *self, guint lister, guint box) {
  return incline_deduction_allows(self, lister, box) &&
         self->box_of_node[lister] <= self->boxes[self->box_of_node[box]].last_lister;
}

/* A guess is worth less where other sources, which gave the first `count` arrows, leave nothing to explain.
 */
static void note_known_arrows(Deduction *self, guint count) {
  for (guint i = 0, inner, outer; i < count; i++) {
    const InclineEdge *arrow = &g_array_index(self->map->arrows, InclineEdge, i);
    find_ends(self, arrow->from, arrow->to, &inner, &outer);
    self->boxes[outer].is_explained |= inner < outer;
    self->boxes[outer].is_held_up |= self->uses_rows && is_in_row_above(self, inner, outer);
  }
}

gboolean incline_edges_from_deduction(InclineMap *map, const InclineSurroundings *around) {
  if (!incline_map_is_about_files(map) || map->has_all_candidates)
    return FALSE;
  if (!map->lists_every_box && incline_map_count(map) > 0)
    incline_map_place_root(map);
  g_autoptr(InclineDeduction) self = begin(map);
  if (!self)
    return FALSE;
  guint n_arrows = map->arrows->len;
  /* The gaps in an old map's numbers are its unlinked boxes. Any other gap could hide an includer. */
  gboolean is_sound = !incline_map_is_damaged(map) && (self->rows_are_whole || !map->lists_every_box);
  /* What the order alone forces holds whatever cycles there are, and whatever the unlinked boxes are. */
  add_forced_edges(self, is_sound ? INCLINE_DEDUCED : INCLINE_PROBABLE);
  if (use_rows(self))
    add_forced_edges(self, is_sound && !map->unlinked_may_include && is_trustworthy(self) &&
                                   !leaves_strain_the_map(self)
                               ? INCLINE_DEDUCED
                               : INCLINE_PROBABLE);
  note_known_arrows(self, n_arrows);
  add_likely_edges(self);
  return map->arrows->len > n_arrows;
}

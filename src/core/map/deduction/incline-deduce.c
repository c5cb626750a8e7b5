#include "incline-deduce.h"

#include "incline-path.h"

void incline_deduction_clear(InclineDeduction *self) {
  g_free(self->boxes);
  g_free(self->listed);
  g_free(self->by_row);
  g_free(self->first_in_row);
}

void incline_deduction_add_edge(const InclineDeduction *self, guint inner, guint outer,
                                InclineEvidence evidence) {
  InclineDraft *draft = self->draft;
  guint a = self->boxes[inner].node, b = self->boxes[outer].node;
  gboolean outward = incline_kind_outward(draft->kind) == INCLINE_OUT;
  guint includer = outward ? a : b, included = outward ? b : a;
  gboolean linked = included == draft->root || incline_draft_node(draft, included)->href;
  if (!draft->links_known || !draft->links_known[includer] || !linked)
    incline_draft_add_edge(draft, includer, included, evidence);
}

static int compare_numbers(gconstpointer a, gconstpointer b, gpointer draft) {
  return INCLINE_COMPARE(incline_draft_node(draft, ((const InclineDeducedBox *)a)->node)->walk_number,
                         incline_draft_node(draft, ((const InclineDeducedBox *)b)->node)->walk_number);
}

gboolean incline_deduction_number_boxes(InclineDeduction *self) {
  InclineDraft *draft = self->draft;
  for (guint node = 0; node < self->count; node++) {
    const InclineNode *it = incline_draft_node(draft, node);
    self->boxes[node] = (InclineDeducedBox){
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
    /* A root that was placed comes last among the nodes, but first in the order. */
    self->listed[node == draft->root ? 0 : node + (node < draft->root)] = box;
  }
  self->rows_are_whole = number == self->count && !draft->is_damaged;
  return self->boxes[0].node == draft->root;
}

static InclineRect rect_of(const InclineDeduction *self, guint box) {
  return incline_draft_node(self->draft, self->boxes[box].node)->box;
}

static int compare_heights(gconstpointer a, gconstpointer b, gpointer self) {
  return INCLINE_COMPARE(incline_rect_centre(rect_of(self, *(const guint *)a)).y,
                         incline_rect_centre(rect_of(self, *(const guint *)b)).y);
}

static int compare_places(gconstpointer left, gconstpointer right, gpointer boxes) {
  const InclineDeducedBox *a = (InclineDeducedBox *)boxes + *(const guint *)left;
  const InclineDeducedBox *b = (InclineDeducedBox *)boxes + *(const guint *)right;
  return a->row != b->row ? INCLINE_COMPARE(a->row, b->row) : INCLINE_COMPARE(a->x, b->x);
}

/* Graphviz centres the boxes of a rank on one line. */
gboolean incline_deduction_find_rows(InclineDeduction *self) {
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

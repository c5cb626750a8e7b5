/* Edges from nothing but the numbering, order and rows of a map's boxes. */
#include "incline-deduce.h"
#include "incline-source.h"

#include "incline-root-box.h"

static gboolean has_numbers(const InclineDraft *draft) {
  for (guint node = 0; node < draft->nodes->len; node++)
    if (incline_draft_node(draft, node)->walk_number == 0)
      return FALSE;
  return draft->nodes->len > 0;
}

gboolean incline_source_deduction(InclineDraft *draft, const InclineSourceContext *context) {
  if (!incline_kind_is_about_files(draft->kind) || draft->has_all_arrows ||
      draft->origins & INCLINE_ORIGIN_POLYGONS || draft->replayed)
    return FALSE;
  if (!draft->lists_every_box && draft->nodes->len > 0)
    incline_root_box_place(draft);
  if (draft->root == INCLINE_NONE || !has_numbers(draft) || draft->nodes->len < 2)
    return FALSE;
  guint count = draft->nodes->len, n_edges = draft->edges->len;
  g_auto(InclineDeduction) self = {
      draft, g_new(InclineDeducedBox, count), g_new0(guint, count),
      count, .by_row = g_new(guint, count),   .first_in_row = g_new0(guint, count + 1)};
  if (!incline_deduction_number_boxes(&self))
    return FALSE;
  /* The gaps in an old map's numbers are its unlinked boxes. Any other gap could hide an includer. */
  gboolean sound = !draft->is_damaged && (self.rows_are_whole || !draft->lists_every_box);
  InclineEvidence best = sound ? INCLINE_DEDUCED : INCLINE_PROBABLE;

  /* What the order alone forces holds whatever cycles there are, and whatever the unlinked boxes are. */
  if (!incline_deduction_bound_listers(&self))
    return FALSE;
  incline_deduction_add_forced_edges(&self, best);
  /* With HIDE_UNDOC_RELATIONS=NO, a file that is part of the project may have no link either. That is the
   * only way to one in an included-by map, and a likely cause if the pages could not account for the boxes.
   */
  for (guint box = 1; box < count && draft->kind == INCLINE_KIND_INCLUDES; box++)
    self.boxes[box].leaf = !incline_draft_node(draft, self.boxes[box].node)->href;
  best = draft->origins & INCLINE_ORIGIN_PAGES ? INCLINE_PROBABLE : best;
  self.uses_rows = TRUE;
  if (incline_deduction_find_rows(&self) && incline_deduction_bound_listers(&self)) {
    incline_deduction_add_forced_edges(&self,
                                       incline_deduction_is_trustworthy(&self) ? best : INCLINE_PROBABLE);
  } else {
    self.uses_rows = FALSE;
    incline_deduction_bound_listers(&self);
  }
  incline_deduction_add_likely_edges(&self);
  return draft->edges->len > n_edges;
}

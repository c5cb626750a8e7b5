#include "incline-mask.h"

InclineMask *incline_mask_new(const InclineGraph *graph, const GArray *removed, InclineTrust trust) {
  g_return_val_if_fail(graph, NULL);
  InclineMask *mask = g_atomic_rc_box_new0(InclineMask);
  mask->removed = g_array_new(FALSE, FALSE, sizeof(guint));
  mask->is_removed = g_new0(guint8, graph->n_edges + 1);
  mask->trust = trust;
  for (guint i = 0; removed && i < removed->len; i++) {
    guint edge = g_array_index(removed, guint, i);
    g_assert(edge < graph->n_edges);
    if (!mask->is_removed[edge])
      g_array_append_val(mask->removed, edge);
    mask->is_removed[edge] = TRUE;
  }
  return mask;
}

InclineMask *incline_mask_new_without_all(const InclineGraph *graph, const InclineMask *mask,
                                          const GArray *edges) {
  g_autoptr(GArray) removed = mask ? g_array_copy(mask->removed) : g_array_new(FALSE, FALSE, sizeof(guint));
  return incline_mask_new(graph, g_array_append_vals(removed, edges->data, edges->len),
                          incline_mask_get_trust(mask));
}

InclineMask *incline_mask_new_without(const InclineGraph *graph, const InclineMask *mask, guint edge) {
  g_autoptr(GArray) edges = g_array_append_val(g_array_new(FALSE, FALSE, sizeof(guint)), edge);
  return incline_mask_new_without_all(graph, mask, edges);
}

InclineMask *incline_mask_ref(InclineMask *mask) {
  return g_atomic_rc_box_acquire(mask);
}

static void mask_clear(gpointer data) {
  InclineMask *mask = data;
  g_array_unref(mask->removed);
  g_free(mask->is_removed);
}

void incline_mask_unref(InclineMask *mask) {
  g_atomic_rc_box_release_full(mask, mask_clear);
}

#include "incline-patch.h"

static gboolean is_listed(const GArray *list, InclineEdgeEnds ends) {
  for (guint i = 0; i < list->len; i++)
    if (g_array_index(list, InclineEdgeEnds, i).from == ends.from &&
        g_array_index(list, InclineEdgeEnds, i).to == ends.to)
      return TRUE;
  return FALSE;
}

GArray *incline_patch_list_added(const InclineVerdicts *verdicts) {
  g_return_val_if_fail(verdicts, NULL);
  GArray *added = g_array_new(FALSE, FALSE, sizeof(InclineEdgeEnds));
  for (guint i = 0; i < verdicts->cuts->len; i++) {
    const GArray *additions =
        incline_verdicts_get(verdicts, g_array_index(verdicts->cuts, guint, i))->additions;
    for (guint a = 0; additions && a < additions->len; a++) {
      const InclineEdit *addition = &g_array_index(additions, InclineEdit, a);
      InclineEdgeEnds ends = {addition->file, addition->target};
      if (incline_graph_find_edge(verdicts->graph, ends.from, ends.to) == INCLINE_NONE &&
          !is_listed(added, ends))
        g_array_append_val(added, ends);
    }
  }
  return added;
}

gboolean incline_patch_is_what_if(const InclineShown *shown) {
  const InclineVerdicts *verdicts = shown->verdicts;
  if (!verdicts || !shown->saving)
    return FALSE;
  const InclineGraph *graph = shown->project->graph;
  const InclineMask *mask = shown->project->analysis->mask;
  if (mask->removed->len != verdicts->cuts->len)
    return FALSE;
  for (guint i = 0; i < verdicts->cuts->len; i++) {
    const InclineEdge *cut = &verdicts->graph->edges[g_array_index(verdicts->cuts, guint, i)];
    if (!incline_mask_removes(mask, incline_graph_find_edge(graph, cut->from, cut->to)))
      return FALSE;
  }
  g_autoptr(GArray) added = incline_patch_list_added(verdicts);
  for (guint i = 0; i < added->len; i++) {
    InclineEdgeEnds ends = g_array_index(added, InclineEdgeEnds, i);
    if (incline_graph_find_edge(graph, ends.from, ends.to) == INCLINE_NONE)
      return FALSE;
  }
  return graph->n_edges == verdicts->graph->n_edges + added->len;
}

guint incline_patch_find_edge(const InclineShown *shown, const InclineGraph *graph, guint edge) {
  if (!shown->verdicts || graph->nodes != shown->verdicts->graph->nodes)
    return INCLINE_NONE;
  return incline_graph_find_edge(shown->verdicts->graph, graph->edges[edge].from, graph->edges[edge].to);
}

const InclineVerdict *incline_patch_get_verdict(const InclineShown *shown, const InclineGraph *graph,
                                                guint edge) {
  guint as_read = incline_patch_find_edge(shown, graph, edge);
  return incline_verdicts_get(as_read == INCLINE_NONE ? NULL : shown->verdicts, as_read);
}

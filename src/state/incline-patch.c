#include "incline-patch.h"

#include "incline-shared-lines.h"

GArray *incline_patch_list_added(const InclineVerdicts *verdicts) {
  g_return_val_if_fail(verdicts, NULL);
  GArray *added = g_array_new(FALSE, FALSE, sizeof(InclineEdgeEnds));
  for (guint i = 0; i < verdicts->additions->len; i++) {
    const InclineEdit *addition = &g_array_index(verdicts->additions, InclineEdit, i);
    if (incline_graph_find_edge(verdicts->graph, addition->file, addition->target) == INCLINE_NONE)
      g_array_append_val(added, ((InclineEdgeEnds){addition->file, addition->target}));
  }
  return added;
}

gboolean incline_patch_is_what_if(const InclineShown *shown) {
  const InclineVerdicts *verdicts = shown->verdicts;
  if (!verdicts || !shown->saving)
    return FALSE;
  const InclineGraph *graph = shown->project->graph;
  const InclineMask *mask = shown->project->analysis->mask;
  g_autoptr(GArray) gone = incline_shared_lines_list_all_gone(verdicts->graph, verdicts->cuts);
  if (mask->removed->len != gone->len)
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

guint64 incline_patch_get_total(const InclineShown *shown, const InclineCuts *cuts) {
  gboolean is_of_patch = cuts == shown->cuts && incline_patch_is_what_if(shown);
  return is_of_patch ? shown->verdicts->total - shown->verdicts->saves : cuts->total;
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

#include "incline-cost.h"

#include "incline-closure.h"
#include "incline-flow.h"
#include "incline-reach.h"

InclineFigure incline_cost_judge_counts(const InclineGraph *graph, const InclineMask *mask) {
  gboolean follows_guesses =
      graph->n_probable > 0 && incline_mask_follows_probable(mask, INCLINE_FOLLOW_COUNTED);
  return follows_guesses ? INCLINE_FIGURE_ESTIMATE : INCLINE_FIGURE_EXACT;
}

InclineFigure incline_cost_judge_savings(const InclineGraph *graph, const InclineMask *mask) {
  return graph->lacks_most_edges ? INCLINE_FIGURE_UNKNOWN : incline_cost_judge_counts(graph, mask);
}

InclineSizeUnit incline_cost_get_unit(const InclineGraph *graph) {
  g_return_val_if_fail(graph, INCLINE_SIZE_FILES);
  if (incline_graph_is_measured(graph))
    return INCLINE_SIZE_PREPROCESSED;
  for (guint node = 0; node < graph->n_nodes; node++)
    if (graph->nodes[node].lines != INCLINE_NONE)
      return INCLINE_SIZE_LINES;
  return INCLINE_SIZE_FILES;
}

guint *incline_cost_list_sizes(const InclineGraph *graph, InclineSizeUnit unit) {
  guint *sizes = g_new0(guint, graph->n_nodes + 1);
  for (guint node = 0; node < graph->n_nodes; node++) {
    guint lines = graph->nodes[node].lines;
    if (unit == INCLINE_SIZE_FILES)
      sizes[node] = 1;
    else if (lines != INCLINE_NONE)
      sizes[node] = lines;
  }
  return sizes;
}

/* A removed include still counts here, or cutting the last one would make a source of its header. */
static gboolean is_included(const InclineGraph *graph, const InclineMask *mask, guint node) {
  InclineEdgeList list = incline_graph_edges_of(graph, node, INCLINE_IN);
  for (guint i = 0; i < list.length; i++)
    if (incline_edge_is_certain(&graph->edges[list.edges[i]]) ||
        incline_mask_follows_probable(mask, INCLINE_FOLLOW_COUNTED))
      return TRUE;
  return FALSE;
}

static gboolean is_source(const InclineGraph *graph, const InclineMask *mask, guint node) {
  if (graph->n_compiled > 0)
    return incline_node_is_compiled(&graph->nodes[node]);
  return !incline_graph_is_outside(graph, node) && !is_included(graph, mask, node);
}

GArray *incline_cost_list_sources(const InclineGraph *graph, const InclineMask *mask) {
  GArray *sources = g_array_new(FALSE, FALSE, sizeof(guint));
  if (graph->root != INCLINE_NONE && incline_kind_outward(graph->kind) == INCLINE_OUT)
    return g_array_append_val(sources, graph->root);
  for (guint node = 0; node < graph->n_nodes; node++)
    if (is_source(graph, mask, node))
      g_array_append_val(sources, node);
  return sources;
}

guint64 incline_cost_get_unexplained(const InclineGraph *graph, const InclineMask *mask,
                                     InclineSizeUnit unit) {
  if (graph->kind != INCLINE_KIND_INCLUDES || graph->root == INCLINE_NONE ||
      !incline_graph_has_gap(graph, INCLINE_GAP_UNRECORDED))
    return 0;
  g_autoptr(InclineMask) before = incline_mask_new(graph, NULL, incline_mask_get_trust(mask));
  g_autofree guint *sizes = incline_cost_list_sizes(graph, unit);
  g_autofree guint *previous = incline_indices_new(graph->n_nodes);
  g_array_unref(incline_reach_spread(graph, before, graph->root,
                                     (InclineSpread){INCLINE_OUT, INCLINE_FOLLOW_COUNTED}, previous));
  guint64 size = 0;
  for (guint node = 0; node < graph->n_nodes; node++)
    size += previous[node] == INCLINE_NONE && graph->nodes[node].ancestor != INCLINE_NONE ? sizes[node] : 0;
  return size;
}

guint64 incline_cost_get_total(const InclineGraph *graph, const InclineMask *mask, InclineSizeUnit unit) {
  g_return_val_if_fail(graph, 0);
  guint64 total = incline_cost_get_unexplained(graph, mask, unit);
  if (incline_graph_is_measured(graph)) {
    for (guint i = 0; i < graph->n_compilations; i++) {
      g_auto(InclineFlow) flow = incline_flow_of_compilation(graph, mask, &graph->compilations[i], unit);
      total += incline_flow_weigh(&flow, 0);
    }
    return total;
  }
  g_autoptr(GArray) sources = incline_cost_list_sources(graph, mask);
  g_autofree guint *sizes = incline_cost_list_sizes(graph, unit);
  g_autoptr(InclineComponents) components = incline_components_new(graph, mask, INCLINE_FOLLOW_COUNTED);
  g_autofree guint64 *reached = incline_closure_weigh_reached(components, INCLINE_OUT, sizes);
  for (guint i = 0; i < sources->len; i++)
    total += reached[g_array_index(sources, guint, i)];
  return total;
}

InclineSaving incline_cost_get_joint_saving(const InclineGraph *graph, const InclineMask *mask) {
  g_autoptr(InclineMask) before = incline_mask_new(graph, NULL, incline_mask_get_trust(mask));
  InclineSaving saving = {.unit = incline_cost_get_unit(graph),
                          .figure = incline_cost_judge_savings(graph, mask)};
  saving.total = incline_cost_get_total(graph, before, saving.unit);
  saving.saves = saving.total - incline_cost_get_total(graph, mask, saving.unit);
  return saving;
}

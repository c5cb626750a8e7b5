#include "incline-reach.h"

GArray *incline_reach_spread(const InclineGraph *graph, const InclineMask *mask, guint start,
                             InclineSpread how, guint *previous) {
  g_return_val_if_fail(start < graph->n_nodes, NULL);
  GArray *reached = g_array_new(FALSE, FALSE, sizeof(guint));
  g_array_append_val(reached, start);
  previous[start] = start;
  for (guint head = 0, level_end = 1, depth = 0; head < reached->len && (!how.depth || depth < how.depth);
       head++) {
    guint node = g_array_index(reached, guint, head);
    InclineEdgeList list = incline_graph_edges_of(graph, node, how.direction);
    for (guint i = 0; i < list.length; i++) {
      guint next = incline_edge_end(&graph->edges[list.edges[i]], how.direction);
      if (previous[next] == INCLINE_NONE && incline_mask_follows(mask, graph, list.edges[i], how.follow)) {
        previous[next] = node;
        g_array_append_val(reached, next);
      }
    }
    if (head + 1 == level_end) {
      level_end = reached->len;
      depth++;
    }
  }
  return reached;
}

GArray *incline_reach_list(const InclineGraph *graph, const InclineMask *mask, guint start,
                           InclineSpread how) {
  g_return_val_if_fail(start < graph->n_nodes, NULL);
  g_autofree guint *previous = incline_indices_new(graph->n_nodes);
  return g_array_remove_index(incline_reach_spread(graph, mask, start, how, previous), 0);
}

GArray *incline_reach_only_through(const InclineGraph *graph, const InclineMask *mask, guint node) {
  g_return_val_if_fail(node < graph->n_nodes, NULL);
  InclineSpread how = {incline_kind_outward(graph->kind), INCLINE_FOLLOW_ALL};
  g_autofree guint *previous = incline_indices_new(graph->n_nodes);
  previous[node] = node;
  if (graph->root != INCLINE_NONE && graph->root != node)
    g_array_unref(incline_reach_spread(graph, mask, graph->root, how, previous));
  /* What the root reaches by other ways is marked by now, and so is not entered again. */
  return g_array_remove_index(incline_reach_spread(graph, mask, node, how, previous), 0);
}

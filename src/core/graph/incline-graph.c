#include "incline-graph.h"

#include "incline-path.h"
#include "incline-presence.h"

InclineGraph *incline_graph_ref(InclineGraph *graph) {
  return g_atomic_rc_box_acquire(graph);
}

static void graph_clear(gpointer data) {
  InclineGraph *graph = data;
  for (int direction = INCLINE_OUT; direction <= INCLINE_IN; direction++) {
    g_free(graph->first_edge[direction]);
    g_free(graph->edge_list[direction]);
  }
  g_clear_pointer(&graph->presence, incline_presence_free);
  graph->free_storage(graph->storage);
}

void incline_graph_unref(InclineGraph *graph) {
  g_atomic_rc_box_release_full(graph, graph_clear);
}

guint incline_graph_find_edge(const InclineGraph *graph, guint from, guint to) {
  guint low = graph->first_edge[INCLINE_OUT][from], high = graph->first_edge[INCLINE_OUT][from + 1];
  while (low < high) {
    guint middle = low + (high - low) / 2;
    if (graph->edges[middle].to == to)
      return middle;
    if (graph->edges[middle].to < to)
      low = middle + 1;
    else
      high = middle;
  }
  return INCLINE_NONE;
}

guint incline_graph_find_step(const InclineGraph *graph, const GArray *chain, guint index) {
  return incline_graph_find_edge(graph, g_array_index(chain, guint, index - 1),
                                 g_array_index(chain, guint, index));
}

gboolean incline_graph_list_is_open(const InclineGraph *graph, guint node, InclineDirection direction) {
  const InclineNode *it = &graph->nodes[node];
  if (graph->kind == INCLINE_KIND_PROJECT && direction == INCLINE_OUT)
    return it->gaps != 0 || incline_graph_has_gap(graph, INCLINE_GAP_UNRECORDED);
  return !incline_graph_is_complete(graph) ||
         (direction == incline_kind_outward(graph->kind) && (it->truncated == INCLINE_YES || it->omitted));
}

const char *incline_node_get_full_name(const InclineNode *node) {
  return node->path ? node->path : node->name;
}

InclineNodeType incline_node_type_of_name(const char *name) {
  return name && incline_path_is_source(name) ? INCLINE_NODE_COMPILED : INCLINE_NODE_HEADER;
}

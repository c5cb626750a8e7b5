#include "incline-graph.h"

#include "incline-path.h"

InclineGraph *incline_graph_ref(InclineGraph *graph) {
  return g_atomic_rc_box_acquire(graph);
}

static void graph_clear(gpointer data) {
  InclineGraph *graph = data;
  for (int direction = INCLINE_OUT; direction <= INCLINE_IN; direction++) {
    g_free(graph->first_edge[direction]);
    g_free(graph->edge_list[direction]);
  }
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
  return !graph->complete || (graph->partly_documented && direction == INCLINE_IN) ||
         (direction == incline_kind_outward(graph->kind) && (it->truncated == INCLINE_YES || it->omitted));
}

gboolean incline_graph_is_system(const InclineGraph *graph, guint node) {
  return incline_kind_is_about_files(graph->kind) && node != graph->root && !graph->nodes[node].key;
}

const char *incline_node_get_full_name(const InclineNode *node) {
  return node->path ? node->path : node->name;
}

char *incline_node_identify(const InclineNode *node) {
  if (node->key)
    return g_strconcat(node->external ? "external:" : "page:", node->key, NULL);
  if (node->name)
    return g_strconcat("name:", node->name, NULL);
  /* All that tells one unnamed box from another is where it stands. */
  return g_strdup_printf("box:%s:%.0f,%.0f", node->id, node->box.x0, node->box.y0);
}

gboolean incline_node_is_source(const InclineNode *node) {
  return node->name && incline_path_is_source(node->name);
}

guint incline_graph_find_twin(const InclineGraph *graph, const InclineNode *node) {
  g_autofree char *wanted = incline_node_identify(node);
  for (guint i = 0; i < graph->n_nodes; i++) {
    g_autofree char *identity = incline_node_identify(&graph->nodes[i]);
    if (g_str_equal(identity, wanted))
      return i;
  }
  return INCLINE_NONE;
}

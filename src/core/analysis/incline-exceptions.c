#include "incline-exceptions.h"

#include "incline-path.h"

#include <string.h>

gboolean incline_glob_names_node(const char *glob, const InclineNode *node) {
  const char *name = incline_node_get_full_name(node);
  if (!name)
    return FALSE;
  if (glob[0] != '<' || !g_str_has_suffix(glob, ">"))
    return incline_path_matches_glob(name, glob);
  g_autofree char *inner = node->type == INCLINE_NODE_OUTSIDE ? g_strndup(glob + 1, strlen(glob) - 2) : NULL;
  return inner && incline_path_matches_glob(name, inner);
}

GArray *incline_exception_list_edges(const InclineSettingItem *exception, const InclineGraph *graph) {
  g_return_val_if_fail(exception && exception->from && graph, NULL);
  GArray *edges = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint node = 0; node < graph->n_nodes; node++) {
    if (!incline_glob_names_node(exception->from, &graph->nodes[node]))
      continue;
    InclineEdgeList list = incline_graph_edges_of(graph, node, INCLINE_OUT);
    for (guint i = 0; i < list.length; i++)
      if (incline_glob_names_node(exception->to, &graph->nodes[graph->edges[list.edges[i]].to]))
        g_array_append_val(edges, list.edges[i]);
  }
  return edges;
}

InclineMask *incline_exceptions_make_mask(const InclineGraph *graph, const InclineMask *mask) {
  g_return_val_if_fail(graph, NULL);
  g_autoptr(GArray) removed = mask ? g_array_copy(mask->removed) : g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < incline_project_file_count(graph->project_file, INCLINE_SETTING_ALLOW); i++) {
    g_autoptr(GArray) edges = incline_exception_list_edges(
        incline_project_file_get(graph->project_file, INCLINE_SETTING_ALLOW, i), graph);
    g_array_append_vals(removed, edges->data, edges->len);
  }
  return incline_mask_new(graph, removed, incline_mask_get_trust(mask));
}

#include "incline-spared.h"

#include "incline-path.h"
#include "incline-project-file.h"

#include <string.h>

static gboolean lies_in_usual_folder(const char *path) {
  static const char *const folders[] = {"third_party/", "third-party/", "thirdparty/",
                                        "ThirdParty/",  "3rdparty/",    "3rdParty/",
                                        "vendor/",      "vendored/",    "_deps/"};
  for (const char *slash; (slash = strchr(path, '/')); path = slash + 1)
    for (guint i = 0; i < G_N_ELEMENTS(folders); i++)
      if (path[0] == folders[i][0] && g_str_has_prefix(path, folders[i]))
        return TRUE;
  return FALSE;
}

gboolean incline_spared_is_vendored(const InclineGraph *graph, guint node) {
  const char *path = incline_node_get_full_name(&graph->nodes[node]);
  if (!path)
    return FALSE;
  InclineAnswer told = incline_project_file_names(graph->project_file, INCLINE_SETTING_VENDORED, path);
  return told == INCLINE_UNKNOWN ? lies_in_usual_folder(path) : told == INCLINE_YES;
}

static gsize get_stem_length(const char *name) {
  const char *dot = strrchr(name, '.');
  return dot ? (gsize)(dot - name) : strlen(name);
}

/* Whether `node` is a header of the project with the source's name, apart from the extension. */
static gboolean is_namesake(const InclineNode *node, const char *source_path) {
  const char *path = incline_node_get_full_name(node);
  if (!path || node->type != INCLINE_NODE_HEADER)
    return FALSE;
  const char *name = incline_path_base(path), *source_name = incline_path_base(source_path);
  gsize length = get_stem_length(name);
  return length == get_stem_length(source_name) && g_ascii_strncasecmp(name, source_name, length) == 0;
}

static gboolean lies_beside(const InclineNode *node, const char *source_path) {
  return incline_path_compare_folders(incline_node_get_full_name(node), source_path) == 0;
}

/* A namesake in another folder, such as include/, counts only if the source includes none beside it. */
static gboolean is_own_header(const InclineGraph *graph, const InclineEdge *edge) {
  const char *source_path = incline_node_get_full_name(&graph->nodes[edge->from]);
  if (!source_path || !incline_node_is_compiled(&graph->nodes[edge->from]) ||
      !is_namesake(&graph->nodes[edge->to], source_path))
    return FALSE;
  if (lies_beside(&graph->nodes[edge->to], source_path))
    return TRUE;
  InclineEdgeList list = incline_graph_edges_of(graph, edge->from, INCLINE_OUT);
  for (guint i = 0; i < list.length; i++) {
    const InclineNode *other = &graph->nodes[graph->edges[list.edges[i]].to];
    if (is_namesake(other, source_path) && lies_beside(other, source_path))
      return FALSE;
  }
  return TRUE;
}

InclineSpared incline_spared_why(const InclineGraph *graph, guint edge) {
  g_return_val_if_fail(edge < graph->n_edges, INCLINE_NOT_SPARED);
  const InclineEdge *it = &graph->edges[edge];
  if (incline_graph_is_outside(graph, it->from) || incline_spared_is_vendored(graph, it->from))
    return INCLINE_SPARED_FOREIGN;
  return is_own_header(graph, it) ? INCLINE_SPARED_OWN_HEADER : INCLINE_NOT_SPARED;
}

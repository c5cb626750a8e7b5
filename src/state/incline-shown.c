#include "incline-shown.h"

#include "incline-describe.h"
#include "incline-path.h"
#include "incline-text.h"

guint incline_shown_find_in_project(const InclineShown *shown) {
  if (!shown->project || shown->selected == INCLINE_NONE)
    return INCLINE_NONE;
  /* A new project arrives a moment before its first map. */
  const InclineGraph *graph = shown->document->graph;
  return g_strcmp0(graph->docs_folder, shown->project->graph->docs_folder) == 0
             ? incline_document_find_twin(shown->project, &graph->nodes[shown->selected])
             : INCLINE_NONE;
}

guint incline_shown_find_edge_in_basis(const InclineShown *shown, guint edge) {
  const InclineGraph *graph = shown->document->graph;
  if (edge == INCLINE_NONE || graph == shown->basis->graph)
    return edge;
  guint from = incline_document_find_twin(shown->basis, &graph->nodes[graph->edges[edge].from]),
        to = incline_document_find_twin(shown->basis, &graph->nodes[graph->edges[edge].to]);
  return from == INCLINE_NONE || to == INCLINE_NONE ? INCLINE_NONE
                                                    : incline_graph_find_edge(shown->basis->graph, from, to);
}

char *incline_shown_describe_title(const InclineShown *shown) {
  const InclineGraph *graph = (shown->shows_table ? shown->project : shown->document)->graph;
  /* Every project's folder is called "html"; the one above says more. */
  g_autofree char *above = g_path_get_dirname(graph->file);
  g_autofree char *file =
      g_filename_display_basename(g_str_has_suffix(graph->file, "/html") ? above : graph->file);
  const char *root = incline_kind_is_about_files(graph->kind) && graph->root_name
                         ? incline_path_base(graph->root_name)
                         : graph->root_name;
  return incline_text_for_label(root ? root : file);
}

const char *incline_shown_describe_kind(const InclineShown *shown) {
  return incline_describe_kind((shown->shows_table ? shown->project : shown->document)->graph->kind);
}

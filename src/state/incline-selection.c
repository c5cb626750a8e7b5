#include "incline-selection.h"

#include "incline-files.h"
#include "incline-look-up.h"

guint incline_selection_get_box(InclineSelection selection, const InclineGraph *graph) {
  return selection.edge != INCLINE_NONE ? graph->edges[selection.edge].to : selection.node;
}

static guint follow_node(const InclineGraph *graph, guint node, const InclineDocument *document) {
  if (node == INCLINE_NONE || graph == document->graph)
    return node;
  return incline_document_find_twin(document, &graph->nodes[node]);
}

/* The box that has swallowed `box`, or INCLINE_NONE. */
static guint find_closed_folder(const InclineFolders *before, guint box, const InclineFolders *after) {
  if (!before || !after || box == INCLINE_NONE || before->project != after->project)
    return INCLINE_NONE;
  gboolean has_opened_one = after->graph->n_nodes > before->graph->n_nodes;
  if (has_opened_one)
    return INCLINE_NONE;
  g_autoptr(GArray) files = incline_folders_list_files(before, box);
  return files->len > 0 ? after->box_of_file[g_array_index(files, guint, 0)] : INCLINE_NONE;
}

InclineSelection incline_selection_follow(InclineSelection selection, const InclineDocument *from,
                                          const InclineDocument *to) {
  guint node = follow_node(from->graph, selection.node, to);
  if (node == INCLINE_NONE)
    node = find_closed_folder(from->folders, selection.node, to->folders);
  return (InclineSelection){.node = node,
                            .edge = incline_document_find_twin_edge(to, from->graph, selection.edge),
                            .anchor = follow_node(from->graph, selection.anchor, to)};
}

static char *identify(const InclineGraph *graph, guint node) {
  return node == INCLINE_NONE ? NULL : incline_node_identify(&graph->nodes[node]);
}

InclineSelectionNames incline_selection_get_names(InclineSelection selection, const InclineGraph *graph) {
  if (selection.edge != INCLINE_NONE)
    return (InclineSelectionNames){.node = identify(graph, graph->edges[selection.edge].from),
                                   .target = identify(graph, graph->edges[selection.edge].to)};
  return (InclineSelectionNames){
      .node = identify(graph, selection.node),
      .anchor = selection.anchor != selection.node ? identify(graph, selection.anchor) : NULL};
}

InclineSelectionNames incline_selection_names_copy(const InclineSelectionNames *names) {
  return (InclineSelectionNames){.node = g_strdup(names->node),
                                 .target = g_strdup(names->target),
                                 .anchor = g_strdup(names->anchor),
                                 .typed = g_strdup(names->typed),
                                 .is_root = names->is_root};
}

void incline_selection_names_clear(InclineSelectionNames *names) {
  g_free(names->node);
  g_free(names->target);
  g_free(names->anchor);
  g_free(names->typed);
  *names = (InclineSelectionNames){0};
}

InclineSelection incline_selection_find(const InclineSelectionNames *names, const InclineDocument *document,
                                        GError **error) {
  InclineSelection selection = INCLINE_NO_SELECTION;
  if (names->typed) {
    selection.node = incline_look_up(document->graph, names->typed, error);
    incline_file_blame(document->graph->file, error);
  } else if (names->is_root) {
    selection.node = document->graph->root;
  } else if (names->target) {
    selection.edge = incline_document_find_edge(document, names->node, names->target);
  } else {
    selection.node = incline_document_find(document, names->node);
    if (selection.node != INCLINE_NONE)
      selection.anchor = incline_document_find(document, names->anchor);
  }
  return selection;
}

#include "incline-shown.h"

#include "incline-chain.h"
#include "incline-describe.h"
#include "incline-path.h"
#include "incline-text.h"
#include "incline-tree-reader.h"

static GArray *share_array(GArray *array) {
  return array ? g_array_ref(array) : NULL;
}

InclineShown *incline_shown_copy(const InclineShown *shown) {
  g_return_val_if_fail(shown && shown->document, NULL);
  InclineShown *copy = g_new(InclineShown, 1);
  *copy = (InclineShown){.presentation = incline_presentation_ref(shown->presentation),
                         .showing = shown->showing,
                         .layout = shown->layout,
                         .document = shown->document,
                         .project = shown->project,
                         .project_or_map = shown->project_or_map,
                         .comparison = shown->comparison,
                         .saving = shown->saving,
                         .excludes = shown->excludes,
                         .selection = shown->selection,
                         .hovered = shown->hovered,
                         .tab = shown->tab,
                         .search = g_strdup(shown->search),
                         .transitive = shown->transitive,
                         .focus_depth = shown->focus_depth,
                         .matches = share_array(shown->matches),
                         .chain = share_array(shown->chain),
                         .chain_meaning = shown->chain_meaning,
                         .project_chain = share_array(shown->project_chain),
                         .cuts = shown->cuts ? incline_cuts_ref(shown->cuts) : NULL,
                         .cuts_job = shown->cuts_job ? g_object_ref(shown->cuts_job) : NULL,
                         .only_through = share_array(shown->only_through),
                         .files_only_through = share_array(shown->files_only_through),
                         .verdicts = shown->verdicts ? incline_verdicts_ref(shown->verdicts) : NULL};
  return copy;
}

void incline_shown_free(InclineShown *copy) {
  g_free(copy->search);
  g_clear_pointer(&copy->matches, g_array_unref);
  g_clear_pointer(&copy->chain, g_array_unref);
  g_clear_pointer(&copy->project_chain, g_array_unref);
  g_clear_pointer(&copy->cuts, incline_cuts_unref);
  g_clear_object(&copy->cuts_job);
  g_clear_pointer(&copy->only_through, g_array_unref);
  g_clear_pointer(&copy->files_only_through, g_array_unref);
  g_clear_pointer(&copy->verdicts, incline_verdicts_unref);
  incline_presentation_unref(copy->presentation);
  g_free(copy);
}

InclinePlace *incline_shown_get_place(const InclineShown *shown) {
  g_return_val_if_fail(shown && shown->document, NULL);
  InclinePlace *place = incline_place_copy(shown->presentation->place);
  place->lists_cycles = shown->tab == INCLINE_TAB_CYCLES;
  place->selection = incline_selection_get_names(shown->selection, shown->document->graph);
  if (shown->picture.scene)
    place->view = incline_viewport_get_view(shown->viewport);
  return place;
}

InclineSubject incline_shown_get_subject(const InclineShown *shown) {
  InclineSubject subject = incline_presentation_get_subject(shown->presentation);
  subject.selection = shown->selection;
  subject.matches = shown->matches ? shown->matches : shown->filtered_boxes;
  subject.only_through = shown->only_through;
  subject.transitive = shown->transitive;
  subject.shows_loop = shown->chain_meaning == INCLINE_CHAIN_LOOP;
  return subject;
}

GArray *incline_shown_find_project_chain(const InclineShown *shown) {
  guint twin = incline_shown_find_in_project(shown);
  const InclineDocument *document = shown->document, *project = shown->project;
  if (twin == INCLINE_NONE || incline_document_is_project(document) || document->comparison)
    return NULL;
  if (shown->selection.anchor == INCLINE_NONE) {
    gboolean picture_has_no_origin = shown->selection.node == document->graph->root || document->folders;
    return picture_has_no_origin
               ? incline_chain_find(project->graph, project->analysis->mask, INCLINE_NONE, twin)
               : NULL;
  }
  guint anchor = incline_document_find_twin(project, &document->graph->nodes[shown->selection.anchor]);
  if (shown->chain || anchor == INCLINE_NONE)
    return NULL;
  return incline_chain_find_between(project->graph, project->analysis->mask, anchor, twin);
}

gboolean incline_shown_can_be_measured(const InclineShown *shown) {
  return shown->project && incline_tree_graph_get_database(shown->project->graph) && !shown->comparison;
}

guint incline_shown_find_in_project(const InclineShown *shown) {
  if (!shown->project || shown->selection.node == INCLINE_NONE)
    return INCLINE_NONE;
  const InclineGraph *graph = shown->document->graph;
  return graph == shown->project->graph
             ? shown->selection.node
             : incline_document_find_twin(shown->project, &graph->nodes[shown->selection.node]);
}

guint incline_shown_find_origin(const InclineShown *shown) {
  const InclineGraph *graph = shown->document->graph;
  if (shown->showing.kind == INCLINE_SHOWING_FILE_GRAPH)
    return shown->showing.outward == INCLINE_OUT ? shown->showing.centre : INCLINE_NONE;
  if (graph->kind != INCLINE_KIND_INCLUDES || graph->root == INCLINE_NONE)
    return INCLINE_NONE;
  return graph == shown->project_or_map->graph
             ? graph->root
             : incline_document_find_twin(shown->project_or_map, &graph->nodes[graph->root]);
}

guint incline_shown_find_include(const InclineShown *shown, guint edge) {
  return incline_document_find_twin_edge(shown->project_or_map, shown->document->graph, edge);
}

InclineFile incline_shown_get_selected_file(const InclineShown *shown) {
  guint twin = incline_shown_find_in_project(shown);
  return twin != INCLINE_NONE ? (InclineFile){shown->project->analysis->graph, twin}
                              : (InclineFile){shown->document->analysis->graph, shown->selection.node};
}

InclineGraphEdge incline_shown_get_selected_include(const InclineShown *shown) {
  guint edge = shown->selection.edge;
  if (edge == INCLINE_NONE || !incline_kind_is_about_files(shown->project_or_map->graph->kind))
    return (InclineGraphEdge){.edge = INCLINE_NONE};
  guint twin = incline_shown_find_include(shown, edge);
  if (twin != INCLINE_NONE)
    return (InclineGraphEdge){shown->project_or_map->analysis->graph, twin};
  return (InclineGraphEdge){shown->document->analysis->graph, shown->document->folders ? INCLINE_NONE : edge};
}

gboolean incline_shown_selects_folder(const InclineShown *shown) {
  return shown->document->folders && shown->selection.node != INCLINE_NONE &&
         shown->document->folders->boxes[shown->selection.node].file == INCLINE_NONE;
}

gboolean incline_shown_selects_dependency(const InclineShown *shown) {
  return shown->document->folders && shown->selection.edge != INCLINE_NONE &&
         incline_shown_find_include(shown, shown->selection.edge) == INCLINE_NONE;
}

GArray *incline_shown_find_filtered_boxes(const InclineShown *shown) {
  const InclineFolders *folders = shown->document->folders;
  if (!folders || !shown->file_filter)
    return NULL;
  g_autoptr(GArray) files = incline_search_find(shown->project->search, shown->file_filter);
  g_autofree guint8 *is_listed = g_new0(guint8, folders->graph->n_nodes + 1);
  GArray *boxes = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < files->len; i++) {
    guint box = folders->box_of_file[g_array_index(files, guint, i)];
    if (box != INCLINE_NONE && !is_listed[box]) {
      g_array_append_val(boxes, box);
      is_listed[box] = TRUE;
    }
  }
  return boxes;
}

static gboolean tells_nothing(const char *name) {
  static const char *const names[] = {"html",    "doc",    "docs",     "documentation", "doxygen", "out",
                                      "output",  "_build", "builddir", "build",         "src",     "source",
                                      "include", NULL};
  g_autofree char *lower = g_ascii_strdown(name, -1);
  return g_strv_contains(names, lower) || g_str_has_prefix(lower, "build-") ||
         g_str_has_prefix(lower, "cmake-build-");
}

char *incline_path_describe_title(const char *path) {
  g_return_val_if_fail(path, NULL);
  g_autofree char *whole = g_filename_display_name(path);
  g_auto(GStrv) parts = g_strsplit(whole, "/", -1);
  for (guint i = g_strv_length(parts); i-- > 0;)
    if (parts[i][0] && !tells_nothing(parts[i]))
      return incline_text_for_label(parts[i]);
  return incline_text_for_label(whole);
}

char *incline_graph_describe_title(const InclineGraph *graph) {
  g_return_val_if_fail(graph, NULL);
  if (graph->root_name)
    return incline_text_for_label(
        incline_kind_is_about_files(graph->kind) ? incline_path_base(graph->root_name) : graph->root_name);
  const char *path = graph->sources_folder && !graph->docs_folder ? graph->sources_folder : graph->file;
  return incline_path_describe_title(path);
}

char *incline_shown_describe_title(const InclineShown *shown) {
  g_return_val_if_fail(shown->document, NULL);
  const InclineDocument *document = shown->document;
  if (incline_document_is_project(document) && shown->showing.centre != INCLINE_NONE &&
      shown->showing.kind != INCLINE_SHOWING_CYCLE)
    return incline_describe_name(document->graph, shown->showing.centre, FALSE);
  if (document->comparison)
    return incline_graph_describe_title(document->comparison->sides[INCLINE_NEW].graph);
  return incline_graph_describe_title(
      (incline_document_is_map(document) ? document : shown->project_or_map)->graph);
}

const char *incline_shown_describe_kind(const InclineShown *shown) {
  g_return_val_if_fail(shown->document, NULL);
  if (incline_shown_is_comparison(shown))
    return _("Comparison");
  switch (shown->showing.kind) {
  case INCLINE_SHOWING_FILE_GRAPH:
    return incline_describe_kind(incline_kind_of_include_map(shown->showing.outward));
  case INCLINE_SHOWING_WAYS:
    return _("All the ways");
  case INCLINE_SHOWING_FOLDERS:
    return _("Folders");
  case INCLINE_SHOWING_HEADERS:
    return _("Headers");
  case INCLINE_SHOWING_CUTS:
    return _("Cuts");
  default:
    return incline_describe_kind(shown->document->graph->kind);
  }
}

const struct InclineMapSet *incline_shown_get_map_set(const InclineShown *shown) {
  const InclineDocument *map = shown->presentation ? shown->presentation->map : NULL;
  return map ? map->graph->map_set : NULL;
}

#include "incline-needs.h"

#include "incline-go.h"
#include "incline-guesses.h"
#include "incline-launcher.h"
#include "incline-patch.h"
#include "incline-tree-reader.h"
#include "incline-what-if-requests.h"

static gboolean are_met_by_include(InclineNeeds needs, const InclineShown *shown, InclineGraphEdge include) {
  switch (needs) {
  case INCLINE_NEEDS_INCLUDE:
  case INCLINE_NEEDS_OPENABLE:
    return TRUE;
  case INCLINE_NEEDS_SOURCE:
    return incline_launcher_has_line(include);
  case INCLINE_NEEDS_STRIKABLE:
    return include.graph == shown->project_or_map->graph && !incline_shown_is_comparison(shown);
  default:
    return FALSE;
  }
}

/* Nothing that is known of a map that came alone holds the graphs of its files. */
static gboolean has_other_graphs(const InclineShown *shown) {
  return shown->project || incline_shown_get_map_set(shown) || incline_go_has_project_of_map(shown);
}

static gboolean may_have_pages(const InclineGraph *graph) {
  return graph->docs_folder && (graph->has_project || !incline_kind_is_include_map(graph->kind));
}

static gboolean are_met_by_box(InclineNeeds needs, const InclineShown *shown) {
  InclineFile file = incline_shown_get_selected_file(shown);
  const InclineNode *node = &file.graph->nodes[file.node];
  gboolean is_folder = incline_shown_selects_folder(shown);
  gboolean is_in_map_or_project =
      incline_document_is_map(shown->document) || incline_shown_find_in_project(shown) != INCLINE_NONE;
  gboolean has_own_graph =
      !is_folder && incline_kind_is_about_files(file.graph->kind) && is_in_map_or_project;
  switch (needs) {
  case INCLINE_NEEDS_BOX:
    return TRUE;
  case INCLINE_NEEDS_NAME:
    return node->name || node->probable_name;
  case INCLINE_NEEDS_IN_FOLDER:
    return shown->document->folders != NULL;
  case INCLINE_NEEDS_CHAIN:
    return shown->project_chain || (shown->chain && shown->chain->len > 1);
  case INCLINE_NEEDS_WAYS:
    return incline_go_has_ways(shown);
  case INCLINE_NEEDS_FOLDER:
    return is_folder;
  case INCLINE_NEEDS_OWN_GRAPH:
    return has_own_graph && has_other_graphs(shown);
  case INCLINE_NEEDS_OPENABLE:
    return is_folder || has_own_graph;
  case INCLINE_NEEDS_PAGE:
    return !is_folder && may_have_pages(file.graph) && (node->href || node->key);
  case INCLINE_NEEDS_SOURCE:
    return !is_folder && incline_launcher_has_source(file.graph, file.node);
  default:
    return FALSE;
  }
}

static gboolean are_met_by_selection(InclineNeeds needs, const InclineShown *shown) {
  InclineGraphEdge include = incline_shown_get_selected_include(shown);
  if (include.edge != INCLINE_NONE)
    return are_met_by_include(needs, shown, include);
  if (incline_shown_selects_dependency(shown))
    return needs == INCLINE_NEEDS_STRIKABLE && !incline_shown_is_comparison(shown);
  return shown->selection.node != INCLINE_NONE && are_met_by_box(needs, shown);
}

static gboolean are_met_by_inputs(InclineNeeds needs, const InclineShown *shown) {
  const InclineGraph *graph = shown->document->graph, *project_or_map = shown->project_or_map->graph;
  gboolean is_include_map =
      incline_document_is_map(shown->document) && incline_kind_is_include_map(graph->kind);
  gboolean map_has_project = incline_go_has_project_of_map(shown);
  switch (needs) {
  case INCLINE_NEEDS_FILES:
    return incline_kind_is_about_files(project_or_map->kind);
  case INCLINE_NEEDS_PROJECT:
    return shown->project != NULL;
  case INCLINE_NEEDS_PROJECT_AT_HAND:
    return shown->project || map_has_project;
  case INCLINE_NEEDS_UNOPENED_PROJECT:
    return !shown->project && map_has_project;
  case INCLINE_NEEDS_DOXYGEN:
    return is_include_map || (shown->project && project_or_map->docs_folder);
  case INCLINE_NEEDS_OFFER:
    return shown->document->offered_sources != NULL;
  case INCLINE_NEEDS_FLIPPABLE:
    return is_include_map && incline_graph_can_be_flipped(graph);
  case INCLINE_NEEDS_COMPARISON:
    return shown->comparison != NULL;
  default:
    return are_met_by_selection(needs, shown);
  }
}

static gboolean can_use_include_paths(InclineNavigator *navigator, const InclineShown *shown) {
  const InclineGraph *graph = shown->project_or_map->graph;
  const InclineReading *reading = incline_navigator_get_reading(navigator, INCLINE_OPEN_PROJECT);
  if (!reading || !incline_graph_is_tree(graph) || graph->origins & INCLINE_ORIGIN_COMPILER ||
      shown->comparison)
    return FALSE;
  return incline_guesses_are_many(graph) || reading->options.include_folders;
}

gboolean incline_needs_are_met(InclineNeeds needs, InclineNavigator *navigator, InclineVerifier *verifier) {
  const InclineShown *shown = incline_view_state_get(incline_navigator_get_state(navigator));
  if (!shown->document)
    return needs == INCLINE_NEEDS_NOTHING;
  gboolean compiler_is_idle = incline_shown_can_be_measured(shown) && !incline_verifier_is_busy(verifier);
  switch (needs) {
  case INCLINE_NEEDS_NOTHING:
  case INCLINE_NEEDS_DOCUMENT:
    return TRUE;
  case INCLINE_NEEDS_PICTURE:
    return shown->picture.scene != NULL;
  case INCLINE_NEEDS_TABLE:
    return shown->showing.kind == INCLINE_SHOWING_HEADERS ||
           (shown->showing.kind == INCLINE_SHOWING_CUTS && shown->cuts);
  case INCLINE_NEEDS_TWO_WAYS:
    return incline_go_has_other_direction(shown);
  case INCLINE_NEEDS_TWO_WAYS_AT_HAND:
    return incline_go_has_other_direction(shown) && has_other_graphs(shown);
  case INCLINE_NEEDS_ROOT:
    return shown->document->graph->root != INCLINE_NONE || shown->showing.centre != INCLINE_NONE;
  case INCLINE_NEEDS_FOCUSABLE:
    return incline_go_has_layout(navigator, INCLINE_LAYOUT_FOCUS);
  case INCLINE_NEEDS_GUESSES:
    return can_use_include_paths(navigator, shown);
  case INCLINE_NEEDS_PAST:
    return incline_navigator_can_step(navigator, INCLINE_BACK);
  case INCLINE_NEEDS_FUTURE:
    return incline_navigator_can_step(navigator, INCLINE_FORWARD);
  case INCLINE_NEEDS_WHAT_IF:
    return shown->saving != NULL;
  case INCLINE_NEEDS_IDLE_COMPILER:
    return compiler_is_idle;
  case INCLINE_NEEDS_UNVERIFIED_WHAT_IF:
    return compiler_is_idle && shown->saving && !incline_patch_is_what_if(shown);
  case INCLINE_NEEDS_PATCH:
    return incline_patch_is_what_if(shown);
  case INCLINE_NEEDS_UNDOABLE:
    return incline_what_if_request_can_undo(navigator);
  default:
    return are_met_by_inputs(needs, shown);
  }
}

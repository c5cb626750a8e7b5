#include "incline-needs.h"

#include "incline-launcher.h"
#include "incline-routes.h"
#include "incline-tree-reader.h"

static InclineNeeds when(gboolean condition, InclineNeeds needs) {
  return condition ? needs : INCLINE_NEEDS_NOTHING;
}

static InclineNeeds meet_by_selection(const InclineShown *shown) {
  InclineGraphEdge include = incline_shown_get_selected_include(shown);
  if (include.edge != INCLINE_NONE)
    return INCLINE_NEEDS_INCLUDE | INCLINE_NEEDS_OPENABLE |
           when(incline_launcher_has_line(include), INCLINE_NEEDS_SOURCE) |
           when(include.graph == shown->basis->graph && !shown->document->comparison,
                INCLINE_NEEDS_STRIKABLE);
  if (shown->selected == INCLINE_NONE)
    return INCLINE_NEEDS_NOTHING;
  InclineFile file = incline_shown_get_selected_file(shown);
  const InclineNode *node = &file.graph->nodes[file.node];
  InclineNeeds met =
      INCLINE_NEEDS_BOX | when(node->name != NULL, INCLINE_NEEDS_NAME) |
      when(shown->document->folders != NULL, INCLINE_NEEDS_IN_FOLDER) |
      when(shown->project_chain || (shown->chain && shown->chain->len > 1), INCLINE_NEEDS_CHAIN);
  if (incline_shown_selects_folder(shown))
    return met | INCLINE_NEEDS_FOLDER | INCLINE_NEEDS_OPENABLE;
  gboolean leads_on =
      incline_kind_is_about_files(file.graph->kind) &&
      (incline_document_is_map(shown->document) || incline_shown_find_in_project(shown) != INCLINE_NONE);
  return met | when(leads_on, INCLINE_NEEDS_OWN_GRAPH | INCLINE_NEEDS_OPENABLE) |
         when(file.graph->docs_folder && (node->href || node->key), INCLINE_NEEDS_PAGE) |
         when(incline_launcher_has_source(file.graph, file.node), INCLINE_NEEDS_SOURCE);
}

static InclineNeeds meet_by_inputs(const InclineShown *shown) {
  const InclineGraph *graph = shown->document->graph, *basis = shown->basis->graph;
  gboolean is_include_map =
      incline_document_is_map(shown->document) && incline_kind_is_include_map(graph->kind);
  return (shown->project ? INCLINE_NEEDS_PROJECT | INCLINE_NEEDS_PROJECT_AT_HAND : INCLINE_NEEDS_NO_PROJECT) |
         when(is_include_map && (graph->has_project || graph->origins & INCLINE_ORIGIN_PAGES),
              INCLINE_NEEDS_PROJECT_AT_HAND) |
         when(incline_kind_is_about_files(basis->kind), INCLINE_NEEDS_FILES) |
         when(is_include_map || (shown->project && basis->docs_folder), INCLINE_NEEDS_DOXYGEN) |
         when(shown->document->offered_sources != NULL, INCLINE_NEEDS_OFFER) |
         when(is_include_map && incline_graph_can_be_flipped(graph), INCLINE_NEEDS_FLIPPABLE) |
         when(incline_tree_graph_get_database(basis) && !shown->comparison, INCLINE_NEEDS_DATABASE) |
         when(shown->comparison != NULL, INCLINE_NEEDS_COMPARISON);
}

InclineNeeds incline_needs_get_met(const InclineShown *shown, InclineNavigator *navigator) {
  if (!shown->document)
    return INCLINE_NEEDS_NOTHING;
  return INCLINE_NEEDS_DOCUMENT | (shown->picture.scene ? INCLINE_NEEDS_PICTURE : INCLINE_NEEDS_TABLE) |
         meet_by_inputs(shown) | meet_by_selection(shown) |
         when(incline_route_has_other_direction(shown), INCLINE_NEEDS_TWO_WAYS) |
         when(shown->document->graph->root != INCLINE_NONE || shown->showing.centre != INCLINE_NONE,
              INCLINE_NEEDS_ROOT) |
         when(incline_route_has_layout(navigator, INCLINE_LAYOUT_FOCUS), INCLINE_NEEDS_FOCUSABLE) |
         when(incline_navigator_can_step(navigator, INCLINE_BACK), INCLINE_NEEDS_PAST) |
         when(incline_navigator_can_step(navigator, INCLINE_FORWARD), INCLINE_NEEDS_FUTURE) |
         when(incline_mask_removes_any(shown->basis->analysis->mask), INCLINE_NEEDS_WHAT_IF) |
         when(incline_what_if_can_undo(incline_navigator_get_what_if(navigator), shown->basis),
              INCLINE_NEEDS_UNDOABLE);
}

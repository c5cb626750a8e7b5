#include "incline-refit.h"

#include "incline-chain.h"

InclineLayoutSpec incline_refit_get_look(const InclineShown *shown) {
  InclinePoint size = incline_viewport_get_size(shown->viewport);
  return (InclineLayoutSpec){.width = size.x,
                             .height = size.y,
                             .depth = shown->focus_depth,
                             .hide_system = shown->picture.hide_system,
                             .hide_implied = shown->picture.hide_implied};
}

gboolean incline_refit_look_has_changed(const InclineShown *shown) {
  if (!shown->picture.scene || incline_shown_is_recorded(shown))
    return FALSE;
  const InclineLayoutSpec *had = &shown->layout, wanted = incline_refit_get_look(shown);
  gboolean is_resized = had->width != wanted.width || had->height != wanted.height;
  gboolean hides_others = had->hide_system != wanted.hide_system || had->hide_implied != wanted.hide_implied;
  gboolean has_other_depth = incline_showing_is_close_up(shown->showing.kind) && had->depth != wanted.depth;
  return is_resized || hides_others || has_other_depth;
}

gboolean incline_refit_picture_lacks_selection(const InclineShown *shown) {
  InclineSubject subject = incline_shown_get_subject(shown);
  return shown->picture.scene && !incline_subject_is_shown_by(&subject, shown->picture.scene);
}

static gboolean file_graph_holds(const InclineShown *shown, guint node) {
  guint centre = shown->showing.centre;
  if (node == INCLINE_NONE || node == centre)
    return TRUE;
  gboolean is_of_includes = shown->showing.outward == INCLINE_OUT;
  g_autoptr(GArray) chain = incline_chain_find(shown->document->graph, NULL, is_of_includes ? centre : node,
                                               is_of_includes ? node : centre);
  return chain != NULL;
}

gboolean incline_refit_move_centre(const InclineShown *shown, InclinePlace *place) {
  InclineSelection selection = shown->selection;
  if (!place->centre || incline_selection_is_empty(selection))
    return FALSE;
  const InclineGraph *graph = shown->document->graph;
  gboolean is_edge = selection.edge != INCLINE_NONE;
  guint node = is_edge ? graph->edges[selection.edge].from : selection.node;
  guint other_end = is_edge ? graph->edges[selection.edge].to : selection.anchor;
  gboolean is_file_graph = place->kind == INCLINE_SHOWING_FILE_GRAPH;
  if (is_file_graph && file_graph_holds(shown, node) && file_graph_holds(shown, other_end))
    return FALSE;
  incline_place_set_centre(place, &graph->nodes[node]);
  incline_place_set_opened(place, NULL);
  if (is_file_graph && (other_end == INCLINE_NONE || other_end == node))
    place->outward = incline_document_choose_direction(shown->document, node, place->outward);
  else
    place->kind = INCLINE_SHOWING_FOCUS;
  return TRUE;
}

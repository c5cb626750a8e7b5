#include "incline-place.h"

InclinePlace *incline_place_copy(const InclinePlace *place) {
  g_return_val_if_fail(place, NULL);
  InclinePlace *copy = g_atomic_rc_box_dup(sizeof *place, (InclinePlace *)place);
  for (InclineInputRole role = 0; role < INCLINE_N_OPEN; role++)
    copy->readings[role] = incline_reading_copy(place->readings[role]);
  copy->centre = g_strdup(place->centre);
  copy->opened = g_strdupv(place->opened);
  copy->wanted_folder = g_strdup(place->wanted_folder);
  copy->selected = g_strdup(place->selected);
  copy->selected_target = g_strdup(place->selected_target);
  copy->select_name = g_strdup(place->select_name);
  copy->anchor = g_strdup(place->anchor);
  copy->behind = place->behind ? g_atomic_rc_box_acquire(place->behind) : NULL;
  return copy;
}

static void clear_selection(InclinePlace *place) {
  g_clear_pointer(&place->selected, g_free);
  g_clear_pointer(&place->selected_target, g_free);
  g_clear_pointer(&place->select_name, g_free);
  g_clear_pointer(&place->anchor, g_free);
  place->selects_root = FALSE;
}

static void place_clear(gpointer data) {
  InclinePlace *place = data;
  for (InclineInputRole role = 0; role < INCLINE_N_OPEN; role++)
    g_clear_pointer(&place->readings[role], incline_reading_free);
  g_free(place->centre);
  g_strfreev(place->opened);
  g_free(place->wanted_folder);
  clear_selection(place);
  g_clear_pointer(&place->behind, incline_place_unref);
}

void incline_place_unref(InclinePlace *place) {
  g_atomic_rc_box_release_full(place, place_clear);
}

static char *identify(const InclineShown *shown, guint node) {
  return node == INCLINE_NONE ? NULL : incline_node_identify(&shown->document->graph->nodes[node]);
}

InclinePlace *incline_place_new_for_shown(const InclineShown *shown) {
  g_return_val_if_fail(shown && shown->document, NULL);
  const InclineEdge *edge =
      shown->selected_edge != INCLINE_NONE ? &shown->document->graph->edges[shown->selected_edge] : NULL;
  InclinePlace *place = g_atomic_rc_box_new(InclinePlace);
  *place = (InclinePlace){
      .kind = shown->showing.kind,
      .centre = identify(shown, shown->showing.centre),
      .outward = shown->showing.outward,
      .opened = g_strdupv(shown->layout.opened),
      .compares = shown->document->comparison != NULL,
      .lists_cycles = shown->tab == INCLINE_TAB_CYCLES,
      .selected = identify(shown, edge ? edge->from : shown->selected),
      .selected_target = identify(shown, edge ? edge->to : INCLINE_NONE),
      .anchor = identify(shown, shown->anchor != shown->selected ? shown->anchor : INCLINE_NONE),
      .view = shown->picture.scene ? incline_viewport_get_view(shown->viewport) : (InclineView){0}};
  return place;
}

void incline_place_set_reading(InclinePlace *place, InclineInputRole role, const InclineReading *reading) {
  InclineReading *copy = incline_reading_copy(reading);
  g_clear_pointer(&place->readings[role], incline_reading_free);
  place->readings[role] = copy;
}

void incline_place_set_selection(InclinePlace *place, const InclinePlace *other) {
  clear_selection(place);
  if (!other)
    return;
  place->selected = g_strdup(other->selected);
  place->selected_target = g_strdup(other->selected_target);
  place->anchor = g_strdup(other->anchor);
}

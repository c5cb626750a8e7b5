#include "incline-place.h"

InclinePlace *incline_place_copy(const InclinePlace *place) {
  g_return_val_if_fail(place, NULL);
  InclinePlace *copy = g_atomic_rc_box_dup(sizeof *place, (InclinePlace *)place);
  for (InclineInputRole role = 0; role < INCLINE_N_OPEN; role++)
    copy->readings[role] = incline_reading_copy(place->readings[role]);
  copy->centre = g_strdup(place->centre);
  copy->start = g_strdup(place->start);
  copy->opened = g_strdupv(place->opened);
  copy->subsystem = g_strdup(place->subsystem);
  copy->selection = incline_selection_names_copy(&place->selection);
  copy->behind = place->behind ? g_atomic_rc_box_acquire(place->behind) : NULL;
  return copy;
}

static void place_clear(gpointer data) {
  InclinePlace *place = data;
  for (InclineInputRole role = 0; role < INCLINE_N_OPEN; role++)
    g_clear_pointer(&place->readings[role], incline_reading_free);
  g_free(place->centre);
  g_free(place->start);
  g_strfreev(place->opened);
  g_free(place->subsystem);
  incline_selection_names_clear(&place->selection);
  g_clear_pointer(&place->behind, incline_place_unref);
}

void incline_place_unref(InclinePlace *place) {
  g_atomic_rc_box_release_full(place, place_clear);
}

void incline_place_set_reading(InclinePlace *place, InclineInputRole role, const InclineReading *reading) {
  InclineReading *copy = incline_reading_copy(reading);
  g_clear_pointer(&place->readings[role], incline_reading_free);
  place->readings[role] = copy;
}

void incline_place_set_selection(InclinePlace *place, const InclineSelectionNames *selection) {
  InclineSelectionNames copy =
      selection ? incline_selection_names_copy(selection) : (InclineSelectionNames){0};
  incline_selection_names_clear(&place->selection);
  place->selection = copy;
}

void incline_place_set_opened(InclinePlace *place, const char *const *opened) {
  GStrv copy = g_strdupv((GStrv)opened);
  g_strfreev(place->opened);
  place->opened = copy;
}

void incline_place_set_subsystem(InclinePlace *place, const char *subsystem) {
  char *copy = g_strdup(subsystem);
  g_free(place->subsystem);
  place->subsystem = copy;
}

void incline_place_set_centre(InclinePlace *place, const InclineNode *centre) {
  g_free(place->centre);
  place->centre = centre ? incline_node_identify(centre) : NULL;
}

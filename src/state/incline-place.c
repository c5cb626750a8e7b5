#include "incline-place.h"

InclinePlace *incline_place_copy(const InclinePlace *place) {
  InclinePlace *copy = g_memdup2(place, sizeof *place);
  copy->map = g_strdup(place->map);
  copy->docs_folder = g_strdup(place->docs_folder);
  copy->selected = g_strdup(place->selected);
  copy->select_name = g_strdup(place->select_name);
  copy->focus = g_strdup(place->focus);
  copy->anchor = g_strdup(place->anchor);
  copy->project = g_strdup(place->project);
  return copy;
}

void incline_place_free(InclinePlace *place) {
  g_free(place->map);
  g_free(place->docs_folder);
  g_free(place->selected);
  g_free(place->select_name);
  g_free(place->focus);
  g_free(place->anchor);
  g_free(place->project);
  g_free(place);
}

gboolean incline_place_has_same_document(const InclinePlace *a, const InclinePlace *b) {
  return g_strcmp0(a->map, b->map) == 0 && g_strcmp0(a->docs_folder, b->docs_folder) == 0 &&
         a->has_direction == b->has_direction && a->outward == b->outward;
}

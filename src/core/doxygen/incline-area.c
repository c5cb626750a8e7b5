#include "incline-area.h"

#include "incline-markup.h"
#include "incline-numbers.h"

#include <string.h>

InclineShape incline_shape_parse(const char *name) {
  static const char *const prefixes[] = {"rect", "circ", "poly", "default"};
  if (!name)
    return INCLINE_SHAPE_RECTANGLE;
  for (guint i = 0; i < G_N_ELEMENTS(prefixes); i++)
    if (g_ascii_strncasecmp(name, prefixes[i], strlen(prefixes[i])) == 0)
      return (InclineShape)i;
  return INCLINE_SHAPE_UNKNOWN;
}

gboolean incline_area_measure(const InclineArea *area, GArray *numbers, InclineRect *box) {
  g_array_set_size(numbers, 0);
  if (!area->coords || !incline_numbers_scan(area->coords, ",;", numbers))
    return FALSE;
  const InclinePoint *points = (InclinePoint *)numbers->data;
  if (area->shape == INCLINE_SHAPE_CIRCLE && (numbers->len == 3 || numbers->len == 4)) {
    /* A server-side circle gives a point on its rim. */
    double radius = numbers->len == 3 ? fabs(g_array_index(numbers, double, 2))
                                      : incline_point_distance(points[0], points[1]);
    *box = incline_rect_grow(incline_rect_around(points, 1), radius);
    return TRUE;
  }
  *box = incline_rect_around(points, numbers->len / 2);
  return area->shape == INCLINE_SHAPE_POLYGON ? numbers->len >= 6 && numbers->len % 2 == 0
                                              : area->shape == INCLINE_SHAPE_RECTANGLE && numbers->len == 4;
}

InclineArea incline_area_from_attributes(const char *const *attributes) {
  return (InclineArea){
      incline_shape_parse(incline_markup_attribute(attributes, "shape")),
      incline_markup_attribute(attributes, "id"), incline_markup_attribute(attributes, "href"),
      incline_markup_attribute(attributes, "title"), incline_markup_attribute(attributes, "coords")};
}

guint32 incline_fingerprint_add(guint32 fingerprint, InclineRect box) {
  const guint32 prime = 16777619;
  const double sides[] = {box.x0, box.y0, box.x1, box.y1};
  guint32 hash = 1;
  for (guint i = 0; i < G_N_ELEMENTS(sides); i++) {
    hash = (hash ^ (guint32)(gint32)sides[i]) * prime;
    hash ^= hash >> 15;
  }
  return fingerprint + hash;
}

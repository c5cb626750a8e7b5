/* One <area> of an image map, in a map file or in a page's copy of it. */
#pragma once

#include "incline-base.h"
#include "incline-geometry.h"

typedef enum {
  INCLINE_SHAPE_RECTANGLE,
  INCLINE_SHAPE_CIRCLE,
  INCLINE_SHAPE_POLYGON,
  INCLINE_SHAPE_DEFAULT,
  INCLINE_SHAPE_UNKNOWN
} InclineShape;

typedef struct {
  InclineShape shape;
  const char *id, *href, *title, *coords;
} InclineArea;

/* NULL is the default, a rectangle. */
InclineShape incline_shape_parse(const char *name);

/* Borrows the attributes' strings. */
InclineArea incline_area_from_attributes(const char *const *attributes);

/* Sets its bounds, and leaves its coordinates in `numbers` (doubles). FALSE if they are unusable. */
gboolean incline_area_measure(const InclineArea *area, GArray *numbers, InclineRect *box);

/* Folds a rectangle into a fingerprint that does not depend on their order. */
guint32 incline_fingerprint_add(guint32 fingerprint, InclineRect box);

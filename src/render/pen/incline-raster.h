/* Draws lines straight into an image. Cairo outlines each stroke and then fills the outline, which for the
 * thousands of long edges of a large map takes ten times as long. */
#pragma once

#include "incline-plotter.h"

typedef struct {
  cairo_surface_t *surface; /* borrowed; NULL if the context does not draw on plain pixels */
  InclinePoint offset;      /* of the context's origin in the surface */
  int x0, y0, x1, y1;       /* the pixels of the surface that may be changed */
} InclineRaster;

/* Where `cr` draws now: it holds until a group begins or ends, or the clip or the matrix changes. */
InclineRaster incline_raster_of(cairo_t *cr);

/* As a plotter's `curve`. Each dashed piece starts its own pattern. */
void incline_raster_stroke(const InclineRaster *self, const InclinePoint *points, guint n_points,
                           const InclineStroke *stroke);

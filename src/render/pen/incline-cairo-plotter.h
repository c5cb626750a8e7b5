/* Plots on a cairo context. */
#pragma once

#include "incline-frame.h"
#include "incline-raster.h"

typedef struct {
  InclinePlotter plotter;
  cairo_t *cr;
  InclineRect area; /* the frame's pixels */
  InclineRaster raster;
} InclineCairoPlotter;

/* `cr` is borrowed, and left as it was found when the plotter ends. */
InclineCairoPlotter incline_cairo_plotter_begin(cairo_t *cr, const InclineFrame *frame);
void incline_cairo_plotter_end(InclineCairoPlotter *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(InclineCairoPlotter, incline_cairo_plotter_end)

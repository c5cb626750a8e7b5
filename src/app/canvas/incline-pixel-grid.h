/* The screen's own pixels under a widget. At a scale such as 125% they do not line up with the widget's, and
 * whatever is not put exactly on them comes out blurred, or with seams. */
#pragma once

#include "incline-frame.h"

#include <gtk/gtk.h>

typedef struct {
  double factor;       /* screen pixels for each of the widget's */
  InclinePoint corner; /* of the screen pixel at the widget's top left, in the widget's units */
  InclineFrame frame;  /* what covers the widget, in screen pixels from that corner */
} InclinePixelGrid;

/* For a widget that takes `area` of its surface, and in which a map point p is at p × scale − origin. */
InclinePixelGrid incline_pixel_grid_at(double factor, InclineRect area, double scale, InclinePoint origin);

/* The same for a realized widget where it is now. */
InclinePixelGrid incline_pixel_grid_of(GtkWidget *widget, double scale, InclinePoint origin);

/* A context on which the grid's frame can be painted; only `area`, in the widget's units, is kept. The caller
 * destroys it. */
cairo_t *incline_pixel_grid_append_cairo(const InclinePixelGrid *grid, GtkSnapshot *snapshot,
                                         InclineRect area);

/* Where a pen's strokes end up: in pixels, or in a file of shapes. All lengths are pixels of the target. */
#pragma once

#include "incline-geometry.h"
#include "incline-label.h"

typedef struct {
  InclineColour colour;
  double opacity, width;
  double dash, gap; /* 0 for a solid line */
} InclineStroke;

typedef struct InclinePlotter InclinePlotter;

/* The first member of each kind of plotter. */
struct InclinePlotter {
  /* A start, then three points for each cubic Bézier piece. Any part may lie outside the frame. */
  void (*curve)(InclinePlotter *self, const InclinePoint *points, guint n_points,
                const InclineStroke *stroke);
  void (*polygon)(InclinePlotter *self, const InclinePoint *points, guint n_points, InclineColour colour,
                  double opacity);
  /* Filled, with round corners; a disc if the radius is half its side. */
  void (*rect)(InclinePlotter *self, InclineRect rect, double radius, InclineColour colour, double opacity);
  /* The same with a border, which lies inside `rect`. */
  void (*box)(InclinePlotter *self, InclineRect rect, double radius, InclineColour fill, InclineColour border,
              double border_width);
  void (*text)(InclinePlotter *self, const InclineLabel *label, InclinePoint centre, double scale,
               InclineColour colour, InclineColour folder_colour);
  /* The same turned about its centre, by so many radians against the clock. */
  void (*slanted_text)(InclinePlotter *self, const InclineLabel *label, InclinePoint centre, double scale,
                       double angle, InclineColour colour, InclineColour folder_colour);
  /* All that is plotted between the two is made translucent as one. They do not nest. */
  void (*begin_group)(InclinePlotter *self, double opacity);
  void (*end_group)(InclinePlotter *self, double opacity);
  /* Nothing is plotted outside `rect` until this is called with NULL. Not within a group. */
  void (*clip)(InclinePlotter *self, const InclineRect *rect);
};

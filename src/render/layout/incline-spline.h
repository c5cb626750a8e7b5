/* The calmest curve that runs downwards through a series of gates. */
#pragma once

#include "incline-geometry.h"

/* At height `y` the curve lies between `low` and `high`. */
typedef struct {
  double y, low, high;
} InclineGate;

/* The gates are in rising order of `y`, and the first and the last have no width. The curve leaves and
 * arrives vertically, and between two gates it stays within the x at which it passes them. Appends three
 * points to `points` for each cubic Bézier piece. */
void incline_spline_fit(const InclineGate *gates, guint n_gates, GArray *points);

/* Measures along a route: a start, three points for each cubic Bézier piece, then the tip of the arrow. */
#pragma once

#include "incline-geometry.h"

/* Of one piece, for `t` from 0 to 1. */
InclinePoint incline_curve_evaluate(const InclinePoint piece[4], double t);

/* Roughly. */
double incline_curve_measure_length(const InclinePoint *points, guint n_points);

/* The point about `share` of the way along. */
InclinePoint incline_curve_find_point(const InclinePoint *points, guint n_points, double share);

/* How far `point` is from the route; anything above `reach` where it is farther than that. */
double incline_curve_measure_distance(const InclinePoint *points, guint n_points, InclinePoint point,
                                      double reach);

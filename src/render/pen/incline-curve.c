#include "incline-curve.h"

InclinePoint incline_curve_evaluate(const InclinePoint piece[4], double t) {
  double s = 1 - t, a = s * s * s, b = 3 * s * s * t, c = 3 * s * t * t, d = t * t * t;
  return (InclinePoint){a * piece[0].x + b * piece[1].x + c * piece[2].x + d * piece[3].x,
                        a * piece[0].y + b * piece[1].y + c * piece[2].y + d * piece[3].y};
}

InclinePoint incline_curve_find_point(const InclinePoint *points, guint n_points, double share) {
  double left = 0;
  for (guint i = 0; i + 3 < n_points; i += 3)
    left += share * incline_point_distance(points[i], points[i + 3]);
  for (guint i = 0; i + 3 < n_points; i += 3) {
    double length = incline_point_distance(points[i], points[i + 3]);
    if (left < length)
      return incline_curve_evaluate(points + i, left / length);
    left -= length;
  }
  return points[n_points - 2];
}

static double distance_to_line(InclinePoint a, InclinePoint b, InclinePoint point) {
  double dx = b.x - a.x, dy = b.y - a.y, square = dx * dx + dy * dy;
  double share = square > 0 ? ((point.x - a.x) * dx + (point.y - a.y) * dy) / square : 0;
  return incline_point_distance(point, incline_point_between(a, b, CLAMP(share, 0, 1)));
}

double incline_curve_measure_distance(const InclinePoint *points, guint n_points, InclinePoint point,
                                      double reach) {
  enum { STEPS = 32 };
  double nearest = distance_to_line(points[n_points - 2], points[n_points - 1], point);
  for (guint i = 0; i + 3 < n_points; i += 3) {
    if (incline_rect_distance(incline_rect_around(points + i, 4), point) > reach)
      continue;
    InclinePoint from = points[i];
    for (int step = 1; step <= STEPS; step++) {
      InclinePoint to = incline_curve_evaluate(points + i, (double)step / STEPS);
      nearest = fmin(nearest, distance_to_line(from, to, point));
      from = to;
    }
  }
  return nearest;
}

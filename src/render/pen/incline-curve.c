#include "incline-curve.h"

InclinePoint incline_curve_evaluate(const InclinePoint piece[4], double t) {
  double s = 1 - t, a = s * s * s, b = 3 * s * s * t, c = 3 * s * t * t, d = t * t * t;
  return (InclinePoint){a * piece[0].x + b * piece[1].x + c * piece[2].x + d * piece[3].x,
                        a * piece[0].y + b * piece[1].y + c * piece[2].y + d * piece[3].y};
}

/* A piece is measured in so many straight steps. */
enum { COARSE_STEPS = 6, FINE_STEPS = 32 };

/* Goes `left` along the curve, or to its end. Returns how far it went. */
static double walk(const InclinePoint *points, guint n_points, double left, InclinePoint *at) {
  double gone = 0;
  *at = points[0];
  for (guint i = 0; i + 3 < n_points; i += 3)
    for (int step = 1; step <= COARSE_STEPS; step++) {
      InclinePoint next = incline_curve_evaluate(points + i, (double)step / COARSE_STEPS);
      double length = incline_point_distance(*at, next);
      if (gone + length > left) {
        *at = incline_curve_evaluate(points + i, (step - 1 + (left - gone) / length) / COARSE_STEPS);
        return left;
      }
      gone += length;
      *at = next;
    }
  return gone;
}

double incline_curve_measure_length(const InclinePoint *points, guint n_points) {
  InclinePoint end;
  return walk(points, n_points, INFINITY, &end);
}

InclinePoint incline_curve_find_point(const InclinePoint *points, guint n_points, double share) {
  InclinePoint at;
  walk(points, n_points, share * incline_curve_measure_length(points, n_points), &at);
  return at;
}

static double distance_to_line(InclinePoint a, InclinePoint b, InclinePoint point) {
  double dx = b.x - a.x, dy = b.y - a.y, square = dx * dx + dy * dy;
  double share = square > 0 ? ((point.x - a.x) * dx + (point.y - a.y) * dy) / square : 0;
  return incline_point_distance(point, incline_point_between(a, b, CLAMP(share, 0, 1)));
}

double incline_curve_measure_distance(const InclinePoint *points, guint n_points, InclinePoint point,
                                      double reach) {

  double nearest = distance_to_line(points[n_points - 2], points[n_points - 1], point);
  for (guint i = 0; i + 3 < n_points; i += 3) {
    if (incline_rect_distance(incline_rect_around(points + i, 4), point) > reach)
      continue;
    InclinePoint from = points[i];
    for (int step = 1; step <= FINE_STEPS; step++) {
      InclinePoint to = incline_curve_evaluate(points + i, (double)step / FINE_STEPS);
      nearest = fmin(nearest, distance_to_line(from, to, point));
      from = to;
    }
  }
  return nearest;
}

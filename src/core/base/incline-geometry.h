/* Points and rectangles in map pixels (96 to the inch), with y growing downwards. */
#pragma once

#include <glib.h>
#include <math.h>

typedef struct {
  double x, y;
} InclinePoint;

typedef struct {
  double x0, y0, x1, y1;
} InclineRect;

/* Contains nothing, and vanishes in a union. */
#define INCLINE_RECT_EMPTY ((InclineRect){INFINITY, INFINITY, -INFINITY, -INFINITY})

static inline gboolean incline_rect_is_empty(InclineRect r) {
  return r.x0 > r.x1;
}

static inline double incline_rect_width(InclineRect r) {
  return r.x1 - r.x0;
}

static inline double incline_rect_height(InclineRect r) {
  return r.y1 - r.y0;
}

static inline InclinePoint incline_rect_centre(InclineRect r) {
  return (InclinePoint){(r.x0 + r.x1) / 2, (r.y0 + r.y1) / 2};
}

static inline InclineRect incline_rect_union(InclineRect a, InclineRect b) {
  return (InclineRect){MIN(a.x0, b.x0), MIN(a.y0, b.y0), MAX(a.x1, b.x1), MAX(a.y1, b.y1)};
}

/* With x and y swapped. */
static inline InclineRect incline_rect_transpose(InclineRect r) {
  return (InclineRect){r.y0, r.x0, r.y1, r.x1};
}

static inline InclineRect incline_rect_grow(InclineRect r, double margin) {
  return (InclineRect){r.x0 - margin, r.y0 - margin, r.x1 + margin, r.y1 + margin};
}

static inline InclineRect incline_rect_scale(InclineRect r, double factor) {
  return (InclineRect){r.x0 * factor, r.y0 * factor, r.x1 * factor, r.y1 * factor};
}

static inline InclineRect incline_rect_around(const InclinePoint *points, guint n_points) {
  InclineRect r = INCLINE_RECT_EMPTY;
  for (guint i = 0; i < n_points; i++)
    r = incline_rect_union(r, (InclineRect){points[i].x, points[i].y, points[i].x, points[i].y});
  return r;
}

static inline gboolean incline_rect_overlaps(InclineRect a, InclineRect b) {
  return a.x0 <= b.x1 && b.x0 <= a.x1 && a.y0 <= b.y1 && b.y0 <= a.y1;
}

static inline gboolean incline_rect_encloses(InclineRect outer, InclineRect inner) {
  return outer.x0 <= inner.x0 && outer.y0 <= inner.y0 && inner.x1 <= outer.x1 && inner.y1 <= outer.y1;
}

static inline InclinePoint incline_rect_nearest(InclineRect r, InclinePoint p) {
  return (InclinePoint){CLAMP(p.x, r.x0, r.x1), CLAMP(p.y, r.y0, r.y1)};
}

/* The part of `r` within `limits`, or failing that the nearest part of their border. */
static inline InclineRect incline_rect_clamp(InclineRect r, InclineRect limits) {
  InclinePoint a = incline_rect_nearest(limits, (InclinePoint){r.x0, r.y0}),
               b = incline_rect_nearest(limits, (InclinePoint){r.x1, r.y1});
  return (InclineRect){a.x, a.y, b.x, b.y};
}

static inline double incline_point_distance(InclinePoint a, InclinePoint b) {
  return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static inline double incline_rect_distance(InclineRect r, InclinePoint p) {
  return incline_point_distance(p, incline_rect_nearest(r, p));
}

static inline InclinePoint incline_point_between(InclinePoint a, InclinePoint b, double share) {
  return (InclinePoint){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

/* The curve is monotone between its knots. It starts with knots only where it has no choice, and gets another
 * at the gate that it misses by most, until it misses none. */
#include "incline-spline.h"

#include "incline-curve.h"

/* Map pixels. */
static const double tolerance = 0.25;

/* A handle is a share of its piece's height: that of a steep piece, more for each time that the piece is as
 * wide as high, and at most the third. Nor does it reach farther sideways than the last share of its width.
 */
static const double steep_handle = 0.42, handle_per_flatness = 0.06, longest_handle = 0.8,
                    widest_handle = 0.45;

/* Map pixels: stands in for no height at all, where that divides. */
static const double least_height = 1e-6;

/* They find a point to a thousandth of a piece, and better. */
enum { HALVINGS = 12 };

typedef struct {
  guint gate;
  InclinePoint at;
} Knot;

static double get_secant(const Knot *knot) {
  return (knot[1].at.x - knot[0].at.x) / MAX(knot[1].at.y - knot[0].at.y, least_height);
}

/* Halfway between the directions of the secants, or upright where the curve turns back. */
static double get_slope(const Knot *knots, guint n_knots, guint i) {
  if (i == 0 || i + 1 == n_knots)
    return 0;
  double before = get_secant(knots + i - 1), after = get_secant(knots + i);
  return before * after > 0 ? tan((atan(before) + atan(after)) / 2) : 0;
}

/* The flatter a piece, the longer the handle that it needs to turn without a kink; but it must not overshoot.
 */
static InclinePoint get_handle(InclinePoint from, InclinePoint to, double slope) {
  double dx = to.x - from.x, dy = to.y - from.y;
  double share =
      MIN(steep_handle + handle_per_flatness * fabs(dx) / MAX(fabs(dy), least_height), longest_handle);
  if (fabs(slope * dy * share) > fabs(dx) * widest_handle)
    share = widest_handle * fabs(dx / (slope * dy));
  return (InclinePoint){from.x + slope * dy * share, from.y + dy * share};
}

static void get_piece(const Knot *knots, guint n_knots, guint i, InclinePoint piece[4]) {
  piece[0] = knots[i].at;
  piece[3] = knots[i + 1].at;
  piece[1] = get_handle(piece[0], piece[3], get_slope(knots, n_knots, i));
  piece[2] = get_handle(piece[3], piece[0], get_slope(knots, n_knots, i + 1));
}

static double find_x(const InclinePoint piece[4], double y) {
  double t = 0.5, step = 0.25;
  for (int i = 0; i < HALVINGS; i++) {
    t += incline_curve_evaluate(piece, t).y < y ? step : -step;
    step /= 2;
  }
  return incline_curve_evaluate(piece, t).x;
}

/* Returns whether the piece misses any gate between `first` and `end`. */
static gboolean find_worst_miss(const InclineGate *gates, guint first, guint end, const InclinePoint piece[4],
                                Knot *knot) {
  double worst = tolerance, left = MIN(piece[0].x, piece[3].x), right = MAX(piece[0].x, piece[3].x);
  for (guint g = first; g < end; g++) {
    if (gates[g].low <= left && right <= gates[g].high)
      continue;
    double x = find_x(piece, gates[g].y), inside = CLAMP(x, gates[g].low, gates[g].high);
    if (fabs(x - inside) > worst) {
      worst = fabs(x - inside);
      *knot = (Knot){g, {inside, gates[g].y}};
    }
  }
  return worst > tolerance;
}

void incline_spline_fit(const InclineGate *gates, guint n_gates, GArray *points) {
  g_return_if_fail(n_gates >= 2);
  g_autofree Knot *storage = g_new0(Knot, (gsize)2 * n_gates);
  Knot *knots = storage, *next = storage + n_gates;
  guint n_knots = 0;
  for (guint g = 0; g < n_gates; g++)
    if (gates[g].low == gates[g].high) {
      gboolean is_straight_on = n_knots >= 2 && knots[n_knots - 1].at.x == gates[g].low &&
                                knots[n_knots - 2].at.x == gates[g].low && knots[n_knots - 1].gate == g - 1;
      n_knots -= is_straight_on;
      knots[n_knots++] = (Knot){g, {gates[g].low, gates[g].y}};
    }
  InclinePoint piece[4];
  for (guint before = 0; before < n_knots;) {
    before = n_knots;
    n_knots = 0;
    for (guint i = 0; i + 1 < before; i++) {
      get_piece(knots, before, i, piece);
      next[n_knots++] = knots[i];
      if (find_worst_miss(gates, knots[i].gate + 1, knots[i + 1].gate, piece, &next[n_knots]))
        n_knots++;
    }
    next[n_knots++] = knots[before - 1];
    Knot *spare = knots;
    knots = next;
    next = spare;
  }
  for (guint i = 0; i + 1 < n_knots; i++) {
    get_piece(knots, n_knots, i, piece);
    g_array_append_vals(points, piece + 1, 3);
  }
}

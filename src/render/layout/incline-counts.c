#include "incline-counts.h"

#include "incline-arrows.h"
#include "incline-curve.h"
#include "incline-pen.h"

/* So many places along an arrow are tried. Each try looks at all other arrows, so the counts are limited. */
enum { PLACES = 23, MOST_COUNTS = 400 };

/* In sizes of the text: an arrow that passes so near a count might be taken for its own. */
static const double rival_reach = 0.6;

static gboolean is_free(const GArray *taken, InclineRect rect) {
  for (guint i = 0; i < taken->len; i++)
    if (incline_rect_overlaps(g_array_index(taken, InclineRect, i), rect))
      return FALSE;
  return TRUE;
}

/* How many of the other arrows pass under a count there. */
static guint count_rivals(const InclineScene *scene, const GArray *edges, guint edge, InclinePoint point) {
  const InclinePoint *points = (InclinePoint *)scene->own_points->data;
  double reach = rival_reach * scene->text_size;
  guint n_rivals = 0;
  for (guint i = 0; i < edges->len; i++) {
    guint other = g_array_index(edges, guint, i);
    InclineRoute route = scene->routes[other];
    n_rivals += other != edge &&
                incline_curve_measure_distance(points + route.start, route.length, point, reach) < reach;
  }
  return n_rivals;
}

static void place_count(InclineScene *scene, const GArray *edges, guint edge, GArray *taken) {
  InclineRoute route = scene->routes[edge];
  guint fewest = G_MAXUINT;
  for (int i = 0; i < PLACES && fewest > 0; i++) {
    /* Back from a third of the way, and then on from there. */
    int step = i < PLACES / 3 ? PLACES / 3 - i : i + 1;
    InclinePoint point = incline_curve_find_point(
        &g_array_index(scene->own_points, InclinePoint, route.start), route.length, step / (PLACES + 1.0));
    InclineRect rect = incline_pen_measure_tally(scene->text_size, point, scene->graph->edges[edge].count);
    guint n_rivals = is_free(taken, rect) ? count_rivals(scene, edges, edge, point) : G_MAXUINT;
    if (n_rivals < fewest)
      scene->counts[edge] = rect;
    fewest = MIN(fewest, n_rivals);
  }
  g_array_append_val(taken, scene->counts[edge]);
}

void incline_counts_place(InclinePlan *plan, const GArray *edges) {
  InclineScene *scene = plan->scene;
  g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(InclineRect));
  for (guint i = 0; i < plan->items->len; i++)
    g_array_append_val(taken, plan->stops[i].box);
  scene->counts = g_new(InclineRect, scene->graph->n_edges + 1);
  for (guint e = 0; e < scene->graph->n_edges; e++)
    scene->counts[e] = INCLINE_RECT_EMPTY;
  for (guint i = 0; i < MIN(edges->len, MOST_COUNTS); i++)
    if (incline_arrows_has_count(scene->graph, g_array_index(edges, guint, i)))
      place_count(scene, edges, g_array_index(edges, guint, i), taken);
}

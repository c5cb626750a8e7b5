#include "incline-recorded-routes.h"

#include "incline-router.h"

/* In map pixels. The router makes arrowheads half as long as its size, and Graphviz makes them 10 long. The
 * margin is the room around the boxes that routes may use. */
static const double router_size = 20, margin = 36;

/* How many lines the arrows may pass between boxes: a base, and more for each arrow. A map whose thousands of
 * arrows each passed thousands of lines would take minutes, so past this they go round the outside. */
enum { BASE_PASSES = 50000, PASSES_PER_ARROW = 12 };

typedef struct {
  const InclineGraph *graph;
  const InclineRect *boxes;
  gboolean is_sideways;
  GArray *stops;  /* InclineStop */
  guint *stop_of; /* per node, or INCLINE_NONE */
} Lines;

static void lines_clear(Lines *self) {
  g_clear_pointer(&self->stops, g_array_unref);
  g_clear_pointer(&self->stop_of, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lines, lines_clear)

/* Where a node's box begins and ends across the lines. */
static double get_start(const Lines *self, guint node) {
  return self->is_sideways ? self->boxes[node].x0 : self->boxes[node].y0;
}

static double get_end(const Lines *self, guint node) {
  return self->is_sideways ? self->boxes[node].x1 : self->boxes[node].y1;
}

static int compare_starts(gconstpointer a, gconstpointer b, gpointer lines) {
  return INCLINE_COMPARE(get_start(lines, *(const guint *)a), get_start(lines, *(const guint *)b));
}

/* Boxes that overlap in height are on one line; sideways, those that overlap in width. */
static Lines find_lines(const InclineGraph *graph, const InclineRect *boxes, gboolean is_sideways) {
  Lines self = {.graph = graph,
                .boxes = boxes,
                .is_sideways = is_sideways,
                .stops = g_array_new(FALSE, FALSE, sizeof(InclineStop)),
                .stop_of = incline_indices_new(graph->n_nodes)};
  g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint node = 0; node < graph->n_nodes; node++)
    if (!incline_rect_is_empty(boxes[node]))
      g_array_append_val(nodes, node);
  g_array_sort_with_data(nodes, compare_starts, &self);
  double reached = -INFINITY;
  for (guint i = 0, n_lines = 0; i < nodes->len; i++) {
    guint node = g_array_index(nodes, guint, i);
    if (get_start(&self, node) > reached)
      n_lines++;
    reached = MAX(reached, get_end(&self, node));
    self.stop_of[node] = i;
    g_array_append_vals(self.stops, &(InclineStop){.box = boxes[node], .line = n_lines - 1}, 1);
  }
  return self;
}

static gboolean has_both_boxes(const InclineRect *boxes, const InclineEdge *edge) {
  return !incline_rect_is_empty(boxes[edge->from]) && !incline_rect_is_empty(boxes[edge->to]);
}

static guint get_line(const Lines *self, guint node) {
  return g_array_index(self->stops, InclineStop, self->stop_of[node]).line;
}

/* Graphviz puts no arrow within a line. One with a recorded route outweighs all that have none. */
static guint64 weigh_level_edges(const Lines *self, const InclineRoute *routes) {
  const InclineGraph *graph = self->graph;
  guint64 weight = 0;
  for (guint e = 0; e < graph->n_edges; e++) {
    const InclineEdge *edge = &graph->edges[e];
    if (edge->from != edge->to && has_both_boxes(self->boxes, edge) &&
        get_line(self, edge->from) == get_line(self, edge->to))
      weight += routes[e].length > 0 ? graph->n_edges : 1;
  }
  return weight;
}

/* The lines that the map was laid out on, from the top down or from the left. */
static Lines choose_lines(const InclineGraph *graph, const InclineRect *boxes, const InclineRoute *routes) {
  Lines upright = find_lines(graph, boxes, FALSE);
  guint64 level = weigh_level_edges(&upright, routes);
  if (level == 0)
    return upright;
  Lines sideways = find_lines(graph, boxes, TRUE);
  gboolean is_sideways = weigh_level_edges(&sideways, routes) < level;
  lines_clear(is_sideways ? &upright : &sideways);
  return is_sideways ? sideways : upright;
}

/* As in the maps that Graphviz draws, each arrow runs alone. */
static InclineArrow *make_arrows(const Lines *lines, const GArray *edges) {
  InclineArrow *arrows = g_new(InclineArrow, edges->len);
  gsize passes_left = BASE_PASSES;
  for (guint i = 0; i < edges->len; i++) {
    const InclineEdge *edge = &lines->graph->edges[g_array_index(edges, guint, i)];
    arrows[i] = (InclineArrow){
        .from = lines->stop_of[edge->from], .to = lines->stop_of[edge->to], .look = INCLINE_NONE};
    guint n_passes = incline_arrow_count_passes(&arrows[i], (InclineStop *)lines->stops->data);
    passes_left += PASSES_PER_ARROW;
    arrows[i].goes_round = n_passes > passes_left;
    if (!arrows[i].goes_round)
      passes_left -= n_passes;
  }
  return arrows;
}

void incline_route_edges(const InclineGraph *graph, const InclineRect *boxes, InclineRoute *routes,
                         GArray *points) {
  g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint e = 0; e < graph->n_edges; e++)
    if (routes[e].length == 0 && has_both_boxes(boxes, &graph->edges[e]))
      g_array_append_val(edges, e);
  if (edges->len == 0)
    return;
  g_auto(Lines) lines = choose_lines(graph, boxes, routes);
  const InclineStop *stops = (InclineStop *)lines.stops->data;
  InclineRect bounds = INCLINE_RECT_EMPTY;
  for (guint i = 0; i < lines.stops->len; i++)
    bounds = incline_rect_union(bounds, stops[i].box);
  /* A recorded picture begins at the origin, so routes must not pass to the left of that or above it. */
  InclineRect room = incline_rect_grow(bounds, margin);
  room.x0 = MAX(room.x0, MIN(bounds.x0 - 1, 0));
  room.y0 = MAX(room.y0, MIN(bounds.y0 - 1, 0));
  g_autoptr(InclineRouter) router =
      incline_router_new(stops, lines.stops->len, room, router_size, lines.is_sideways);
  g_autofree InclineArrow *arrows = make_arrows(&lines, edges);
  incline_router_route(router, arrows, edges->len, NULL, points);
  for (guint i = 0; i < edges->len; i++)
    routes[g_array_index(edges, guint, i)] = arrows[i].route;
}

/* Boxes stand in rows. An edge crosses a row straight down through a gap, and moves sideways only in the
 * empty channels between rows, so it cannot touch a box. A graph drawn from left to right is transposed
 * first. */
#include "incline-router.h"

#include <stdlib.h>

/* Map pixels. */
static const double clearance = 7, lane_width = 5, arrow_length = 10, port_spacing = 14, port_margin = 7,
                    outer_channel = 36, bend_cost = 60, sharing_cost = 45;

/* A search keeps the BEAM best ways to each row, and tries so many lanes to each side for a free one. */
enum { BEAM = 4, LANES_TRIED = 5, ROWS_PER_EDGE = 12, BASE_ROW_BUDGET = 50000 };

typedef struct {
  double low, high;
} Span;

typedef struct {
  double top, bottom;
  guint first_span, n_spans; /* what the boxes block, from left to right */
} Row;

/* Where an edge meets a box. */
typedef struct {
  guint edge, node;
  gboolean at_head, below;
  double towards; /* the x of the other end */
} Port;

typedef struct {
  double x, cost;
  guint previous; /* in the row before */
} Way;

typedef struct {
  const InclineGraph *graph;
  const InclineRoute *routes;
  InclineRect *boxes; /* transposed if need be */
  gboolean transposed;
  GArray *rows, *spans, *ways, *points;
  guint *row_of;
  double *port_x;    /* per edge: tail, head */
  GHashTable *lanes; /* row and lane → the node that the edges in it lead to */
  double right_margin;
  gint64 row_budget;
} Router;

static const Row *get_row(const Router *self, guint row) {
  return &g_array_index(self->rows, Row, row);
}

static int compare_tops(gconstpointer a, gconstpointer b, gpointer boxes) {
  return INCLINE_COMPARE(((InclineRect *)boxes)[*(const guint *)a].y0,
                         ((InclineRect *)boxes)[*(const guint *)b].y0);
}

static int compare_spans(const void *a, const void *b) {
  return INCLINE_COMPARE(((const Span *)a)->low, ((const Span *)b)->low);
}

static void merge_spans(Router *self, Row *row) {
  Span *spans = &g_array_index(self->spans, Span, row->first_span);
  qsort(spans, row->n_spans, sizeof(Span), compare_spans);
  guint kept = 1;
  for (guint i = 1; i < row->n_spans; i++) {
    if (spans[i].low <= spans[kept - 1].high)
      spans[kept - 1].high = MAX(spans[kept - 1].high, spans[i].high);
    else
      spans[kept++] = spans[i];
  }
  row->n_spans = kept;
  self->right_margin = MAX(self->right_margin, spans[kept - 1].high + clearance);
}

static void find_rows(Router *self) {
  g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint node = 0; node < self->graph->n_nodes; node++)
    if (!incline_rect_is_empty(self->boxes[node]))
      g_array_append_val(nodes, node);
  g_array_sort_with_data(nodes, compare_tops, self->boxes);
  g_array_set_size(self->rows, 0);
  g_array_set_size(self->spans, 0);
  self->right_margin = -INFINITY;
  Row *row = NULL;
  for (guint i = 0; i < nodes->len; i++) {
    InclineRect box = self->boxes[g_array_index(nodes, guint, i)];
    if (!row || box.y0 > row->bottom) {
      Row next = {box.y0, box.y1, self->spans->len, 0};
      row = &g_array_index(g_array_append_val(self->rows, next), Row, self->rows->len - 1);
    }
    Span span = {box.x0 - clearance, box.x1 + clearance};
    g_array_append_val(self->spans, span);
    row->n_spans++;
    row->bottom = MAX(row->bottom, box.y1);
    self->row_of[g_array_index(nodes, guint, i)] = self->rows->len - 1;
  }
  for (guint r = 0; r < self->rows->len; r++)
    merge_spans(self, &g_array_index(self->rows, Row, r));
}

/* Those that have a route count for most, since they show which way the graph was laid out. */
static guint64 count_level_edges(const Router *self) {
  guint64 count = 0;
  for (const InclineEdge *edge = self->graph->edges; edge < self->graph->edges + self->graph->n_edges; edge++)
    if (edge->from != edge->to && self->row_of[edge->from] != INCLINE_NONE &&
        self->row_of[edge->from] == self->row_of[edge->to])
      count += self->routes[edge - self->graph->edges].length > 0 ? self->graph->n_edges : 1;
  return count;
}

static void transpose(Router *self) {
  self->transposed = !self->transposed;
  for (InclineRect *box = self->boxes; box < self->boxes + self->graph->n_nodes; box++)
    *box = (InclineRect){box->y0, box->x0, box->y1, box->x1};
  find_rows(self);
}

static void choose_orientation(Router *self) {
  find_rows(self);
  guint64 level = count_level_edges(self);
  if (level == 0)
    return;
  transpose(self);
  if (count_level_edges(self) >= level)
    transpose(self);
}

static int compare_ports(gconstpointer left, gconstpointer right) {
  const Port *a = left, *b = right;
  if (a->node != b->node || a->below != b->below)
    return a->node != b->node ? INCLINE_COMPARE(a->node, b->node) : a->below - b->below;
  return INCLINE_COMPARE(a->towards, b->towards);
}

/* Spreads the edges along each side of a box, in the order of their other ends. */
static void place_ports(Router *self, const GArray *edges) {
  g_autoptr(GArray) ports = g_array_new(FALSE, FALSE, sizeof(Port));
  for (guint i = 0; i < edges->len; i++) {
    guint e = g_array_index(edges, guint, i), from = self->graph->edges[e].from,
          to = self->graph->edges[e].to;
    Port ends[] = {{.edge = e,
                    .node = from,
                    .below = self->row_of[to] >= self->row_of[from],
                    .towards = incline_rect_centre(self->boxes[to]).x},
                   {.edge = e,
                    .node = to,
                    .at_head = TRUE,
                    .below = self->row_of[from] >= self->row_of[to],
                    .towards = incline_rect_centre(self->boxes[from]).x}};
    g_array_append_vals(ports, ends, 2);
  }
  g_array_sort(ports, compare_ports);
  const Port *all = (Port *)ports->data;
  for (guint first = 0, end = 0; first < ports->len; first = end) {
    while (end < ports->len && all[end].node == all[first].node && all[end].below == all[first].below)
      end++;
    InclineRect box = self->boxes[all[first].node];
    double gaps = end - first - 1;
    double step = gaps > 0 ? CLAMP((incline_rect_width(box) - 2 * port_margin) / gaps, 0, port_spacing) : 0;
    for (guint i = first; i < end; i++)
      self->port_x[2 * all[i].edge + (guint)all[i].at_head] =
          incline_rect_centre(box).x + step * (i - first - gaps / 2);
  }
}

/* The blocked span that holds `x`, or NULL. */
static const Span *find_span(const Router *self, guint row, double x) {
  const Span *spans = &g_array_index(self->spans, Span, get_row(self, row)->first_span);
  guint low = 0, high = get_row(self, row)->n_spans;
  while (low < high) {
    guint middle = low + (high - low) / 2;
    if (spans[middle].high <= x)
      low = middle + 1;
    else if (spans[middle].low >= x)
      high = middle;
    else
      return &spans[middle];
  }
  return NULL;
}

/* Lanes that share a key only make an edge step aside for nothing. */
static gpointer lane_key(guint row, double x) {
  return GUINT_TO_POINTER(row * 2654435761U + (guint)(gint)floor(x / lane_width));
}

/* Edges to the same box may share a lane: where they part again is then never in doubt. */
static gboolean lane_is_taken(const Router *self, guint row, double x, guint target) {
  guint owner = incline_index_table_get(self->lanes, lane_key(row, x));
  return owner != INCLINE_NONE && owner != target;
}

/* The first free lane from `x` on in one direction, or else the first place that is clear of boxes. */
static double find_lane(const Router *self, guint row, double x, double direction, guint target) {
  const Span *span = find_span(self, row, x);
  double clear = !span ? x : direction < 0 ? span->low : span->high;
  for (int tried = 0; tried < LANES_TRIED; tried++) {
    double lane = clear + direction * tried * lane_width;
    if (find_span(self, row, lane))
      break;
    if (!lane_is_taken(self, row, lane, target))
      return lane;
  }
  return clear;
}

/* A small step costs little, and one long step less than several shorter ones. */
static double move_cost(double from, double to) {
  return fabs(to - from) + MIN(bend_cost, 4 * fabs(to - from));
}

static void offer_way(Way *beam, Way way, double goal) {
  guint worst = 0;
  for (guint i = 0; i < BEAM; i++) {
    if (beam[i].x == way.x && isfinite(beam[i].cost)) {
      worst = i;
      break;
    }
    if (beam[i].cost + move_cost(beam[i].x, goal) > beam[worst].cost + move_cost(beam[worst].x, goal))
      worst = i;
  }
  if (way.cost + move_cost(way.x, goal) < beam[worst].cost + move_cost(beam[worst].x, goal))
    beam[worst] = way;
}

/* Leaves in `ways[BEAM × i]` the x at which to cross the i-th row after `first_row`. */
static void search_way(Router *self, guint first_row, int step, guint n_rows, double start, double goal,
                       guint target) {
  g_array_set_size(self->ways, (n_rows + 1) * BEAM);
  Way *ways = (Way *)self->ways->data;
  for (guint i = 0; i < self->ways->len; i++)
    ways[i] = (Way){start, i == 0 ? 0 : INFINITY, 0};
  for (guint i = 1; i <= n_rows; i++) {
    guint row = first_row + (guint)step * i;
    const Way *before = ways + (gsize)(i - 1) * BEAM;
    for (guint b = 0; b < BEAM; b++)
      for (int option = 0; option < 4 && isfinite(before[b].cost); option++) {
        double x = find_lane(self, row, option < 2 ? before[b].x : goal, option % 2 ? 1 : -1, target);
        double cost = before[b].cost + move_cost(before[b].x, x) +
                      (lane_is_taken(self, row, x, target) ? sharing_cost : 0);
        offer_way(ways + (gsize)i * BEAM, (Way){x, cost, b}, goal);
      }
  }
  const Way *last = ways + (gsize)n_rows * BEAM;
  guint best = 0;
  for (guint b = 1; b < BEAM; b++)
    if (last[b].cost + move_cost(last[b].x, goal) < last[best].cost + move_cost(last[best].x, goal))
      best = b;
  for (guint i = n_rows; i > 0; i--) {
    Way way = ways[i * BEAM + best];
    ways[(gsize)i * BEAM].x = way.x;
    best = way.previous;
    incline_index_table_set(self->lanes, lane_key(first_row + (guint)step * i, way.x), target);
  }
}

static InclinePoint turned(const Router *self, InclinePoint point) {
  return self->transposed ? (InclinePoint){point.y, point.x} : point;
}

static void add_point(Router *self, double x, double y) {
  InclinePoint point = turned(self, (InclinePoint){x, y});
  g_array_append_val(self->points, point);
}

static InclinePoint last_point(const Router *self) {
  return turned(self, g_array_index(self->points, InclinePoint, self->points->len - 1));
}

/* A piece that leaves and arrives vertically, with its handles at height `middle`. */
static void curve_to(Router *self, double x, double y, double middle) {
  InclinePoint from = last_point(self);
  if (from.x == x && from.y == y)
    return;
  add_point(self, from.x, middle);
  add_point(self, x, middle);
  add_point(self, x, y);
}

/* Runs straight on to `leave`, then swings over to reach `x` at `arrive`. */
static void change_lane(Router *self, double x, double leave, double arrive) {
  InclinePoint from = last_point(self);
  if (from.x == x)
    return;
  curve_to(self, from.x, leave, (from.y + leave) / 2);
  curve_to(self, x, arrive, (leave + arrive) / 2);
}

static double row_side(const Router *self, guint row, gboolean below) {
  return below ? get_row(self, row)->bottom : get_row(self, row)->top;
}

/* Both ends are in one row: the edge hangs in the channel below it. */
static void route_level(Router *self, guint row, double goal, double end_y) {
  double bottom = get_row(self, row)->bottom;
  double room =
      row + 1 < self->rows->len ? MIN(get_row(self, row + 1)->top - bottom, outer_channel) : outer_channel;
  double turn = MAX(bottom, end_y);
  curve_to(self, last_point(self).x, bottom, (last_point(self).y + bottom) / 2);
  curve_to(self, goal, turn, MAX(turn, bottom + room));
}

static void route_across(Router *self, const InclineEdge *edge, double goal, double end_y) {
  guint first = self->row_of[edge->from], last = self->row_of[edge->to];
  gboolean down = last > first;
  int step = down ? 1 : -1;
  guint n_rows = (down ? last - first : first - last) - 1;
  self->row_budget += ROWS_PER_EDGE;
  if (n_rows > self->row_budget) {
    /* Thousands of edges across thousands of rows go round the outside instead. */
    change_lane(self, self->right_margin, row_side(self, first, down),
                row_side(self, first + (guint)step, !down));
  } else {
    self->row_budget -= n_rows;
    search_way(self, first, step, n_rows, last_point(self).x, goal, edge->to);
    for (guint i = 1; i <= n_rows; i++) {
      guint row = first + (guint)step * i;
      change_lane(self, g_array_index(self->ways, Way, (gsize)i * BEAM).x,
                  row_side(self, row - (guint)step, down), row_side(self, row, !down));
    }
  }
  double side = row_side(self, last, !down);
  change_lane(self, goal, row_side(self, last - (guint)step, down),
              down ? MIN(side, end_y) : MAX(side, end_y));
}

static InclineRoute route_edge(Router *self, guint e) {
  const InclineEdge *edge = &self->graph->edges[e];
  guint start = self->points->len, from_row = self->row_of[edge->from], to_row = self->row_of[edge->to];
  InclineRect tail = self->boxes[edge->from], head = self->boxes[edge->to];
  gboolean from_above = to_row > from_row;
  double goal = self->port_x[2 * e + 1], tip_y = from_above ? head.y0 : head.y1;
  /* In a narrow channel the arrow is shorter, so that the curve before it stays out of the next row. */
  guint neighbour = from_above ? to_row - 1 : to_row + 1;
  double room = neighbour < self->rows->len ? fabs(row_side(self, neighbour, from_above) - tip_y) : INFINITY;
  double end_y = tip_y + MIN(arrow_length, room / 2) * (from_above ? -1 : 1);
  add_point(self, self->port_x[(gsize)2 * e], to_row >= from_row ? tail.y1 : tail.y0);
  if (from_row == to_row)
    route_level(self, from_row, goal, end_y);
  else
    route_across(self, edge, goal, end_y);
  curve_to(self, goal, end_y, (last_point(self).y + end_y) / 2);
  add_point(self, goal, tip_y);
  return (InclineRoute){start, self->points->len - start};
}

void incline_route_edges(const InclineGraph *graph, const InclineRect *boxes, InclineRoute *routes,
                         GArray *points) {
  g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint e = 0; e < graph->n_edges; e++)
    if (routes[e].length == 0 && !incline_rect_is_empty(boxes[graph->edges[e].from]) &&
        !incline_rect_is_empty(boxes[graph->edges[e].to]))
      g_array_append_val(edges, e);
  if (edges->len == 0)
    return;
  g_autofree InclineRect *own_boxes = g_memdup2(boxes, graph->n_nodes * sizeof(InclineRect));
  g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(Row));
  g_autoptr(GArray) spans = g_array_new(FALSE, FALSE, sizeof(Span));
  g_autoptr(GArray) ways = g_array_new(FALSE, FALSE, sizeof(Way));
  g_autofree guint *row_of = incline_indices_new(graph->n_nodes);
  g_autofree double *port_x = g_new0(double, (gsize)2 * graph->n_edges);
  g_autoptr(GHashTable) lanes = g_hash_table_new(NULL, NULL);
  Router self = {.graph = graph,
                 .routes = routes,
                 .boxes = own_boxes,
                 .rows = rows,
                 .spans = spans,
                 .ways = ways,
                 .points = points,
                 .row_of = row_of,
                 .port_x = port_x,
                 .lanes = lanes,
                 .row_budget = BASE_ROW_BUDGET};
  choose_orientation(&self);
  place_ports(&self, edges);
  for (guint i = 0; i < edges->len; i++)
    routes[g_array_index(edges, guint, i)] = route_edge(&self, g_array_index(edges, guint, i));
}

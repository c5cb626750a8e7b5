/* Edges from the outlines that Doxygen 1.9.7 and later put in the map. */
#include "incline-edge-sources.h"
#include "incline-rect-index.h"

#include <stdlib.h>
#include <string.h>

/* Map pixels. An outline stops short of the arrowhead, and touches the box at its other end. */
static const double arrow_length = 13, touching = 8, joining = 3;

typedef struct {
  guint first_strip, n_strips; /* a long edge has several outlines */
  guint tail, head;            /* the nodes at its first and last point, or INCLINE_NONE */
  guint number;                /* its position among Doxygen's edges, or 0 */
} Line;

typedef struct {
  InclineMap *map;
  GArray *lines;
  GArray *polyline, *curve; /* scratch */
} Polygons;

static const InclineStrip *get_strip(const Polygons *self, guint index) {
  return &g_array_index(self->map->strips, InclineStrip, index);
}

/* The point `back` places from the start of the line or from its end. */
static InclinePoint line_point(const Polygons *self, const Line *line, gboolean at_end, guint back) {
  InclineRoute run = get_strip(self, line->first_strip + (at_end ? line->n_strips - 1 : 0))->middle;
  return g_array_index(self->map->strip_points, InclinePoint,
                       run.start + (at_end ? run.length - 1 - back : back));
}

static InclinePoint extend(InclinePoint before, InclinePoint end) {
  double length = incline_point_distance(before, end);
  return length > 0 ? incline_point_between(before, end, 1 + arrow_length / length) : end;
}

static InclinePoint line_tip(const Polygons *self, const Line *line, gboolean at_end) {
  return extend(line_point(self, line, at_end, 1), line_point(self, line, at_end, 0));
}

static gboolean continues(const Polygons *self, const Line *before, const Line *after) {
  return incline_point_distance(line_point(self, before, TRUE, 0), line_point(self, after, FALSE, 0)) <
         joining;
}

static void join_strips(Polygons *self) {
  for (guint i = 0; i < self->map->strips->len; i++) {
    Line line = {.first_strip = i, .n_strips = 1, .tail = INCLINE_NONE, .head = INCLINE_NONE};
    Line *last = i ? &g_array_index(self->lines, Line, self->lines->len - 1) : NULL;
    const char *id = get_strip(self, i)->id;
    gboolean has_same_id = last && g_strcmp0(id, get_strip(self, i - 1)->id) == 0;
    if (has_same_id && (id || continues(self, last, &line)))
      last->n_strips++;
    else
      g_array_append_val(self->lines, line);
  }
}

static guint find_node(GHashTable *nodes, const char *id, gsize length) {
  char copy[32];
  g_strlcpy(copy, id, MIN(length + 1, sizeof copy));
  return incline_index_table_get(nodes, copy);
}

/* Reads "edge7_Node000003_Node000008". Returns whether any line has such an id. */
static gboolean attach_by_ids(Polygons *self) {
  g_autoptr(GHashTable) nodes = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < incline_map_count(self->map); i++) {
    const char *id = incline_map_box(self->map, i)->id;
    if (id && !incline_index_table_set(nodes, id, i))
      incline_index_table_set(nodes, id, INCLINE_NONE);
  }
  gboolean any = FALSE;
  for (guint i = 0; i < self->lines->len; i++) {
    Line *line = &g_array_index(self->lines, Line, i);
    const char *id = get_strip(self, line->first_strip)->id;
    const char *tail = id ? strchr(id, '_') : NULL, *head = tail ? strchr(tail + 1, '_') : NULL;
    if (!head)
      continue;
    any = TRUE;
    line->number = (guint)strtoul(id + strlen("edge"), NULL, 10);
    line->tail = find_node(nodes, tail + 1, (gsize)(head - tail - 1));
    line->head = find_node(nodes, head + 1, strlen(head + 1));
  }
  return any;
}

static double gap_at(const Polygons *self, const Line *line, gboolean at_end, guint node) {
  return incline_rect_distance(incline_map_box(self->map, node)->box, line_point(self, line, at_end, 0));
}

/* The node at one end of a line, reached directly or through an arrowhead. */
static guint node_at_end(const Polygons *self, const InclineRectIndex *index, const Line *line,
                         gboolean at_end) {
  guint node = incline_rect_index_nearest(index, line_point(self, line, at_end, 0), joining);
  return node != INCLINE_NONE ? node
                              : incline_rect_index_nearest(index, line_tip(self, line, at_end), touching);
}

static void attach_by_position(Polygons *self) {
  g_autofree InclineRect *boxes = g_new(InclineRect, incline_map_count(self->map) + 1);
  for (guint i = 0; i < incline_map_count(self->map); i++)
    boxes[i] = incline_map_box(self->map, i)->box;
  g_autoptr(InclineRectIndex) index = incline_rect_index_new(boxes, incline_map_count(self->map));
  for (guint i = 0; i < self->lines->len; i++) {
    Line *line = &g_array_index(self->lines, Line, i);
    line->tail = node_at_end(self, index, line, FALSE);
    line->head = node_at_end(self, index, line, TRUE);
  }
}

static gboolean is_attached(const Line *line) {
  return line->tail != INCLINE_NONE && line->head != INCLINE_NONE;
}

/* How much wider the gap is at the line's end than at its start: an arrowhead stands in the wider one. */
static double arrow_bias(const Polygons *self, const Line *line) {
  return gap_at(self, line, TRUE, line->head) - gap_at(self, line, FALSE, line->tail);
}

static void learn_direction(const Polygons *self) {
  int votes = 0;
  for (guint i = 0; i < self->lines->len; i++) {
    const Line *line = &g_array_index(self->lines, Line, i);
    double bias = is_attached(line) ? arrow_bias(self, line) : 0;
    votes += (bias > joining) - (bias < -joining);
  }
  if (votes != 0)
    incline_map_learn_direction(self->map, votes > 0 ? INCLINE_OUT : INCLINE_IN);
}

/* A Bézier curve through the line's points, each tangent parallel to the chord between its neighbours. */
static void smooth(Polygons *self, const Line *line) {
  g_array_set_size(self->polyline, 0);
  for (guint s = 0; s < line->n_strips; s++) {
    InclineRoute run = get_strip(self, line->first_strip + s)->middle;
    guint shared = s > 0;
    g_array_append_vals(self->polyline,
                        &g_array_index(self->map->strip_points, InclinePoint, run.start + shared),
                        run.length - shared);
  }
  const InclinePoint *p = (InclinePoint *)self->polyline->data;
  guint last = self->polyline->len - 1;
  g_array_set_size(self->curve, 3 * last + 1);
  InclinePoint *curve = (InclinePoint *)self->curve->data;
  for (guint i = 0; i <= last; i++, curve += 3) {
    InclinePoint before = p[i ? i - 1 : 0], after = p[MIN(i + 1, last)];
    double behind = incline_point_distance(before, p[i]), ahead = incline_point_distance(p[i], after);
    double total = 3 * MAX(behind + ahead, 1e-9);
    InclinePoint slope = {(after.x - before.x) / total, (after.y - before.y) / total};
    curve[0] = p[i];
    if (i > 0)
      curve[-1] = (InclinePoint){p[i].x - slope.x * behind, p[i].y - slope.y * behind};
    if (i < last)
      curve[1] = (InclinePoint){p[i].x + slope.x * ahead, p[i].y + slope.y * ahead};
  }
}

static InclineEdge make_arrow(Polygons *self, Line *line) {
  InclineMap *map = self->map;
  gboolean reversed = incline_kind_outward(map->draft->kind) == INCLINE_IN;
  if (!incline_map_is_about_files(map)) {
    /* In class graphs the id need not name the tail first, and the arrow may be at either end. */
    if (gap_at(self, line, FALSE, line->head) < gap_at(self, line, FALSE, line->tail)) {
      guint tail = line->tail;
      line->tail = line->head;
      line->head = tail;
    }
    reversed = arrow_bias(self, line) < 0;
  }
  guint from = reversed ? line->head : line->tail, to = reversed ? line->tail : line->head;
  InclineEdge arrow = {.from = from, .to = to, .evidence = INCLINE_RECORDED};
  smooth(self, line);
  InclinePoint tip = line_tip(self, line, !reversed);
  InclineRect target = incline_map_box(map, to)->box;
  /* An outline that leads elsewhere still names its edge, but is no route for it. */
  if (incline_rect_distance(target, tip) > 4 * arrow_length)
    return arrow;
  tip = incline_rect_nearest(target, tip);
  InclinePoint end = line_point(self, line, !reversed, 0);
  if (end.y < target.y0 || end.y > target.y1)
    tip.y = end.y < target.y0 ? target.y0 : target.y1;
  arrow.route =
      incline_map_add_route(map, (InclinePoint *)self->curve->data, self->curve->len, reversed, tip);
  return arrow;
}

static int compare_numbers(gconstpointer a, gconstpointer b) {
  return INCLINE_COMPARE(((const Line *)a)->number, ((const Line *)b)->number);
}

/* Edges are numbered as Doxygen's walk meets them, which gives the order of the walk. Returns whether none is
 * missing. */
static gboolean number_nodes(Polygons *self) {
  InclineMap *map = self->map;
  g_array_sort(self->lines, compare_numbers);
  for (guint i = 0; i < self->lines->len; i++)
    if (g_array_index(self->lines, Line, i).number != i + 1)
      return FALSE;
  if (map->draft->root == INCLINE_NONE)
    return TRUE;
  guint count = 1;
  incline_map_box(map, map->draft->root)->walk_number = count;
  for (guint i = 0; i < self->lines->len; i++) {
    InclineNode *head = incline_map_box(map, g_array_index(self->lines, Line, i).head);
    if (head->walk_number == 0)
      head->walk_number = ++count;
  }
  return TRUE;
}

/* Doxygen draws no box that the walk does not reach by an edge. */
static gboolean reaches_every_box(const Polygons *self) {
  g_autofree guint8 *reached = g_new0(guint8, incline_map_count(self->map) + 1);
  for (guint i = 0; i < self->lines->len; i++)
    reached[g_array_index(self->lines, Line, i).head] = TRUE;
  for (guint i = 0; i < incline_map_count(self->map); i++)
    if (!reached[i] && i != self->map->draft->root)
      return FALSE;
  return TRUE;
}

gboolean incline_edges_from_polygons(InclineMap *map, const InclineSurroundings *around) {
  if (map->strips->len == 0)
    return FALSE;
  g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(Line));
  g_autoptr(GArray) polyline = g_array_new(FALSE, FALSE, sizeof(InclinePoint));
  g_autoptr(GArray) curve = g_array_new(FALSE, FALSE, sizeof(InclinePoint));
  Polygons self = {.map = map, .lines = lines, .polyline = polyline, .curve = curve};
  join_strips(&self);
  gboolean has_ids = attach_by_ids(&self);
  if (!has_ids)
    attach_by_position(&self);
  learn_direction(&self);

  gboolean all_attached = TRUE;
  for (guint i = 0; i < lines->len; i++) {
    Line *line = &g_array_index(lines, Line, i);
    all_attached &= is_attached(line);
    if (is_attached(line))
      incline_map_add_arrow(map, make_arrow(&self, line));
  }
  /* Outside Doxygen's graphs, Graphviz outlines only the edges that have a link. */
  if (incline_map_is_about_files(map))
    map->has_all_arrows = all_attached && (!has_ids || number_nodes(&self)) && reaches_every_box(&self);
  else
    map->has_all_arrows = all_attached && has_ids;
  /* Outlines that are there leave nothing to guess, and the ids that come with them give no order. */
  map->has_all_candidates = map->arrows->len > 0;
  return map->arrows->len > 0;
}

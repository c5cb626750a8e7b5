#include "incline-focus.h"

#include "incline-graphviz.h"
#include "incline-query.h"

#include <stdlib.h>

/* Map pixels. */
static const double box_height = 27, box_padding = 20, widest_label = 320, pixels_per_inch = 96;

/* A layout is judged by how well it fits a canvas of this size. */
static const double canvas_width = 860, canvas_height = 640;

enum { EDGES_FOR_FULL_EFFORT = 120 };

GArray *incline_focus_choose(const InclineGraph *graph, guint centre, guint depth, gboolean hide_system, guint *n_wanted) {
  g_autoptr(GArray) down = incline_query_reach(graph, centre, INCLINE_OUT, depth, INCLINE_PROBABLE);
  g_autoptr(GArray) up = incline_query_reach(graph, centre, INCLINE_IN, depth, INCLINE_PROBABLE);
  g_autofree guint8 *taken = g_new0(guint8, graph->n_nodes);
  GArray *nodes = g_array_new(FALSE, FALSE, sizeof(guint));
  g_array_append_val(nodes, centre);
  /* Taking from both sides in turn shares the cap between them. */
  for (guint i = 0; i < 2 * MAX(down->len, up->len); i++) {
    const GArray *side = i % 2 ? up : down;
    guint node = i / 2 < side->len ? g_array_index(side, guint, i / 2) : INCLINE_NONE;
    if (node == INCLINE_NONE || taken[node] || (hide_system && incline_graph_is_system(graph, node)))
      continue;
    taken[node] = TRUE;
    g_array_append_val(nodes, node);
  }
  *n_wanted = nodes->len;
  return g_array_set_size(nodes, MIN(nodes->len, INCLINE_FOCUS_MAX_BOXES));
}

static void append_inches(GString *dot, const char *attribute, double pixels) {
  char number[G_ASCII_DTOSTR_BUF_SIZE];
  g_string_append_printf(dot, " %s=%s", attribute, g_ascii_formatd(number, sizeof number, "%.3f", pixels / pixels_per_inch));
}

/* Graphviz is told sizes and numbers only: no text from a file ever reaches it. */
static GBytes *write_dot(const InclineGraph *graph, const GArray *nodes, gboolean rightward) {
  g_autofree guint8 *chosen = g_new0(guint8, graph->n_nodes);
  GString *dot = g_string_new("digraph {\nnode [shape=box fixedsize=true label=\"\"]\nedge [arrowsize=0.75]\n");
  for (guint i = 0; i < nodes->len; i++) {
    guint node = g_array_index(nodes, guint, i);
    g_autoptr(InclineLabel) label = incline_scene_make_label(graph, node, widest_label, box_height);
    chosen[node] = TRUE;
    g_string_append_printf(dot, "%u [", node);
    append_inches(dot, "width", incline_label_get_width(label) + box_padding);
    append_inches(dot, "height", box_height);
    g_string_append(dot, "]\n");
  }
  guint n_edges = 0, centre = g_array_index(nodes, guint, 0);
  for (guint i = 0; i < nodes->len; i++) {
    InclineEdgeList list = incline_graph_edges_of(graph, g_array_index(nodes, guint, i), INCLINE_OUT);
    for (guint k = 0; k < list.length; k++) {
      const InclineEdge *edge = &graph->edges[list.edges[k]];
      if (!chosen[edge->to])
        continue;
      g_string_append_printf(dot, "%u -> %u [weight=%d]\n", edge->from, edge->to, edge->from == centre || edge->to == centre ? 4 : 1);
      n_edges++;
    }
  }
  g_string_append(dot, rightward ? "rankdir=LR nodesep=0.08 ranksep=0.35\n" : "nodesep=0.14 ranksep=0.36\n");
  g_string_append(dot, n_edges > EDGES_FOR_FULL_EFFORT ? "nslimit=2 mclimit=0.25\n}\n" : "}\n");
  return g_string_free_to_bytes(dot);
}

typedef struct {
  GBytes *dot;
  GCancellable *cancellable;
  InclineDrawing *drawing;
  GError *error;
  double fit; /* the scale at which all of it is in view */
} Attempt;

static void run_attempt(guint index, gpointer attempts) {
  Attempt *self = (Attempt *)attempts + index;
  self->drawing = incline_graphviz_draw(self->dot, self->cancellable, &self->error);
  InclineRect all = {0, 0, 1, 1};
  for (guint i = 0; self->drawing && i < self->drawing->nodes->len; i++)
    all = incline_rect_union(all, g_array_index(self->drawing->nodes, InclineDrawnNode, i).box);
  self->fit = self->drawing ? MIN(1, MIN(canvas_width / all.x1, canvas_height / all.y1)) : 0;
}

/* Lays the graph out downwards, like the map, and rightwards, which suits a file with many neighbours. */
static InclineDrawing *draw_best(const InclineGraph *graph, const GArray *nodes, GCancellable *cancellable, GError **error) {
  const double clearly_better = 1.2;
  g_autoptr(GBytes) downward = write_dot(graph, nodes, FALSE);
  g_autoptr(GBytes) rightward = write_dot(graph, nodes, TRUE);
  Attempt attempts[] = {{downward, cancellable}, {rightward, cancellable}};
  incline_parallel_for(G_N_ELEMENTS(attempts), run_attempt, attempts);
  guint best = attempts[1].fit > clearly_better * attempts[0].fit;
  g_clear_pointer(&attempts[!best].drawing, incline_drawing_free);
  g_clear_error(&attempts[!best].error);
  if (attempts[best].error)
    g_propagate_error(error, attempts[best].error);
  return attempts[best].drawing;
}

static guint node_of(const InclineGraph *graph, const InclineDrawing *drawing, guint index) {
  guint64 node = strtoull(g_array_index(drawing->nodes, InclineDrawnNode, index).title, NULL, 10);
  return (guint)MIN(node, graph->n_nodes - 1);
}

InclineScene *incline_focus_lay_out(InclineAnalysis *analysis, const GArray *nodes, GCancellable *cancellable,
                                    GError **error) {
  const InclineGraph *graph = analysis->graph;
  g_autoptr(InclineDrawing) drawing = draw_best(graph, nodes, cancellable, error);
  if (!drawing)
    return NULL;
  InclineRect *boxes = g_new(InclineRect, graph->n_nodes);
  InclineRoute *routes = g_new0(InclineRoute, graph->n_edges + 1);
  GArray *points = g_array_new(FALSE, FALSE, sizeof(InclinePoint));
  for (guint node = 0; node < graph->n_nodes; node++)
    boxes[node] = INCLINE_RECT_EMPTY;
  for (guint i = 0; i < drawing->nodes->len; i++)
    boxes[node_of(graph, drawing, i)] = g_array_index(drawing->nodes, InclineDrawnNode, i).box;
  for (guint i = 0; i < drawing->edges->len; i++) {
    const InclineDrawnEdge *drawn = &g_array_index(drawing->edges, InclineDrawnEdge, i);
    guint edge = incline_graph_find_edge(graph, node_of(graph, drawing, drawn->tail), node_of(graph, drawing, drawn->head));
    if (edge == INCLINE_NONE || !drawn->has_arrow || drawn->arrow_at_tail)
      continue;
    routes[edge] = (InclineRoute){points->len, drawn->curve.length + 1};
    g_array_append_vals(points, &g_array_index(drawing->points, InclinePoint, drawn->curve.start), drawn->curve.length);
    g_array_append_val(points, drawn->tip);
  }
  return incline_scene_new_take(analysis, boxes, routes, points);
}

#include "incline-focus.h"

#include "incline-graphviz.h"
#include "incline-words.h"

#include <stdlib.h>
#include <string.h>

/* Map pixels. */
static const double box_height = 25, box_padding = 20, widest_label = 320, pixels_per_inch = 96;

/* A layout is judged by how well it fits a canvas of this size. */
static const double canvas_width = 860, canvas_height = 640;

enum { EDGES_FOR_FULL_EFFORT = 120 };

static void append_inches(GString *dot, const char *attribute, double pixels) {
  char number[G_ASCII_DTOSTR_BUF_SIZE];
  g_string_append_printf(dot, " %s=%s", attribute,
                         g_ascii_formatd(number, sizeof number, "%.3f", pixels / pixels_per_inch));
}

/* A box has room for its folders only where they tell it from another. */
static double measure_box(const InclineGraph *graph, const GArray *nodes, guint node) {
  g_autofree char *name = incline_words_name(graph, node, FALSE);
  gboolean has_namesake = FALSE;
  for (guint i = 0; i < nodes->len && graph->nodes[node].name; i++) {
    g_autofree char *other = incline_words_name(graph, g_array_index(nodes, guint, i), FALSE);
    has_namesake |= g_array_index(nodes, guint, i) != node && g_str_equal(name, other);
  }
  g_autoptr(InclineLabel) label =
      has_namesake ? incline_scene_make_label(graph, node, widest_label, box_height)
                   : incline_label_new(name, 0, INCLINE_LABEL_PLAIN, widest_label, box_height);
  return incline_label_get_width(label) + box_padding;
}

/* Appends the edges that lead a step further from the first node, and returns how many. With the edges
 * between its neighbours too, Graphviz would string them out over many ranks; those are routed afterwards. */
static guint append_edges(GString *dot, const InclineGraph *graph, const GArray *nodes,
                          InclineDirection direction) {
  g_autofree guint *distance = g_new0(guint, graph->n_nodes); /* from 1; 0 if not chosen */
  g_autoptr(GArray) queue = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(guint)), nodes->data, 1);
  for (guint i = 0; i < nodes->len; i++)
    distance[g_array_index(nodes, guint, i)] = i == 0 ? 1 : INCLINE_NONE;
  guint count = 0;
  for (guint head = 0; head < queue->len; head++) {
    guint node = g_array_index(queue, guint, head);
    InclineEdgeList list = incline_graph_edges_of(graph, node, direction);
    for (guint k = 0; k < list.length; k++) {
      const InclineEdge *edge = &graph->edges[list.edges[k]];
      guint next = incline_edge_end(edge, direction);
      if (distance[next] <= distance[node])
        continue;
      if (distance[next] == INCLINE_NONE)
        g_array_append_val(queue, next);
      distance[next] = distance[node] + 1;
      g_string_append_printf(dot, "%u -> %u\n", edge->from, edge->to);
      count++;
    }
  }
  return count;
}

/* All but the closing brace. Graphviz is told sizes and numbers only: no text from a file ever reaches it. */
static GString *write_dot(const InclineGraph *graph, const GArray *nodes) {
  GString *dot =
      g_string_new("strict digraph {\nnode [shape=box fixedsize=true label=\"\"]\nedge [arrowsize=0.75]\n");
  for (guint i = 0; i < nodes->len; i++) {
    g_string_append_printf(dot, "%u [", g_array_index(nodes, guint, i));
    append_inches(dot, "width", measure_box(graph, nodes, g_array_index(nodes, guint, i)));
    append_inches(dot, "height", box_height);
    g_string_append(dot, "]\n");
  }
  guint n_edges = append_edges(dot, graph, nodes, INCLINE_OUT);
  n_edges += append_edges(dot, graph, nodes, INCLINE_IN);
  return g_string_append(dot, n_edges > EDGES_FOR_FULL_EFFORT ? "nslimit=2 mclimit=0.25\n" : "");
}

static GBytes *close_dot(const GString *dot, const char *settings) {
  char *text = g_strconcat(dot->str, settings, "\n}\n", NULL);
  return g_bytes_new_take(text, strlen(text));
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
static InclineDrawing *draw_best(const InclineGraph *graph, const GArray *nodes, GCancellable *cancellable,
                                 GError **error) {
  const double clearly_better = 1.2;
  g_autoptr(GString) dot = write_dot(graph, nodes);
  g_autoptr(GBytes) downward = close_dot(dot, "nodesep=0.14 ranksep=0.55");
  g_autoptr(GBytes) rightward = close_dot(dot, "rankdir=LR nodesep=0.06 ranksep=0.9");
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
    guint edge = incline_graph_find_edge(graph, node_of(graph, drawing, drawn->tail),
                                         node_of(graph, drawing, drawn->head));
    if (edge == INCLINE_NONE || !drawn->has_arrow || drawn->arrow_at_tail)
      continue;
    routes[edge] = (InclineRoute){points->len, drawn->curve.length + 1};
    g_array_append_vals(points, &g_array_index(drawing->points, InclinePoint, drawn->curve.start),
                        drawn->curve.length);
    g_array_append_val(points, drawn->tip);
  }
  return incline_scene_new_take(analysis, boxes, routes, points);
}

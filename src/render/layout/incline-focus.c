#include "incline-focus.h"

#include "incline-focus-dot.h"
#include "incline-graphviz.h"
#include "incline-namesakes.h"
#include "incline-parallel.h"

#include <stdlib.h>

/* Map pixels. */
static const double box_padding = 20, widest_label = 320;

/* A layout is judged by how well it fits a canvas of this size. */
static const double canvas_width = 720, canvas_height = 620;

/* More edges between the neighbours than this would bury those that the view is about. */
enum { MAX_SIDE_EDGES = 8 };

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
static InclineDrawing *draw_best(const InclineGraph *graph, const InclineNeighbourhood *chosen,
                                 const double *widths, GCancellable *cancellable, GError **error) {
  const double clearly_better = 1.2;
  g_autoptr(GBytes) downward = incline_focus_write_dot(graph, chosen, widths, FALSE);
  g_autoptr(GBytes) rightward = incline_focus_write_dot(graph, chosen, widths, TRUE);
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

static gboolean is_side_edge(const InclineAnalysis *analysis, const InclineRect *boxes,
                             const InclineRoute *routes, guint index) {
  const InclineEdge *edge = &analysis->graph->edges[index];
  return routes[index].length == 0 && !incline_rect_is_empty(boxes[edge->from]) &&
         !incline_rect_is_empty(boxes[edge->to]) &&
         !incline_components_edge_is_cyclic(analysis->components, edge);
}

/* A flag for each edge, or NULL if they are few enough to show. */
static guint8 *find_quiet_edges(const InclineAnalysis *analysis, const InclineRect *boxes,
                                const InclineRoute *routes) {
  g_autofree guint8 *quiet = g_new0(guint8, analysis->graph->n_edges + 1);
  guint count = 0;
  for (guint e = 0; e < analysis->graph->n_edges; e++)
    count += quiet[e] = (guint8)is_side_edge(analysis, boxes, routes, e);
  return count > MAX_SIDE_EDGES ? g_steal_pointer(&quiet) : NULL;
}

static InclineScene *scene_of_drawing(InclineAnalysis *analysis, const InclineDrawing *drawing) {
  const InclineGraph *graph = analysis->graph;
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
  guint8 *quiet = find_quiet_edges(analysis, boxes, routes);
  InclineScene *scene = incline_scene_new_take(analysis, boxes, routes, points);
  scene->quiet = quiet;
  scene->is_focus = TRUE;
  return scene;
}

static char *describe_omissions(const InclineNeighbourhood *chosen, const InclineScene *scene) {
  g_autofree char *files = chosen->n_wanted > chosen->nodes->len
                               ? g_strdup_printf(_("Focus shows the nearest %u of %u files."),
                                                 chosen->nodes->len, chosen->n_wanted)
                               : NULL;
  const char *edges = scene->quiet ? _("Arrows between neighbours are hidden.") : NULL;
  return files ? g_strjoin(" ", files, edges, NULL) : g_strdup(edges);
}

InclineScene *incline_focus_lay_out(InclineAnalysis *analysis, const InclineNeighbourhood *chosen,
                                    GCancellable *cancellable, GError **error) {
  const GArray *nodes = chosen->nodes;
  g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func((GDestroyNotify)incline_label_free);
  g_auto(GStrv) names = incline_namesakes_tell_apart(analysis->graph, nodes);
  g_autofree double *widths = g_new(double, nodes->len);
  for (guint i = 0; i < nodes->len; i++) {
    g_ptr_array_add(labels, incline_scene_make_label(analysis->graph, g_array_index(nodes, guint, i),
                                                     names[i], widest_label, INCLINE_FOCUS_BOX_HEIGHT));
    widths[i] = incline_label_get_width(labels->pdata[i]) + box_padding;
  }
  g_autoptr(InclineDrawing) drawing = draw_best(analysis->graph, chosen, widths, cancellable, error);
  if (!drawing)
    return NULL;
  InclineScene *scene = scene_of_drawing(analysis, drawing);
  scene->omissions = describe_omissions(chosen, scene);
  for (guint i = nodes->len; i-- > 0;)
    incline_scene_take_label(scene, g_array_index(nodes, guint, i), g_ptr_array_steal_index(labels, i));
  return scene;
}

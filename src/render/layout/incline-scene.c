#include "incline-scene.h"

#include "incline-describe.h"
#include "incline-path.h"
#include "incline-router.h"
#include "incline-text.h"

/* Map pixels: Graphviz's margin around a picture, and ours between a box and its label. */
static const double picture_margin = 5, label_padding = 4;

InclineRect incline_scene_get_edge_bounds(const InclineScene *scene, guint edge) {
  InclineRoute route = scene->routes[edge];
  return route.length ? incline_rect_around(scene->points + route.start, route.length) : INCLINE_RECT_EMPTY;
}

static void index_scene(InclineScene *scene) {
  const InclineGraph *graph = scene->graph;
  InclineRect all = INCLINE_RECT_EMPTY;
  g_autofree InclineRect *edge_bounds = g_new(InclineRect, graph->n_edges + 1);
  for (guint e = 0; e < graph->n_edges; e++) {
    edge_bounds[e] = incline_scene_get_edge_bounds(scene, e);
    all = incline_rect_union(all, edge_bounds[e]);
  }
  /* Only a box with a negative coordinate moves the origin; a curve's handles may stray without harm. */
  all.x0 = all.y0 = picture_margin;
  for (guint node = 0; node < graph->n_nodes; node++) {
    InclineRect box = scene->boxes[node];
    scene->n_boxes += !incline_rect_is_empty(box);
    box.x0 = box.x0 < 0 ? box.x0 : picture_margin;
    box.y0 = box.y0 < 0 ? box.y0 : picture_margin;
    all = incline_rect_union(all, box);
  }
  all = incline_rect_grow(incline_rect_union(all, (InclineRect){all.x0, all.y0, all.x0, all.y0}),
                          picture_margin);
  scene->bounds = (InclineRect){floor(all.x0), floor(all.y0), ceil(all.x1), ceil(all.y1)};
  scene->box_index = incline_rect_index_new(scene->boxes, graph->n_nodes);
  scene->edge_index = incline_rect_index_new(edge_bounds, graph->n_edges);
}

InclineScene *incline_scene_new_take(InclineAnalysis *analysis, InclineRect *boxes, InclineRoute *routes,
                                     GArray *points) {
  InclineScene *scene = g_atomic_rc_box_new0(InclineScene);
  *scene = (InclineScene){.analysis = incline_analysis_ref(analysis),
                          .graph = analysis->graph,
                          .boxes = boxes,
                          .routes = routes,
                          .points = analysis->graph->points,
                          .own_points = points,
                          .labels = g_new0(InclineLabel *, analysis->graph->n_nodes + 1)};
  if (points) {
    incline_route_edges(scene->graph, boxes, routes, points);
    scene->points = (InclinePoint *)points->data;
  }
  index_scene(scene);
  return scene;
}

InclineScene *incline_scene_new(InclineAnalysis *analysis) {
  const InclineGraph *graph = analysis->graph;
  InclineRect *boxes = g_new(InclineRect, graph->n_nodes + 1);
  InclineRoute *routes = g_new0(InclineRoute, graph->n_edges + 1);
  gboolean all_routed = TRUE;
  guint n_points = 0;
  for (guint node = 0; node < graph->n_nodes; node++)
    boxes[node] = graph->nodes[node].box;
  for (guint e = 0; e < graph->n_edges; e++) {
    routes[e] = graph->edges[e].route;
    all_routed &= routes[e].length > 0;
    n_points = MAX(n_points, routes[e].start + routes[e].length);
  }
  GArray *points = all_routed ? NULL : g_array_new(FALSE, FALSE, sizeof(InclinePoint));
  if (points)
    g_array_append_vals(points, graph->points, n_points);
  return incline_scene_new_take(analysis, boxes, routes, points);
}

InclineScene *incline_scene_ref(InclineScene *scene) {
  return g_atomic_rc_box_acquire(scene);
}

static void scene_clear(gpointer data) {
  InclineScene *scene = data;
  for (guint node = 0; node < scene->graph->n_nodes; node++)
    g_clear_pointer(&scene->labels[node], incline_label_free);
  g_free(scene->labels);
  g_free(scene->quiet);
  g_free(scene->omissions);
  g_free(scene->boxes);
  g_free(scene->routes);
  g_clear_pointer(&scene->own_points, g_array_unref);
  incline_rect_index_free(scene->box_index);
  incline_rect_index_free(scene->edge_index);
  incline_analysis_unref(scene->analysis);
}

void incline_scene_unref(InclineScene *scene) {
  g_atomic_rc_box_release_full(scene, scene_clear);
}

InclineLabel *incline_scene_make_label(const InclineGraph *graph, guint node, const char *text, double width,
                                       double height) {
  const char *name = graph->nodes[node].name;
  gboolean has_folders = name && incline_kind_is_about_files(graph->kind) && incline_path_base(text)[0];
  InclineLabelStyle style = !name ? INCLINE_LABEL_PLACEHOLDER : INCLINE_LABEL_PLAIN;
  return incline_label_new(text, has_folders ? incline_path_folder_length(text) : 0, style, width, height);
}

void incline_scene_take_label(const InclineScene *scene, guint node, InclineLabel *label) {
  if (!g_atomic_pointer_compare_and_exchange(&scene->labels[node], NULL, label))
    incline_label_free(label);
}

const InclineLabel *incline_scene_get_label(const InclineScene *scene, guint node) {
  if (!g_atomic_pointer_get(&scene->labels[node])) {
    const char *name = scene->graph->nodes[node].name;
    g_autofree char *text =
        name ? incline_text_printable(name) : incline_describe_name(scene->graph, node, FALSE);
    InclineRect box = scene->boxes[node];
    double width = incline_rect_width(box) - 2 * (name ? label_padding : 1);
    incline_scene_take_label(
        scene, node, incline_scene_make_label(scene->graph, node, text, width, incline_rect_height(box) - 2));
  }
  return g_atomic_pointer_get(&scene->labels[node]);
}

#include "incline-scene.h"

#include "incline-describe.h"
#include "incline-lanes.h"
#include "incline-namesakes.h"
#include "incline-path.h"
#include "incline-reach.h"
#include "incline-recorded-routes.h"
#include "incline-text.h"

/* Map pixels: Graphviz's margin around a picture, and ours between a box and its label. */
static const double picture_margin = 5, label_padding = 4;

InclineScene *incline_scene_begin(InclineAnalysis *analysis, InclineLayout layout) {
  g_return_val_if_fail(analysis, NULL);
  const InclineGraph *graph = analysis->graph;
  InclineScene *scene = g_atomic_rc_box_new0(InclineScene);
  *scene = (InclineScene){.analysis = incline_analysis_ref(analysis),
                          .graph = graph,
                          .layout = layout,

                          .centre = graph->root,
                          .directions = 1U << incline_kind_outward(graph->kind),
                          .text_size = INCLINE_LABEL_SIZE,
                          .bounds = INCLINE_RECT_EMPTY,
                          .boxes = g_new(InclineRect, graph->n_nodes + 1),
                          .plates = g_array_new(FALSE, FALSE, sizeof(InclinePlate)),
                          .routes = g_new0(InclineRoute, graph->n_edges + 1),
                          .own_points = g_array_new(FALSE, FALSE, sizeof(InclinePoint)),
                          .labels = g_new0(InclineLabel *, graph->n_nodes + 1)};
  for (guint node = 0; node < graph->n_nodes; node++)
    scene->boxes[node] = INCLINE_RECT_EMPTY;
  return scene;
}

/* The centre; or if there is none, each node that nothing leads to. */
static gboolean is_start(const InclineScene *scene, guint node, InclineDirection direction) {
  if (scene->centre != INCLINE_NONE)
    return node == scene->centre;
  return incline_graph_edges_of(scene->graph, node, incline_direction_reverse(direction)).length == 0;
}

/* Has an entry other than INCLINE_NONE for each node that a start reaches. */
static guint *find_reached(const InclineScene *scene, const InclineMask *mask, InclineDirection direction) {
  const InclineGraph *graph = scene->graph;
  guint *previous = incline_indices_new(graph->n_nodes);
  InclineSpread how = {.direction = direction, .follow = INCLINE_FOLLOW_ALL};
  for (guint node = 0; node < graph->n_nodes; node++)
    if (is_start(scene, node, direction))
      g_array_unref(incline_reach_spread(graph, mask, node, how, previous));
  return previous;
}

static guint8 *find_losses(const InclineScene *scene) {
  guint8 *losses = g_new0(guint8, scene->graph->n_nodes + 1);
  for (InclineDirection direction = INCLINE_OUT; direction <= INCLINE_IN; direction++) {
    if (!(scene->directions & 1U << direction))
      continue;
    g_autofree guint *before = find_reached(scene, NULL, direction);
    g_autofree guint *after = find_reached(scene, scene->analysis->mask, direction);
    for (guint node = 0; node < scene->graph->n_nodes; node++)
      if (before[node] != INCLINE_NONE && after[node] == INCLINE_NONE && !losses[node])
        losses[node] = direction == INCLINE_OUT ? INCLINE_LOSS_NOT_INCLUDED : INCLINE_LOSS_NOT_INCLUDING;
  }
  return losses;
}

static InclineRect round_out(InclineRect r) {
  return (InclineRect){floor(r.x0), floor(r.y0), ceil(r.x1), ceil(r.y1)};
}

/* Only a box with a negative coordinate moves the origin; a curve's handles may stray without harm. */
static InclineRect find_recorded_bounds(InclineRect boxes, InclineRect edges) {
  InclineRect all = incline_rect_union(boxes, edges);
  all.x0 = boxes.x0 < 0 ? boxes.x0 : picture_margin;
  all.y0 = boxes.y0 < 0 ? boxes.y0 : picture_margin;
  all = incline_rect_union(all, (InclineRect){all.x0, all.y0, all.x0, all.y0});
  return round_out(incline_rect_grow(all, picture_margin));
}

void incline_scene_note_omission(InclineScene *scene, const char *sentence) {
  GString *text = g_string_new(scene->omissions);
  incline_text_add_sentence(text, sentence);
  g_free(scene->omissions);
  scene->omissions = g_string_free(text, FALSE);
}

void incline_scene_fold(InclineScene *scene, guint node, guint into) {
  if (!scene->folded_into)
    scene->folded_into = incline_indices_new(scene->graph->n_nodes);
  scene->folded_into[node] = into;
}

InclineAnnotation *incline_scene_annotate(InclineScene *scene, guint node) {
  if (!scene->annotations)
    scene->annotations = g_new0(InclineAnnotation, scene->graph->n_nodes);
  return &scene->annotations[node];
}

const InclineAnnotation *incline_scene_get_annotation(const InclineScene *scene, guint node) {
  static const InclineAnnotation none = {0};
  return scene->annotations ? &scene->annotations[node] : &none;
}

static GStrv make_names(const InclineGraph *graph, const GArray *nodes) {
  GStrv names = incline_namesakes_tell_apart(graph, nodes);
  for (guint i = 0; i < nodes->len; i++) {
    g_autofree char *whole = names[i];
    names[i] = incline_text_shorten(whole);
  }
  return names;
}

void incline_scene_name_nodes(InclineScene *scene, const GArray *nodes) {
  if (!scene->names)
    scene->names = g_new0(char *, scene->graph->n_nodes + 1);
  g_autoptr(GArray) nameless = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < nodes->len; i++)
    if (!scene->names[g_array_index(nodes, guint, i)])
      g_array_append_val(nameless, g_array_index(nodes, guint, i));
  g_autofree char **names = make_names(scene->graph, nameless);
  for (guint i = 0; i < nameless->len; i++)
    scene->names[g_array_index(nameless, guint, i)] = names[i];
}

/* Of the part that is drawn while nothing stands out. */
static InclineRect find_resting_bounds(const InclineScene *scene, guint edge) {
  if (incline_scene_edge_is_quiet(scene, edge))
    return INCLINE_RECT_EMPTY;
  guint n_points = 0;
  const InclinePoint *points = incline_scene_get_own_route(scene, edge, &n_points);
  return incline_rect_around(points, n_points);
}

void incline_scene_finish(InclineScene *scene) {
  const InclineGraph *graph = scene->graph;
  scene->points = scene->points ? scene->points : (InclinePoint *)scene->own_points->data;
  InclineRect boxes = INCLINE_RECT_EMPTY, edges = INCLINE_RECT_EMPTY;
  g_autofree InclineRect *edge_bounds = g_new(InclineRect, graph->n_edges + 1);
  for (guint e = 0; e < graph->n_edges; e++) {
    edge_bounds[e] = find_resting_bounds(scene, e);
    edges = incline_rect_union(edges, edge_bounds[e]);
  }
  for (guint node = 0; node < graph->n_nodes; node++) {
    scene->n_boxes += incline_scene_shows(scene, node);
    boxes = incline_rect_union(boxes, scene->boxes[node]);
  }
  for (guint i = 0; i < scene->n_groups; i++)
    boxes = incline_rect_union(boxes, scene->groups[i].box);
  for (guint i = 0; i < scene->plates->len; i++)
    boxes = incline_rect_union(boxes, g_array_index(scene->plates, InclinePlate, i).rect);
  if (scene->layout == INCLINE_LAYOUT_RECORDED)
    scene->bounds = find_recorded_bounds(boxes, edges);
  InclineRect drawn = round_out(incline_rect_grow(incline_rect_union(boxes, edges), scene->text_size));
  gboolean is_all_content = scene->layout == INCLINE_LAYOUT_RECORDED || incline_rect_is_empty(drawn);
  scene->content = is_all_content ? scene->bounds : incline_rect_clamp(drawn, scene->bounds);
  /* A layout that routes arrows round its boxes has made this already. */
  if (!scene->box_index)
    scene->box_index = incline_rect_index_new(scene->boxes, graph->n_nodes);
  scene->edge_index = incline_rect_index_new(edge_bounds, graph->n_edges);
  scene->late_routes = scene->quiet ? g_new0(GArray *, graph->n_edges + 1) : NULL;
  scene->losses = incline_mask_removes_any(scene->analysis->mask) ? find_losses(scene) : NULL;
}

InclineScene *incline_scene_new(InclineAnalysis *analysis) {
  g_return_val_if_fail(analysis, NULL);
  InclineScene *scene = incline_scene_begin(analysis, INCLINE_LAYOUT_RECORDED);
  const InclineGraph *graph = scene->graph;
  gboolean all_routed = TRUE;
  guint n_points = 0;
  for (guint node = 0; node < graph->n_nodes; node++)
    scene->boxes[node] = graph->nodes[node].box;
  for (guint e = 0; e < graph->n_edges; e++) {
    InclineRoute route = scene->routes[e] = graph->edges[e].route;
    all_routed &= route.length > 0;
    n_points = MAX(n_points, route.start + route.length);
  }
  if (all_routed) {
    scene->points = graph->points;
  } else {
    g_array_append_vals(scene->own_points, graph->points, n_points);
    incline_route_edges(graph, scene->boxes, scene->routes, scene->own_points);
  }
  incline_scene_finish(scene);
  return scene;
}

InclineScene *incline_scene_ref(InclineScene *scene) {
  return g_atomic_rc_box_acquire(scene);
}

static void scene_clear(gpointer data) {
  InclineScene *scene = data;
  for (guint node = 0; node < scene->graph->n_nodes; node++) {
    g_clear_pointer(&scene->labels[node], incline_label_free);
    g_free(scene->names ? scene->names[node] : NULL);
  }
  for (guint e = 0; scene->late_routes && e < scene->graph->n_edges; e++)
    g_clear_pointer(&scene->late_routes[e], g_array_unref);
  for (guint i = 0; i < scene->n_groups; i++) {
    g_free(scene->groups[i].key);
    g_free(scene->groups[i].title);
  }
  g_clear_pointer(&scene->ways, incline_ways_unref);
  gpointer arrays[] = {scene->labels,    scene->names,       scene->late_routes, scene->groups,
                       scene->is_to_cut, scene->losses,      scene->quiet,       scene->counts,
                       scene->group_of,  scene->boxes,       scene->routes,      scene->stop_of,
                       scene->omissions, scene->folded_into, scene->annotations};
  for (guint i = 0; i < G_N_ELEMENTS(arrays); i++)
    g_free(arrays[i]);
  g_array_unref(scene->plates);
  g_array_unref(scene->own_points);
  g_clear_pointer(&scene->branches, incline_branches_free);
  g_clear_pointer(&scene->router, incline_router_free);
  g_clear_pointer(&scene->matrix, incline_matrix_free);
  g_clear_pointer(&scene->box_index, incline_rect_index_free);
  g_clear_pointer(&scene->edge_index, incline_rect_index_free);
  incline_analysis_unref(scene->analysis);
}

void incline_scene_unref(InclineScene *scene) {
  g_atomic_rc_box_release_full(scene, scene_clear);
}

static GArray *route_late(const InclineScene *scene, guint edge) {
  if (scene->branches)
    return incline_lanes_route(scene, edge);
  const InclineEdge *it = &scene->graph->edges[edge];
  return incline_router_route_late(scene->router, scene->stop_of[it->from], scene->stop_of[it->to],
                                   !incline_edge_is_certain(it));
}

const InclinePoint *incline_scene_get_route(const InclineScene *scene, guint edge, guint *n_points) {
  *n_points = scene->routes[edge].length;
  if (!incline_scene_edge_is_quiet(scene, edge))
    return *n_points ? scene->points + scene->routes[edge].start : NULL;
  if (!g_atomic_pointer_get(&scene->late_routes[edge])) {
    GArray *route = route_late(scene, edge);
    if (!g_atomic_pointer_compare_and_exchange(&scene->late_routes[edge], NULL, route))
      g_array_unref(route);
  }
  const GArray *route = g_atomic_pointer_get(&scene->late_routes[edge]);
  *n_points = route->len;
  return (InclinePoint *)route->data;
}

const InclinePoint *incline_scene_get_own_route(const InclineScene *scene, guint edge, guint *n_points) {
  const InclinePoint *points = incline_scene_get_route(scene, edge, n_points);
  if (*n_points <= INCLINE_ELBOW_LENGTH || !incline_scene_edge_is_branch(scene, edge))
    return points;
  points += *n_points - INCLINE_ELBOW_LENGTH;
  *n_points = INCLINE_ELBOW_LENGTH;
  return points;
}

InclineRect incline_scene_get_edge_bounds(const InclineScene *scene, guint edge) {
  if (scene->matrix)
    return incline_matrix_get_cell(scene->matrix, scene->graph->edges[edge].from,
                                   scene->graph->edges[edge].to);
  guint n_points = 0;
  const InclinePoint *points = incline_scene_get_route(scene, edge, &n_points);
  return incline_rect_around(points, n_points);
}

gboolean incline_scene_edge_may_cross(const InclineScene *scene, guint edge, InclineRect region) {
  if (!incline_scene_edge_is_quiet(scene, edge))
    return incline_rect_overlaps(incline_scene_get_edge_bounds(scene, edge), region);
  if (scene->branches)
    return incline_rect_overlaps(incline_lanes_get_reach(scene, edge), region);
  const InclineEdge *it = &scene->graph->edges[edge];
  return incline_rect_overlaps(
      incline_router_get_reach(scene->router, scene->stop_of[it->from], scene->stop_of[it->to]), region);
}

const char *incline_scene_get_name(const InclineScene *scene, guint node) {
  g_return_val_if_fail(incline_scene_shows(scene, node), NULL);
  /* A recorded map is labelled as Doxygen did it, and so mostly needs none. */
  GStrv *shared = &((InclineScene *)scene)->names;
  if (!g_atomic_pointer_get(shared)) {
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < scene->graph->n_nodes; i++)
      g_array_append_val(all, i);
    GStrv names = make_names(scene->graph, all);
    if (!g_atomic_pointer_compare_and_exchange(shared, NULL, names))
      g_strfreev(names);
  }
  return ((char **)g_atomic_pointer_get(shared))[node];
}

gsize incline_scene_count_folder_bytes(const InclineScene *scene, guint node, const char *name) {
  gboolean has_folders = scene->graph->nodes[node].name && incline_kind_is_about_files(scene->graph->kind) &&
                         incline_path_base(name)[0];
  return has_folders ? incline_path_folder_length(name) : 0;
}

const char *incline_scene_get_text(const InclineScene *scene, guint node, InclineLabelStyle *style) {
  *style = INCLINE_LABEL_PLAIN;
  if (!incline_scene_is_named(scene, node))
    return "?";
  if (!incline_node_get_full_name(&scene->graph->nodes[node]))
    *style = INCLINE_LABEL_PLACEHOLDER;
  else if (node == scene->centre)
    *style = INCLINE_LABEL_HEADING;
  return scene->names[node];
}

static InclineLabel *make_label(const InclineScene *scene, guint node) {
  const char *name = scene->graph->nodes[node].name;
  if (scene->layout != INCLINE_LAYOUT_RECORDED) {
    InclineLabelStyle style = INCLINE_LABEL_PLAIN;
    const char *text = incline_scene_get_text(scene, node, &style);
    return incline_label_new_sized(text, incline_scene_count_folder_bytes(scene, node, text), style,
                                   scene->text_size);
  }
  g_autofree char *text =
      name ? incline_text_printable(name) : incline_describe_name(scene->graph, node, FALSE);
  InclineRect box = scene->boxes[node];
  return incline_label_new(text, incline_scene_count_folder_bytes(scene, node, text),
                           name ? INCLINE_LABEL_PLAIN : INCLINE_LABEL_PLACEHOLDER,
                           incline_rect_width(box) - 2 * (name ? label_padding : 1),
                           incline_rect_height(box) - 2);
}

const InclineLabel *incline_scene_get_label(const InclineScene *scene, guint node) {
  if (!g_atomic_pointer_get(&scene->labels[node])) {
    InclineLabel *label = make_label(scene, node);
    if (!g_atomic_pointer_compare_and_exchange(&scene->labels[node], NULL, label))
      incline_label_free(label);
  }
  return g_atomic_pointer_get(&scene->labels[node]);
}

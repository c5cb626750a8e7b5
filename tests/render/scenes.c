#include "scenes.h"

#include "incline-curve.h"
#include "incline-input.h"

/* Takes the graph. */
static InclineAnalysis *analyse(InclineGraph *graph) {
  g_autoptr(InclineGraph) owned = graph;
  g_assert_nonnull(owned);
  return incline_analysis_new(owned, NULL);
}

InclineAnalysis *analyse_example(const char *map) {
  return analyse(load_path(example_path(map)));
}

InclineAnalysis *analyse_model(Shape shape, guint n_files, guint32 seed) {
  g_autoptr(Model) model = model_new(shape, n_files, seed);
  g_autofree char *text = model_to_map(model, TRUE);
  return analyse(load_text("model__incl.map", text));
}

InclineAnalysis *analyse_tree(const char *folder, const char *files) {
  g_auto(GStrv) entries = g_strsplit(files, ";", -1);
  for (char **entry = entries; *entry; entry++) {
    g_auto(GStrv) words = g_strsplit_set(g_strstrip(*entry), ": ", -1);
    if (!words[0])
      continue;
    g_autoptr(GString) text = g_string_new("int a;\n");
    for (char **word = words + 1; *word; word++)
      if (**word == '?')
        g_string_append_printf(text, "#ifdef X\n#include \"%s\"\n#endif\n", *word + 1);
      else if (**word)
        g_string_append_printf(text, "#include \"%s\"\n", *word);
    g_autofree char *path = g_build_filename(folder, words[0], NULL);
    write_scratch(path, text->str);
  }
  const char *roots[] = {scratch_path(folder), NULL};
  return analyse(
      incline_input_open(roots[0], &(InclineReadOptions){.include_folders = roots}, NULL, NULL, NULL));
}

guint node_at(const InclineGraph *graph, const char *path) {
  for (guint node = 0; node < graph->n_nodes; node++)
    if (g_strcmp0(graph->nodes[node].path, path) == 0)
      return node;
  return node_named(graph, path);
}

guint edge_between(const InclineGraph *graph, const char *from, const char *to) {
  guint edge = incline_graph_find_edge(graph, node_at(graph, from), node_at(graph, to));
  g_assert_cmpuint(edge, !=, INCLINE_NONE);
  return edge;
}

InclinePicture lay_out_picture(InclineAnalysis *analysis, InclineLayoutSpec spec) {
  return (InclinePicture){.scene = incline_lay_out(analysis, &spec),
                          .palette = incline_palette_get(FALSE, FALSE),
                          .hide_system = spec.hide_system,
                          .hide_implied = spec.hide_implied};
}

Image *paint_picture(const InclinePicture *picture) {
  InclineRect bounds = picture->scene->bounds;
  Image *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)bounds.x1, (int)bounds.y1);
  cairo_t *cr = cairo_create(image);
  InclineFrame frame = {.scale = 1, .width = bounds.x1, .height = bounds.y1};
  incline_paint_base(cr, picture, &frame);
  incline_paint_highlight(cr, picture, &frame);
  cairo_destroy(cr);
  cairo_surface_flush(image);
  return image;
}

typedef struct {
  InclinePlotter plotter;
  GString *text;
} Reader;

static void skip_curve(InclinePlotter *self, const InclinePoint *points, guint n_points,
                       const InclineStroke *stroke) {
}
static void skip_polygon(InclinePlotter *self, const InclinePoint *points, guint n_points,
                         InclineColour colour, double opacity) {
}
static void skip_rect(InclinePlotter *self, InclineRect rect, double radius, InclineColour colour,
                      double opacity) {
}
static void skip_box(InclinePlotter *self, InclineRect rect, double radius, InclineColour fill,
                     InclineColour border, double border_width) {
}

static void read_label(InclinePlotter *self, const InclineLabel *label, InclinePoint centre, double scale,
                       InclineColour colour, InclineColour folder_colour) {
  guint n_spans = 0;
  const InclineLabelSpan *spans = incline_label_get_spans(label, &n_spans);
  for (guint i = 0; i < n_spans; i++)
    g_string_append(((Reader *)self)->text, spans[i].text);
  g_string_append_c(((Reader *)self)->text, '|');
}

static char *read_band(InclineLegend *legend) {
  g_autoptr(InclineLegend) owned = legend;
  g_assert_nonnull(owned);
  Reader reader = {
      {.curve = skip_curve, .polygon = skip_polygon, .rect = skip_rect, .box = skip_box, .text = read_label},
      g_string_new(NULL)};
  InclineRect bounds = incline_legend_get_bounds(owned);
  incline_legend_plot(owned, &reader.plotter,
                      &(InclineFrame){.scale = 1, .width = bounds.x1, .height = bounds.y1});
  return g_string_free(reader.text, FALSE);
}

char *read_legend(const InclinePicture *picture, gboolean with_key) {
  InclineSavings savings = incline_legend_count_savings(incline_picture_get_what_if(picture));
  return read_band(incline_legend_new(picture, &savings, with_key, 880));
}

char *read_title(const InclinePicture *picture) {
  InclineSavings savings = incline_legend_count_savings(incline_picture_get_what_if(picture));
  return read_band(incline_legend_new_title(picture, &savings, 880));
}

static InclineRect get_end_box(const InclineScene *scene, guint node) {
  guint group = incline_scene_get_group_of(scene, node);
  return group == INCLINE_NONE ? scene->boxes[node] : scene->groups[group].box;
}

static void assert_outside_boxes(const InclineScene *scene, InclinePoint point) {
  guint hit = incline_rect_index_nearest(scene->box_index, point, 0);
  if (hit != INCLINE_NONE && incline_rect_distance(incline_rect_grow(scene->boxes[hit], -0.01), point) == 0)
    g_error("An arrow runs through %s at %g, %g", node_label(scene->graph, hit), point.x, point.y);
}

void assert_routes_avoid_boxes(const InclineScene *scene) {
  enum { STEPS = 24 };
  for (guint e = 0; e < scene->graph->n_edges; e++) {
    const InclineEdge *edge = &scene->graph->edges[e];
    guint length = 0;
    const InclinePoint *points = incline_scene_get_route(scene, e, &length);
    if (length == 0 && scene->layout != INCLINE_LAYOUT_RECORDED) {
      g_assert_false(incline_scene_shows(scene, edge->from) && incline_scene_shows(scene, edge->to));
      continue;
    }
    g_assert_cmpuint(length % 3, ==, 2);
    g_assert_cmpfloat(incline_rect_distance(get_end_box(scene, edge->from), points[0]), ==, 0);
    g_assert_cmpfloat(incline_rect_distance(get_end_box(scene, edge->to), points[length - 1]), ==, 0);
    for (guint i = 0; i + 4 < length; i += 3)
      for (int step = 0; step <= STEPS; step++)
        assert_outside_boxes(scene, incline_curve_evaluate(points + i, (double)step / STEPS));
  }
}

void assert_sound(const InclineScene *scene) {
  for (guint node = 0; node < scene->graph->n_nodes; node++) {
    if (!incline_scene_shows(scene, node))
      continue;
    const InclineLabel *label = incline_scene_get_label(scene, node);
    g_assert_cmpfloat(incline_label_get_size(label), >=, 10);
    g_assert_cmpfloat(incline_label_get_width(label), <, incline_rect_width(scene->boxes[node]));
    g_assert_true(incline_rect_encloses(scene->bounds, scene->boxes[node]));
    g_autoptr(GArray) near =
        incline_rect_index_query(scene->box_index, incline_rect_grow(scene->boxes[node], 2));
    g_assert_cmpuint(near->len, ==, 1);
  }
  for (guint group = 0; group < scene->n_groups; group++) {
    g_autoptr(GArray) near = incline_rect_index_query(scene->box_index, scene->groups[group].box);
    g_assert_cmpuint(near->len, ==, 0);
  }
  for (guint e = 0; e < scene->graph->n_edges; e++)
    g_assert_true(!incline_scene_has_edge(scene, e) ||
                  incline_rect_encloses(scene->bounds, incline_scene_get_edge_bounds(scene, e)));
  assert_routes_avoid_boxes(scene);
}

#include "incline-folders.h"
#include "scenes.h"

static const InclineLayoutSpec overview = {.layout = INCLINE_LAYOUT_OVERVIEW};

static void assert_rows_are_kept(const InclineScene *scene) {
  const InclineGraph *graph = scene->graph;
  for (guint a = 0; a < graph->n_nodes; a++)
    for (guint b = 0; b < graph->n_nodes; b++) {
      InclinePoint was_a = incline_rect_centre(graph->nodes[a].box),
                   was_b = incline_rect_centre(graph->nodes[b].box);
      if (was_a.y + 14 < was_b.y)
        g_assert_cmpfloat(scene->boxes[a].y1, <, scene->boxes[b].y0);
    }
}

static void test_maps_keep_their_rows(void) {
  static const InclinePoint rooms[] = {{880, 690}, {1920, 1080}, {420, 500}, {256, 256}, {30, 30}};
  for (guint32 seed = 0; seed < 40; seed++) {
    g_autoptr(InclineAnalysis) analysis = analyse_model((Shape)(seed % 4), 3 + 3 * seed, seed);
    InclineLayoutSpec spec = {
        .layout = INCLINE_LAYOUT_OVERVIEW, .width = rooms[seed % 5].x, .height = rooms[seed % 5].y};
    g_autoptr(InclineScene) scene = incline_lay_out(analysis, &spec);
    g_assert_cmpuint(scene->n_boxes, ==, analysis->graph->n_nodes);
    g_assert_true(scene->bounds.x1 == spec.width || spec.width < 100);
    assert_sound(scene);
    assert_rows_are_kept(scene);
  }
}

/* As old versions of Doxygen draw include graphs: one root, a long column, and a shorter one. */
static void test_a_sideways_map(void) {
  for (guint count = 3; count <= 300; count *= 3) {
    g_autoptr(Model) model = model_new(SHAPE_FAN_IN, count + 2, 1);
    for (guint i = 0; i < model->n_files; i++) {
      InclinePoint at = incline_rect_centre(model->boxes[i]);
      model->boxes[i] = (InclineRect){4 * at.y, at.x / 4, 4 * at.y + 120, at.x / 4 + 26};
    }
    g_autofree char *text = model_to_map(model, TRUE);
    g_autoptr(InclineGraph) graph = load_text("sideways__incl.map", text);
    g_autoptr(InclineAnalysis) analysis = incline_analysis_new(graph, NULL);
    g_autoptr(InclineScene) scene = incline_lay_out(analysis, &overview);
    assert_sound(scene);
    g_assert_true((scene->bounds.y1 == 690) == (count < 100));
    for (const InclineEdge *edge = graph->edges; edge < graph->edges + graph->n_edges; edge++)
      g_assert_cmpfloat(scene->boxes[edge->from].x1, <, scene->boxes[edge->to].x0);
  }
}

static void test_it_uses_the_room(void) {
  g_autoptr(InclineAnalysis) small = analyse_example("log_8h__incl.map");
  g_autoptr(InclineAnalysis) usual = analyse_model(SHAPE_FAN_IN, 100, 1);
  g_autoptr(InclineAnalysis) large = analyse_model(SHAPE_LAYERS, 900, 1);
  g_autoptr(InclineScene) few = incline_lay_out(small, &overview);
  g_autoptr(InclineScene) many = incline_lay_out(usual, &overview);
  g_autoptr(InclineScene) scrolling = incline_lay_out(large, &overview);
  g_assert_cmpfloat(few->text_size, >=, 16);
  g_assert_cmpfloat(few->bounds.y1, ==, 690);
  g_assert_cmpuint(few->plates->len, ==, 0);
  g_assert_cmpfloat(many->bounds.y1, ==, 690);
  g_assert_cmpuint(many->plates->len, ==, 3); /* a band for each row, since one takes several lines */
  g_assert_cmpfloat(scrolling->bounds.x1, ==, 880);
  g_assert_cmpfloat(scrolling->bounds.y1, >, 2000);
  assert_sound(scrolling);
}

static void test_a_deep_map_is_packed(void) {
  g_autoptr(InclineAnalysis) analysis = analyse_model(SHAPE_CHAIN, 31, 1);
  g_autoptr(InclineScene) scene = incline_lay_out(analysis, &overview);
  g_assert_cmpfloat(scene->bounds.y1, ==, 690);
  assert_sound(scene);
}

static void test_namesakes(void) {
  g_autoptr(InclineAnalysis) analysis = analyse_example("main_8c__incl.map");
  g_autoptr(InclineScene) scene = incline_lay_out(analysis, &overview);
  g_autoptr(GString) names = g_string_new(" ");
  for (guint node = 0; node < analysis->graph->n_nodes; node++)
    g_string_append_printf(names, "%s ", incline_scene_get_name(scene, node));
  assert_contains(names->str, " base/util.h ");
  assert_contains(names->str, " net/util.h ");
  assert_contains(names->str, " log.h ");
}

static void test_hiding_closes_gaps(void) {
  g_autoptr(InclineAnalysis) analysis = analyse_example("main_8c__incl.map");
  guint kept = node_named(analysis->graph, "stdio.h");
  g_autoptr(GArray) asked_for = g_array_append_val(g_array_new(FALSE, FALSE, sizeof(guint)), kept);
  InclineLayoutSpec spec = {
      .layout = INCLINE_LAYOUT_OVERVIEW, .width = 2000, .height = 1000, .kept = asked_for};
  g_autoptr(InclineScene) all = incline_lay_out(analysis, &spec);
  spec.hide_system = TRUE;
  g_autoptr(InclineScene) own = incline_lay_out(analysis, &spec);
  g_assert_false(incline_scene_shows(own, node_named(analysis->graph, "time.h")));
  g_assert_true(incline_scene_shows(own, kept));
  g_assert_cmpfloat(incline_rect_width(own->content) / own->text_size, <,
                    incline_rect_width(all->content) / all->text_size);
  assert_sound(own);
}

static void test_a_file_of_a_project(void) {
  g_autoptr(InclineAnalysis) analysis =
      analyse_tree("whole", "a.c: l.h r.h; b.c: r.h; l.h: z.h; r.h: y.h; z.h: end.h; y.h: end.h; end.h:");
  const InclineGraph *graph = analysis->graph;
  InclineLayoutSpec spec = {.scope = INCLINE_SCOPE_INCLUDES, .centre = node_at(graph, "a.c")};
  g_autoptr(InclineScene) down = incline_lay_out(analysis, &spec);
  g_assert_cmpint(down->layout, ==, INCLINE_LAYOUT_OVERVIEW);
  g_assert_cmpuint(down->n_boxes, ==, 6);
  for (const InclineEdge *edge = graph->edges; edge < graph->edges + graph->n_edges; edge++)
    g_assert_true(!incline_scene_shows(down, edge->from) ||
                  down->boxes[edge->from].y1 < down->boxes[edge->to].y0);
  /* By name alone the arrows would cross. */
  g_assert_true((down->boxes[node_at(graph, "l.h")].x0 < down->boxes[node_at(graph, "r.h")].x0) ==
                (down->boxes[node_at(graph, "z.h")].x0 < down->boxes[node_at(graph, "y.h")].x0));
  spec = (InclineLayoutSpec){.scope = INCLINE_SCOPE_INCLUDERS, .centre = node_at(graph, "y.h")};
  g_autoptr(InclineScene) up = incline_lay_out(analysis, &spec);
  g_assert_cmpuint(up->n_boxes, ==, 4);
  g_assert_cmpfloat(up->boxes[spec.centre].y1, <, up->boxes[node_at(graph, "r.h")].y0);
  assert_sound(up);
}

static void test_layers_of_tangles(void) {
  for (guint32 seed = 0; seed < 12; seed++) {
    g_autoptr(InclineAnalysis) analysis = analyse_model(SHAPE_TANGLE, 5 + 9 * seed, seed);
    InclineLayoutSpec spec = {
        .layout = INCLINE_LAYOUT_OVERVIEW, .scope = INCLINE_SCOPE_INCLUDES + seed % 2, .centre = seed % 5};
    g_autoptr(InclineScene) scene = incline_lay_out(analysis, &spec);
    for (guint node = 0; node < analysis->graph->n_nodes; node++)
      g_assert_true(node == spec.centre || scene->boxes[node].y0 > scene->boxes[spec.centre].y1);
    assert_sound(scene);
  }
}

static void test_a_hairball_is_thinned(void) {
  g_autoptr(InclineAnalysis) analysis = analyse_model(SHAPE_LAYERS, 400, 1);
  const InclineGraph *graph = analysis->graph;
  g_auto(InclinePicture) picture = lay_out_picture(analysis, overview);
  g_autofree guint8 *is_held = g_new0(guint8, graph->n_nodes);
  guint quiet = INCLINE_NONE, n_drawn = 0;
  for (guint e = 0; e < graph->n_edges; e++) {
    n_drawn += incline_picture_shows_edge(&picture, e);
    is_held[graph->edges[e].to] |= incline_picture_shows_edge(&picture, e);
    quiet = incline_picture_shows_edge(&picture, e) ? quiet : e;
  }
  g_autofree char *figures = g_strdup_printf("%u of %u arrows are drawn.", n_drawn, graph->n_edges);
  assert_contains(picture.scene->omissions, figures);
  for (guint node = 0; node < graph->n_nodes; node++)
    g_assert_true(is_held[node] || incline_graph_edges_of(graph, node, INCLINE_IN).length == 0);
  g_assert_cmpuint(quiet, !=, INCLINE_NONE);
  picture.highlight =
      incline_highlight_new(graph, &(InclineHighlightSpec){.selected = graph->edges[quiet].to});
  g_assert_true(incline_picture_shows_edge(&picture, quiet));
}

static void test_folders(void) {
  g_autoptr(InclineAnalysis) project = analyse_tree(
      "folders", "app/main.c: src/ui/a.h src/ui/b.h; src/ui/a.h: src/db/d.h; src/ui/b.h: src/db/d.h;"
                 "src/ui/c.h:; src/db/d.h: base/e.h; src/db/f.h: src/ui/c.h; src/own.h:; base/e.h:");
  g_autoptr(InclineFolders) folders = incline_folders_new(
      project->graph, NULL, &(InclineFoldersSpec){.opened = (const char *[]){"src", NULL}});
  const InclineGraph *graph = folders->graph;
  g_autoptr(InclineAnalysis) analysis = incline_analysis_new_for_folders(folders);
  g_auto(InclinePicture) picture = lay_out_picture(analysis, overview);
  const InclineScene *scene = picture.scene;
  assert_sound(scene);
  const char *const layers[] = {"app", "src/ui", "src/db", "base"};
  InclineRect frame = g_array_index(scene->plates, InclinePlate, 0).rect;
  for (guint i = 0; i < G_N_ELEMENTS(layers); i++) {
    InclineRect box = scene->boxes[node_at(graph, layers[i])];
    g_assert_true(i == 0 || scene->boxes[node_at(graph, layers[i - 1])].y1 < box.y0);
    g_assert_true(incline_rect_encloses(frame, box) == g_str_has_prefix(layers[i], "src/"));
  }
  g_assert_cmpstr(incline_scene_get_name(scene, node_at(graph, "src/ui")), ==, "ui/");
  g_assert_cmpstr(incline_scene_get_name(scene, node_at(graph, "src")), ==, "own files");
  g_assert_cmpuint(scene->n_groups, ==, 1);
  g_assert_cmpstr(scene->groups[0].key, ==, "src");
  g_assert_cmpuint(scene->groups[0].n_files, ==, 6);
  g_assert_cmpint(incline_picture_hit(&picture, incline_rect_centre(scene->groups[0].box), 4).kind, ==,
                  INCLINE_HIT_GROUP);
  for (guint e = 0; e < graph->n_edges; e++) {
    InclineHit hit = incline_picture_hit(&picture, incline_rect_centre(scene->counts[e]), 4);
    g_assert_true(hit.kind == INCLINE_HIT_EDGE && hit.index == e);
  }
  g_autofree char *legend = read_legend(&picture, TRUE);
  assert_contains(legend, "|Number of includes|Against the layers|");
}

static void test_nothing_to_show(void) {
  g_autoptr(InclineAnalysis) analysis = analyse_example("main_8c__incl.map");
  g_autoptr(GArray) none = g_array_new(FALSE, FALSE, sizeof(guint));
  g_auto(InclinePicture) picture =
      lay_out_picture(analysis, (InclineLayoutSpec){.layout = INCLINE_LAYOUT_OVERVIEW, .nodes = none});
  g_assert_cmpuint(picture.scene->n_boxes, ==, 0);
  g_autoptr(Image) image = paint_picture(&picture);
  g_assert_cmphex(image_get_pixel(image, 440, 345), ==, 0xffffffff);
}

int main(int argc, char **argv) {
  support_init(&argc, &argv);
  g_test_add_func("/overview/maps-keep-their-rows", test_maps_keep_their_rows);
  g_test_add_func("/overview/sideways", test_a_sideways_map);
  g_test_add_func("/overview/uses-the-room", test_it_uses_the_room);
  g_test_add_func("/overview/deep", test_a_deep_map_is_packed);
  g_test_add_func("/overview/namesakes", test_namesakes);
  g_test_add_func("/overview/hiding-closes-gaps", test_hiding_closes_gaps);
  g_test_add_func("/overview/file-of-a-project", test_a_file_of_a_project);
  g_test_add_func("/overview/layers-of-tangles", test_layers_of_tangles);
  g_test_add_func("/overview/hairball", test_a_hairball_is_thinned);
  g_test_add_func("/overview/folders", test_folders);
  g_test_add_func("/overview/nothing-to-show", test_nothing_to_show);
  return g_test_run();
}

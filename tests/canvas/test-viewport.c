/* What is in view, without a display. */
#include "generate.h"
#include "incline-layout.h"
#include "incline-viewport.h"
#include "support.h"

enum { WIDTH = 880, HEIGHT = 650 };

static InclineScene *lay_out(InclineGraph *graph, InclineLayout layout, double width) {
  g_autoptr(InclineAnalysis) analysis = incline_analysis_new(graph, NULL);
  return incline_lay_out(analysis, &(InclineLayoutSpec){.layout = layout, .width = width, .height = HEIGHT});
}

static InclineViewport *open_scene(InclineScene *scene) {
  InclineViewport *viewport = incline_viewport_new();
  incline_viewport_open_scene(viewport, scene, scene->graph->root);
  incline_viewport_set_size(viewport, WIDTH, HEIGHT);
  return viewport;
}

static InclineGraph *load_layers(guint n_files) {
  g_autoptr(Model) model = model_new(SHAPE_LAYERS, n_files, 1);
  g_autofree char *text = model_to_map(model, TRUE);
  return load_text("layers__incl.map", text);
}

static void test_small_map_opens_whole(void) {
  g_autoptr(InclineGraph) graph = load_path(example_path("log_8h__incl.map"));
  g_autoptr(InclineScene) scene = lay_out(graph, INCLINE_LAYOUT_RECORDED, 0);
  g_autoptr(InclineViewport) viewport = open_scene(scene);
  g_assert_true(incline_viewport_shows_all(viewport));
  g_assert_cmpfloat(incline_viewport_get_scale(viewport), ==, 1);
}

/* Centred on the root, the view would hold none of the names, which lie to one side of it. */
static void test_first_screen_holds_the_most_names(void) {
  for (int side = -1; side <= 1; side += 2) {
    g_autoptr(GString) text =
        g_string_new("<map id=\"a.c\"><area id=\"node1\" coords=\"2950,5,3050,32\">"
                     "<area coords=\"5,80,105,107\"><area coords=\"5900,80,6000,107\">");
    for (int i = 0; i < 6; i++) {
      int x = 2950 + side * (620 + i % 3 * 120), y = 80 + i / 3 * 75;
      g_string_append_printf(text, "<area href=\"$h%d_8h.html\" coords=\"%d,%d,%d,%d\">", i, x, y, x + 100,
                             y + 27);
    }
    g_autoptr(InclineGraph) graph = load_text("a__incl.map", g_string_append(text, "</map>")->str);
    g_autoptr(InclineScene) scene = lay_out(graph, INCLINE_LAYOUT_RECORDED, 0);
    g_autoptr(InclineViewport) viewport = open_scene(scene);
    g_assert_cmpfloat(incline_viewport_get_scale(viewport) * scene->text_size, >=, 10);
    g_assert_cmpfloat(incline_viewport_get_scale(viewport) * scene->text_size, <, 11);
    for (guint node = 0; node < graph->n_nodes; node++)
      g_assert_cmpint(incline_rect_encloses(incline_viewport_get_visible(viewport), scene->boxes[node]), ==,
                      graph->nodes[node].name != NULL);
  }
}

static void test_page_scrolls_down_only(void) {
  g_autoptr(InclineGraph) graph = load_layers(1000);
  g_autoptr(InclineScene) scene = lay_out(graph, INCLINE_LAYOUT_OVERVIEW, WIDTH);
  g_autoptr(InclineViewport) viewport = open_scene(scene);
  incline_viewport_pan(viewport, 300, -300);
  g_assert_cmpfloat(incline_viewport_get_scale(viewport), ==, 1);
  g_assert_cmpfloat(incline_point_distance(incline_viewport_get_origin(viewport), (InclinePoint){0}), ==, 0);
  incline_viewport_pan(viewport, 0, 1e6);
  g_assert_cmpfloat(incline_viewport_get_visible(viewport).y1, ==, scene->bounds.y1);

  incline_viewport_pan(viewport, 0, 200 - incline_viewport_get_origin(viewport).y);
  incline_viewport_set_size(viewport, WIDTH - 100, HEIGHT - 50);
  g_autoptr(InclineScene) narrower = lay_out(graph, INCLINE_LAYOUT_OVERVIEW, WIDTH - 100);
  incline_viewport_replace_scene(viewport, narrower);
  g_assert_cmpfloat(incline_viewport_get_scale(viewport), ==, 1);
  g_assert_cmpfloat(incline_point_distance(incline_viewport_get_origin(viewport), (InclinePoint){0, 200}), ==,
                    0);
}

static void test_names_never_shrink_with_the_window(void) {
  g_autoptr(InclineGraph) graph = load_layers(30);
  g_autoptr(InclineScene) scene = lay_out(graph, INCLINE_LAYOUT_OVERVIEW, WIDTH);
  g_autoptr(InclineViewport) viewport = open_scene(scene);
  incline_viewport_fit(viewport);
  incline_viewport_set_size(viewport, WIDTH / 2, HEIGHT / 2);
  g_assert_cmpfloat(incline_viewport_get_scale(viewport), ==, 1);
}

static void test_resizing_keeps_a_map_in_sight(void) {
  g_autoptr(InclineGraph) graph =
      load_text("a__incl.map", "<map id=\"a.c\"><area id=\"node1\" coords=\"5,5,105,32\">"
                               "<area coords=\"5900,900,6000,927\"></map>");
  g_autoptr(InclineScene) scene = lay_out(graph, INCLINE_LAYOUT_RECORDED, 0);
  g_autoptr(InclineViewport) viewport = open_scene(scene);
  incline_viewport_set_size(viewport, WIDTH / 2, HEIGHT / 2);
  g_assert_true(incline_rect_encloses(incline_viewport_get_visible(viewport), scene->boxes[graph->root]));
  incline_viewport_set_size(viewport, 2 * WIDTH, 2 * HEIGHT);
  g_assert_cmpfloat_with_epsilon(incline_rect_centre(incline_viewport_get_visible(viewport)).y,
                                 incline_rect_centre(scene->bounds).y, 2);
}

int main(int argc, char **argv) {
  support_init(&argc, &argv);
  g_test_add_func("/viewport/small-map-opens-whole", test_small_map_opens_whole);
  g_test_add_func("/viewport/first-screen", test_first_screen_holds_the_most_names);
  g_test_add_func("/viewport/page-scrolls-down-only", test_page_scrolls_down_only);
  g_test_add_func("/viewport/names-never-shrink", test_names_never_shrink_with_the_window);
  g_test_add_func("/viewport/resizing-keeps-a-map-in-sight", test_resizing_keeps_a_map_in_sight);
  return g_test_run();
}

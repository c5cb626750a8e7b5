#include "incline-chain.h"
#include "scenes.h"

static InclineLayoutSpec focus_on(const InclineAnalysis *analysis, const char *path) {
  return (InclineLayoutSpec){.layout = INCLINE_LAYOUT_FOCUS, .centre = node_at(analysis->graph, path)};
}

static int compare_places(gconstpointer a, gconstpointer b, gpointer data) {
  const InclineScene *scene = data;
  guint first = *(const guint *)a, second = *(const guint *)b;
  int order = INCLINE_COMPARE(scene->boxes[first].y0, scene->boxes[second].y0);
  return order ? order : g_strcmp0(node_label(scene->graph, first), node_label(scene->graph, second));
}

/* From the top down, and each line by name. */
static char *describe_boxes(const InclineScene *scene) {
  g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint node = 0; node < scene->graph->n_nodes; node++)
    if (incline_scene_shows(scene, node))
      g_array_append_val(nodes, node);
  g_array_sort_with_data(nodes, compare_places, (gpointer)scene);
  return describe_nodes(scene->graph, nodes);
}

static void test_neighbours(void) {
  g_autoptr(InclineAnalysis) analysis = analyse_example("main_8c__incl.map");
  InclineLayoutSpec spec = focus_on(analysis, "log.h");
  spec.hide_system = TRUE;
  g_autoptr(InclineScene) scene = incline_lay_out(analysis, &spec);
  assert_text(describe_boxes(scene), "journal.h main.c uplink.h log.h clock.h");
  g_assert_cmpuint(scene->routes[edge_between(scene->graph, "main.c", "log.h")].length, >, 0);
  assert_sound(scene);
}

static void test_without_implied_includes(void) {
  g_autoptr(InclineAnalysis) analysis = analyse_example("main_8c__incl.map");
  InclineLayoutSpec spec = focus_on(analysis, "main.c");
  spec.hide_implied = TRUE;
  g_auto(InclinePicture) picture = lay_out_picture(analysis, spec);
  assert_text(describe_boxes(picture.scene), "main.c station.h stdlib.h");
  assert_text(incline_picture_describe_omissions(&picture), "Implied includes are hidden.");
}

static void test_it_holds_a_chain(void) {
  g_autoptr(InclineAnalysis) analysis = analyse_example("main_8c__incl.map");
  InclineLayoutSpec spec = focus_on(analysis, "time.h");
  g_autoptr(GArray) chain = incline_chain_find(analysis->graph, NULL, INCLINE_NONE, spec.centre);
  spec.kept = chain;
  spec.hide_system = TRUE;
  g_autoptr(InclineScene) scene = incline_lay_out(analysis, &spec);
  assert_text(describe_boxes(scene), "main.c options.h clock.h time.h");
}

static InclineAnalysis *analyse_crowd(void) {
  static const char *const folders[] = {"back/cl", "back/neon", "back/zeta", "core"};
  g_autoptr(GString) files = g_string_new("hub.h: leaf.h; leaf.h:; lone/one.h: hub.h;");
  for (guint i = 0; i < 160; i++)
    g_string_append_printf(files, "%s/file%u.h: hub.h;", folders[i % 4], i);
  return analyse_tree("crowd", files->str);
}

static void test_a_crowd_is_grouped(void) {
  g_autoptr(InclineAnalysis) analysis = analyse_crowd();
  InclineLayoutSpec spec = focus_on(analysis, "hub.h");
  spec.hide_implied = TRUE;
  g_auto(InclinePicture) closed = lay_out_picture(analysis, spec);
  const InclineScene *scene = closed.scene;
  assert_sound(scene);
  assert_text(describe_boxes(scene), "one.h hub.h leaf.h");
  g_autoptr(GString) groups = g_string_new(NULL);
  for (guint i = 0; i < scene->n_groups; i++)
    g_string_append_printf(groups, "%s%u ", scene->groups[i].title, scene->groups[i].n_files);
  g_assert_cmpstr(groups->str, ==, "back/cl/40 back/neon/40 back/zeta/40 core/40 ");
  g_assert_cmpfloat(scene->bounds.y1, ==, 690);
  g_assert_cmpfloat(incline_rect_height(scene->boxes[spec.centre]), <, 2 * scene->text_size);

  InclineHit hit = incline_picture_hit(&closed, incline_rect_centre(scene->groups[2].box), 4);
  g_assert_true(hit.kind == INCLINE_HIT_GROUP && hit.index == 2);
  spec.opened = (char *[]){scene->groups[2].key, NULL};
  g_autoptr(InclineScene) open = incline_lay_out(analysis, &spec);
  assert_sound(open);
  g_assert_cmpuint(open->n_boxes, ==, 43);
  g_assert_true(open->groups[3].is_open);
  g_assert_cmpstr(open->groups[3].key, ==, spec.opened[0]);
  /* One band holds all that are one step away. */
  InclineRect band = g_array_index(open->plates, InclinePlate, 0).rect;
  g_assert_true(incline_rect_encloses(band, open->boxes[node_at(open->graph, "back/zeta/file2.h")]));
  g_assert_true(incline_rect_encloses(band, open->groups[0].box));
  g_assert_false(incline_rect_overlaps(band, open->boxes[spec.centre]));
}

static void test_a_cut_is_not_grouped(void) {
  g_autoptr(InclineAnalysis) before = analyse_crowd();
  guint cut = edge_between(before->graph, "back/cl/file0.h", "hub.h");
  g_autoptr(InclineMask) mask = incline_mask_new_without(before->graph, NULL, cut);
  g_autoptr(InclineAnalysis) after = incline_analysis_new(before->graph, mask);
  g_auto(InclinePicture) picture = lay_out_picture(after, focus_on(after, "hub.h"));
  g_assert_true(incline_picture_shows_node(&picture, before->graph->edges[cut].from));
  g_assert_true(incline_picture_shows_edge(&picture, cut));
}

static void test_a_crowd_without_folders(void) {
  g_autoptr(InclineAnalysis) analysis = analyse_model(SHAPE_FAN_IN, 100, 1);
  g_autoptr(InclineScene) scene = incline_lay_out(
      analysis, &(InclineLayoutSpec){.layout = INCLINE_LAYOUT_FOCUS, .centre = analysis->graph->root});
  guint n_files = scene->n_boxes;
  for (guint i = 0; i < scene->n_groups; i++)
    n_files += scene->groups[i].n_files;
  g_assert_cmpuint(n_files, ==, 99);
  g_assert_cmpfloat(scene->bounds.y1, ==, 690);
  assert_sound(scene);
}

static void test_many_side_edges_are_quiet(void) {
  g_autoptr(GString) files = g_string_new(NULL);
  for (guint from = 0; from < 14; from++) {
    g_string_append_printf(files, ";%u.h:", from);
    for (guint to = from + 1; to < 14; to++)
      g_string_append_printf(files, " %u.h", to);
  }
  g_autoptr(InclineAnalysis) analysis = analyse_tree("dense", files->str);
  const InclineGraph *graph = analysis->graph;
  g_auto(InclinePicture) picture = lay_out_picture(analysis, focus_on(analysis, "0.h"));
  assert_sound(picture.scene);
  assert_contains(picture.scene->omissions, "hidden");
  g_assert_true(incline_picture_shows_edge(&picture, edge_between(graph, "0.h", "2.h")));
  g_assert_false(incline_picture_shows_edge(&picture, edge_between(graph, "1.h", "2.h")));
  /* An export says so even without a key. */
  assert_text(read_legend(&picture, FALSE), "Arrows between neighbours are hidden.|");
  picture.highlight =
      incline_highlight_new(graph, &(InclineHighlightSpec){.selected = node_at(graph, "1.h")});
  g_assert_true(incline_picture_shows_edge(&picture, edge_between(graph, "1.h", "2.h")));
}

static void test_tangles(void) {
  for (guint32 seed = 0; seed < 24; seed++) {
    g_autoptr(InclineAnalysis) analysis =
        analyse_model(seed % 2 ? SHAPE_TANGLE : SHAPE_LAYERS, 20 + 12 * seed, seed);
    InclineLayoutSpec spec = {
        .layout = INCLINE_LAYOUT_FOCUS, .centre = seed % 19, .depth = 1 + seed % 3, .width = 400 + 40 * seed};
    g_autoptr(InclineScene) scene = incline_lay_out(analysis, &spec);
    assert_sound(scene);
  }
}

int main(int argc, char **argv) {
  support_init(&argc, &argv);
  g_test_add_func("/focus/neighbours", test_neighbours);
  g_test_add_func("/focus/implied", test_without_implied_includes);
  g_test_add_func("/focus/chain", test_it_holds_a_chain);
  g_test_add_func("/focus/crowd", test_a_crowd_is_grouped);
  g_test_add_func("/focus/cut", test_a_cut_is_not_grouped);
  g_test_add_func("/focus/crowd-without-folders", test_a_crowd_without_folders);
  g_test_add_func("/focus/side-edges", test_many_side_edges_are_quiet);
  g_test_add_func("/focus/tangles", test_tangles);
  return g_test_run();
}

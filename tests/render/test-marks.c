#include "incline-comparison.h"
#include "incline-curve.h"
#include "incline-look.h"
#include "scenes.h"

static const char files[] = "a.c: big.h both.h ?maybe.h; big.h: only.h both.h; only.h:; both.h:; maybe.h:";

static InclinePicture draw_source(InclineAnalysis *analysis) {
  return lay_out_picture(analysis, (InclineLayoutSpec){.scope = INCLINE_SCOPE_INCLUDES,
                                                       .centre = node_at(analysis->graph, "a.c")});
}

static InclineColour read_fill(const InclinePicture *picture, const char *path) {
  g_autoptr(Image) image = paint_picture(picture);
  return image_get_fill(image, picture->scene->boxes[node_at(picture->scene->graph, path)]);
}

static InclineEdgeStyle get_style(const InclinePicture *picture, const char *from, const char *to) {
  guint edge = edge_between(picture->scene->graph, from, to);
  return incline_look_get_edge_style(picture, incline_look_get_edge_traits(picture->scene, edge),
                                     INCLINE_ROLE_NONE);
}

static void test_a_selected_arrow(void) {
  g_autoptr(InclineAnalysis) analysis = analyse_tree("arrow", files);
  g_auto(InclinePicture) picture = draw_source(analysis);
  guint edge = edge_between(analysis->graph, "a.c", "big.h"), n_points = 0;
  const InclinePoint *points = incline_scene_get_route(picture.scene, edge, &n_points);
  InclineHit hit = incline_picture_hit(&picture, incline_curve_find_point(points, n_points, 0.7), 4);
  g_assert_true(hit.kind == INCLINE_HIT_EDGE && hit.index == edge);
  g_assert_cmpint(incline_picture_hit(&picture, (InclinePoint){1, 1}, 4).kind, ==, INCLINE_HIT_NOTHING);
  g_assert_cmpint(incline_picture_hit(&picture, points[n_points - 1], 4).kind, ==, INCLINE_HIT_NODE);

  g_autoptr(GArray) only_through = incline_cuts_list_only_through(analysis->graph, NULL, edge);
  picture.highlight = incline_highlight_new_for_edge(analysis->graph, edge, only_through);
  g_assert_cmphex(read_fill(&picture, "only.h"), ==, picture.palette->chain.fill);
  g_assert_cmphex(read_fill(&picture, "both.h"), ==, picture.palette->linked.fill);
  g_autofree char *legend = read_legend(&picture, TRUE);
  assert_contains(legend, "a.c:2: #include \"big.h\"|Selected|Comes in only through it|");
}

static void test_conditions(void) {
  g_autoptr(InclineAnalysis) analysis = analyse_tree("conditions", files);
  g_auto(InclinePicture) picture = draw_source(analysis);
  g_assert_cmpint(get_style(&picture, "a.c", "maybe.h").badge, ==, INCLINE_BADGE_CONDITION);
  g_assert_cmpint(get_style(&picture, "a.c", "big.h").badge, ==, INCLINE_BADGE_NONE);
  g_autofree char *legend = read_legend(&picture, TRUE);
  assert_contains(legend, "Under an #if|");
  g_autofree char *note = read_legend(&picture, FALSE);
  g_assert_null(strstr(note, "#if"));
}

static void test_what_if(void) {
  g_autoptr(InclineAnalysis) before = analyse_tree("what-if", files);
  InclineGraph *graph = before->graph;
  g_autoptr(InclineMask) mask = incline_mask_new_without(graph, NULL, edge_between(graph, "a.c", "big.h"));
  g_autoptr(InclineAnalysis) after = incline_analysis_new(graph, mask);
  g_auto(InclinePicture) picture = draw_source(after);
  g_assert_cmpint(get_style(&picture, "a.c", "big.h").badge, ==, INCLINE_BADGE_STRUCK_OUT);
  g_assert_cmpint(picture.scene->losses[node_at(graph, "only.h")], ==, INCLINE_LOSS_NOT_INCLUDED);
  g_assert_cmphex(read_fill(&picture, "only.h"), !=, picture.palette->linked.fill);
  g_assert_cmphex(read_fill(&picture, "both.h"), ==, picture.palette->linked.fill);
  g_autofree char *legend = read_legend(&picture, FALSE);
  assert_contains(legend, "What if");
  assert_contains(legend, "4 of 6 lines");
  assert_contains(legend, "|a.c:2: #include \"big.h\"|");
  assert_text(
      read_title(&picture),
      "What if: cutting 1 include saves 4 of 6 lines (67%)|a.c|Include graph · 5 files · 2 no longer included|");
}

static void test_a_selected_cut(void) {
  g_autoptr(InclineAnalysis) before = analyse_tree("cuts", files);
  InclineGraph *graph = before->graph;
  guint edge = edge_between(graph, "a.c", "big.h");
  g_autoptr(InclineMask) first = incline_mask_new_without(graph, NULL, edge);
  g_autoptr(InclineMask) mask = incline_mask_new_without(graph, first, edge_between(graph, "a.c", "both.h"));
  g_autoptr(InclineAnalysis) after = incline_analysis_new(graph, mask);
  g_auto(InclinePicture) picture = draw_source(after);
  InclineColour unfaded = read_fill(&picture, "only.h");
  picture.highlight = incline_highlight_new_for_edge(graph, edge, NULL);
  g_assert_cmphex(read_fill(&picture, "big.h"), ==, picture.palette->removed.fill);
  g_assert_cmphex(read_fill(&picture, "only.h"), ==, unfaded);
  g_autofree char *title = read_title(&picture);
  assert_contains(title, "cutting 2 includes saves 5 of 6 lines");
  g_autofree char *legend = read_legend(&picture, TRUE);
  g_assert_true(g_str_has_prefix(legend, "a.c:2: #include \"big.h\"|alone saves 4 lines (67%)|"
                                         "a.c:3: #include \"both.h\"|alone saves 0 lines (0%)|"));
  g_assert_true(g_strrstr(legend, "a.c:2:") == legend);
}

static void test_comparison(void) {
  g_autoptr(InclineAnalysis) old = analyse_tree("old", "a.c: gone.h same.h; gone.h:; same.h:");
  g_autoptr(InclineAnalysis) new = analyse_tree("new", "a.c: fresh.h same.h; fresh.h: same.h; same.h:");
  g_autoptr(InclineComparison) comparison = incline_comparison_new(old->graph, new->graph, NULL, NULL, NULL);
  g_autoptr(InclineAnalysis) analysis = incline_analysis_new(comparison->both, NULL);
  g_auto(InclinePicture) picture =
      lay_out_picture(analysis, (InclineLayoutSpec){.layout = INCLINE_LAYOUT_OVERVIEW});
  assert_sound(picture.scene);
  g_assert_cmphex(read_fill(&picture, "fresh.h"), ==, picture.palette->added.fill);
  g_assert_cmphex(read_fill(&picture, "gone.h"), ==, picture.palette->removed.fill);
  /* Shapes tell them apart too. */
  g_assert_cmpint(get_style(&picture, "a.c", "fresh.h").badge, ==, INCLINE_BADGE_ADDED);
  g_assert_cmpint(get_style(&picture, "a.c", "gone.h").badge, ==, INCLINE_BADGE_REMOVED);
  g_assert_cmpint(get_style(&picture, "a.c", "gone.h").line, ==, INCLINE_LINE_DOTTED);
  assert_text(read_legend(&picture, FALSE), "Added|Removed|Added|Removed|");
}

/* Each of many parts swaps one header for another; each user of the system gains one of its headers. */
static InclineAnalysis *analyse_release(gboolean is_new) {
  g_autoptr(GString) text = g_string_new("base.h:; old.h:; new.h: base.h;");
  for (int i = 0; i < 20; i++)
    g_string_append_printf(text, "part%d.c: base.h %s; user%d.c: base.h %s;", i, is_new ? "new.h" : "old.h",
                           i, is_new ? "stdio.h" : "");
  g_string_append(text, is_new ? "fresh.c: fresh.h new.h; fresh.h:" : "");
  return analyse_tree(is_new ? "release2" : "release1", text->str);
}

static void test_many_changes(void) {
  g_autoptr(InclineAnalysis) old = analyse_release(FALSE);
  g_autoptr(InclineAnalysis) new = analyse_release(TRUE);
  g_autoptr(InclineComparison) comparison = incline_comparison_new(old->graph, new->graph, NULL, NULL, NULL);
  const InclineGraph *graph = comparison->both;
  g_autoptr(InclineAnalysis) analysis = incline_analysis_new(comparison->both, NULL);
  g_autoptr(GArray) nodes = g_array_copy(comparison->changed);
  InclineLayoutSpec spec = {.layout = INCLINE_LAYOUT_OVERVIEW, .nodes = nodes};
  g_auto(InclinePicture) picture = lay_out_picture(analysis, spec);
  assert_sound(picture.scene);
  g_assert_cmpuint(picture.scene->n_boxes, ==, 24);
  g_assert_false(incline_picture_shows_node(&picture, node_at(graph, "user0.c")));
  g_assert_true(incline_picture_shows_edge(&picture, edge_between(graph, "part0.c", "new.h")));
  g_assert_true(incline_picture_shows_edge(&picture, edge_between(graph, "part0.c", "old.h")));
  g_assert_true(incline_picture_shows_edge(&picture, edge_between(graph, "fresh.c", "fresh.h")));
  guint quiet = edge_between(graph, "fresh.c", "new.h");
  g_assert_false(incline_picture_shows_edge(&picture, quiet));
  g_assert_true(g_str_has_prefix(picture.scene->omissions, "System headers are left out"));
  assert_contains(picture.scene->omissions, "41 of 42 arrows are drawn");
  picture.highlight =
      incline_highlight_new(graph, &(InclineHighlightSpec){.selected = node_at(graph, "fresh.c")});
  g_assert_true(incline_picture_shows_edge(&picture, quiet));

  spec.width = spec.height = 340;
  g_auto(InclinePicture) narrow = lay_out_picture(analysis, spec);
  g_assert_cmpfloat(narrow.scene->bounds.y1, >, 400);

  g_array_set_size(nodes, 2);
  g_array_index(nodes, guint, 0) = node_at(graph, "part0.c");
  g_array_index(nodes, guint, 1) = node_at(graph, "new.h");
  g_auto(InclinePicture) excerpt = lay_out_picture(analysis, spec);
  g_assert_cmpstr(excerpt.scene->omissions, ==, "Only some of the changes are drawn.");
}

/* Or the tiles of the canvas would show against what is around them. */
static void test_fading_keeps_the_background(void) {
  g_autoptr(InclineAnalysis) analysis = analyse_example("main_8c__incl.map");
  g_auto(InclinePicture) picture =
      lay_out_picture(analysis, (InclineLayoutSpec){.layout = INCLINE_LAYOUT_OVERVIEW});
  picture.highlight = incline_highlight_new(analysis->graph, &(InclineHighlightSpec){.selected = 1});
  for (int i = 0; i < 4; i++) {
    picture.palette = incline_palette_get(i % 2, i / 2);
    g_autoptr(Image) image = paint_picture(&picture);
    g_assert_cmphex(image_get_pixel(image, 0, 0) & 0xffffff, ==, picture.palette->background);
  }
}

static double get_luminance(InclineColour colour) {
  double channels[3];
  for (int i = 0; i < 3; i++)
    channels[i] = pow(((colour >> 8 * i & 0xff) / 255.0 + 0.055) / 1.055, 2.4);
  return 0.0722 * channels[0] + 0.7152 * channels[1] + 0.2126 * channels[2];
}

/* By the contrast that WCAG asks of graphics, on a band, where they are hardest to see. */
static void test_quiet_arrows_in_the_dark(void) {
  g_autoptr(InclineAnalysis) analysis = analyse_tree("dark", files);
  g_auto(InclinePicture) picture = draw_source(analysis);
  picture.palette = incline_palette_get(TRUE, FALSE);
  const guint traits[] = {0, INCLINE_TRAIT_FAR, INCLINE_TRAIT_IMPLIED,
                          INCLINE_TRAIT_PROBABLE | INCLINE_TRAIT_FAR};
  for (guint i = 0; i < G_N_ELEMENTS(traits); i++) {
    InclineColour colour = incline_look_get_edge_style(&picture, traits[i], INCLINE_ROLE_NONE).colour;
    g_assert_cmpfloat((get_luminance(colour) + 0.05) / (get_luminance(picture.palette->band) + 0.05), >=, 3);
  }
}

int main(int argc, char **argv) {
  support_init(&argc, &argv);
  g_test_add_func("/marks/selected-arrow", test_a_selected_arrow);
  g_test_add_func("/marks/conditions", test_conditions);
  g_test_add_func("/marks/what-if", test_what_if);
  g_test_add_func("/marks/comparison", test_comparison);
  g_test_add_func("/marks/selected-cut", test_a_selected_cut);
  g_test_add_func("/marks/many-changes", test_many_changes);
  g_test_add_func("/marks/fading", test_fading_keeps_the_background);
  g_test_add_func("/marks/quiet-arrows-in-the-dark", test_quiet_arrows_in_the_dark);
  return g_test_run();
}

/* What an Overview draws at rest, and how its arrows and those of other layouts are routed. */
#include "incline-curve.h"
#include "scenes.h"

static InclinePicture draw_includes(InclineAnalysis *analysis) {
  return lay_out_picture(analysis, (InclineLayoutSpec){.layout = INCLINE_LAYOUT_OVERVIEW,
                                                       .scope = INCLINE_SCOPE_INCLUDES,
                                                       .centre = node_at(analysis->graph, "a.c")});
}

static gboolean shows(const InclinePicture *picture, const char *from, const char *to) {
  return incline_picture_shows_edge(picture, edge_between(picture->scene->graph, from, to));
}

static void test_implied_arrows_rest(void) {
  g_autoptr(InclineAnalysis) analysis =
      analyse_tree("implied", "a.c: b.h c.h d.h ?e.h; b.h: c.h ?d.h ?e.h; c.h:; d.h:; e.h:");
  g_auto(InclinePicture) picture = draw_includes(analysis);
  g_assert_false(shows(&picture, "a.c", "c.h"));
  g_assert_true(shows(&picture, "a.c", "b.h") && shows(&picture, "b.h", "c.h"));
  /* A way under an #if stands in only for an arrow that is under one too. */
  g_assert_true(shows(&picture, "a.c", "d.h"));
  g_assert_false(shows(&picture, "a.c", "e.h"));
  assert_contains(picture.scene->omissions, "Implied includes are left out. 5 of 7 arrows are drawn");
  picture.highlight = incline_highlight_new(
      analysis->graph, &(InclineHighlightSpec){.selected = node_at(analysis->graph, "a.c")});
  g_assert_true(shows(&picture, "a.c", "c.h") && shows(&picture, "a.c", "e.h"));
}

static void test_an_outside_header_has_one_arrow(void) {
  g_autoptr(InclineAnalysis) analysis =
      analyse_tree("outside", "a.c: l.h r.h; l.h: stdio.h; r.h: deep.h; deep.h: stdio.h");
  g_auto(InclinePicture) picture = draw_includes(analysis);
  g_assert_true(shows(&picture, "deep.h", "stdio.h"));
  g_assert_false(shows(&picture, "l.h", "stdio.h"));
  assert_contains(picture.scene->omissions, "A system header has just one arrow.");
  g_auto(InclinePicture) includers =
      lay_out_picture(analysis, (InclineLayoutSpec){.layout = INCLINE_LAYOUT_OVERVIEW,
                                                    .scope = INCLINE_SCOPE_INCLUDERS,
                                                    .centre = node_at(analysis->graph, "stdio.h")});
  g_assert_true(shows(&includers, "deep.h", "stdio.h") && shows(&includers, "l.h", "stdio.h"));
  g_assert_null(includers.scene->omissions);
}

/* Per node: whether the arrows at rest lead there from the root. */
static guint8 *follow_arrows(const InclinePicture *picture, gboolean only_drawn) {
  const InclineGraph *graph = picture->scene->graph;
  guint8 *reached = g_new0(guint8, graph->n_nodes);
  reached[graph->root] = TRUE;
  for (guint pass = 0; pass < graph->n_nodes; pass++)
    for (guint e = 0; e < graph->n_edges; e++)
      if (!incline_mask_removes(picture->scene->analysis->mask, e) &&
          (!only_drawn || incline_picture_shows_edge(picture, e)))
        reached[graph->edges[e].to] |= reached[graph->edges[e].from];
  return reached;
}

static void assert_nothing_is_cut_off(const InclinePicture *picture) {
  g_autofree guint8 *drawn = follow_arrows(picture, TRUE);
  g_autofree guint8 *all = follow_arrows(picture, FALSE);
  g_assert_cmpmem(drawn, picture->scene->graph->n_nodes, all, picture->scene->graph->n_nodes);
}

static void test_a_what_if_keeps_the_order(void) {
  const InclineLayoutSpec overview = {.layout = INCLINE_LAYOUT_OVERVIEW};
  for (guint32 seed = 0; seed < 16; seed++) {
    g_autoptr(InclineAnalysis) analysis = analyse_model(seed % 2 ? SHAPE_TANGLE : SHAPE_LAYERS, 30, seed);
    InclineGraph *graph = analysis->graph;
    guint struck = 5 * seed % graph->n_edges;
    g_autoptr(InclineMask) mask = incline_mask_new_without(graph, NULL, struck);
    g_autoptr(InclineAnalysis) what_if = incline_analysis_new(graph, mask);
    g_auto(InclinePicture) before = lay_out_picture(analysis, overview);
    g_auto(InclinePicture) after = lay_out_picture(what_if, overview);
    assert_nothing_is_cut_off(&before);
    assert_nothing_is_cut_off(&after);
    assert_sound(after.scene);
    g_assert_true(incline_picture_shows_edge(&after, struck));
    const InclineRect *was = before.scene->boxes, *is = after.scene->boxes;
    for (guint a = 0; a < graph->n_nodes; a++) {
      g_assert_cmpfloat(was[a].y0, ==, is[a].y0);
      for (guint b = 0; b < a; b++)
        g_assert_true(was[a].y0 != was[b].y0 || (was[a].x0 < was[b].x0) == (is[a].x0 < is[b].x0));
    }
  }
}

/* Eight headers that each include one more, recorded so that every two of those arrows cross. */
static void test_boxes_change_places(void) {
  enum { COUNT = 8 };
  g_autoptr(Model) model = model_new(SHAPE_CHAIN, 2 * COUNT + 1, 1);
  g_array_set_size(model->links, 0);
  model->boxes[0] = (InclineRect){5, 5, 105, 30};
  for (guint i = 1; i <= COUNT; i++) {
    model->boxes[i] = (InclineRect){120.0 * i, 80, 120.0 * i + 100, 105};
    model->boxes[COUNT + i] = (InclineRect){120.0 * (COUNT - i), 160, 120.0 * (COUNT - i) + 100, 185};
    g_array_append_vals(model->links, (Link[]){{0, i}, {i, COUNT + i}}, 2);
  }
  g_autofree char *text = model_to_map(model, TRUE);
  g_autoptr(InclineGraph) graph = load_text("crossed__incl.map", text);
  g_autoptr(InclineAnalysis) analysis = incline_analysis_new(graph, NULL);
  g_autoptr(InclineScene) scene = incline_lay_out(
      analysis, &(InclineLayoutSpec){.layout = INCLINE_LAYOUT_OVERVIEW, .width = 2000, .height = 690});
  g_assert_cmpuint(graph->n_edges, ==, model->links->len);
  const InclineRect *boxes = scene->boxes;
  for (const InclineEdge *a = graph->edges; a < graph->edges + graph->n_edges; a++)
    for (const InclineEdge *b = graph->edges; b < a; b++)
      if (a->from != graph->root && b->from != graph->root)
        g_assert_true((boxes[a->from].x0 < boxes[b->from].x0) == (boxes[a->to].x0 < boxes[b->to].x0));
  assert_sound(scene);
}

static void test_dashed_arrows_keep_apart(void) {
  g_autoptr(GString) files = g_string_new("a.c:");
  for (guint i = 0; i < 24; i++)
    g_string_append_printf(files, " a_rather_long_name_%02u.h", i);
  /* Every third name could mean either of two files. */
  for (guint i = 0; i < 24; i++)
    if (i % 3 == 0)
      g_string_append_printf(files, "; x/a_rather_long_name_%02u.h:; y/a_rather_long_name_%02u.h:", i, i);
    else
      g_string_append_printf(files, "; a_rather_long_name_%02u.h:", i);
  g_autoptr(InclineAnalysis) analysis = analyse_tree("dashed", files->str);
  const InclineGraph *graph = analysis->graph;
  g_autoptr(InclineScene) scene = incline_lay_out(
      analysis, &(InclineLayoutSpec){.layout = INCLINE_LAYOUT_FOCUS, .centre = node_at(graph, "a.c")});
  guint n_pairs = 0;
  for (guint dashed = 0; dashed < graph->n_edges; dashed++)
    for (guint solid = 0; solid < graph->n_edges; solid++) {
      if (incline_edge_is_certain(&graph->edges[dashed]) || !incline_edge_is_certain(&graph->edges[solid]))
        continue;
      InclineRoute ours = scene->routes[dashed], theirs = scene->routes[solid];
      guint n_shared = 0;
      for (guint step = 0; step <= 20; step++) {
        InclinePoint point = incline_curve_find_point(scene->points + ours.start, ours.length, step / 20.0);
        n_shared += incline_curve_measure_distance(scene->points + theirs.start, theirs.length, point, 1) < 1;
      }
      g_assert_cmpuint(n_shared, <=, 2);
      n_pairs++;
    }
  g_assert_cmpuint(n_pairs, >=, 8UL * 16);
}

static void test_a_crowd_of_long_arrows(void) {
  g_autoptr(InclineAnalysis) analysis = analyse_model(SHAPE_FAN_IN, 6000, 1);
  const InclineGraph *graph = analysis->graph;
  g_auto(InclinePicture) picture =
      lay_out_picture(analysis, (InclineLayoutSpec){.layout = INCLINE_LAYOUT_OVERVIEW});
  guint hub = 0, n_shown = 0;
  while (incline_graph_edges_of(graph, hub, INCLINE_IN).length < 100)
    hub++;
  picture.highlight = incline_highlight_new(graph, &(InclineHighlightSpec){.selected = hub});
  InclineEdgeList list = incline_graph_edges_of(graph, hub, INCLINE_IN);
  for (guint i = 0; i < list.length; i++)
    n_shown += incline_picture_shows_edge(&picture, list.edges[i]);
  g_assert_cmpuint(n_shown, >, 100);
  g_assert_cmpuint(n_shown, <, list.length);
  g_autofree char *omissions = incline_picture_describe_omissions(&picture);
  assert_contains(omissions, "the longest are left out");
}

/* The arrows between other boxes are not drawn, and so take nothing from those of the selection. */
static void test_a_selection_in_a_large_highlight_shows_its_own(void) {
  g_autoptr(InclineAnalysis) analysis = analyse_model(SHAPE_TANGLE, 6000, 1);
  const InclineGraph *graph = analysis->graph;
  g_auto(InclinePicture) picture =
      lay_out_picture(analysis, (InclineLayoutSpec){.layout = INCLINE_LAYOUT_OVERVIEW});
  const InclineRect *boxes = picture.scene->boxes;
  guint longest = INCLINE_NONE;
  double most = 0;
  for (guint e = 0; e < graph->n_edges; e++) {
    double length = fabs(boxes[graph->edges[e].from].y0 - boxes[graph->edges[e].to].y0);
    if (incline_scene_edge_is_quiet(picture.scene, e) && length > most) {
      longest = e;
      most = length;
    }
  }
  picture.highlight = incline_highlight_new(
      graph, &(InclineHighlightSpec){.selected = graph->edges[longest].from, .transitive = TRUE});
  g_assert_cmpuint(picture.highlight->edges->len, >, 3000);
  g_assert_true(incline_picture_shows_edge(&picture, longest));
  g_autofree char *omissions = incline_picture_describe_omissions(&picture);
  g_assert_null(strstr(omissions, "the longest"));
}

int main(int argc, char **argv) {
  support_init(&argc, &argv);
  g_test_add_func("/calm/implied-arrows-rest", test_implied_arrows_rest);
  g_test_add_func("/calm/outside-header", test_an_outside_header_has_one_arrow);
  g_test_add_func("/calm/what-if-keeps-the-order", test_a_what_if_keeps_the_order);
  g_test_add_func("/calm/boxes-change-places", test_boxes_change_places);
  g_test_add_func("/calm/dashed-arrows-keep-apart", test_dashed_arrows_keep_apart);
  g_test_add_func("/calm/crowd-of-long-arrows", test_a_crowd_of_long_arrows);
  g_test_add_func("/calm/selection-in-a-large-highlight",
                  test_a_selection_in_a_large_highlight_shows_its_own);
  return g_test_run();
}

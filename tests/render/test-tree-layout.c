/* The Tree layout, and the folding that it shares with Overview. */
#include "incline-chain.h"
#include "incline-curve.h"
#include "incline-folds.h"
#include "incline-input.h"
#include "incline-subject.h"
#include "scenes.h"

static const char files[] =
    "a.c: big.h both.h small.h; big.h: only.h both.h; only.h: deep.h; deep.h:; both.h:; "
    "small.h: both.h";

static InclinePicture draw_tree(InclineAnalysis *analysis, InclineLayoutSpec spec) {
  spec.layout = INCLINE_LAYOUT_TREE;
  return lay_out_picture(analysis, spec);
}

static InclineLayoutSpec of_file(const InclineAnalysis *analysis, const char *path, InclineScope scope) {
  return (InclineLayoutSpec){.scope = scope, .centre = node_at(analysis->graph, path)};
}

static const InclineAnnotation *read_box(const InclinePicture *picture, const char *path) {
  return incline_scene_get_annotation(picture->scene, node_at(picture->scene->graph, path));
}

/* "a.c a.c/b.h": each box after its parent's name, in reading order. */
static char *describe_tree(const InclineScene *scene) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < scene->branches->order->len; i++) {
    guint node = g_array_index(scene->branches->order, guint, i),
          parent = scene->branches->chains->parents[node];
    if (parent != INCLINE_NONE)
      g_string_append_printf(text, " %s/", node_label(scene->graph, parent));
    g_string_append(text, node_label(scene->graph, node));
  }
  return g_string_free(text, FALSE);
}

/* Each file has a box or stands in the count of one, and each count is right. */
static void assert_all_are_counted(const InclineScene *scene) {
  g_autofree guint *counts = g_new0(guint, scene->graph->n_nodes);
  for (guint node = 0; node < scene->graph->n_nodes; node++) {
    guint holder = incline_scene_get_fold_of(scene, node);
    g_assert_true(incline_scene_shows(scene, node) == (holder == INCLINE_NONE));
    if (holder != INCLINE_NONE) {
      g_assert_true(incline_scene_shows(scene, holder));
      counts[holder]++;
    }
  }
  for (guint node = 0; node < scene->graph->n_nodes; node++) {
    const InclineAnnotation *annotation = incline_scene_get_annotation(scene, node);
    if (incline_scene_shows(scene, node))
      g_assert_cmpuint(counts[node], ==,
                       annotation->count == INCLINE_FOLD_CLOSED ? annotation->n_counted : 0);
  }
}

/* The lines are level or upright, so two cross just where each one's stretch lies across the other's. */
static gboolean routes_cross(const InclineScene *scene, guint a, guint b) {
  guint n_a = 0, n_b = 0;
  const InclinePoint *p = incline_scene_get_route(scene, a, &n_a),
                     *q = incline_scene_get_route(scene, b, &n_b);
  for (guint i = 0; i + 3 < n_a; i += 3)
    for (guint k = 0; k + 3 < n_b; k += 3) {
      InclineRect level = incline_rect_around(p + i, 4), upright = incline_rect_around(q + k, 4);
      if (level.y0 == level.y1 && upright.x0 == upright.x1 && level.x0 < upright.x0 &&
          upright.x0 < level.x1 && upright.y0 < level.y0 && level.y0 < upright.y1)
        return TRUE;
    }
  return FALSE;
}

static void assert_no_lines_cross(const InclineScene *scene) {
  g_autoptr(GArray) drawn = incline_rect_index_query(scene->edge_index, scene->bounds);
  g_assert_cmpuint(drawn->len, ==, scene->n_boxes - 1);
  for (guint i = 0; i < drawn->len; i++)
    for (guint k = 0; k < drawn->len; k++)
      g_assert_false(routes_cross(scene, g_array_index(drawn, guint, i), g_array_index(drawn, guint, k)));
}

/* Those of a selection too. */
static void assert_no_arrow_hides_a_name(const InclineScene *scene) {
  enum { SAMPLES = 16 };
  for (guint edge = 0; edge < scene->graph->n_edges; edge++) {
    guint n_points = 0;
    const InclinePoint *points = incline_scene_get_route(scene, edge, &n_points);
    for (guint i = 0; i + 3 < n_points; i += 3)
      for (guint k = 0; k < SAMPLES; k++) {
        InclinePoint point = incline_curve_evaluate(points + i, (k + 0.5) / SAMPLES);
        guint node = incline_rect_index_nearest(scene->box_index, point, 0);
        g_assert_true(node == INCLINE_NONE ||
                      incline_rect_distance(incline_rect_grow(scene->boxes[node], -0.01), point) > 0);
        g_assert_cmpfloat(incline_rect_distance(scene->bounds, point), ==, 0);
      }
  }
}

static void assert_boxes_are_apart(const InclineScene *scene) {
  for (guint node = 0; node < scene->graph->n_nodes; node++) {
    if (!incline_scene_shows(scene, node))
      continue;
    InclineRect box = scene->boxes[node];
    g_autoptr(GArray) near = incline_rect_index_query(scene->box_index, incline_rect_grow(box, 2));
    g_assert_cmpuint(near->len, ==, 1);
    g_assert_true(incline_rect_encloses(scene->bounds, box));
    double figures = incline_annotation_measure(incline_scene_get_annotation(scene, node)) * scene->text_size;
    g_assert_cmpfloat(incline_label_get_width(incline_scene_get_label(scene, node)) + figures, <,
                      incline_rect_width(box));
  }
}

static void assert_paths_are_chains(const InclineScene *scene) {
  const InclineGraph *graph = scene->graph;
  for (guint node = 0; node < graph->n_nodes; node++) {
    g_autoptr(GArray) chain = incline_chain_find(graph, NULL, INCLINE_NONE, node);
    for (guint i = 1; chain && i < chain->len; i++)
      g_assert_true(incline_scene_edge_is_branch(scene, incline_graph_find_step(graph, chain, i)));
  }
}

static void test_any_shape_is_sound(void) {
  static const guint sizes[] = {2, 9, 60, 250};
  static const InclinePoint rooms[] = {{880, 690}, {420, 300}, {1920, 1080}};
  for (Shape shape = SHAPE_LAYERS; shape <= SHAPE_TANGLE; shape++)
    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
      g_autoptr(InclineAnalysis) analysis = analyse_model(shape, sizes[i] + 1, 7 + i);
      for (guint k = 0; k < G_N_ELEMENTS(rooms); k++) {
        g_auto(InclinePicture) picture = draw_tree(
            analysis,
            (InclineLayoutSpec){.width = rooms[k].x, .height = rooms[k].y, .unfolds_branches = k == 1});
        assert_all_are_counted(picture.scene);
        assert_boxes_are_apart(picture.scene);
        assert_no_lines_cross(picture.scene);
        assert_no_arrow_hides_a_name(picture.scene);
        if (k == 0)
          assert_paths_are_chains(picture.scene);
      }
    }
}

static InclineAnalysis *analyse_alone(const char *map) {
  g_autofree char *name = g_build_filename("alone", map, NULL);
  g_autoptr(InclineGraph) graph = load_path(copy_to_scratch(example_path(map), name));
  return incline_analysis_new(graph, NULL);
}

static void test_the_path_is_the_chain(void) {
  static const char *const maps[] = {"main_8c__incl.map", "log_8h__dep__incl.map", "clock_8h__dep__incl.map"};
  for (guint i = 0; i < 2 * G_N_ELEMENTS(maps); i++) {
    g_autoptr(InclineAnalysis) analysis = i % 2 ? analyse_alone(maps[i / 2]) : analyse_example(maps[i / 2]);
    g_auto(InclinePicture) picture = draw_tree(analysis, (InclineLayoutSpec){0});
    assert_paths_are_chains(picture.scene);
  }
}

static void test_both_directions(void) {
  g_autoptr(InclineAnalysis) analysis = analyse_tree("directions", files);
  g_auto(InclinePicture) includes = draw_tree(analysis, of_file(analysis, "a.c", INCLINE_SCOPE_INCLUDES));
  assert_text(describe_tree(includes.scene),
              "a.c a.c/big.h big.h/only.h only.h/deep.h a.c/both.h a.c/small.h");
  g_assert_cmpuint(read_box(&includes, "both.h")->n_parents, ==, 3);
  g_autofree char *legend = read_legend(&includes, TRUE);
  assert_contains(legend, "Included by 3 of these files");
  assert_contains(legend, "2 more arrows");

  g_auto(InclinePicture) includers =
      draw_tree(analysis, of_file(analysis, "both.h", INCLINE_SCOPE_INCLUDERS));
  assert_text(describe_tree(includers.scene), "both.h both.h/a.c both.h/big.h both.h/small.h");
  g_assert_cmpuint(read_box(&includers, "a.c")->n_parents, ==, 3);
  g_assert_cmpuint(read_box(&includers, "a.c")->weight, ==, 0);
}

static void test_weight(void) {
  write_scratch("weight/a.c", "#include \"left.h\"\n#include \"right.h\"\n");
  write_scratch("weight/left.h", "#include \"own.h\"\n#include \"shared.h\"\n");
  write_scratch("weight/right.h", "#include \"shared.h\"\n");
  write_scratch("weight/own.h", "int a;\nint b;\nint c;\n");
  write_scratch("weight/shared.h", "int d;\nint e;\n");
  g_autoptr(InclineAnalysis) analysis = analyse_tree("weight", "other.h:");
  g_auto(InclinePicture) picture = draw_tree(analysis, of_file(analysis, "a.c", INCLINE_SCOPE_INCLUDES));
  g_assert_cmpuint(read_box(&picture, "a.c")->weight, ==, 10);
  /* shared.h stands beneath it, but does not come in only through it. */
  g_assert_cmpuint(read_box(&picture, "left.h")->weight, ==, 5);
  g_assert_cmpfloat(read_box(&picture, "left.h")->share, ==, 0.5);
  g_autoptr(Image) image = paint_picture(&picture);
  InclineRect box = picture.scene->boxes[node_at(analysis->graph, "left.h")];
  g_assert_cmphex(image_get_fill(image, box), ==, picture.palette->heavy.fill);
}

static InclineAnalysis *strike_out(InclineAnalysis *analysis, const char *from, const char *to) {
  g_autoptr(InclineMask) mask =
      incline_mask_new_without(analysis->graph, NULL, edge_between(analysis->graph, from, to));
  return incline_analysis_new(analysis->graph, mask);
}

static void test_what_if(void) {
  g_autoptr(InclineAnalysis) analysis = analyse_tree("what-if", files);
  InclineLayoutSpec spec = of_file(analysis, "a.c", INCLINE_SCOPE_INCLUDES);
  g_autoptr(InclineAnalysis) lost = strike_out(analysis, "big.h", "only.h");
  g_auto(InclinePicture) picture = draw_tree(lost, spec);
  assert_text(describe_tree(picture.scene),
              "a.c a.c/big.h big.h/only.h only.h/deep.h a.c/both.h a.c/small.h");
  g_assert_cmpint(picture.scene->losses[node_at(analysis->graph, "deep.h")], ==, INCLINE_LOSS_NOT_INCLUDED);

  /* A file that still arrives moves to its new way, and the cut stays in sight. */
  g_autoptr(InclineAnalysis) kept = strike_out(analysis, "a.c", "both.h");
  g_auto(InclinePicture) moved = draw_tree(kept, spec);
  assert_text(describe_tree(moved.scene),
              "a.c a.c/big.h big.h/only.h only.h/deep.h big.h/both.h a.c/small.h");
  g_assert_cmpuint(read_box(&moved, "both.h")->n_parents, ==, 2);
  g_assert_true(incline_picture_shows_edge(&moved, edge_between(analysis->graph, "a.c", "both.h")));
}

static void test_arrows_can_be_picked(void) {
  g_autoptr(InclineAnalysis) analysis = analyse_tree("picked", files);
  const InclineGraph *graph = analysis->graph;
  InclineLayoutSpec spec = of_file(analysis, "a.c", INCLINE_SCOPE_INCLUDES);
  spec.hide_implied = TRUE;
  g_auto(InclinePicture) picture = draw_tree(analysis, spec);
  picture.hide_implied = TRUE;
  InclineRect box = picture.scene->boxes[node_at(graph, "both.h")];
  InclineHit hit = incline_picture_hit(&picture, (InclinePoint){box.x0 - 5, incline_rect_centre(box).y}, 4);
  g_assert_true(hit.kind == INCLINE_HIT_EDGE && hit.index == edge_between(graph, "a.c", "both.h"));

  guint other = edge_between(graph, "small.h", "both.h"), n_points = 0;
  g_assert_false(incline_picture_shows_edge(&picture, other));
  picture.highlight =
      incline_highlight_new(graph, &(InclineHighlightSpec){.selected = node_at(graph, "small.h")});
  const InclinePoint *points = incline_scene_get_route(picture.scene, other, &n_points);
  hit = incline_picture_hit(&picture, incline_curve_find_point(points, n_points, 0.5), 4);
  g_assert_true(hit.kind == INCLINE_HIT_EDGE && hit.index == other);
}

static guint find_fold(const InclineScene *scene, InclineFoldKind kind, InclineFold state) {
  for (guint node = 0; node < scene->graph->n_nodes; node++)
    if (incline_scene_shows(scene, node) && incline_folds_get(scene, node, kind) == state)
      return node;
  g_assert_not_reached();
}

static void test_large_trees_open_folded(void) {
  g_autoptr(InclineAnalysis) analysis = analyse_model(SHAPE_TANGLE, 3000, 3);
  g_auto(InclinePicture) first = draw_tree(analysis, (InclineLayoutSpec){0});
  g_assert_cmpfloat(first.scene->bounds.y1, ==, INCLINE_USUAL_HEIGHT);
  g_assert_cmpuint(first.scene->n_boxes, >, 40);
  g_autofree char *title = read_title(&first);
  assert_contains(title, "000 files");
  guint node = find_fold(first.scene, INCLINE_FOLD_OF_BRANCH, INCLINE_FOLD_CLOSED);

  g_auto(GStrv) opened = incline_folds_toggle(first.scene, NULL, node, INCLINE_FOLD_OF_BRANCH);
  g_auto(InclinePicture) wider = draw_tree(analysis, (InclineLayoutSpec){.opened = opened});
  assert_all_are_counted(wider.scene);
  g_assert_cmpfloat(wider.scene->text_size, ==, first.scene->text_size);
  for (guint each = 0; each < analysis->graph->n_nodes; each++)
    g_assert_true(
        incline_scene_shows(wider.scene, each) ==
        (incline_scene_shows(first.scene, each) || first.scene->branches->chains->parents[each] == node));

  g_auto(GStrv) closed =
      incline_folds_toggle(wider.scene, (const char *const *)opened, node, INCLINE_FOLD_OF_BRANCH);
  g_auto(InclinePicture) again = draw_tree(analysis, (InclineLayoutSpec){.opened = closed});
  g_assert_cmpuint(again.scene->n_boxes, ==, first.scene->n_boxes);
}

static void test_a_vast_room_does_not_unfold_thousands(void) {
  g_autoptr(InclineAnalysis) analysis = analyse_model(SHAPE_TANGLE, 3000, 3);
  g_auto(InclinePicture) picture = draw_tree(analysis, (InclineLayoutSpec){.width = 8000, .height = 6000});
  g_assert_cmpuint(picture.scene->n_boxes, >, 100);
  g_assert_cmpuint(picture.scene->n_boxes, <, 1000);
  assert_all_are_counted(picture.scene);
}

static void test_a_crowded_root_folds(void) {
  g_autoptr(InclineAnalysis) analysis = analyse_model(SHAPE_FAN_IN, 2002, 3);
  guint root = analysis->graph->root;
  g_auto(InclinePicture) first = draw_tree(analysis, (InclineLayoutSpec){0});
  g_assert_cmpfloat(first.scene->bounds.y1, ==, INCLINE_USUAL_HEIGHT);
  g_assert_cmpuint(find_fold(first.scene, INCLINE_FOLD_OF_BRANCH, INCLINE_FOLD_CLOSED), ==, root);
  assert_all_are_counted(first.scene);
  assert_boxes_are_apart(first.scene);
  /* The one child that has a branch is among those that stay. */
  g_assert_cmpuint(find_fold(first.scene, INCLINE_FOLD_OF_BRANCH, INCLINE_FOLD_OPEN), !=, root);

  g_auto(GStrv) opened = incline_folds_toggle(first.scene, NULL, root, INCLINE_FOLD_OF_BRANCH);
  g_auto(InclinePicture) all = draw_tree(analysis, (InclineLayoutSpec){.opened = opened});
  g_assert_cmpuint(all.scene->n_boxes, ==, analysis->graph->n_nodes);
  g_auto(GStrv) closed =
      incline_folds_toggle(all.scene, (const char *const *)opened, root, INCLINE_FOLD_OF_BRANCH);
  g_auto(InclinePicture) again = draw_tree(analysis, (InclineLayoutSpec){.opened = closed});
  g_assert_cmpuint(again.scene->n_boxes, ==, first.scene->n_boxes);

  /* Selecting a file unfolds the root just if that file is folded into it. */
  for (guint i = 0; i < 2; i++) {
    guint node = g_array_index(all.scene->branches->order, guint, i == 0 ? 1 : all.scene->n_boxes - 1);
    g_autoptr(GArray) kept = g_array_append_val(g_array_new(FALSE, FALSE, sizeof(guint)), node);
    g_auto(InclinePicture) picture = draw_tree(analysis, (InclineLayoutSpec){.kept = kept});
    g_assert_cmpuint(picture.scene->n_boxes, ==, (i == 0 ? first : all).scene->n_boxes);
  }
}

/* Each branch stands out all the way from its parent, although they share that line. */
static void test_a_lit_trunk_reaches_every_branch(void) {
  g_autoptr(InclineAnalysis) analysis = analyse_model(SHAPE_FAN_IN, 40, 3);
  const InclineGraph *graph = analysis->graph;
  g_auto(InclinePicture) picture = draw_tree(analysis, (InclineLayoutSpec){0});
  picture.highlight = incline_highlight_new(graph, &(InclineHighlightSpec){.selected = graph->root});
  g_autoptr(Image) image = paint_picture(&picture);
  InclineEdgeList branches = incline_graph_edges_of(graph, graph->root, INCLINE_OUT);
  for (guint i = 0; i < branches.length; i++) {
    guint n_points = 0;
    const InclinePoint *points = incline_scene_get_route(picture.scene, branches.edges[i], &n_points);
    InclinePoint top_of_elbow = points[n_points - INCLINE_ELBOW_LENGTH];
    g_assert_cmphex(image_get_pixel(image, top_of_elbow.x, top_of_elbow.y - 2) & 0xffffff, ==,
                    picture.palette->outgoing.border);
  }
}

static void test_a_cut_is_unfolded(void) {
  g_autoptr(InclineAnalysis) analysis = analyse_model(SHAPE_LAYERS, 900, 3);
  guint edge = incline_graph_edges_of(analysis->graph, 700, INCLINE_IN).edges[0];
  g_autoptr(InclineMask) mask = incline_mask_new_without(analysis->graph, NULL, edge);
  g_autoptr(InclineAnalysis) what_if = incline_analysis_new(analysis->graph, mask);
  g_auto(InclinePicture) picture = draw_tree(what_if, (InclineLayoutSpec){0});
  g_assert_true(incline_picture_shows_edge(&picture, edge));
}

/* Only b.c gets late.h through switch.h. */
static void test_branches_follow_one_compilation(void) {
  write_scratch("measured/a.c", "#include \"switch.h\"\n#include \"long.h\"\n");
  write_scratch("measured/b.c", "#define B\n#include \"switch.h\"\n");
  write_scratch("measured/switch.h", "#ifdef B\n#include \"late.h\"\n#endif\n");
  write_scratch("measured/long.h", "#include \"longer.h\"\n");
  write_scratch("measured/longer.h", "#include \"late.h\"\n");
  write_scratch("measured/late.h", "int late;\n");
  const char *folder = scratch_path("measured");
  g_autofree char *database =
      g_strdup_printf("[{\"directory\": \"%s\", \"file\": \"a.c\", \"command\": \"cc -c a.c\"},"
                      " {\"directory\": \"%s\", \"file\": \"b.c\", \"command\": \"cc -c b.c\"}]",
                      folder, folder);
  g_autoptr(GError) error = NULL;
  g_autoptr(InclineGraph) graph =
      incline_input_open(write_scratch("measured/compile_commands.json", database),
                         &(InclineReadOptions){.run_compiler = TRUE}, NULL, NULL, &error);
  g_assert_no_error(error);
  g_autoptr(InclineAnalysis) analysis = incline_analysis_new(graph, NULL);
  g_auto(InclinePicture) picture = draw_tree(analysis, of_file(analysis, "a.c", INCLINE_SCOPE_INCLUDES));
  assert_text(describe_tree(picture.scene), "a.c a.c/switch.h a.c/long.h long.h/longer.h longer.h/late.h");
}

static void test_search_unfolds(void) {
  g_autoptr(InclineAnalysis) analysis = analyse_model(SHAPE_LAYERS, 900, 3);
  g_autoptr(GArray) matches =
      g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(guint)), (guint[]){400, 899}, 2);
  InclineSubject subject = {.analysis = analysis,
                            .layout.layout = INCLINE_LAYOUT_TREE,
                            .selection = INCLINE_NO_SELECTION,
                            .matches = matches};
  g_auto(InclinePicture) before = draw_tree(analysis, (InclineLayoutSpec){0});
  g_assert_false(incline_subject_is_shown_by(&subject, before.scene));
  g_auto(InclineLayoutSpec) spec = incline_subject_make_layout_spec(&subject);
  g_auto(InclinePicture) after = draw_tree(analysis, spec);
  g_assert_true(incline_scene_shows(after.scene, 400) && incline_scene_shows(after.scene, 899));
  g_assert_true(incline_subject_is_shown_by(&subject, after.scene));
  g_array_set_size(matches, 1);
  g_assert_false(incline_subject_is_shown_by(&subject, after.scene));
}

static void test_unnamed_boxes_fold(void) {
  static const InclineLayout layouts[] = {INCLINE_LAYOUT_TREE, INCLINE_LAYOUT_OVERVIEW};
  g_autoptr(InclineAnalysis) analysis = analyse_alone("main_8c__incl.map");
  for (guint i = 0; i < G_N_ELEMENTS(layouts); i++) {
    g_auto(InclinePicture) picture = lay_out_picture(analysis, (InclineLayoutSpec){.layout = layouts[i]});
    const InclineScene *scene = picture.scene;
    assert_all_are_counted(scene);
    for (guint node = 0; node < analysis->graph->n_nodes; node++)
      g_assert_true(incline_scene_shows(scene, node) == incline_scene_is_named(scene, node));
    guint node = find_fold(scene, INCLINE_FOLD_OF_UNNAMED, INCLINE_FOLD_CLOSED);
    InclinePoint end = {scene->boxes[node].x1 - 6, incline_rect_centre(scene->boxes[node]).y};
    g_assert_cmpint(incline_picture_hit(&picture, end, 4).kind, ==, INCLINE_HIT_UNNAMED);

    g_auto(GStrv) opened = incline_folds_toggle(scene, NULL, node, INCLINE_FOLD_OF_UNNAMED);
    g_auto(InclinePicture) open =
        lay_out_picture(analysis, (InclineLayoutSpec){.layout = layouts[i], .opened = opened});
    assert_all_are_counted(open.scene);
    g_assert_cmpuint(open.scene->n_boxes, ==,
                     scene->n_boxes + incline_scene_get_annotation(scene, node)->n_counted);
  }
}

static void test_empty_map(void) {
  g_autoptr(InclineGraph) graph = load_text("empty__incl.map", "<map id=\"a.c\" name=\"a.c\">\n</map>\n");
  g_autoptr(InclineAnalysis) analysis = incline_analysis_new(graph, NULL);
  g_auto(InclinePicture) picture = draw_tree(analysis, (InclineLayoutSpec){0});
  g_assert_cmpuint(picture.scene->n_boxes, ==, graph->n_nodes);
  g_assert_cmpfloat(picture.scene->bounds.y1, ==, INCLINE_USUAL_HEIGHT);
}

int main(int argc, char **argv) {
  support_init(&argc, &argv);
  g_test_add_func("/tree-layout/any-shape-is-sound", test_any_shape_is_sound);
  g_test_add_func("/tree-layout/the-path-is-the-chain", test_the_path_is_the_chain);
  g_test_add_func("/tree-layout/both-directions", test_both_directions);
  g_test_add_func("/tree-layout/weight", test_weight);
  g_test_add_func("/tree-layout/what-if", test_what_if);
  g_test_add_func("/tree-layout/arrows-can-be-picked", test_arrows_can_be_picked);
  g_test_add_func("/tree-layout/large-trees-open-folded", test_large_trees_open_folded);
  g_test_add_func("/tree-layout/vast-room", test_a_vast_room_does_not_unfold_thousands);
  g_test_add_func("/tree-layout/a-crowded-root-folds", test_a_crowded_root_folds);
  g_test_add_func("/tree-layout/a-lit-trunk-reaches-every-branch", test_a_lit_trunk_reaches_every_branch);
  g_test_add_func("/tree-layout/a-cut-is-unfolded", test_a_cut_is_unfolded);
  g_test_add_func("/tree-layout/branches-follow-one-compilation", test_branches_follow_one_compilation);
  g_test_add_func("/tree-layout/search-unfolds", test_search_unfolds);
  g_test_add_func("/tree-layout/unnamed-boxes-fold", test_unnamed_boxes_fold);
  g_test_add_func("/tree-layout/empty-map", test_empty_map);
  return g_test_run();
}

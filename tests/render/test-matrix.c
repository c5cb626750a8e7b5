/* The Matrix, and the arrows that are drawn between folders when not all fit. */
#include "incline-matrix-painter.h"
#include "incline-matrix-scene.h"
#include "scenes.h"

static const InclineLayoutSpec matrix_spec = {.layout = INCLINE_LAYOUT_MATRIX};
static const InclinePoint no_shift = {0};

/* Each folder has three headers, which include up to `most` others; mostly those of later folders. */
static InclineAnalysis *analyse_tangle(guint n_folders, gint32 most, guint32 seed) {
  g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
  g_autoptr(GString) files = g_string_new(NULL);
  for (guint file = 0; file < 3 * n_folders; file++) {
    g_string_append_printf(files, "%sfolder%u/f%u.h:", file ? ";" : "", file / 3, file);
    for (gint32 left = g_rand_int_range(dice, 0, most + 1); left > 0; left--) {
      gint32 first = g_rand_int_range(dice, 0, 6) ? (gint32)file : 0;
      gint32 other = g_rand_int_range(dice, first, 3 * (gint32)n_folders);
      g_string_append_printf(files, " folder%d/f%d.h", other / 3, other);
    }
  }
  g_autofree char *name = g_strdup_printf("tangle-%u-%u", n_folders, seed);
  g_autoptr(InclineAnalysis) project = analyse_tree(name, files->str);
  g_autoptr(InclineFolders) folders = incline_folders_new(project->graph, NULL, &(InclineFoldersSpec){0});
  return incline_analysis_new_for_folders(folders);
}

static void assert_hit(const InclineScene *scene, InclinePoint point, InclinePoint shift,
                       InclineHit expected) {
  InclineHit hit = incline_matrix_hit(scene, point, shift, NULL);
  g_assert_cmpint(hit.kind, ==, expected.kind);
  g_assert_cmpuint(hit.index, ==, expected.index);
}

static void test_every_dependency_has_its_cell(void) {
  g_autoptr(InclineAnalysis) analysis = analyse_tangle(20, 5, 1);
  const InclineGraph *graph = analysis->graph;
  g_assert_cmpint(incline_matrix_choose_layout(analysis->folders), ==, INCLINE_LAYOUT_MATRIX);
  g_auto(InclinePicture) picture = lay_out_picture(analysis, matrix_spec);
  const InclineScene *scene = picture.scene;
  g_assert_cmpfloat(scene->bounds.x1, ==, INCLINE_USUAL_WIDTH);
  g_assert_cmpfloat(scene->bounds.y1, ==, INCLINE_USUAL_HEIGHT);
  for (guint e = 0; e < graph->n_edges; e++) {
    const InclineEdge *edge = &graph->edges[e];
    InclineRect cell = incline_scene_get_edge_bounds(scene, e);
    assert_hit(scene, incline_rect_centre(cell), no_shift, (InclineHit){INCLINE_HIT_EDGE, e});
    g_assert_cmpfloat(cell.y0, ==, scene->boxes[edge->from].y0);
    gboolean is_below_diagonal = cell.x0 < incline_matrix_get_cell(scene->matrix, edge->from, edge->from).x0;
    g_assert_true(is_below_diagonal == (edge->mark == INCLINE_MARK_AGAINST_LAYERS));
    g_autofree char *count = g_strdup_printf("%u", edge->count);
    assert_text(
        incline_matrix_describe_cell(scene->matrix, incline_folders_get_dependency(analysis->folders, e)),
        count);
  }
}

static void test_headings_stay_in_view(void) {
  g_autoptr(InclineAnalysis) analysis = analyse_tangle(90, 4, 2);
  g_auto(InclinePicture) picture = lay_out_picture(analysis, matrix_spec);
  const InclineMatrix *matrix = picture.scene->matrix;
  InclineRect view = {600, 700, 600 + INCLINE_USUAL_WIDTH, 700 + INCLINE_USUAL_HEIGHT};
  g_assert_true(incline_rect_encloses(picture.scene->bounds, view));
  InclinePoint shift = incline_matrix_get_shift(matrix, view);
  InclinePoint cell = incline_rect_centre(incline_matrix_get_cell(matrix, 50, 60));
  assert_hit(picture.scene, (InclinePoint){view.x0 + 40, cell.y}, shift, (InclineHit){INCLINE_HIT_NODE, 50});
  assert_hit(picture.scene, (InclinePoint){cell.x + 2, matrix->cells.y0 + shift.y - 3}, shift,
             (InclineHit){INCLINE_HIT_NODE, 60});
  assert_hit(picture.scene, (InclinePoint){view.x0 + 5, cell.y}, shift,
             (InclineHit){INCLINE_HIT_GROUP, matrix->rows[50].opener});
}

static void test_subsystem_and_what_if(void) {
  g_autoptr(InclineAnalysis) project = analyse_tree(
      "subsystem",
      "app/main.c: db/db.h; db/db.c: db/db.h base/a.h base/b.h; db/db.h: base/a.h; base/a.h:; base/b.h:");
  g_autoptr(InclineMask) mask =
      incline_mask_new_without(project->graph, NULL, edge_between(project->graph, "db/db.h", "base/a.h"));
  g_autoptr(InclineFolders) folders =
      incline_folders_new(project->graph, mask, &(InclineFoldersSpec){.subsystem = "db"});
  g_autoptr(InclineAnalysis) analysis = incline_analysis_new_for_folders(folders);
  g_auto(InclinePicture) picture = lay_out_picture(analysis, matrix_spec);
  const InclineMatrix *matrix = picture.scene->matrix;
  g_assert_cmpuint(matrix->n_rows, ==, 4);
  g_assert_cmpuint(matrix->n_columns, ==, 2);
  g_assert_cmpuint(folders->graph->n_edges, ==, 3);
  g_autofree char *legend = read_legend(&picture, TRUE);
  assert_contains(legend, "Left after striking out");
  assert_contains(legend, "Outside the folder");
  g_autofree char *title = read_title(&picture);
  assert_contains(title, "subsystem: db");
}

static gboolean has_arrow_along_layers(const InclinePicture *picture, guint node, InclineDirection direction,
                                       gboolean must_be_drawn) {
  const InclineGraph *graph = picture->scene->graph;
  InclineEdgeList list = incline_graph_edges_of(graph, node, direction);
  for (guint i = 0; i < list.length; i++)
    if (graph->edges[list.edges[i]].mark != INCLINE_MARK_AGAINST_LAYERS &&
        (!must_be_drawn || incline_picture_shows_edge(picture, list.edges[i])))
      return TRUE;
  return FALSE;
}

static void test_arrows_explain_the_layers(void) {
  for (guint32 seed = 0; seed < 6; seed++) {
    g_autoptr(InclineAnalysis) analysis = analyse_tangle(14 + 6 * seed, 6, seed);
    const InclineGraph *graph = analysis->graph;
    g_auto(InclinePicture) picture =
        lay_out_picture(analysis, (InclineLayoutSpec){.layout = INCLINE_LAYOUT_OVERVIEW});
    g_assert_nonnull(picture.scene->omissions);
    for (guint node = 0; node < graph->n_nodes; node++)
      for (InclineDirection direction = INCLINE_OUT; direction <= INCLINE_IN; direction++)
        g_assert_true(has_arrow_along_layers(&picture, node, direction, TRUE) ==
                      has_arrow_along_layers(&picture, node, direction, FALSE));
    for (guint e = 0; e < graph->n_edges; e++) {
      guint back = incline_graph_find_edge(graph, graph->edges[e].to, graph->edges[e].from);
      if (back != INCLINE_NONE && graph->edges[back].count > graph->edges[e].count)
        g_assert_true(incline_picture_shows_edge(&picture, back) || !incline_picture_shows_edge(&picture, e));
    }
  }
}

static void test_a_map_of_folders_has_none(void) {
  g_autoptr(InclineGraph) empty = load_text("dir_1_dep.map", "<map id=\"src\" name=\"src\">\n</map>\n");
  g_autoptr(InclineGraph) full = load_text(
      "dir_2_dep.map",
      "<map id=\"src\" name=\"src\">\n"
      "<area shape=\"rect\" href=\"dir_3.html\" title=\"db\" alt=\"\" coords=\"5,5,77,53\"/>\n"
      "<area shape=\"rect\" href=\"dir_4.html\" title=\"ui\" alt=\"\" coords=\"5,95,77,143\"/>\n</map>\n");
  g_autoptr(InclineComparison) comparison = incline_comparison_new(full, full, NULL, NULL, NULL);
  g_assert_cmpint(comparison->both->kind, ==, INCLINE_KIND_FOLDERS);
  g_assert_false(incline_matrix_suits(comparison->both));
  InclineGraph *graphs[] = {empty, full, comparison->both};
  for (guint i = 0; i < G_N_ELEMENTS(graphs); i++) {
    g_autoptr(InclineAnalysis) analysis = incline_analysis_new(graphs[i], NULL);
    g_auto(InclinePicture) picture = lay_out_picture(analysis, matrix_spec);
    g_assert_cmpint(picture.scene->layout, ==, INCLINE_LAYOUT_OVERVIEW);
    g_assert_cmpuint(picture.scene->n_boxes, ==, graphs[i]->n_nodes);
  }
}

int main(int argc, char **argv) {
  support_init(&argc, &argv);
  g_test_add_func("/matrix/every-dependency-has-its-cell", test_every_dependency_has_its_cell);
  g_test_add_func("/matrix/headings-stay-in-view", test_headings_stay_in_view);
  g_test_add_func("/matrix/subsystem-and-what-if", test_subsystem_and_what_if);
  g_test_add_func("/matrix/arrows-explain-the-layers", test_arrows_explain_the_layers);
  g_test_add_func("/matrix/map-of-folders", test_a_map_of_folders_has_none);
  return g_test_run();
}

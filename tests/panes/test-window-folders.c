/* A project's folders in the window: the matrix, one subsystem, tests, and a large comparison. */
#include "driver.h"
#include "incline-go.h"
#include "support.h"

enum { N_LAYERS = 10 };

/* Each of the folders a to j includes all later ones, from `n_files` headers. One include runs from h up to
 * c, and a test in j includes a. */
static const char *write_layers(const char *name, guint n_files) {
  for (int layer = 'a'; layer < 'a' + N_LAYERS; layer++)
    for (guint file = 0; file < n_files; file++) {
      g_autoptr(GString) text = g_string_new(layer == 'h' && file == 0 ? "#include \"../c/c1.h\"\n" : "");
      for (int lower = layer + 1; lower < 'a' + N_LAYERS; lower++)
        g_string_append_printf(text, "#include \"../%c/%c%u.h\"\n", lower, lower, file);
      g_autofree char *path = g_strdup_printf("%s/%c/%c%u.h", name, layer, layer, file);
      write_scratch(path, text->str);
    }
  g_autofree char *test = g_strconcat(name, "/j/j_test.c", NULL);
  write_scratch(test, "#include \"../a/a0.h\"\n");
  return scratch_path(name);
}

static guint find_box(InclineWindow *window, const char *path) {
  const InclineGraph *graph = window->shown->document->graph;
  for (guint node = 0; node < graph->n_nodes; node++)
    if (g_str_equal(graph->nodes[node].path, path))
      return node;
  return INCLINE_NONE;
}

static guint find_cell(InclineWindow *window, const char *from, const char *to) {
  return incline_graph_find_edge(window->shown->document->graph, find_box(window, from),
                                 find_box(window, to));
}

static void click_in(InclineWindow *window, InclineRect rect) {
  driver_settle(window);
  InclinePoint point = incline_rect_centre(incline_viewport_to_canvas(window->viewport, rect));
  driver_point_at(window->canvas, &point);
  driver_input("click 1");
  driver_settle(window);
}

static void click_cell(InclineWindow *window, const char *from, const char *to) {
  click_in(window, incline_scene_get_edge_bounds(window->shown->picture.scene, find_cell(window, from, to)));
  g_assert_cmpuint(window->shown->selection.edge, ==, find_cell(window, from, to));
}

static void test_matrix(void) {
  InclineWindow *window = driver_open(write_layers("matrix", 2));
  const InclineShown *shown = window->shown;
  g_assert_nonnull(shown->picture.scene->matrix);
  g_assert_true(driver_shows_text(window->panel, "1 of 91 includes runs against the layers."));
  click_cell(window, "h", "c");
  g_assert_nonnull(driver_find(window->panel, INCLINE_TYPE_ROW, "h0.h:1"));
  driver_input("key Right");
  wait_until(shown->selection.edge == find_cell(window, "h", "i"));
  driver_input("key Up");
  wait_until(shown->selection.edge == find_cell(window, "g", "i"));
  driver_input("key Delete");
  wait_until(shown->saving && find_cell(window, "g", "i") == INCLINE_NONE);
  g_assert_cmpuint(shown->project->analysis->mask->removed->len, ==, 2);
  driver_activate(window, "undo-strike");
  wait_until(!shown->saving);

  const InclineScene *scene = shown->picture.scene;
  click_in(window, scene->groups[scene->matrix->rows[find_box(window, "e")].opener].box);
  wait_until(find_box(window, "e/e1.h") != INCLINE_NONE);
  driver_input("key ctrl+f type e1");
  wait_until(incline_picture_get_role(&shown->picture, find_box(window, "e/e1.h")) == INCLINE_ROLE_MATCH);
  driver_click(driver_find(window, GTK_TYPE_LABEL, "Overview"));
  wait_until(!shown->picture.scene->matrix);
  g_assert_cmpuint(find_box(window, "e/e1.h"), !=, INCLINE_NONE);
  driver_close(window);
}

static void test_tests_switch(void) {
  InclineWindow *window = driver_open(write_layers("tests", 2));
  g_assert_cmpuint(find_cell(window, "j", "a"), ==, INCLINE_NONE);
  driver_click(driver_find(window, GTK_TYPE_LABEL, "Without tests"));
  wait_until(find_cell(window, "j", "a") != INCLINE_NONE);
  driver_close(window);
}

static void test_tests_switch_twice(void) {
  InclineWindow *window = driver_open(write_layers("twice", 2));
  GtkCheckButton *check = GTK_CHECK_BUTTON(
      gtk_widget_get_ancestor(driver_find(window, GTK_TYPE_LABEL, "Without tests"), GTK_TYPE_CHECK_BUTTON));
  /* No picture can arrive between these, as the main loop does not run. */
  gtk_check_button_set_active(check, FALSE);
  gtk_check_button_set_active(check, TRUE);
  driver_settle(window);
  g_assert_true(gtk_check_button_get_active(check));
  g_assert_cmpuint(find_cell(window, "j", "a"), ==, INCLINE_NONE);
  driver_close(window);
}

static void test_subsystem(void) {
  InclineWindow *window = driver_open(write_layers("subsystem", 2));
  driver_click(driver_find(window->sidebar, INCLINE_TYPE_ROW, "d"));
  wait_until(find_box(window, "d/d0.h") != INCLINE_NONE);
  g_assert_true(driver_shows_text(window, "Inside d/"));
  g_assert_cmpuint(find_cell(window, "a", "b"), ==, INCLINE_NONE);
  driver_activate(window, "project-page::headers");
  g_autofree char *headers = driver_read_rows(window->tables);
  g_assert_true(g_str_equal(headers, "d0.h|d1.h") || g_str_equal(headers, "d1.h|d0.h"));
  driver_click(driver_find(window, GTK_TYPE_LABEL, "Whole Project"));
  wait_until(driver_find(window->tables, INCLINE_TYPE_ROW, "c1.h"));
  driver_activate(window, "project-page::folders");
  g_assert_cmpuint(find_cell(window, "a", "b"), !=, INCLINE_NONE);
  driver_close(window);
}

static void test_subsystem_narrows_cycles(void) {
  write_scratch("cycles/a/a.h", "#include \"b.h\"\n");
  write_scratch("cycles/a/b.h", "#include \"a.h\"\n");
  write_scratch("cycles/c/c.h", "#include \"../a/a.h\"\n");
  InclineWindow *window = driver_open(scratch_path("cycles"));
  driver_activate(window, "show-folder::c");
  driver_activate(window, "project-page::cycles");
  g_assert_true(driver_shows_text(window->sidebar, "No cycles"));
  driver_click(driver_find(window, GTK_TYPE_LABEL, "Whole Project"));
  wait_until(driver_shows_text(window->sidebar, "1 cycle"));
  driver_close(window);
}

static void test_large_comparison(void) {
  const char *old = write_layers("old", 2), *new = write_layers("new", 20);
  write_scratch("new/j/fresh.h", "#include \"../b/b0.h\"\n");
  InclineWindow *window = driver_open(new);
  incline_go_to_comparison(window->navigator, old);
  driver_settle(window);
  g_assert_nonnull(window->shown->picture.scene->matrix);
  g_autofree char *rows = driver_read_rows(window->panel);
  g_assert_true(g_str_has_prefix(rows, "New dependencies (1)|j|"));
  click_cell(window, "j", "b");
  driver_click(driver_find(window->panel, INCLINE_TYPE_ROW, "fresh.h:1"));
  wait_until(driver_shows_text(window, "Focus on fresh.h"));
  g_assert_true(driver_shows_text(window->panel, "It is new."));
  driver_input("key Escape");
  wait_until(window->shown->picture.scene->matrix);
  driver_close(window);
}

int main(int argc, char **argv) {
  support_init_for_gtk(&argc, &argv);
  driver_start();
  g_test_add_func("/folders/matrix", test_matrix);
  g_test_add_func("/folders/tests-switch", test_tests_switch);
  g_test_add_func("/folders/tests-switch-twice", test_tests_switch_twice);
  g_test_add_func("/folders/subsystem", test_subsystem);
  g_test_add_func("/folders/subsystem-narrows-cycles", test_subsystem_narrows_cycles);
  g_test_add_func("/folders/large-comparison", test_large_comparison);
  return g_test_run();
}

/* The Tree layout, worked with the pointer and the keys. */
#include "driver.h"
#include "generate.h"
#include "incline-captions.h"
#include "support.h"

static const InclineScene *get_scene(InclineWindow *window) {
  return window->shown->picture.scene;
}

static gboolean has_box(InclineWindow *window, const char *name) {
  return incline_scene_shows(get_scene(window), node_named(get_scene(window)->graph, name));
}

static InclineWindow *open_tree(const char *path) {
  InclineWindow *window = driver_open(path);
  driver_input("key F7");
  wait_until(window->shown->layout.layout == INCLINE_LAYOUT_TREE);
  driver_settle(window);
  return window;
}

static void press(InclineWindow *window, const char *keys, const char *then_selected) {
  driver_input("key %s", keys);
  driver_settle(window);
  g_assert_cmpstr(driver_get_selected(window), ==, then_selected);
}

/* From the left end of the box, or if negative from its right end. */
static void click_beside_end(InclineWindow *window, const char *name, double offset) {
  const InclineScene *scene = get_scene(window);
  InclineRect box =
      incline_viewport_to_canvas(window->viewport, scene->boxes[node_named(scene->graph, name)]);
  driver_point_at(window->canvas,
                  &(InclinePoint){(offset > 0 ? box.x0 : box.x1) + offset, incline_rect_centre(box).y});
  driver_input("click 1");
  driver_settle(window);
}

static void test_keys(void) {
  InclineWindow *window = open_tree(example_path("main_8c__incl.map"));
  press(window, "Home", "main.c");
  driver_point_at_box(window, "gauge.h");
  driver_input("click 1");
  press(window, "Left", "gauge.h");
  g_assert_false(has_box(window, "serial.h"));
  g_autofree char *spoken = incline_caption_describe_selection(get_scene(window), window->shown->selection);
  assert_contains(spoken, "Level 3, beneath station.h");
  assert_contains(spoken, "boxes are folded into it");
  press(window, "Right", "gauge.h");
  g_assert_true(has_box(window, "serial.h"));
  press(window, "Right", "reading.h");
  press(window, "Up", "gauge.h");
  press(window, "Down", "reading.h");
  driver_point_at_box(window, "termios.h");
  driver_input("click 1");
  press(window, "Left", "serial.h");
  driver_close(window);
}

static void test_folding_by_pointer(void) {
  InclineWindow *window = open_tree(example_path("main_8c__incl.map"));
  driver_point_at_box(window, "termios.h");
  driver_input("click 1");
  click_beside_end(window, "gauge.h", 8);
  g_assert_false(has_box(window, "termios.h"));
  g_assert_cmpstr(driver_get_selected(window), ==, "gauge.h");
  click_beside_end(window, "gauge.h", -8);
  g_assert_true(has_box(window, "termios.h"));

  /* An elbow is its include, which can be struck out. */
  InclineRect box = incline_viewport_to_canvas(
      window->viewport, get_scene(window)->boxes[node_named(get_scene(window)->graph, "termios.h")]);
  driver_point_at(window->canvas, &(InclinePoint){box.x0 - 5, incline_rect_centre(box).y});
  driver_input("click 1 key Delete");
  wait_until(get_scene(window)->losses);
  g_assert_cmpint(get_scene(window)->losses[node_named(get_scene(window)->graph, "termios.h")], ==,
                  INCLINE_LOSS_NOT_INCLUDED);
  driver_close(window);
}

static void test_unnamed_boxes(void) {
  InclineWindow *window =
      open_tree(copy_to_scratch(example_path("main_8c__incl.map"), "alone/main_8c__incl.map"));
  for (guint layout = 0; layout < 2; layout++) {
    guint n_boxes = get_scene(window)->n_boxes;
    click_beside_end(window, "serial.h", -8);
    g_assert_cmpuint(get_scene(window)->n_boxes, >, n_boxes);
    g_assert_cmpstr(driver_get_selected(window), ==, "");
    driver_input("key F3");
    wait_until(window->shown->layout.layout == INCLINE_LAYOUT_OVERVIEW);
    driver_settle(window);
  }
  driver_close(window);
}

static void test_search_unfolds(void) {
  g_autoptr(Model) model = model_new(SHAPE_LAYERS, 900, 1);
  g_autofree char *text = model_to_map(model, TRUE);
  InclineWindow *window = open_tree(write_scratch("wide__incl.map", text));
  guint node = 880;
  g_assert_true(incline_viewport_shows_all(window->viewport));
  g_assert_false(incline_scene_shows(get_scene(window), node));
  driver_input("key ctrl+f type part880");
  wait_until(g_strcmp0(window->shown->search, "part880") == 0);
  driver_settle(window);
  g_assert_true(
      incline_rect_encloses(incline_viewport_get_visible(window->viewport), get_scene(window)->boxes[node]));

  /* The search would hold the branch open, so folding that ends it. */
  gtk_widget_activate_action(GTK_WIDGET(window), "win.toggle-branch", "u",
                             get_scene(window)->branches->chains->parents[node]);
  driver_settle(window);
  g_assert_null(window->shown->search);
  g_assert_false(incline_scene_shows(get_scene(window), node));
  driver_close(window);
}

static void test_choice_is_remembered(void) {
  InclineWindow *window = open_tree(example_path("main_8c__incl.map"));
  InclineWindow *second = driver_open(example_path("log_8h__dep__incl.map"));
  g_assert_cmpint(second->shown->layout.layout, ==, INCLINE_LAYOUT_TREE);
  driver_close(second);
  driver_close(window);
}

static void show_file(InclineWindow *window, const char *name) {
  gtk_widget_activate_action(GTK_WIDGET(window), "win.show-project-file", "u",
                             node_named(window->shown->project->graph, name));
  driver_settle(window);
}

static void test_crowded_files_open_here(void) {
  g_autoptr(GString) includes = g_string_new(NULL);
  for (guint i = 0; i < 60; i++) {
    g_autofree char *name = g_strdup_printf("crowd/lib/part%u.h", i);
    write_scratch(name, "");
    g_string_append_printf(includes, "#include \"lib/part%u.h\"\n", i);
  }
  write_scratch("crowd/many.c", includes->str);
  write_scratch("crowd/few.c", "#include \"lib/part1.h\"\n");
  InclineWindow *window = driver_open(scratch_path("crowd"));
  show_file(window, "many.c");
  g_assert_cmpint(window->shown->layout.layout, ==, INCLINE_LAYOUT_TREE);
  show_file(window, "few.c");
  g_assert_cmpint(window->shown->layout.layout, ==, INCLINE_LAYOUT_OVERVIEW);
  driver_close(window);
}

/* A table has the folders behind it, which make no tree. */
static void test_from_a_table(void) {
  write_scratch("table/app/a.c", "#include \"../lib/b.h\"\n");
  write_scratch("table/lib/b.h", "");
  InclineWindow *window = driver_open(scratch_path("table"));
  driver_activate(window, "project-page::headers");
  incline_view_state_select(window->state, node_named(window->shown->project->graph, "b.h"), 0);
  driver_activate(window, "layout::tree");
  g_assert_cmpint(window->shown->layout.layout, ==, INCLINE_LAYOUT_TREE);
  g_assert_true(has_box(window, "a.c"));
  driver_close(window);
}

int main(int argc, char **argv) {
  support_init_for_gtk(&argc, &argv);
  driver_start();
  g_test_add_func("/window-tree/keys", test_keys);
  g_test_add_func("/window-tree/folding-by-pointer", test_folding_by_pointer);
  g_test_add_func("/window-tree/unnamed-boxes", test_unnamed_boxes);
  g_test_add_func("/window-tree/search-unfolds", test_search_unfolds);
  g_test_add_func("/window-tree/choice-is-remembered", test_choice_is_remembered);
  g_test_add_func("/window-tree/crowded-files-open-here", test_crowded_files_open_here);
  g_test_add_func("/window-tree/from-a-table", test_from_a_table);
  return g_test_run();
}

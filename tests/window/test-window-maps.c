/* Several lone maps in one window. */
#include "driver.h"
#include "incline-application.h"
#include "support.h"

static GtkApplication *application;

static const char *save_maps(void) {
  copy_to_scratch(example_path("main_8c__incl.map"), "mail/first.txt");
  copy_to_scratch(example_path("station_8h__incl.map"), "mail/second");
  copy_to_scratch(example_path("log_8h__incl.map"), "mail/third.map");
  write_scratch("mail/letter.txt", "Here are the maps.\n");
  return scratch_path("mail");
}

static const char *get_root(InclineWindow *window) {
  return window->shown->presentation->map->graph->root_name;
}

static void choose_map(InclineWindow *window, const char *title, const char *root) {
  driver_click(driver_find(window->map_list, INCLINE_TYPE_ROW, title));
  wait_until(g_str_equal(get_root(window), root));
  driver_settle(window);
}

static void test_list_and_enter(void) {
  InclineWindow *window = driver_open(save_maps());
  assert_text(driver_read_rows(window->map_list), "log.h|main.c|station.h");
  g_assert_cmpstr(get_root(window), ==, "base/log.h");
  choose_map(window, "main.c", "main.c");

  incline_view_state_select(window->state, node_named(window->shown->document->graph, "gauge.h"), 0);
  driver_activate(window, "open-selection");
  wait_until(incline_banner_get_text(window->message));
  assert_contains(incline_banner_get_text(window->message), "No such map of gauge.h");
  incline_view_state_select(window->state, node_named(window->shown->document->graph, "station.h"), 0);
  gtk_widget_grab_focus(GTK_WIDGET(window->stage));
  driver_input("key Return");
  wait_until(g_str_equal(get_root(window), "app/station.h"));
  driver_settle(window);
  g_assert_true(
      incline_row_get_content(driver_find(window->map_list, INCLINE_TYPE_ROW, "station.h"))->is_current);
  driver_close(window);
}

static void test_one_locate_serves_all(void) {
  InclineWindow *window = driver_open(save_maps());
  choose_map(window, "main.c", "main.c");
  driver_activate(window, "locate");
  driver_choose_file(example_path("../src"));
  wait_until(incline_banner_get_text(window->message));
  assert_contains(incline_banner_get_text(window->message), "Found 10 names");
  driver_activate(window, "back");
  wait_until(g_str_equal(get_root(window), "base/log.h"));
  g_assert_true(incline_graph_is_complete(window->shown->document->graph));
  choose_map(window, "station.h", "app/station.h");
  g_assert_true(incline_graph_is_complete(window->shown->document->graph));
  driver_close_and_keep_work(window);

  window = driver_open(scratch_path("mail"));
  g_assert_cmpstr(get_root(window), ==, "app/station.h");
  g_assert_true(incline_graph_is_complete(window->shown->document->graph));
  driver_input("key ctrl+p");
  wait_until(window->shown->project);
  driver_settle(window);
  g_assert_true(g_str_has_suffix(window->shown->project->graph->sources_folder, "/example/src"));
  g_assert_null(window->map_list);
  driver_activate(window, "back");
  wait_until(window->map_list);
  driver_close(window);
}

static void test_other_sources_are_summed_up_once(void) {
  const char *map = copy_to_scratch(example_path("main_8c__incl.map"), "once/main_8c__incl.map");
  copy_example_sources("other-version");
  edit_file(scratch_path("other-version/base/log.h"), "#include <stdio.h>", "#include <sys/resource.h>");
  InclineWindow *window = driver_open(map);
  driver_activate(window, "locate");
  driver_choose_file(scratch_path("other-version"));
  wait_until(driver_shows_text(window, "These are only probable, because the sources differ"));
  driver_close_and_keep_work(window);

  window = driver_open(map);
  g_assert_true(driver_shows_text(window, "The sources are in"));
  g_assert_false(driver_shows_text(window, "the sources differ"));
  driver_close(window);
}

static void test_comparing(void) {
  InclineWindow *window = driver_open(save_maps());
  choose_map(window, "main.c", "main.c");
  gpointer row = driver_find(window->map_list, INCLINE_TYPE_ROW, "station.h");
  driver_point_at(row, &(InclinePoint){gtk_widget_get_width(row) - 12, 12});
  driver_input("click 1");
  wait_until(window->shown->comparison);
  driver_settle(window);
  g_assert_cmpstr(window->shown->comparison->sides[INCLINE_OLD].graph->root_name, ==, "app/station.h");
  g_assert_cmpstr(window->shown->comparison->sides[INCLINE_NEW].graph->root_name, ==, "main.c");
  choose_map(window, "log.h", "base/log.h");
  g_assert_null(window->shown->comparison);
  driver_close(window);
}

static void test_a_choice_opens_one_window(void) {
  save_maps();
  InclineWindow *window = driver_open(NULL);
  g_autoptr(GFile) first = g_file_new_for_path(scratch_path("mail/first.txt"));
  g_autoptr(GFile) second = g_file_new_for_path(scratch_path("mail/second"));
  g_application_open(G_APPLICATION(application), (GFile *[]){first, second}, 2, "");
  wait_until(window->map_list);
  driver_settle(window);
  g_assert_cmpuint(g_list_length(gtk_application_get_windows(application)), ==, 1);
  assert_text(driver_read_rows(window->map_list), "main.c|station.h");
  driver_close(window);
}

static void test_a_choice_stays_in_its_window(void) {
  save_maps();
  InclineWindow *window = driver_open(example_path("clock_8h__incl.map"));
  g_autoptr(GFile) first = g_file_new_for_path(scratch_path("mail/first.txt"));
  g_autoptr(GFile) second = g_file_new_for_path(scratch_path("mail/second"));
  incline_application_open_from(GTK_APPLICATION_WINDOW(window), (GFile *[]){first, second}, 2);
  wait_until(window->map_list);
  driver_settle(window);
  g_assert_cmpuint(g_list_length(gtk_application_get_windows(application)), ==, 1);
  assert_text(driver_read_rows(window->map_list), "main.c|station.h");
  driver_close(window);
}

static void assert_offers_other_graphs(InclineWindow *window, gboolean expected) {
  static const char *const actions[] = {"open-includes", "open-included-by", "switch-direction-in-menu"};
  incline_view_state_select(window->state, window->shown->document->graph->root, 0);
  driver_settle(window);
  for (guint i = 0; i < G_N_ELEMENTS(actions); i++)
    g_assert_cmpint(g_action_group_get_action_enabled(G_ACTION_GROUP(window), actions[i]), ==, expected);
}

static void test_a_lone_map_offers_no_other(void) {
  InclineWindow *window = driver_open(copy_to_scratch(example_path("main_8c__incl.map"), "lone/saved.txt"));
  assert_offers_other_graphs(window, FALSE);
  g_assert_false(g_action_group_get_action_enabled(G_ACTION_GROUP(window), "open-documentation"));
  driver_activate(window, "locate");
  driver_choose_file(example_path("../src"));
  wait_until(window->shown->document->graph->sources_folder);
  assert_offers_other_graphs(window, TRUE);
  driver_close(window);

  window = driver_open(example_path("main_8c__incl.map"));
  assert_offers_other_graphs(window, TRUE);
  g_assert_true(g_action_group_get_action_enabled(G_ACTION_GROUP(window), "open-documentation"));
  driver_close(window);
}

int main(int argc, char **argv) {
  support_init_for_gtk(&argc, &argv);
  application = driver_start();
  g_test_add_func("/maps/other-sources-are-summed-up-once", test_other_sources_are_summed_up_once);
  g_test_add_func("/maps/list-and-enter", test_list_and_enter);
  g_test_add_func("/maps/one-locate-serves-all", test_one_locate_serves_all);
  g_test_add_func("/maps/a-lone-map-offers-no-other", test_a_lone_map_offers_no_other);
  g_test_add_func("/maps/comparing", test_comparing);
  g_test_add_func("/maps/a-choice-opens-one-window", test_a_choice_opens_one_window);
  g_test_add_func("/maps/a-choice-stays-in-its-window", test_a_choice_stays_in_its_window);
  return g_test_run();
}

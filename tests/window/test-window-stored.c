/* What an earlier window, or an earlier release, has stored. */
#define G_SETTINGS_ENABLE_BACKEND
#include "driver.h"
#include "incline-go.h"
#include "support.h"

#include <gio/gsettingsbackend.h>

static GtkApplication *application;

static const char settings_group[] = "org/incline/Incline";

/* Every key of each release, none at its default. */
#define SETTINGS_OF_0_1                                                                                      \
  "[org/incline/Incline]\nwindow-size=(1100, 700)\nwindow-maximized=true\npanel-width=350\ntheme='dark'\n"   \
  "transitive=true\nhide-system=true\nhide-implied=true\nshow-minimap=false\nfocus-depth=uint32 4\n"
#define SETTINGS_OF_0_2 SETTINGS_OF_0_1 "sidebar-width=300\nlayout='overview'\neditor-command='ed +%l %f'\n"

/* GSettings gives the default for a value that the schema no longer allows. */
static GSettings *open_settings_whole(const char *text) {
  const char *path = write_scratch("settings", text);
  g_autoptr(GSettingsBackend) backend = g_keyfile_settings_backend_new(path, "/", NULL);
  GSettings *settings = g_settings_new_with_backend(INCLINE_APP_ID, backend);
  g_autoptr(GKeyFile) stored = g_key_file_new();
  g_assert_true(g_key_file_load_from_file(stored, path, G_KEY_FILE_NONE, NULL));
  g_auto(GStrv) keys = g_key_file_get_keys(stored, settings_group, NULL, NULL);
  for (char **key = keys; *key; key++) {
    g_autoptr(GVariant) value = g_settings_get_value(settings, *key);
    g_autofree char *expected = g_key_file_get_value(stored, settings_group, *key, NULL);
    assert_text(g_variant_print(value, TRUE), expected);
  }
  return settings;
}

static void test_settings(gconstpointer text) {
  g_autoptr(GSettings) settings = open_settings_whole(text);
  InclineWindow *window = incline_window_new(application, settings);
  int width = 0, height = 0;
  gtk_window_get_default_size(GTK_WINDOW(window), &width, &height);
  g_assert_cmpint(width, ==, 1100);
  g_assert_cmpint(height, ==, 700);
  g_autoptr(GFile) map = g_file_new_for_path(example_path("main_8c__incl.map"));
  incline_window_open(window, map, NULL);
  incline_window_present_when_ready(window);
  driver_settle(window);
  wait_until(gtk_window_is_maximized(GTK_WINDOW(window)));
  const InclineShown *shown = window->shown;
  g_assert_true(shown->transitive && shown->picture.hide_system && shown->picture.hide_implied);
  g_assert_cmpuint(shown->focus_depth, ==, 4);
  g_assert_cmpint(shown->layout.layout, ==,
                  strstr(text, "overview") ? INCLINE_LAYOUT_OVERVIEW : INCLINE_LAYOUT_RECORDED);
  driver_close(window);
}

static void click_text(gpointer root, const char *text) {
  wait_until(driver_find(root, GTK_TYPE_LABEL, text));
  driver_click(driver_find(root, GTK_TYPE_LABEL, text));
}

static void strike_out(InclineWindow *window, const char *from, const char *to) {
  const InclineGraph *graph = window->shown->document->graph;
  incline_view_state_select_edge(
      window->state, incline_graph_find_edge(graph, node_named(graph, from), node_named(graph, to)), 0);
  driver_input("key Delete");
  driver_settle(window);
}

static void test_work_is_found_again(void) {
  const char *map = copy_to_scratch(example_path("main_8c__incl.map"), "mail/saved.txt");
  InclineWindow *window = driver_open(map);
  incline_go_with_folder(window->navigator, example_path("../src"), TRUE);
  driver_settle(window);
  strike_out(window, "log.h", "stdio.h");
  strike_out(window, "station.h", "gauge.h");
  strike_out(window, "journal.h", "page.h");
  driver_close_and_keep_work(window);

  window = driver_open(NULL);
  wait_until(driver_shows_text(window->welcome, "saved.txt"));
  driver_click(driver_find_button(window->welcome, "win.open-uri"));
  wait_until(window->shown->document);
  driver_settle(window);
  assert_contains(incline_banner_get_text(window->resumed), "The sources are in");
  g_assert_true(driver_shows_text(window->what_if_bar, "3 includes"));
  g_assert_true(incline_graph_is_complete(window->shown->document->graph));

  click_text(window->resumed, "Start Afresh");
  wait_until(!window->shown->document->graph->sources_folder);
  driver_settle(window);
  g_assert_false(gtk_widget_get_visible(GTK_WIDGET(window->what_if_bar)));
  driver_close_and_keep_work(window);
  window = driver_open(map);
  g_assert_null(incline_banner_get_text(window->resumed));
  g_assert_null(window->shown->document->graph->sources_folder);
  driver_close(window);
}

int main(int argc, char **argv) {
  support_init_for_gtk(&argc, &argv);
  application = driver_start();
  g_test_add_func("/stored/work-is-found-again", test_work_is_found_again);
  g_test_add_data_func("/stored/settings-of-0.1", SETTINGS_OF_0_1, test_settings);
  g_test_add_data_func("/stored/settings-of-0.2", SETTINGS_OF_0_2, test_settings);
  return g_test_run();
}

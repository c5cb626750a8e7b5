/* A whole documentation folder in the window. */
#include "driver.h"
#include "support.h"

#include <glib/gstdio.h>

#define assert_title(window, text) wait_until(g_str_equal(gtk_label_get_text((window)->title), text))

static void test_files(void) {
  InclineWindow *window = driver_open(example_path(".."));
  g_autofree char *rows = driver_read_rows(window->sidebar);
  g_assert_true(g_str_has_prefix(rows, "Top folder|main.c|app|options.h|station.c|station.h|base|buffer.h"));
  driver_click(driver_find(window->sidebar, INCLINE_TYPE_ROW, "log.h"));
  assert_title(window, "log.h");
  assert_text(
      driver_read_rows(window->panel),
      "Included by (5)|Not in this map (5)|gauge.c|journal.h|main.c|station.c|uplink.h|Includes (3)|clock.h|stdarg.h|stdio.h");
  driver_click(driver_find(window->panel, INCLINE_TYPE_ROW, "gauge.c"));
  assert_title(window, "gauge.c");
  driver_input("key ctrl+p type fore");
  driver_input("key Return");
  assert_title(window, "forecast.h");
  driver_close(window);
}

static void test_file_without_a_map(void) {
  copy_example("html");
  g_assert_no_errno(g_unlink(scratch_path("html/clock_8h__incl.map")));
  g_assert_no_errno(g_unlink(scratch_path("html/clock_8h__dep__incl.map")));
  InclineWindow *window = driver_open(scratch_path("html/main_8c__incl.map"));
  driver_input("key ctrl+p");
  wait_until(window->sidebar);
  assert_title(window, "main.c");
  driver_input("type clock");
  driver_input("key Return");
  wait_until(window->shown->picture.scene->n_boxes == 7);
  g_assert_true(driver_shows_text(window, "Focus on clock.h"));
  driver_activate(window, "back");
  assert_title(window, "main.c");
  driver_close(window);
}

static void test_table(void) {
  InclineWindow *window = driver_open(example_path("."));
  driver_click(driver_find(window->sidebar, GTK_TYPE_LABEL, "Headers"));
  g_autofree char *by_weight = driver_read_rows(window->rank_table);
  g_assert_true(g_str_has_prefix(by_weight, "station.h|uplink.h|gauge.h"));
  driver_click(driver_find(window->rank_table, GTK_TYPE_LABEL, "Included by"));
  g_autofree char *by_includers = driver_read_rows(window->rank_table);
  g_assert_true(g_str_has_prefix(by_includers, "log.h|"));
  driver_click(driver_find(window->rank_table, GTK_TYPE_LABEL, "Save as CSV…"));
  driver_choose_file(scratch_path("table.csv"));
  wait_until(driver_shows_text(window, "Saved table.csv"));
  g_autofree char *csv = read_text(scratch_path("table.csv"));
  g_assert_true(g_str_has_prefix(csv, "name,included_by,rebuilds,pulls_in,weight\nbase/log.h,5,4,5,24\n"));
  driver_click(driver_find(window->rank_table, INCLINE_TYPE_ROW, "log.h"));
  assert_title(window, "log.h");
  g_assert_true(gtk_widget_get_mapped(GTK_WIDGET(window->canvas)));
  driver_close(window);
}

static void test_cycles(void) {
  InclineWindow *window = driver_open(example_path("."));
  driver_input("key alt+3");
  g_assert_true(driver_shows_text(window->sidebar, "1 cycle"));
  driver_click(driver_find(window->sidebar, INCLINE_TYPE_ROW, NULL));
  wait_until(window->shown->picture.scene->n_boxes == 3);
  assert_text(describe_nodes(window->shown->document->graph, window->shown->chain),
              "index.h journal.h page.h index.h");
  driver_close(window);
}

/* A desktop entry of our own stands in for the browser, and notes what it is given. */
static void test_documentation_page(void) {
  g_autofree char *entry = g_strdup_printf(
      "[Desktop Entry]\nType=Application\nName=Browser\nMimeType=text/html;application/xhtml+xml;\nExec=cp %%f %s\n",
      scratch_path("seen.html"));
  g_autofree char *file = g_build_filename(g_get_user_data_dir(), "applications", "browser.desktop", NULL);
  g_autofree char *defaults = g_build_filename(g_get_user_config_dir(), "mimeapps.list", NULL);
  write_scratch(file, entry);
  write_scratch(defaults,
                "[Default Applications]\ntext/html=browser.desktop\napplication/xhtml+xml=browser.desktop\n");
  InclineWindow *window = driver_open(example_path("log_8h__incl.map"));
  driver_input("key ctrl+d");
  wait_until(g_file_test(scratch_path("seen.html"), G_FILE_TEST_EXISTS));
  driver_input("sleep 0.2");
  g_autofree char *page = read_text(scratch_path("seen.html"));
  assert_contains(page, "base/log.h File Reference");
  driver_close(window);
}

int main(int argc, char **argv) {
  support_init_for_gtk(&argc, &argv);
  driver_start();
  /* First, because GIO reads the desktop's associations only once. */
  g_test_add_func("/project/documentation-page", test_documentation_page);
  g_test_add_func("/project/files", test_files);
  g_test_add_func("/project/file-without-a-map", test_file_without_a_map);
  g_test_add_func("/project/table", test_table);
  g_test_add_func("/project/cycles", test_cycles);
  return g_test_run();
}

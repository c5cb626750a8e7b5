/* A whole documentation folder in the window. */
#include "driver.h"
#include "generate.h"
#include "support.h"

#include "incline-path.h"

#include <glib/gstdio.h>

#define assert_title(window, text) wait_until(g_str_equal(gtk_label_get_text((window)->title), text))

static void test_files(void) {
  InclineWindow *window = driver_open(example_path(".."));
  g_autofree char *rows = driver_read_rows(window->sidebar);
  g_assert_true(g_str_has_prefix(rows, "All folders|app|options.h|station.c|station.h|base|buffer.h"));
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
  wait_until(window->shown->picture.scene->n_boxes == 8);
  g_assert_true(driver_shows_text(window, "Focus on clock.h"));
  g_assert_true(driver_shows_text(window, "Why it is included"));
  g_assert_true(gtk_widget_has_focus(GTK_WIDGET(window->canvas)));
  driver_activate(window, "back");
  assert_title(window, "main.c");
  driver_close(window);
}

static void test_table(void) {
  InclineWindow *window = driver_open(example_path("."));
  driver_click(driver_find(window->sidebar, GTK_TYPE_LABEL, "Headers"));
  g_autofree char *by_weight = driver_read_rows(window->tables);
  g_assert_true(g_str_has_prefix(by_weight, "station.h|uplink.h|gauge.h"));
  driver_click(driver_find(window->tables, GTK_TYPE_LABEL, "Included by"));
  g_autofree char *by_includers = driver_read_rows(window->tables);
  g_assert_true(g_str_has_prefix(by_includers, "log.h|"));
  driver_click(driver_find(window->tables, GTK_TYPE_LABEL, "Save as CSV…"));
  driver_choose_file(scratch_path("table.csv"));
  wait_until(driver_shows_text(window, "Saved table.csv"));
  g_autofree char *csv = read_text(scratch_path("table.csv"));
  g_assert_true(g_str_has_prefix(csv, "name,included_by,rebuilds,pulls_in,weight\nbase/log.h,5,4,5,24\n"));
  driver_click(driver_find(window->tables, INCLINE_TYPE_ROW, "log.h"));
  assert_title(window, "log.h");
  g_assert_true(gtk_widget_get_mapped(GTK_WIDGET(window->canvas)));
  g_assert_true(gtk_widget_has_focus(GTK_WIDGET(window->canvas)));
  driver_input("key alt+Left");
  wait_until(gtk_widget_get_mapped(GTK_WIDGET(window->tables)));
  assert_title(window, "example");
  driver_input("key ctrl+e");
  driver_choose_file(scratch_path("again.csv"));
  wait_until(driver_shows_text(window, "Saved again.csv"));
  driver_close(window);
}

static InclineWindow *open_project_on(const char *folder, const char *name) {
  InclineWindow *window = driver_open(folder);
  driver_input("key ctrl+p type %s", name);
  driver_input("key Return");
  assert_title(window, name);
  driver_settle(window);
  return window;
}

static void test_why_a_root_is_included(void) {
  InclineWindow *window = open_project_on(example_path("."), "page.h");
  assert_text(describe_nodes(window->shown->project->graph, window->shown->project_chain),
              "main.c station.h journal.h page.h");
  g_assert_true(driver_shows_text(window->panel, "A change to it rebuilds 2 source files."));
  driver_activate(window, "copy-chain");
  g_autoptr(GBytes) copied = driver_read_clipboard("text/plain;charset=utf-8");
  assert_text(g_strndup(g_bytes_get_data(copied, NULL), g_bytes_get_size(copied)),
              "main.c → app/station.h → store/journal.h → store/page.h");
  driver_close(window);
}

static void test_focus_uses_the_index(void) {
  InclineWindow *window = open_project_on(example_path("."), "log.h");
  driver_input("key space");
  wait_until(incline_document_is_project(window->shown->document) &&
             window->shown->picture.scene->n_boxes == 9);
  driver_input("key Escape");
  assert_title(window, "log.h");
  driver_input("key space");
  wait_until(incline_document_is_project(window->shown->document));
  driver_input("key ctrl+i");
  wait_until(window->shown->document->graph->kind == INCLINE_KIND_INCLUDES);
  driver_close(window);
}

static InclineWindow *open_cut_map(void) {
  copy_example("html");
  const char *map = copy_to_scratch(fixture_path("main_8c__incl.map"), "html/main_8c__incl.map");
  /* After the map, or it would pass for a leftover. */
  copy_to_scratch(fixture_path("main_8c__incl.svg"), "html/main_8c__incl.svg");
  return driver_open(map);
}

static void test_search_beyond_a_cut(void) {
  InclineWindow *window = open_cut_map();
  driver_click(driver_find(window->panel, GTK_TYPE_LABEL, "Open the Whole Project"));
  wait_until(window->shown->project);
  driver_input("key ctrl+f type time");
  assert_text(driver_read_rows(window->panel), "Matches (0)|Not in this map (1)|time.h");
  driver_input("key Return");
  wait_until(window->shown->chain_meaning == INCLINE_CHAIN_TRACED &&
             window->shown->picture.scene->n_boxes == 4);
  assert_text(describe_nodes(window->shown->document->graph, window->shown->chain),
              "main.c log.h clock.h time.h");
  driver_close(window);
}

static void test_trace_beyond_a_cut(void) {
  InclineWindow *window = open_cut_map();
  const InclineGraph *map = window->shown->document->graph;
  incline_view_state_select(window->state, node_named(map, "gauge.h"), 0);
  incline_view_state_select(window->state, node_named(map, "clock.h"), INCLINE_SELECT_TRACE);
  g_assert_null(window->shown->chain);
  g_assert_cmpint(incline_picture_get_role(&window->shown->picture, window->shown->selection.anchor), ==,
                  INCLINE_ROLE_CHAIN);
  driver_activate(window, "open-project");
  wait_until(window->shown->project);
  assert_text(describe_nodes(window->shown->project->graph, window->shown->project_chain),
              "gauge.h reading.h clock.h");
  driver_activate(window, "focus");
  wait_until(incline_document_is_project(window->shown->document) &&
             window->shown->chain_meaning == INCLINE_CHAIN_TRACED);
  driver_close(window);
}

static void test_focus_moves_to_the_index(void) {
  InclineWindow *window = driver_open(example_path("log_8h__incl.map"));
  driver_input("key space");
  wait_until(window->shown->picture.scene->n_boxes == 4);
  driver_input("key ctrl+p");
  wait_until(window->shown->picture.scene->n_boxes == 9);
  driver_close(window);
}

static void test_every_view_leads_back_to_the_map(void) {
  InclineWindow *window = open_project_on(example_path("."), "log.h");
  InclinePoint origin = incline_viewport_get_origin(window->viewport);
  for (int round = 0; round < 2; round++) {
    driver_input(round == 0 ? "key space" : "key alt+Left");
    wait_until(window->shown->picture.scene->n_boxes == 9);
    driver_settle(window);
    driver_point_at_box(window, round == 0 ? "uplink.h" : "clock.h");
    driver_input("click 1 key Escape");
    assert_title(window, "log.h");
    driver_settle(window);
    g_assert_cmpfloat(incline_viewport_get_origin(window->viewport).y, ==, origin.y);
  }
  driver_activate(window, "show-cycle(uint32 0)");
  wait_until(window->shown->picture.scene->n_boxes == 3);
  driver_input("key Escape");
  assert_title(window, "log.h");
  driver_close(window);
}

static gboolean shows_project(InclineWindow *window, const char *folder) {
  const InclineShown *shown = window->shown;
  return shown->project && g_str_has_suffix(shown->project->graph->file, folder) &&
         g_str_has_suffix(shown->document->graph->docs_folder, folder);
}

static void test_history_across_projects(void) {
  InclineWindow *window = open_project_on(copy_example("first"), "log.h");
  driver_input("key space");
  wait_until(window->shown->picture.scene->n_boxes == 9);
  g_autoptr(GFile) second = g_file_new_for_path(copy_example("second"));
  incline_window_open(window, second, NULL);
  wait_until(shows_project(window, "second"));
  driver_activate(window, "back");
  wait_until(shows_project(window, "first") && window->shown->picture.scene->n_boxes == 9);
  driver_activate(window, "forward");
  wait_until(shows_project(window, "second"));
  driver_close(window);
}

static void test_table_is_searchable(void) {
  InclineWindow *window = driver_open(example_path("."));
  driver_input("key alt+2 type util");
  assert_text(driver_read_rows(window->tables), "util.h|util.h");
  driver_input("key Escape");
  wait_until(!window->shown->file_filter);
  g_assert_true(window->shown->showing.kind == INCLINE_SHOWING_HEADERS);
  driver_close(window);
}

static void test_includes_under_a_condition(void) {
  static const char page[] = "<html><head><title>%s Source File</title></head><body>%s</body></html>";
  g_autofree char *common = g_strdup_printf(page, "common.h",
                                            LISTING_LINE("#ifdef _WIN32") LISTING_LINE("#include \"win.h\"")
                                                LISTING_LINE("#endif"));
  g_autofree char *win = g_strdup_printf(page, "win.h", "");
  write_scratch("html/common_8h_source.html", common);
  write_scratch("html/win_8h_source.html", win);
  InclineWindow *window = driver_open(scratch_path("html"));
  g_assert_cmpuint(window->shown->project->graph->n_edges, ==, 1);
  driver_click(driver_find(window->sidebar, INCLINE_TYPE_ROW, "win.h"));
  wait_until(g_str_equal(driver_get_selected(window), "win.h"));
  driver_settle(window);
  assert_text(
      driver_read_rows_in_full(window->panel),
      "Included by (1 probable)|Under an #if (1)|common.h, #if defined(_WIN32), cutting it saves about 1 file|Includes (0)|none");
  g_assert_true(driver_shows_text(window->panel, "EXTRACT_ALL"));
  driver_close(window);
}

static void test_probable_includes_do_not_pass_for_certain(void) {
  copy_example("html");
  g_assert_no_errno(g_unlink(scratch_path("html/files.html")));
  write_scratch("html/extra_8h_source.html",
                "<html><head><title>extra.h Source File</title></head><body>" LISTING_LINE("#ifdef X")
                    LISTING_LINE("#include \"base/log.h\"") LISTING_LINE("#endif") "</body></html>");
  InclineWindow *window = driver_open(scratch_path("html"));
  g_autofree char *summary = driver_read_rows_in_full(window->panel);
  assert_contains(summary, "log.h, base, by about 6 files");
  driver_click(driver_find(window->sidebar, INCLINE_TYPE_ROW, "log.h"));
  assert_title(window, "log.h");
  driver_settle(window);
  g_autofree char *rows = driver_read_rows(window->panel);
  assert_contains(rows, "5)|Not in this map (6)|extra.h|");
  driver_close(window);
}

static void test_rebuilds_name_their_targets(void) {
  write_scratch("p/a.c", "#include \"base.h\"\n");
  write_scratch("p/b.c", "int b;\n");
  write_scratch("p/base.h", "int base;\n");
  write_scratch(
      "p/compile_commands.json",
      "[{\"directory\": \".\", \"file\": \"a.c\", \"command\": \"gcc -o CMakeFiles/app.dir/a.o -c a.c\"},"
      " {\"directory\": \".\", \"file\": \"b.c\", \"command\": \"gcc -o CMakeFiles/lib.dir/b.o -c b.c\"}]");
  InclineWindow *window = open_project_on(scratch_path("p"), "base.h");
  driver_click(driver_find(window->panel, GTK_TYPE_LABEL, "List Rebuilds"));
  wait_until(driver_shows_text(window->panel, "Build target: app."));
  driver_close(window);
}

static void test_what_rebuilds(void) {
  write_scratch("p/a.c", "#include \"mid.h\"\n");
  write_scratch("p/b.c", "#include \"base.h\"\n#ifdef X\n#include \"base.h\"\n#endif\n");
  write_scratch("p/c.c", "int c;\n");
  write_scratch("p/mid.h", "#include \"base.h\"\n");
  write_scratch("p/base.h", "int base;\n");
  write_scratch("p/spare.h", "#include \"base.h\"\n");
  InclineWindow *window = open_project_on(scratch_path("p"), "base.h");
  driver_click(driver_find(window->panel, GTK_TYPE_LABEL, "List Rebuilds"));
  wait_until(driver_shows_text(window->panel, "Rebuilt by a change to it (2)"));
  driver_settle(window);
  driver_click(driver_find_button(window->panel, "win.copy-rebuilds"));
  g_autoptr(GBytes) copied = driver_read_clipboard("text/plain;charset=utf-8");
  g_assert_cmpmem(g_bytes_get_data(copied, NULL), g_bytes_get_size(copied), "a.c\nb.c\n", 8);

  const InclineGraph *graph = window->shown->document->graph;
  incline_view_state_select_edge(
      window->state, incline_graph_find_edge(graph, node_named(graph, "b.c"), node_named(graph, "base.h")),
      INCLINE_SELECT_QUIETLY);
  wait_until(driver_shows_text(window->panel, "Lines that include it (2)"));
  g_assert_nonnull(driver_find(window->panel, INCLINE_TYPE_ROW, "b.c:3"));

  driver_input("key alt+2");
  wait_until(driver_find(window, GTK_TYPE_LABEL, "Only unused"));
  driver_settle(window);
  driver_click(driver_find(window, GTK_TYPE_LABEL, "Only unused"));
  gpointer table = gtk_widget_get_parent(driver_find(window, GTK_TYPE_LABEL, "Only unused"));
  table = gtk_widget_get_ancestor(table, g_type_from_name("InclineTable"));
  wait_until(!driver_find(table, INCLINE_TYPE_ROW, "mid.h"));
  g_assert_nonnull(driver_find(table, INCLINE_TYPE_ROW, "spare.h"));
  driver_close(window);
}

static void test_open_file_is_marked(void) {
  g_autoptr(Model) model = model_new(SHAPE_CHAIN, 500, 1);
  model_write_pages(model, scratch_path("html"));
  InclineWindow *window = driver_open(NULL);
  g_autoptr(GFile) folder = g_file_new_for_path(scratch_path("html"));
  g_autofree char *name = model_name(400);
  incline_window_open(window, folder, &(InclineOpening){.select_name = name});
  GtkWidget *row = NULL;
  wait_until(window->sidebar &&
             (row = driver_find(window->sidebar, INCLINE_TYPE_ROW, incline_path_base(name))));
  g_assert_true(gtk_widget_has_css_class(row, "current"));
  graphene_rect_t bounds;
  wait_until(gtk_widget_compute_bounds(row, GTK_WIDGET(window), &bounds) && bounds.origin.y > 0 &&
             bounds.origin.y < (float)gtk_widget_get_height(GTK_WIDGET(window)));
  driver_close(window);
}

static void test_cycles(void) {
  InclineWindow *window = driver_open(example_path("."));
  driver_input("key alt+4");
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
  driver_activate(window, "select-root");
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
  g_test_add_func("/project/why-a-root-is-included", test_why_a_root_is_included);
  g_test_add_func("/project/focus-uses-the-index", test_focus_uses_the_index);
  g_test_add_func("/project/search-beyond-a-cut", test_search_beyond_a_cut);
  g_test_add_func("/project/open-file-is-marked", test_open_file_is_marked);
  g_test_add_func("/project/under-a-condition", test_includes_under_a_condition);
  g_test_add_func("/project/trace-beyond-a-cut", test_trace_beyond_a_cut);
  g_test_add_func("/project/focus-moves-to-the-index", test_focus_moves_to_the_index);
  g_test_add_func("/project/every-view-leads-back-to-the-map", test_every_view_leads_back_to_the_map);
  g_test_add_func("/project/history-across-projects", test_history_across_projects);
  g_test_add_func("/project/table-is-searchable", test_table_is_searchable);
  g_test_add_func("/project/what-rebuilds", test_what_rebuilds);
  g_test_add_func("/project/what-rebuilds-targets", test_rebuilds_name_their_targets);
  g_test_add_func("/project/probable-includes-do-not-pass-for-certain",
                  test_probable_includes_do_not_pass_for_certain);
  g_test_add_func("/project/cycles", test_cycles);
  return g_test_run();
}

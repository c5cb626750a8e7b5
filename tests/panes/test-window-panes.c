/* The panel, the project's pane and the tables, worked with real clicks and keys. */
#include "driver.h"
#include "generate.h"
#include "incline-slow-answers.h"
#include "support.h"

#define assert_selected(window, name) wait_until(g_str_equal(driver_get_selected(window), name))

static gboolean rows_have(gpointer widget, const char *wanted, gboolean in_full) {
  g_autofree char *rows = in_full ? driver_read_rows_in_full(widget) : driver_read_rows(widget);
  gboolean found = strstr(rows, wanted) != NULL;
  static char *last;
  if (!found && g_strcmp0(last, rows) != 0) {
    g_test_message("Rows: %s", rows);
    g_free(last);
    last = g_steal_pointer(&rows);
  }
  return found;
}

/* Each waits until the rows hold this text. */
#define assert_rows(widget, wanted) wait_until(rows_have(widget, wanted, FALSE))
#define assert_full_rows(widget, wanted) wait_until(rows_have(widget, wanted, TRUE))
#define assert_says(widget, words) wait_until(driver_shows_text(widget, words))

static GtkWidget *find_row(gpointer root, const char *text) {
  wait_until(driver_find(root, INCLINE_TYPE_ROW, text));
  return driver_find(root, INCLINE_TYPE_ROW, text);
}

static void click_label(gpointer root, const char *text) {
  wait_until(driver_find(root, GTK_TYPE_LABEL, text));
  driver_click(driver_find(root, GTK_TYPE_LABEL, text));
}

/* `x` counts from the right if it is negative. */
static void click_row_at(gpointer root, const char *text, double x) {
  GtkWidget *row = find_row(root, text);
  driver_wait_for_frame(row);
  driver_point_at(row, &(InclinePoint){x < 0 ? gtk_widget_get_width(row) + x : x, 10});
  driver_input("click 1");
}

static void click_row(gpointer root, const char *text) {
  click_row_at(root, text, 90);
}

static void click_button_of(gpointer root, const char *text) {
  click_row_at(root, text, -4);
}

static gboolean is_in_view(GtkWidget *row) {
  GtkWidget *list = gtk_widget_get_ancestor(row, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;
  return gtk_widget_compute_bounds(row, list, &bounds) && bounds.origin.y >= 0 && bounds.size.height > 0 &&
         bounds.origin.y + bounds.size.height <= (float)gtk_widget_get_height(list);
}

static void write_in(const char *folder, const char *name, const char *text) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  write_scratch(path, text);
}

/* Two sources reach 21 lines: main.c 19, and tool.c the 2 of small.h. */
static const char *write_project(const char *folder) {
  write_in(folder, "app/main.c", "#include \"../lib/big.h\"\n#include \"../lib/small.h\"\n");
  write_in(folder, "app/tool.c", "#include \"../lib/small.h\"\n");
  write_in(
      folder, "lib/big.h",
      "#include \"deep.h\"\n#include \"small.h\"\n#ifdef _WIN32\n#include \"win.h\"\n#endif\nint big;\n");
  write_in(folder, "lib/deep.h",
           "int a;\nint b;\nint c;\nint d;\nint e;\nint f;\nint g;\nint h;\nint i;\nint j;\n");
  write_in(folder, "lib/small.h", "int one;\nint two;\n");
  write_in(folder, "lib/win.h", "int win;\n");
  return scratch_path(folder);
}

static InclineWindow *open_on(const char *project, const char *name) {
  InclineWindow *window = driver_open(project);
  driver_input("key ctrl+p type %s", name);
  driver_input("key Return");
  assert_selected(window, name);
  driver_settle(window);
  return window;
}

static void test_summary(void) {
  InclineWindow *window = driver_open(example_path("main_8c__incl.map"));
  assert_says(window->panel, "The longest known chain has");
  assert_full_rows(window->panel, "Most included|clock.h, base, by 4 files|");
  assert_full_rows(window->panel, "Pull in most|station.h, app, 23 files|");
  assert_rows(window->panel, "|Hierarchy|main.c|log.h|stdarg.h|stdio.h|options.h|clock.h|");
  click_row(window->panel, "log.h");
  assert_selected(window, "log.h");
  driver_close(window);
}

static void test_lone_map_is_calm(void) {
  InclineWindow *window =
      driver_open(copy_to_scratch(example_path("main_8c__incl.map"), "alone/main_8c__incl.map"));
  g_assert_null(window->sidebar);
  g_assert_null(driver_find_button(window, "win.back"));
  g_autofree char *summary = driver_read_rows_in_full(window->panel);
  g_assert_true(g_str_has_prefix(summary, "Hierarchy|main.c|"));
  g_assert_null(strstr(summary, "≥"));
  g_assert_null(strstr(summary, "node"));
  g_assert_false(driver_shows_text(window->panel, "longest"));
  incline_view_state_select(window->state, window->shown->document->graph->root, 0);
  assert_says(window->panel, "Pulls in at least 25 files.");
  g_autofree char *rows = driver_read_rows_in_full(window->panel);
  g_assert_null(strstr(rows, "saves"));
  g_assert_null(driver_find(window->panel, GTK_TYPE_LABEL, "Lines saved"));
  g_assert_false(driver_shows_text(window->panel, "Compiler"));
  const InclineGraph *graph = window->shown->document->graph;
  const InclineEdge *probable = graph->edges;
  while (incline_edge_is_certain(probable))
    probable++;
  incline_view_state_select(window->state, probable->from, 0);
  driver_settle(window);
  assert_full_rows(window->panel, "probable");
  driver_close(window);
}

static void test_hierarchy_folds(void) {
  InclineWindow *window =
      driver_open(copy_to_scratch(example_path("main_8c__incl.map"), "folds/main_8c__incl.map"));
  click_row_at(window->panel, "main.c", 8);
  assert_text(driver_read_rows(window->panel), "Hierarchy|main.c");
  g_assert_cmpuint(window->shown->selection.node, ==, INCLINE_NONE);
  driver_input("key Right");
  assert_rows(window->panel, "Hierarchy|main.c|log.h|");
  driver_close(window);
}

static void test_both_lists_are_in_view(void) {
  for (guint i = 0; i < 300; i++) {
    g_autofree char *name = g_strdup_printf("wide/src/%s/user%03u.c", i < 200 ? "many" : "few", i);
    write_scratch(name, "#include \"../../hub.h\"\n");
  }
  write_scratch("wide/hub.h", "#include \"leaf.h\"\n");
  write_scratch("wide/leaf.h", "int leaf;\n");
  InclineWindow *window = open_on(scratch_path("wide"), "hub.h");
  assert_full_rows(window->panel,
                   "Included by (300)|src/few, 100 files|src/many, 200 files|Includes (1)|leaf.h");
  click_row(window->panel, "src/many");
  assert_rows(window->panel, "src/many|user000.c|user001.c");
  driver_wait_for_frame(GTK_WIDGET(window));
  g_assert_true(is_in_view(find_row(window->panel, "leaf.h")));
  driver_input("key End");
  wait_until(is_in_view(find_row(window->panel, "user199.c")));
  driver_input("key Return");
  assert_selected(window, "user199.c");
  driver_close(window);
}

static void test_folder_tree(void) {
  InclineWindow *window = driver_open(write_project("tree"));
  assert_text(driver_read_rows(window->sidebar),
              "All folders|app|main.c|tool.c|lib|big.h|deep.h|small.h|win.h");
  click_row_at(window->sidebar, "app", 4);
  assert_rows(window->sidebar, "All folders|app|lib|big.h");
  click_row(window->sidebar, "big.h");
  assert_selected(window, "big.h");
  driver_settle(window);
  click_row(window->panel, "main.c");
  assert_selected(window, "main.c");
  click_row(window->sidebar, "All folders");
  wait_until(window->shown->showing.kind == INCLINE_SHOWING_FOLDERS);
  driver_click(driver_find(window->sidebar, GTK_TYPE_ENTRY, NULL));
  driver_input("type app/tool.c");
  driver_input("key Return");
  assert_full_rows(window->sidebar, "All folders, 5 files|app, 1 file|main.c|lib, 4 files");
  driver_close(window);
}

static void test_savings_and_conditions(void) {
  InclineWindow *window = open_on(write_project("savings"), "big.h");
  assert_says(window->panel, "It has 6 lines. Pulls in 3 files. That adds 13 lines.");
  driver_click(driver_find_reasons_button(window->panel));
  assert_says(window->panel, "Includes under an #if are counted too.");
  assert_full_rows(window->panel, "Includes (3)|deep.h, lib, cutting it saves 10 lines|small.h, lib|"
                                  "Under an #if (1)|win.h, #if defined(_WIN32), cutting it saves 1 line");
  click_button_of(window->panel, "win.h");
  assert_says(window->panel, "#if defined(_WIN32)\n#include \"win.h\"");
  assert_says(window->panel, "lib/big.h:4");
  driver_close(window);

  window = open_on(scratch_path("savings"), "small.h");
  assert_rows(window->panel, "Included by (3)|big.h|main.c|tool.c|");
  g_assert_false(driver_shows_text(window->panel, "↓"));
  click_label(window->panel, "Lines saved");
  assert_rows(window->panel, "Included by (3)|tool.c|big.h|main.c|");
  assert_says(window->panel, "↓ Lines saved");
  assert_says(window->panel, ".c\n→ small.h");
  driver_close(window);
}

static void test_arrow(void) {
  InclineWindow *window = open_on(write_project("arrow"), "main.c");
  click_button_of(window->panel, "big.h");
  assert_says(window->panel, "Cutting it saves 17 of 21 lines (81%). 1 source file then reads less.");
  assert_rows(window->panel, "Comes in only through it (3)|big.h|deep.h|win.h");
  click_label(window->panel, "Copy");
  g_autoptr(GBytes) copied = driver_read_clipboard("text/plain;charset=utf-8");
  g_autofree char *location = g_strndup(g_bytes_get_data(copied, NULL), g_bytes_get_size(copied));
  assert_contains(location, "app/main.c:1");
  click_label(window->panel, "Strike Out");
  assert_says(window->panel, "It is struck out.");
  click_row(window->panel, "main.c");
  assert_full_rows(window->panel,
                   "Includes (1)|big.h, lib, struck out|small.h, lib, cutting it saves 2 lines");
  assert_says(window->panel, "Pulls in 1 file.");
  click_button_of(window->panel, "big.h");
  click_label(window->panel, "Restore");
  assert_says(window->panel, "Cutting it saves 17 of 21 lines");
  driver_close(window);
}

static void test_cut_set(void) {
  InclineWindow *window = open_on(write_project("set"), "main.c");
  click_button_of(window->panel, "small.h");
  assert_says(window->panel, "Cutting it alone saves nothing.");
  assert_rows(window->panel, "To keep small.h out of main.c, cut 2 includes|main.c:2|big.h:2");
  click_row(window->panel, "small.h");
  assert_selected(window, "small.h");
  driver_click(driver_find_button(window->panel, "win.show-ways"));
  assert_rows(window->panel, "To keep small.h out of ");
  driver_close(window);
}

/* A long chain beside the project makes it too large for answers at once. */
static const char *write_large_project(const char *folder) {
  enum { CHAIN_LENGTH = 500 };
  for (guint i = 0; i < CHAIN_LENGTH; i++) {
    g_autofree char *name = g_strdup_printf("chain/%u.h", i);
    g_autofree char *text = g_strdup_printf("#include \"%u.h\"\n", i + 1);
    write_in(folder, name, text);
  }
  return write_project(folder);
}

static void select_file(InclineWindow *window, const char *name) {
  incline_view_state_select(window->state, node_named(window->shown->document->graph, name), 0);
}

static void test_facts_of_a_large_project_follow(void) {
  InclineWindow *window = open_on(write_large_project("large-facts"), "main.c");
  click_row(window->panel, "big.h");
  assert_says(window->panel, "A change to it rebuilds 1 source file.");
  select_file(window, "deep.h");
  select_file(window, "small.h");
  /* Nothing has been worked out in the main loop, and the panel does not go blank meanwhile. */
  g_assert_false(incline_panel_is_finished(window->panel));
  g_assert_true(driver_shows_text(window->panel, "rebuilds 1 source file."));
  driver_settle(window);
  g_assert_true(driver_shows_text(window->panel, "rebuilds 2 source files."));
  click_label(window->panel, "List Rebuilds");
  assert_rows(window->panel, "Rebuilt by a change to it (2)|main.c|tool.c");
  select_file(window, "big.h");
  driver_close(window);
}

static void test_hidden_tests_are_no_leaders(void) {
  write_in("with-tests", "test/fixture.h", "#include \"../lib/big.h\"\n");
  InclineWindow *window = driver_open(write_project("with-tests"));
  assert_rows(window->panel, "Pull in most|big.h");
  driver_activate(window, "show-tests");
  assert_rows(window->panel, "Pull in most|fixture.h|big.h");
  driver_close(window);
}

static void test_cut_set_of_a_large_project(void) {
  InclineWindow *window = open_on(write_large_project("large-set"), "main.c");
  g_assert_false(incline_slow_answers_are_quick(window->shown->project->graph));
  click_button_of(window->panel, "small.h");
  assert_says(window->panel, "The file also arrives by other ways.");
  assert_rows(window->panel, "To keep small.h out of main.c, cut 2 includes|main.c:2|big.h:2");
  driver_close(window);
}

static void test_key_for_the_cuts_of_a_map(void) {
  InclineWindow *window = driver_open(example_path("main_8c__incl.map"));
  g_assert_null(window->shown->project);
  driver_input("key alt+3");
  wait_until(window->shown->showing.kind == INCLINE_SHOWING_CUTS);
  driver_close(window);
}

static void assert_picture_of_ways(InclineWindow *window, guint n_boxes, const char *marked) {
  driver_settle(window);
  const InclineScene *scene = window->shown->picture.scene;
  g_assert_cmpuint(scene->n_boxes, ==, n_boxes);
  g_autoptr(GString) includers = g_string_new(NULL);
  for (guint edge = 0; edge < scene->graph->n_edges; edge++)
    if (incline_scene_edge_is_to_cut(scene, edge) &&
        incline_picture_shows_edge(&window->shown->picture, edge))
      g_string_append_printf(includers, "%s ", node_label(scene->graph, scene->graph->edges[edge].from));
  g_assert_cmpstr(includers->str, ==, marked);
}

static void test_all_the_ways(void) {
  InclineWindow *window = open_on(write_project("ways"), "main.c");
  driver_activate(window, "hide-implied");
  click_row(window->panel, "small.h");
  click_label(window->panel, "All the Ways");
  assert_says(window->view_bar, "All the ways from main.c to small.h");
  assert_rows(window->panel,
              "To keep small.h out of main.c, cut 2 includes|main.c:2|big.h:2|Includes on the ways (3)");
  assert_picture_of_ways(window, 3, "main.c big.h ");

  click_row(window->panel, "main.c:2");
  assert_says(window->panel, "#include \"../lib/small.h\"");
  driver_input("key Delete");
  assert_says(window, "What if: cutting 1 include");
  driver_input("key Escape");
  assert_rows(window->panel, "To keep small.h out of main.c, cut 1 include|big.h:2|");
  assert_picture_of_ways(window, 3, "big.h ");

  write_scratch("ways/lib/big.h", "int big;\n");
  assert_says(window->panel, "There is no such chain.");
  driver_input("key Escape");
  assert_says(window->view_bar, "All that main.c includes");
  driver_close(window);
}

static void test_ways_end_the_search(void) {
  InclineWindow *window = driver_open(example_path("main_8c__incl.map"));
  driver_input("type clock.h");
  wait_until(window->shown->matches);
  driver_input("key Return");
  assert_selected(window, "clock.h");
  click_label(window->panel, "All the Ways");
  assert_says(window->view_bar, "All the ways from main.c to clock.h");
  assert_says(window->panel, "Includes on the ways");
  g_assert_null(window->shown->matches);
  driver_close(window);
}

static void test_ways_from_a_chosen_file_of_a_map(void) {
  InclineWindow *window = driver_open(example_path("main_8c__incl.map"));
  driver_point_at_box(window, "uplink.h");
  driver_input("click 1");
  driver_point_at_box(window, "clock.h");
  driver_input("keydown shift click 1 keyup shift key ctrl+shift+t");
  assert_says(window->view_bar, "All the ways from uplink.h to clock.h");
  assert_picture_of_ways(window, 4, "log.h reading.h ");
  driver_activate(window, "back");
  g_assert_true(incline_shown_is_recorded(window->shown));
  driver_close(window);
}

static void test_legend_has_the_marks_on_show(void) {
  InclineWindow *window = driver_open(example_path("log_8h__incl.map"));
  click_label(window->stage, "Legend");
  assert_says(window->stage, "System header");
  g_assert_false(driver_shows_text(window->stage, "Selected"));
  g_assert_false(driver_shows_text(window->stage, "Probable"));
  driver_input("key Escape");
  driver_activate(window, "select-root");
  click_label(window->stage, "Legend");
  assert_says(window->stage, "Selected");
  driver_input("key Escape");
  driver_close(window);
}

static void test_help(void) {
  InclineWindow *window = driver_open(NULL);
  for (int round = 0; round < 2; round++) {
    wait_until(gtk_window_is_active(GTK_WINDOW(window)));
    driver_input("key F1");
    GtkWindow *help = driver_wait_for_dialog(window);
    g_assert_true(driver_shows_text(help, "Why is this header here?") && driver_shows_text(help, "Overview"));
    driver_input("key Escape");
  }
  driver_close(window);
}

static void test_included_namesakes_differ(void) {
  write_in("namesakes", "main.c", "#include \"api/event.h\"\n#include <sys/time.h>\n");
  write_in("namesakes", "api/event.h", "#include \"core/event.h\"\n");
  write_in("namesakes", "api/core/event.h", "#include \"queue.h\"\nint event;\n");
  write_in("namesakes", "api/core/queue.h", "int queue;\n");
  write_in("no-namesakes", "main.c", "");
  InclineWindow *window = driver_open(scratch_path("namesakes"));
  click_label(window->sidebar, "Cuts");
  wait_until(window->tables);
  assert_full_rows(window->tables, "main.c:1, → api/event.h|");
  assert_full_rows(window->tables, "event.h:1, api, → core/event.h|");
  assert_full_rows(window->tables, "event.h:1, api/core, → queue.h|");
  driver_activate(window, "compare");
  driver_choose_file(scratch_path("no-namesakes"));
  assert_full_rows(window->panel, "main.c:2, → sys/time.h");
  driver_close(window);
}

static void test_cuts_table(void) {
  InclineWindow *window = driver_open(write_project("cuts"));
  click_label(window->sidebar, "Cuts");
  wait_until(window->tables);
  assert_full_rows(window->tables, "main.c:1, app, → big.h|Saves 17|Share 81%|Sources 1|big.h:1, ");
  assert_text(driver_read_rows(window->tables), "main.c:1|big.h:1|tool.c:1|big.h:4");
  assert_says(window->tables, "Headers outside the project weigh nothing");
  click_label(window->tables, "Include");
  assert_text(driver_read_rows(window->tables), "big.h:1|big.h:4|main.c:1|tool.c:1");
  click_label(window->tables, "Save as CSV…");
  driver_choose_file(scratch_path("cuts.csv"));
  assert_says(window, "Saved cuts.csv");
  g_autofree char *csv = read_text(scratch_path("cuts.csv"));
  assert_contains(csv, "\nlib/big.h,lib/deep.h,1,10,1\nlib/big.h,lib/win.h,4,1,1\napp/main.c,");

  click_row(window->tables, "main.c:1");
  assert_says(window->panel, "#include \"../lib/big.h\"");
  g_assert_true(gtk_widget_has_css_class(find_row(window->tables, "main.c:1"), "current"));
  driver_input("key Delete");
  assert_rows(window->tables, "main.c:2|tool.c:1");
  g_assert_null(driver_find(window->tables, INCLINE_TYPE_ROW, "big.h:1"));
  wait_until(is_in_view(find_row(window->tables, "main.c:2")));
  click_label(window->sidebar, "Headers");
  assert_full_rows(window->tables, "big.h, lib|Included by 0|Rebuilds 0|Pulls in 3|Lines 19|Weight 0");
  driver_close(window);
}

static void assert_keys_and_panel_are_on(InclineWindow *window, const char *row) {
  driver_settle(window);
  wait_until(gtk_widget_has_css_class(find_row(window->tables, row), "current"));
  g_assert_true(gtk_widget_is_ancestor(find_row(window->tables, row), gtk_root_get_focus(GTK_ROOT(window))));
  assert_says(window->panel, row);
}

static void test_cuts_keep_keys_and_panel_together(void) {
  InclineWindow *window = driver_open(write_project("together"));
  driver_input("key alt+3");
  wait_until(window->tables);
  click_row(window->tables, "main.c:1");
  driver_input("key Delete");
  assert_rows(window->tables, "main.c:2|tool.c:1");
  assert_keys_and_panel_are_on(window, "main.c:2");
  driver_input("key Down");
  assert_keys_and_panel_are_on(window, "tool.c:1");
  driver_input("key ctrl+z");
  assert_rows(window->tables, "main.c:1|big.h:1|tool.c:1|big.h:4");
  assert_keys_and_panel_are_on(window, "tool.c:1");
  driver_close(window);
}

static graphene_rect_t find_bounds(InclineWindow *window, gpointer widget) {
  graphene_rect_t bounds;
  g_assert_true(gtk_widget_compute_bounds(widget, GTK_WIDGET(window), &bounds));
  return bounds;
}

static gboolean message_covers(InclineWindow *window, gpointer widget) {
  incline_view_state_report(window->state, "A message.");
  driver_settle(window);
  graphene_rect_t message = find_bounds(window, window->message), other = find_bounds(window, widget);
  return graphene_rect_intersection(&message, &other, NULL);
}

static void test_messages_cover_only_the_picture(void) {
  InclineWindow *window = open_on(write_project("messages"), "main.c");
  g_assert_true(message_covers(window, window->stage));
  g_assert_false(message_covers(window, window->panel));
  driver_activate(window, "show-cuts");
  g_assert_false(message_covers(window, window->tables));
  g_assert_false(message_covers(window, window->panel));
  driver_activate(window, "back");
  g_assert_true(message_covers(window, window->stage));
  driver_close(window);
}

static void test_cuts_only_in_headers(void) {
  InclineWindow *window = driver_open(write_project("headers"));
  driver_input("key alt+3");
  wait_until(window->tables);
  assert_rows(window->tables, "main.c:1|big.h:1|tool.c:1|big.h:4");
  click_label(window->tables, "Only in headers");
  assert_text(driver_read_rows(window->tables), "big.h:1|big.h:4");
  driver_close(window);
}

static void test_cuts_lead_to_the_what_if(void) {
  InclineWindow *window = driver_open(write_project("slide"));
  driver_input("key alt+3");
  wait_until(window->tables);
  click_row(window->tables, "big.h:1");
  driver_input("key Delete");
  assert_says(window, "What if: cutting 1 include");
  driver_input("key F3");
  assert_says(window->view_bar, "All that big.h includes");
  driver_input("key alt+3");
  wait_until(window->shown->showing.kind == INCLINE_SHOWING_CUTS);
  driver_input("key ctrl+e");
  wait_until(incline_exporter_get_dialog(window->exporter));
  assert_says(window->view_bar, "All that big.h includes");
  gtk_window_close(GTK_WINDOW(incline_exporter_get_dialog(window->exporter)));
  driver_close(window);
}

static void test_cycles(void) {
  write_scratch("loops/a.h", "#include \"b.h\"\n");
  write_scratch("loops/b.h", "\n#include \"a.h\"\n");
  write_scratch("loops/c.h", "#ifdef X\n#include \"d.h\"\n#endif\n");
  write_scratch("loops/d.h", "#include \"c.h\"\n");
  InclineWindow *window = driver_open(scratch_path("loops"));
  click_label(window->sidebar, "Cycles");
  assert_full_rows(window->sidebar, "a.h, → b.h, 2 files|Under an #if (1)|c.h, → d.h, 2 files");
  assert_says(window->sidebar, "1 cycle");
  click_row(window->sidebar, "a.h");
  assert_rows(window->panel, "To break it, remove any one of these|a.h:1|b.h:2|");
  click_row(window->panel, "b.h:2");
  click_label(window->panel, "Strike Out");
  assert_says(window->sidebar, "No cycles, except under an #if.");
  assert_text(driver_read_rows(window->sidebar), "Under an #if (1)|c.h");
  driver_close(window);
}

static void test_folders(void) {
  write_project("layers");
  write_scratch("layers/app/hook.h", "int hook;\n");
  write_scratch("layers/lib/win.h", "\n#include \"../app/hook.h\"\n");
  InclineWindow *window = driver_open(scratch_path("layers"));
  assert_full_rows(window->panel, "Against the layers (1)|lib, → app, 1 include");
  driver_point_at_box(window, "app");
  driver_input("click 1");
  assert_full_rows(window->panel,
                   "Needed by (1)|lib, Against the layers, 1 include|Depends on (1)|lib, 3 includes");
  assert_says(window->panel, "3 includes lead out of it.");
  click_button_of(window->panel, "lib");
  assert_says(window->panel, "It runs against the layers");
  assert_rows(window->panel, "Includes behind it (1)|win.h:2");
  click_row(window->panel, "win.h:2");
  assert_says(window->panel, "#include \"../app/hook.h\"");
  driver_close(window);
}

static void compare_with(InclineWindow *window, const char *old) {
  driver_activate(window, "compare");
  driver_choose_file(old);
  wait_until(window->shown->document->comparison);
}

static void test_changes(void) {
  write_project("old");
  write_scratch("old/lib/gone.h", "int gone;\n");
  write_project("new");
  write_scratch("new/lib/fresh.h", "int fresh;\n");
  write_scratch("new/app/tool.c", "#include \"../lib/fresh.h\"\n#include \"../lib/deep.h\"\n");
  InclineWindow *window = driver_open(scratch_path("new"));
  compare_with(window, scratch_path("old"));
  assert_full_rows(window->panel,
                   "Added includes (2)|tool.c:2, app, → deep.h, costs 10 lines|"
                   "tool.c:1, app, → fresh.h, costs 1 line|Removed includes (1)|tool.c:1, app, → small.h|"
                   "Added files (1)|fresh.h, lib|Removed files (1)|gone.h, lib");
  assert_says(window->panel, "Total cost: 21 → 30 lines (+43%)");
  click_row(window->panel, "tool.c:2");
  assert_says(window->panel, "It is new.");
  g_assert_false(driver_shows_text(window->panel, "Strike Out"));
  driver_close(window);
}

static void test_changes_in_size(void) {
  write_project("before");
  write_project("after");
  write_scratch("after/lib/small.h", "#include <stdio.h>\nint one;\nint two;\n");
  InclineWindow *window = driver_open(scratch_path("after"));
  compare_with(window, scratch_path("before"));
  assert_full_rows(window->panel, "Changed in size (1)|small.h, lib, +2 lines|Added includes (1)|");
  click_row(window->panel, "System headers now used (1)");
  assert_rows(window->panel, "System headers now used (1)|stdio.h");
  driver_close(window);
}

static void test_shared_files(void) {
  InclineWindow *window = driver_open(example_path("log_8h__incl.map"));
  compare_with(window, example_path("reading_8h__incl.map"));
  assert_rows(window->panel, "Only here (1)|log.h|Only in the other map (");
  assert_rows(window->panel, "|System headers only here (2)");
  assert_rows(window->panel, "|Shared (3)|clock.h|stdint.h|time.h");
  driver_close(window);
}

/* Any warning fails the test. */
static void test_scrolling_between_frames(void) {
  g_autoptr(Model) model = model_new(SHAPE_LAYERS, 2000, 1);
  g_autofree char *text = model_to_map(model, TRUE);
  InclineWindow *window = driver_open(write_scratch("long__incl.map", text));
  incline_view_state_set_search(window->state, "part");
  GtkWidget *scroller =
      gtk_widget_get_ancestor(find_row(window->panel, "Matches (2,000)"), GTK_TYPE_SCROLLED_WINDOW);
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));
  driver_point_at(scroller, NULL);
  wait_until(gtk_adjustment_get_upper(adjustment) > 20000);
  gtk_adjustment_set_value(adjustment, 15000);
  driver_wait_for_frame(scroller);
  driver_wait_for_frame(scroller);
  const char *texts[] = {"no such name", "part", "part19", ""};
  for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
    incline_view_state_set_search(window->state, texts[i]);
    gtk_adjustment_set_value(adjustment, 100.0 * (i + 1));
  }
  wait_until(is_in_view(find_row(window->panel, "Most included")));
  driver_close(window);
}

int main(int argc, char **argv) {
  support_init_for_gtk(&argc, &argv);
  driver_start();
  g_test_add_func("/panes/summary", test_summary);
  g_test_add_func("/panes/lone-map-is-calm", test_lone_map_is_calm);
  g_test_add_func("/panes/hierarchy-folds", test_hierarchy_folds);
  g_test_add_func("/panes/both-lists-are-in-view", test_both_lists_are_in_view);
  g_test_add_func("/panes/folder-tree", test_folder_tree);
  g_test_add_func("/panes/savings-and-conditions", test_savings_and_conditions);
  g_test_add_func("/panes/arrow", test_arrow);
  g_test_add_func("/panes/included-namesakes-differ", test_included_namesakes_differ);
  g_test_add_func("/panes/cut-set", test_cut_set);
  g_test_add_func("/panes/facts-of-a-large-project-follow", test_facts_of_a_large_project_follow);
  g_test_add_func("/panes/hidden-tests-are-no-leaders", test_hidden_tests_are_no_leaders);
  g_test_add_func("/panes/messages-cover-only-the-picture", test_messages_cover_only_the_picture);
  g_test_add_func("/panes/cut-set-of-a-large-project", test_cut_set_of_a_large_project);
  g_test_add_func("/panes/key-for-the-cuts-of-a-map", test_key_for_the_cuts_of_a_map);
  g_test_add_func("/panes/all-the-ways", test_all_the_ways);
  g_test_add_func("/panes/ways-end-the-search", test_ways_end_the_search);
  g_test_add_func("/panes/ways-from-a-chosen-file-of-a-map", test_ways_from_a_chosen_file_of_a_map);
  g_test_add_func("/panes/legend-has-the-marks-on-show", test_legend_has_the_marks_on_show);
  g_test_add_func("/panes/help", test_help);
  g_test_add_func("/panes/cuts-table", test_cuts_table);
  g_test_add_func("/panes/cuts-keep-keys-and-panel-together", test_cuts_keep_keys_and_panel_together);
  g_test_add_func("/panes/cuts-only-in-headers", test_cuts_only_in_headers);
  g_test_add_func("/panes/cuts-lead-to-the-what-if", test_cuts_lead_to_the_what_if);
  g_test_add_func("/panes/cycles", test_cycles);
  g_test_add_func("/panes/folders", test_folders);
  g_test_add_func("/panes/changes", test_changes);
  g_test_add_func("/panes/changes-in-size", test_changes_in_size);
  g_test_add_func("/panes/shared-files", test_shared_files);
  g_test_add_func("/panes/scrolling-between-frames", test_scrolling_between_frames);
  return g_test_run();
}

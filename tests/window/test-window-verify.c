/* From the Cuts table to a verified patch. */
#include "driver.h"
#include "incline-patch.h"
#include "incline-what-if-requests.h"
#include "support.h"

#include <glib/gstdio.h>

static void click_text(gpointer root, const char *text) {
  wait_until(driver_find(root, GTK_TYPE_LABEL, text));
  driver_click(driver_find(root, GTK_TYPE_LABEL, text));
}

static void write_header(const char *name, const char *prefix) {
  enum { N_LINES = 60 };
  g_autoptr(GString) text = g_string_new("#pragma once\n");
  for (guint i = 0; i < N_LINES; i++)
    g_string_append_printf(text, "int %s%u(void);\n", prefix, i);
  write_scratch(name, text->str);
}

/* api.h needs types.h. No one needs idle.h, and only one.c needs tools.h. */
static const char *write_project(const char *compiler) {
  static const char *const sources[] = {"one", "two", "three"};
  write_header("p/idle.h", "idle");
  write_header("p/tools.h", "tool");
  write_scratch("p/types.h", "#pragma once\ntypedef int Count;\n");
  write_scratch(
      "p/api.h",
      "#pragma once\n#include \"idle.h\"\n#include \"tools.h\"\n#include \"types.h\"\nCount count(void);\n");
  write_scratch("p/one.c", "#include \"api.h\"\nint one(void) { return tool1() + count(); }\n");
  write_scratch("p/two.c", "#include \"api.h\"\nint two(void) { return count(); }\n");
  write_scratch("p/three.c", "#include \"api.h\"\nint three(void) { return count(); }\n");
  g_autoptr(GString) database = g_string_new(NULL);
  for (guint i = 0; i < G_N_ELEMENTS(sources); i++)
    g_string_append_printf(database,
                           "%s{\"directory\": \"%s\", \"file\": \"%s.c\", \"command\": \"%s -Wall -c %s.c\"}",
                           i == 0 ? "[" : ",", scratch_path("p"), sources[i], compiler, sources[i]);
  write_scratch("p/compile_commands.json", g_string_append(database, "]")->str);
  return scratch_path("p");
}

static guint find_include(InclineWindow *window, const char *from, const char *to) {
  const InclineGraph *graph = window->shown->project->graph;
  return incline_graph_find_edge(graph, node_named(graph, from), node_named(graph, to));
}

static void allow(InclineWindow *window) {
  GtkWindow *dialog = driver_wait_for_dialog(window);
  g_assert_true(driver_shows_text(dialog, "private copy"));
  click_text(dialog, "Run");
}

static void wait_for_patch(InclineWindow *window) {
  wait_until(!incline_verifier_is_busy(window->verifier) && incline_patch_is_what_if(window->shown));
  driver_settle(window);
}

static void test_from_cuts_to_a_patch(void) {
  const char *project = write_project("cc");
  InclineWindow *window = driver_open(project);
  driver_activate(window, "show-cuts");
  click_text(window->tables, "Verify Cuts…");
  allow(window);
  wait_for_patch(window);
  const InclineShown *shown = window->shown;
  g_assert_true(driver_shows_text(window->what_if_bar, "The patch removes 2 includes and adds 1."));
  g_assert_cmpuint(shown->saving->saves, ==, shown->verdicts->saves);
  g_assert_cmpint(shown->project->graph->edges[find_include(window, "one.c", "tools.h")].mark, ==,
                  INCLINE_MARK_ADDED);
  g_autofree char *rows = driver_read_rows_in_full(window->tables);
  assert_contains(rows, "Removable");
  assert_contains(rows, "Movable");
  g_assert_null(strstr(rows, "types.h"));
  /* Three sources lose the 60 lines of idle.h, and two those of tools.h. */
  assert_contains(rows, "idle.h|Saves 180|");
  assert_contains(rows, "tools.h|Saves 120|");
  g_autoptr(GString) csv = incline_tables_to_csv(window->tables);
  assert_contains(csv->str, "\napi.h,idle.h,2,180,3,removable,");
  assert_contains(csv->str, "\napi.h,tools.h,3,120,2,movable,");

  click_text(window->tables, "Show needed");
  driver_settle(window);
  g_autofree char *all_rows = driver_read_rows_in_full(window->tables);
  assert_contains(all_rows, "Needed");
  incline_view_state_select_edge(window->state, find_include(window, "api.h", "types.h"), 0);
  driver_settle(window);
  g_assert_true(driver_shows_text(window->panel, "Needed:") && driver_shows_text(window->panel, "Count"));

  click_text(window->what_if_bar, "Save Patch…");
  driver_choose_file(scratch_path("cuts.patch"));
  wait_until(driver_shows_text(window->message, "Saved"));
  guint64 total = shown->verdicts->total - shown->verdicts->saves;
  const char *patch[] = {"patch", "-s", "-p1", "-i", scratch_path("cuts.patch"), NULL};
  int status = 0;
  g_assert_true(g_spawn_sync(project, (char **)patch, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL,
                             &status, NULL));
  g_assert_cmpint(status, ==, 0);
  wait_until(!shown->saving && shown->cuts && shown->cuts->total == total);
  g_assert_null(shown->verdicts);
  driver_close(window);
}

static void test_a_what_if_of_ones_own(void) {
  const char *project = write_project("cc");
  InclineWindow *window = driver_open(project);
  incline_what_if_request_toggle(window->navigator, find_include(window, "api.h", "tools.h"));
  incline_what_if_request_toggle(window->navigator, find_include(window, "api.h", "types.h"));
  click_text(window->what_if_bar, "Verify These…");
  allow(window);
  wait_for_patch(window);
  assert_contains(incline_banner_get_text(window->verify_notice), "1 include of your what-if did not pass");
  g_assert_true(driver_shows_text(window->what_if_bar, "The patch removes 1 include and adds 1."));

  incline_what_if_request_toggle(window->navigator, find_include(window, "one.c", "tools.h"));
  driver_settle(window);
  g_assert_cmpuint(find_include(window, "one.c", "tools.h"), ==, INCLINE_NONE);
  g_assert_false(g_action_group_get_action_enabled(G_ACTION_GROUP(window), "save-patch"));
  driver_activate(window, "undo-strike");
  g_assert_true(g_action_group_get_action_enabled(G_ACTION_GROUP(window), "save-patch"));
  driver_close_and_keep_work(window);

  window = driver_open(project);
  g_assert_cmpuint(window->shown->project->analysis->mask->removed->len, ==, 1);
  g_assert_cmpuint(find_include(window, "one.c", "tools.h"), !=, INCLINE_NONE);
  driver_close(window);
}

static void test_a_what_if_that_does_not_pass(void) {
  InclineWindow *window = driver_open(write_project("cc"));
  incline_what_if_request_toggle(window->navigator, find_include(window, "api.h", "types.h"));
  click_text(window->what_if_bar, "Verify These…");
  allow(window);
  wait_until(!incline_verifier_is_busy(window->verifier) &&
             driver_shows_text(window->what_if_bar, "1 include of this what-if did not pass"));
  g_assert_false(driver_shows_text(window, "No include has been found"));
  driver_close(window);
}

/* As system headers do, whichever of the two comes first declares what they share. */
static void test_the_total_of_a_patch_is_measured(void) {
  const char *project = write_project("cc -isystem ../system");
  static const char shared[] = "#ifndef HAS_SIZE\n#define HAS_SIZE\ntypedef int Size;\n#endif\n";
  write_scratch("system/second.h", shared);
  write_scratch("system/third.h", shared);
  write_scratch("p/idle.h", "#include <third.h>\nint idle(void);\n");
  write_scratch("p/types.h", "#include <second.h>\ntypedef int Count;\n");
  InclineWindow *window = driver_open(project);
  driver_activate(window, "show-cuts");
  click_text(window->tables, "Verify Cuts…");
  allow(window);
  wait_for_patch(window);
  const InclineShown *shown = window->shown;
  wait_until(shown->cuts);
  guint64 measured = shown->verdicts->total - shown->verdicts->saves;
  g_assert_cmpuint(shown->cuts->total, !=, measured);
  g_autofree char *note =
      g_strdup_printf("With the patch, the total is %u preprocessed lines.", (guint)measured);
  g_assert_true(driver_shows_text(window->tables, note));
  driver_close(window);
}

/* It measures, but when it is given a private copy it notes its arguments and hangs. */
static void test_cancel_and_closing(void) {
  const char *waiting = scratch_path("waiting");
  g_autofree char *script = g_strdup_printf(
      "#!/bin/sh\ncase \"$PWD $*\" in *incline-[A-Z0-9]*) echo \"$PWD $*\" >'%s'$$; mv '%s'$$ '%s'; sleep 50;; esac\nexec cc \"$@\"\n",
      waiting, waiting, waiting);
  const char *compiler = write_scratch("bin/gcc", script);
  g_assert_no_errno(g_chmod(compiler, 0700));
  InclineWindow *window = driver_open(write_project(compiler));
  for (gboolean closes = FALSE; closes <= TRUE; closes++) {
    driver_activate(window, "verify-cuts");
    allow(window);
    wait_until(g_file_test(waiting, G_FILE_TEST_EXISTS) && driver_shows_text(window, "Trying cuts"));
    g_assert_false(g_action_group_get_action_enabled(G_ACTION_GROUP(window), "verify-cuts"));
    g_autofree char *call = read_text(waiting);
    g_auto(GStrv) parts = g_regex_split_simple("(incline-[A-Z0-9]{6})", call, 0, 0);
    g_autofree char *copy = g_build_filename(g_get_tmp_dir(), parts[1], NULL);
    g_assert_true(g_file_test(copy, G_FILE_TEST_IS_DIR));
    if (closes) {
      driver_close(window);
    } else {
      click_text(window->verify_notice, "Cancel");
      wait_until(!incline_verifier_is_busy(window->verifier));
      g_assert_null(window->shown->saving);
    }
    wait_until(!g_file_test(copy, G_FILE_TEST_EXISTS));
    g_assert_no_errno(g_unlink(waiting));
  }
}

int main(int argc, char **argv) {
  support_init_for_gtk(&argc, &argv);
  driver_start();
  g_test_add_func("/verify/from-cuts-to-a-patch", test_from_cuts_to_a_patch);
  g_test_add_func("/verify/a-what-if-of-ones-own", test_a_what_if_of_ones_own);
  g_test_add_func("/verify/a-what-if-that-does-not-pass", test_a_what_if_that_does_not_pass);
  g_test_add_func("/verify/the-total-of-a-patch-is-measured", test_the_total_of_a_patch_is_measured);
  g_test_add_func("/verify/cancel-and-closing", test_cancel_and_closing);
  return g_test_run();
}

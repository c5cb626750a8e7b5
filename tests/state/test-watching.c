/* What is on show follows its files, whatever happens to them and to their folders. */
#include "fixture.h"
#include "incline-what-if-requests.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

enum { N_FILES_OF_TREE = 7, N_BOXES_OF_MAP = 26, N_BOXES_OF_OTHER_MAP = 12 };

static const char cut_off_map[] = "<map id=\"main.c\"><area id=\"node1\" coords=\"1,1,9,9\"><area";

static guint count_nodes(Fixture *it) {
  return it->shown->project_or_map->graph->n_nodes;
}

static void move(const char *from, const char *to) {
  g_assert_no_errno(g_rename(scratch_path(from), scratch_path(to)));
}

static void open_copy_of_map(Fixture *it, const char *name) {
  open_path(it, copy_to_scratch(example_path("main_8c__incl.map"), name));
  g_assert_cmpuint(count_nodes(it), ==, N_BOXES_OF_MAP);
}

static void test_reload_shows_a_damaged_map(Fixture *it, gconstpointer data) {
  open_copy_of_map(it, "a.map");
  write_scratch("a.map", cut_off_map);
  incline_navigator_reload(it->navigator);
  settle(it);
  g_assert_true(incline_graph_has_gap(it->shown->document->graph, INCLINE_GAP_DAMAGED));
}

static void on_changed(Fixture *it) {
  g_assert_false(
      incline_graph_has_gap(it->shown->document->graph, INCLINE_GAP_DAMAGED | INCLINE_GAP_EMPTY_FILE));
}

static void test_a_half_written_map_is_passed_over(Fixture *it, gconstpointer data) {
  static const char *const unfinished[] = {"", cut_off_map};
  enum { PAUSE_MS = 400 }; /* longer than the watcher waits for quiet */
  open_copy_of_map(it, "a.map");
  g_signal_connect_swapped(it->state, "changed", G_CALLBACK(on_changed), it);
  for (guint i = 0; i < G_N_ELEMENTS(unfinished); i++) {
    write_scratch("a.map", unfinished[i]);
    gint64 end = g_get_monotonic_time() + PAUSE_MS * G_TIME_SPAN_MILLISECOND;
    wait_until(g_get_monotonic_time() > end);
  }
  copy_to_scratch(fixture_path("main_8c__incl.map"), "a.map");
  wait_until(count_nodes(it) == N_BOXES_OF_OTHER_MAP);
  g_assert_null(it->message);
}

static void test_lasting_damage_is_shown(Fixture *it, gconstpointer data) {
  open_copy_of_map(it, "a.map");
  write_scratch("a.map", cut_off_map);
  wait_until(incline_graph_has_gap(it->shown->document->graph, INCLINE_GAP_DAMAGED));
  copy_to_scratch(fixture_path("main_8c__incl.map"), "a.map");
  wait_until(count_nodes(it) == N_BOXES_OF_OTHER_MAP);
}

static void test_a_folder_above_a_tree_is_replaced(Fixture *it, gconstpointer data) {
  open_path(it, write_tree("above/between/tree"));
  write_tree("next/between/tree");
  write_scratch("next/between/tree/lib/one.h", "");
  move("above", "before");
  move("next", "above");
  wait_until(count_nodes(it) == N_FILES_OF_TREE + 1);
  write_scratch("above/between/tree/lib/two.h", "");
  wait_until(count_nodes(it) == N_FILES_OF_TREE + 2);
}

static void test_a_folder_above_a_map_is_replaced(Fixture *it, gconstpointer data) {
  open_copy_of_map(it, "above/html/a.map");
  copy_to_scratch(fixture_path("main_8c__incl.map"), "next/html/a.map");
  move("above", "before");
  move("next", "above");
  wait_until(count_nodes(it) == N_BOXES_OF_OTHER_MAP);
  copy_to_scratch(example_path("main_8c__incl.map"), "above/html/a.map");
  wait_until(count_nodes(it) == N_BOXES_OF_MAP);
}

static void test_a_folder_with_a_dot(Fixture *it, gconstpointer data) {
  open_path(it, write_tree("tree"));
  write_scratch("tree/zlib-1.3/inner/one.h", "");
  wait_until(count_nodes(it) == N_FILES_OF_TREE + 1);
  write_scratch("next/inner/one.h", "");
  write_scratch("next/inner/two.h", "");
  move("tree/zlib-1.3", "before");
  wait_until(count_nodes(it) == N_FILES_OF_TREE);
  move("next", "tree/zlib-1.3");
  wait_until(count_nodes(it) == N_FILES_OF_TREE + 2);
  write_scratch("tree/zlib-1.3/inner/three.h", "");
  wait_until(count_nodes(it) == N_FILES_OF_TREE + 3);
}

static void test_a_root_that_has_gone_gets_a_notice(Fixture *it, gconstpointer data) {
  open_path(it, write_tree("tree"));
  move("tree", "elsewhere");
  wait_until(it->message);
  assert_contains(it->message, "can no longer be read");
  g_assert_cmpuint(count_nodes(it), ==, N_FILES_OF_TREE);
  write_scratch("elsewhere/one.h", "");
  move("elsewhere", "tree");
  wait_until(count_nodes(it) == N_FILES_OF_TREE + 1);
}

static void test_a_deleted_map_gets_a_notice(Fixture *it, gconstpointer data) {
  open_copy_of_map(it, "a.map");
  g_assert_no_errno(g_unlink(scratch_path("a.map")));
  wait_until(it->message);
  assert_contains(it->message, "a.map");
  g_assert_cmpuint(count_nodes(it), ==, N_BOXES_OF_MAP);
}

static void test_only_what_changed_is_measured_again(Fixture *it, gconstpointer data) {
  const char *tree = write_tree("tree"), *log = scratch_path("log");
  g_autofree char *script = g_strdup_printf("#!/bin/sh\necho \"$@\" >>'%s'\nexec cc \"$@\"\n", log);
  const char *compiler = write_scratch("bin/gcc", script);
  g_assert_no_errno(g_chmod(compiler, 0700));
  g_autofree char *database = g_strdup_printf(
      "[{\"directory\": \"%s\", \"file\": \"app/main.c\", \"command\": \"%s -c app/main.c\"},"
      " {\"directory\": \"%s\", \"file\": \"app/tool.c\", \"command\": \"%s -c app/tool.c\"}]",
      tree, compiler, tree, compiler);
  write_scratch("tree/compile_commands.json", database);
  /* A file that was written just before it was measured is always measured again. */
  g_usleep(G_USEC_PER_SEC / 10);
  open_path(it, tree);
  InclineReading reading = *incline_navigator_get_reading(it->navigator, INCLINE_OPEN_PROJECT);
  reading.options.run_compiler = TRUE;
  reading.options.allowed_programs = (const char *[]){compiler, NULL};
  incline_navigator_reread(it->navigator, INCLINE_OPEN_PROJECT, &reading);
  settle(it);
  guint64 total = it->shown->cuts->total;

  g_assert_no_errno(g_unlink(log));
  write_scratch("tree/lib/list.h", "#include \"../base/heap.h\"\nint list;\n");
  wait_until(it->shown->cuts && it->shown->cuts->total == total + 1);
  g_assert_true(incline_graph_is_measured(it->shown->project->graph));
  g_autofree char *commands = read_text(log);
  assert_contains(commands, "main.c");
  g_assert_null(strstr(commands, "tool.c"));
}

static void take_time_over_saving(void) {
  gint64 end = g_get_monotonic_time() + 200 * G_TIME_SPAN_MILLISECOND;
  wait_until(g_get_monotonic_time() > end);
}

/* The file is away for a while, and then empty for a while. */
static void test_a_slow_save_loses_nothing(Fixture *it, gconstpointer data) {
  static const char text[] = "#include \"../base/heap.h\"\n#include \"../base/table.h\"\nint more;\n";
  open_as(it, write_tree("slow"), (InclineOpening){.select_name = "text.h"});
  incline_what_if_request_toggle(it->navigator, find_include(it, "text.h", "table.h"));
  assert_showing(it, INCLINE_SHOWING_FILE_GRAPH, "text.h");
  g_assert_no_errno(g_rename(scratch_path("slow/lib/text.h"), scratch_path("slow/lib/text.h~")));
  take_time_over_saving();
  int fd = open(scratch_path("slow/lib/text.h"), O_WRONLY | O_CREAT | O_CLOEXEC, 0644);
  take_time_over_saving();
  g_assert_cmpint(write(fd, text, strlen(text)), ==, (gssize)strlen(text));
  close(fd);
  wait_until(it->shown->project->graph->nodes[find(it, "text.h")].lines == 3);
  assert_showing(it, INCLINE_SHOWING_FILE_GRAPH, "text.h");
  g_assert_cmpstr(get_selected(it), ==, "text.h");
  g_assert_cmpuint(it->shown->saving->saves, ==, 6);
  g_assert_null(it->message);
}

int main(int argc, char **argv) {
  support_init(&argc, &argv);
  fixture_add("/watching/reload-shows-a-damaged-map", test_reload_shows_a_damaged_map);
  fixture_add("/watching/a-half-written-map-is-passed-over", test_a_half_written_map_is_passed_over);
  fixture_add("/watching/lasting-damage-is-shown", test_lasting_damage_is_shown);
  fixture_add("/watching/a-folder-above-a-tree-is-replaced", test_a_folder_above_a_tree_is_replaced);
  fixture_add("/watching/a-folder-above-a-map-is-replaced", test_a_folder_above_a_map_is_replaced);
  fixture_add("/watching/a-slow-save-loses-nothing", test_a_slow_save_loses_nothing);
  fixture_add("/watching/a-folder-with-a-dot", test_a_folder_with_a_dot);
  fixture_add("/watching/a-root-that-has-gone-gets-a-notice", test_a_root_that_has_gone_gets_a_notice);
  fixture_add("/watching/a-deleted-map-gets-a-notice", test_a_deleted_map_gets_a_notice);
  fixture_add("/watching/only-what-changed-is-measured-again", test_only_what_changed_is_measured_again);
  return g_test_run();
}

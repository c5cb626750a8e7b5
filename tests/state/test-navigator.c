/* What a window shows, and how it gets from place to place, without a display. */
#include "fixture.h"
#include "incline-tree-reader.h"
#include "incline-what-if-requests.h"

#include <glib/gstdio.h>

static void test_layouts_keep_the_selection(Fixture *it, gconstpointer data) {
  open_path(it, example_path("main_8c__incl.map"));
  assert_map(it, INCLINE_LAYOUT_RECORDED, "main.c");
  g_assert_null(it->shown->picture.highlight);
  select_named(it, "log.h");
  incline_viewport_zoom(it->shown->viewport, 2, NULL);

  incline_go_to_layout(it->navigator, INCLINE_LAYOUT_FOCUS);
  assert_showing(it, INCLINE_SHOWING_FOCUS, "main.c");
  g_assert_cmpuint(it->shown->showing.centre, ==, find(it, "log.h"));
  select_named(it, "termios.h");
  g_assert_cmpuint(it->shown->showing.centre, ==, find(it, "termios.h"));
  incline_go_out(it->navigator);
  assert_map(it, INCLINE_LAYOUT_RECORDED, "main.c");
  g_assert_cmpfloat(incline_viewport_get_scale(it->shown->viewport), ==, 2);

  incline_go_to_layout(it->navigator, INCLINE_LAYOUT_OVERVIEW);
  assert_map(it, INCLINE_LAYOUT_OVERVIEW, "main.c");
  g_assert_cmpstr(get_selected(it), ==, "termios.h");
}

static void test_overview_follows_size_and_hiding(Fixture *it, gconstpointer data) {
  incline_navigator_set_map_layout(it->navigator, INCLINE_LAYOUT_OVERVIEW);
  open_path(it, example_path("main_8c__incl.map"));
  for (int width = 500; width <= 1000; width += 100)
    incline_viewport_set_size(it->shown->viewport, width, 700);
  settle(it);
  g_assert_cmpfloat(incline_rect_width(it->shown->picture.scene->bounds), ==, 1000);
  g_object_set(it->state, "hide-system", TRUE, NULL);
  settle(it);
  g_assert_false(incline_scene_shows(it->shown->picture.scene, find(it, "time.h")));
  select_named(it, "time.h");
  g_assert_true(incline_scene_shows(it->shown->picture.scene, find(it, "time.h")));
}

static void test_quick_steps_lose_no_place(Fixture *it, gconstpointer data) {
  static const char *const maps[] = {"main_8c__incl.map", "log_8h__incl.map", "clock_8h__incl.map"};
  for (guint i = 0; i < G_N_ELEMENTS(maps); i++)
    open_path(it, example_path(maps[i]));
  incline_navigator_step(it->navigator, INCLINE_BACK);
  incline_navigator_step(it->navigator, INCLINE_BACK);
  g_assert_false(incline_navigator_can_step(it->navigator, INCLINE_BACK));
  assert_map(it, INCLINE_LAYOUT_RECORDED, "main.c");
  incline_navigator_step(it->navigator, INCLINE_FORWARD);
  assert_map(it, INCLINE_LAYOUT_RECORDED, "log.h");
  incline_navigator_step(it->navigator, INCLINE_FORWARD);
  incline_navigator_step(it->navigator, INCLINE_BACK);
  assert_map(it, INCLINE_LAYOUT_RECORDED, "log.h");
  incline_navigator_step(it->navigator, INCLINE_FORWARD);
  assert_map(it, INCLINE_LAYOUT_RECORDED, "clock.h");
  g_assert_false(incline_navigator_can_step(it->navigator, INCLINE_FORWARD));
}

static void test_failure_and_cancelling_keep_the_view(Fixture *it, gconstpointer data) {
  open_path(it, example_path("log_8h__incl.map"));
  open_path(it, scratch_path("missing.map"));
  assert_contains(it->message, "missing.map");
  open_as(it, example_path("."), (InclineOpening){.reading.options.docs_folder = (char *)example_path(".")});
  assert_contains(it->message, "--docs");
  incline_navigator_open_project(it->navigator);
  g_cancellable_cancel(incline_navigator_get_wait(it->navigator).cancellable);
  g_assert_false(incline_navigator_is_loading(it->navigator));
  assert_map(it, INCLINE_LAYOUT_RECORDED, "log.h");
  g_assert_null(it->shown->project);
  g_assert_false(incline_navigator_can_step(it->navigator, INCLINE_BACK));
}

static void test_a_failed_open_keeps_the_counting(Fixture *it, gconstpointer data) {
  open_as(it, write_tree("probable"), (InclineOpening){.trust = INCLINE_TRUST_PROBABLE});
  open_path(it, scratch_path("missing.map"));
  incline_go_to_tab(it->navigator, INCLINE_TAB_HEADERS);
  assert_showing(it, INCLINE_SHOWING_HEADERS, "probable");
  g_assert_nonnull(it->shown->project->analysis->mask);
  g_assert_true(it->shown->project->analysis->mask->trust == INCLINE_TRUST_PROBABLE);
}

static void test_a_later_map_wins_over_a_project(Fixture *it, gconstpointer data) {
  incline_navigator_open(it->navigator, &(InclineOpening){.reading.path = (char *)copy_example("slow")});
  open_path(it, example_path("log_8h__incl.map"));
  assert_map(it, INCLINE_LAYOUT_RECORDED, "log.h");
  g_assert_null(it->shown->project);
}

static void test_reload_does_not_trust_a_short_name(Fixture *it, gconstpointer data) {
  static const char map[] = "<map id=\"a.c\"><area id=\"node1\" coords=\"5,5,90,32\">"
                            "<area id=\"node2\" href=\"$%s.html\" coords=\"5,80,90,107\">"
                            "<area id=\"node3\" href=\"$%s.html\" coords=\"105,80,190,107\"></map>";
  g_autofree char *before = g_strdup_printf(map, "a00002", "a00005");
  g_autofree char *after = g_strdup_printf(map, "a00005", "a00002");
  open_path(it, write_scratch("short/a00011.map", before));
  incline_view_state_select(it->state, 1, 0);
  write_scratch("short/a00011.map", after);
  incline_navigator_reload(it->navigator);
  settle(it);
  g_assert_cmpstr(it->shown->document->graph->nodes[1].key, ==, "a00005");
  g_assert_cmpuint(it->shown->selection.node, !=, 2);
}

static void test_a_lone_map_says_so(Fixture *it, gconstpointer data) {
  open_path(it, copy_to_scratch(example_path("main_8c__incl.map"), "mail/saved.txt"));
  incline_go_to_own_graph(it->navigator, it->shown->document, find(it, "log.h"), INCLINE_OWN_EITHER);
  settle(it);
  assert_contains(it->message, "came alone");
}

static void test_sources_complete_a_map(Fixture *it, gconstpointer data) {
  open_path(it, copy_to_scratch(example_path("main_8c__incl.map"), "mail/saved.txt"));
  select_named(it, "log.h");
  incline_go_with_folder(it->navigator, example_path("../src"), TRUE);
  settle(it);
  g_assert_true(incline_graph_is_complete(it->shown->document->graph));
  g_assert_cmpstr(get_selected(it), ==, "log.h");
  incline_go_to_own_graph(it->navigator, it->shown->document, it->shown->selection.node, INCLINE_OWN_EITHER);
  assert_showing(it, INCLINE_SHOWING_FILE_GRAPH, "log.h");
}

static void test_folders_open_and_close(Fixture *it, gconstpointer data) {
  open_path(it, write_tree("folders"));
  assert_showing(it, INCLINE_SHOWING_FOLDERS, "folders");
  select_named(it, "lib");
  g_assert_cmpstr(get_selected(it), ==, "lib");
  guint n_boxes = it->shown->picture.scene->n_boxes;
  incline_go_into_folder(it->navigator, it->shown->selection.node);
  settle(it);
  g_assert_cmpuint(it->shown->picture.scene->n_boxes, ==, n_boxes + 1);
  incline_go_out_of_folder(it->navigator, find(it, "text.h"));
  settle(it);
  g_assert_cmpuint(it->shown->picture.scene->n_boxes, ==, n_boxes);
}

static void test_graphs_of_a_tree(Fixture *it, gconstpointer data) {
  open_as(it, write_tree("graphs"), (InclineOpening){.select_name = "main.c"});
  assert_showing(it, INCLINE_SHOWING_FILE_GRAPH, "main.c");
  g_assert_cmpuint(it->shown->picture.scene->n_boxes, ==, 5);
  incline_go_to_own_graph(it->navigator, it->shown->project, find(it, "heap.h"), INCLINE_OWN_EITHER);
  assert_showing(it, INCLINE_SHOWING_FILE_GRAPH, "heap.h");
  g_assert_cmpint(it->shown->showing.outward, ==, INCLINE_IN);
  g_assert_cmpuint(it->shown->picture.scene->n_boxes, ==, 6);

  incline_go_without(it->navigator, " test , ");
  settle(it);
  g_assert_cmpstr(it->shown->excludes, ==, "test");
  g_assert_cmpuint(it->shown->picture.scene->n_boxes, ==, 5);
  incline_go_to_tab(it->navigator, INCLINE_TAB_HEADERS);
  assert_showing(it, INCLINE_SHOWING_HEADERS, "graphs");
  incline_go_to_tab(it->navigator, INCLINE_TAB_FOLDERS);
  assert_showing(it, INCLINE_SHOWING_FILE_GRAPH, "heap.h");
  g_assert_cmpstr(it->shown->excludes, ==, "test");
}

static void test_a_chain_is_that_of_the_file_on_show(Fixture *it, gconstpointer data) {
  static const char *const cases[][3] = {{"check.c", "heap.h", "check.c list.h heap.h"},
                                         {"tool.c", "heap.h", "tool.c text.h heap.h"},
                                         {"table.h", "main.c", "main.c text.h table.h"}};
  const char *tree = write_tree("chains");
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    open_as(it, tree, (InclineOpening){.select_name = cases[i][0]});
    select_named(it, cases[i][1]);
    assert_showing(it, INCLINE_SHOWING_FILE_GRAPH, cases[i][0]);
    assert_text(describe_nodes(it->shown->document->graph, it->shown->chain), cases[i][2]);
    gboolean is_of_includes = it->shown->showing.outward == INCLINE_OUT;
    g_assert_cmpuint(incline_shown_find_origin(it->shown), ==,
                     is_of_includes ? find(it, cases[i][0]) : INCLINE_NONE);
  }
}

static void test_saving_a_file_updates_the_view(Fixture *it, gconstpointer data) {
  open_as(it, write_tree("saved"), (InclineOpening){.select_name = "tool.c"});
  select_named(it, "text.h");
  write_scratch("saved/app/tool.c", "#include \"../lib/list.h\"\n#include \"../lib/text.h\"\n");
  wait_until(it->shown->picture.scene->n_boxes == 5);
  g_assert_cmpstr(get_selected(it), ==, "text.h");
  g_assert_no_errno(g_unlink(scratch_path("saved/app/tool.c")));
  wait_until(it->shown->showing.kind == INCLINE_SHOWING_FOLDERS);
}

static void test_what_if(Fixture *it, gconstpointer data) {
  open_as(it, write_tree("what-if"), (InclineOpening){.select_name = "main.c"});
  guint edge = find_include(it, "text.h", "table.h");
  g_assert_cmpuint(it->shown->cuts->saves[edge], ==, 6);
  incline_view_state_select_edge(it->state, edge, 0);
  settle(it);
  assert_text(describe_nodes(it->shown->document->graph, it->shown->only_through), "table.h");

  incline_what_if_request_toggle(it->navigator, edge);
  incline_what_if_request_toggle(it->navigator, find_include(it, "tool.c", "text.h"));
  settle(it);
  g_assert_cmpuint(it->shown->saving->saves, ==, 9);
  g_assert_cmpuint(it->shown->selection.edge, ==, edge);

  write_scratch("what-if/app/added.c", "#include \"../lib/text.h\"\n");
  wait_until(it->shown->saving && it->shown->saving->saves == 12);
  incline_what_if_request_reset(it->navigator);
  settle(it);
  g_assert_null(it->shown->saving);
  incline_what_if_request_undo(it->navigator);
  incline_what_if_request_undo(it->navigator);
  settle(it);
  g_assert_cmpuint(it->shown->saving->saves, ==, 9);
}

static void count_change(guint *count) {
  (*count)++;
}

static void test_one_request_is_one_broadcast(Fixture *it, gconstpointer data) {
  open_as(it, write_tree("broadcasts"), (InclineOpening){.select_name = "main.c"});
  guint edge = find_include(it, "text.h", "table.h"), n_changes = 0;
  g_signal_connect_swapped(it->state, "changed", G_CALLBACK(count_change), &n_changes);
  incline_view_state_select_edge(it->state, edge, 0);
  g_assert_false(incline_navigator_is_busy(it->navigator));
  g_assert_cmpuint(n_changes, ==, 1);

  incline_what_if_request_toggle(it->navigator, edge);
  settle(it);
  g_assert_cmpuint(n_changes, ==, 2);
  g_assert_cmpuint(it->shown->saving->saves, ==, 6);
  g_assert_cmpuint(it->shown->cuts->saves[edge], ==, 0);
  g_signal_handlers_disconnect_by_data(it->state, &n_changes);
}

static void test_cuts_can_be_cancelled(Fixture *it, gconstpointer data) {
  enum { N_SOURCES = 600 };
  for (guint i = 0; i < N_SOURCES; i++) {
    g_autofree char *name = g_strdup_printf("large/app/more%u.c", i);
    write_scratch(name, "#include \"../lib/text.h\"\n");
  }
  open_as(it, write_tree("large"), (InclineOpening){.select_name = "main.c"});
  incline_what_if_request_toggle(it->navigator, find_include(it, "text.h", "table.h"));
  while (!it->shown->cuts_job)
    g_main_context_iteration(NULL, TRUE);
  g_autoptr(GCancellable) job = g_object_ref(it->shown->cuts_job);
  g_cancellable_cancel(job);
  settle(it);
  g_assert_true(!it->shown->cuts && !it->shown->cuts_job && !it->shown->cuts_progress);
  incline_go_to_tab(it->navigator, INCLINE_TAB_CUTS);
  settle(it);
  g_assert_nonnull(it->shown->cuts);
}

static void test_large_cuts_follow_the_picture(Fixture *it, gconstpointer data) {
  enum { N_SOURCES = 600 };
  for (guint i = 0; i < N_SOURCES; i++) {
    g_autofree char *name = g_strdup_printf("large/app/more%u.c", i);
    write_scratch(name, "#include \"../lib/text.h\"\n");
  }
  open_as(it, write_tree("large"), (InclineOpening){.select_name = "main.c"});
  guint edge = find_include(it, "text.h", "table.h");
  incline_view_state_select_edge(it->state, edge, 0);
  g_assert_null(it->shown->only_through);
  settle(it);
  assert_text(describe_nodes(it->shown->document->graph, it->shown->only_through), "table.h");
  g_assert_cmpuint(it->shown->cuts->saves[edge], ==, (guint64)3 * (N_SOURCES + 2));

  guint n_changes = 0;
  g_signal_connect_swapped(it->state, "changed", G_CALLBACK(count_change), &n_changes);
  incline_what_if_request_toggle(it->navigator, edge);
  settle(it);
  g_assert_cmpuint(n_changes, ==, 2);
  g_assert_cmpuint(it->shown->saving->saves, ==, (guint64)3 * (N_SOURCES + 2));
  g_assert_cmpuint(it->shown->cuts->saves[edge], ==, 0);
  g_signal_handlers_disconnect_by_data(it->state, &n_changes);
}

static void test_what_if_takes_a_whole_line(Fixture *it, gconstpointer data) {
  write_scratch("line/a.c", "#include \"h.h\"\n");
  write_scratch("line/h.h", "#include <c.h>\n");
  write_scratch("line/x/c.h", "int x;\n");
  write_scratch("line/y/c.h", "int y;\nint z;\n");
  write_scratch("line/compile_commands.json",
                "[{\"directory\": \".\", \"file\": \"a.c\", \"command\": \"cc -Ix -c a.c\"},"
                " {\"directory\": \".\", \"file\": \"a.c\", \"command\": \"cc -Iy -c a.c\"}]");
  open_as(it, scratch_path("line"), (InclineOpening){.select_name = "a.c"});
  guint to_x = find_include(it, "h.h", "x/c.h"), to_y = find_include(it, "h.h", "y/c.h");
  g_assert_cmpuint(it->shown->cuts->saves[to_x], ==, 3);
  incline_what_if_request_toggle(it->navigator, to_x);
  settle(it);
  g_assert_cmpuint(it->shown->saving->saves, ==, 3);
  incline_what_if_request_toggle(it->navigator, to_y);
  settle(it);
  g_assert_null(it->shown->saving);
}

static void test_what_if_breaks_a_cycle(Fixture *it, gconstpointer data) {
  open_path(it, example_path("."));
  incline_go_to_cycle(it->navigator, 0);
  assert_showing(it, INCLINE_SHOWING_CYCLE, "example");
  g_assert_cmpint(it->shown->chain_meaning, ==, INCLINE_CHAIN_LOOP);
  incline_what_if_request_toggle(it->navigator, find_include(it, "journal.h", "page.h"));
  assert_showing(it, INCLINE_SHOWING_FOCUS, "index.h");
  g_assert_cmpuint(it->shown->project->cycles->len, ==, 0);

  incline_go_to_own_graph(it->navigator, it->shown->project, find(it, "main.c"), INCLINE_OWN_INCLUDES);
  assert_map(it, INCLINE_LAYOUT_RECORDED, "main.c");
  g_assert_true(incline_mask_removes(
      it->shown->document->analysis->mask,
      incline_graph_find_edge(it->shown->document->graph, find(it, "journal.h"), find(it, "page.h"))));
}

static void test_comparison(Fixture *it, gconstpointer data) {
  const char *old = write_tree("old"), *new = write_tree("new");
  write_scratch("new/app/tool.c", "#include \"../lib/text.h\"\n#include \"../lib/list.h\"\n");
  open_as(it, new, (InclineOpening){.against = old, .without = (const char *[]){"main.c:list.h", NULL}});
  assert_showing(it, INCLINE_SHOWING_COMPARISON, "new");
  g_assert_cmpuint(it->shown->comparison->sides[INCLINE_NEW].includes->len, ==, 1);
  g_assert_cmpuint(it->shown->picture.scene->n_boxes, ==, 2);
  g_assert_true(incline_mask_removes_any(it->shown->project_or_map->analysis->mask));
  incline_go_without(it->navigator, "test");
  settle(it);
  g_assert_cmpuint(it->shown->comparison->sides[INCLINE_OLD].files->len, ==, 0);
  incline_go_to_tab(it->navigator, INCLINE_TAB_CUTS);
  settle(it);
  incline_go_to_comparison(it->navigator, NULL);
  assert_showing(it, INCLINE_SHOWING_COMPARISON, "new");
  incline_navigator_end_comparison(it->navigator);
  assert_showing(it, INCLINE_SHOWING_FOLDERS, "new");
  g_assert_null(it->shown->comparison);
  incline_go_without(it->navigator, "");
  settle(it);
  incline_go_to_comparison(it->navigator, example_path("log_8h__incl.map"));
  assert_showing(it, INCLINE_SHOWING_FOLDERS, "new");
  assert_contains(it->message, "only with");
}

static void test_comparison_reads_both_sides_alike(Fixture *it, gconstpointer data) {
  const char *old = write_tree("bare"), *new = write_tree("built");
  g_autofree char *database = g_strdup_printf(
      "[{\"directory\": \"%s\", \"file\": \"app/main.c\", \"command\": \"cc app/main.c\"}]", new);
  write_scratch("built/build/compile_commands.json", database);
  open_as(it, new, (InclineOpening){.against = old});
  assert_showing(it, INCLINE_SHOWING_COMPARISON, "built");
  g_assert_cmpuint(it->shown->comparison->sides[INCLINE_NEW].total, ==,
                   it->shown->comparison->sides[INCLINE_OLD].total);
  incline_navigator_end_comparison(it->navigator);
  settle(it);
  g_assert_nonnull(incline_tree_graph_get_database(it->shown->project->graph));
}

int main(int argc, char **argv) {
  static const struct {
    const char *name;
    void (*run)(Fixture *, gconstpointer);
  } tests[] = {
      {"/navigator/layouts-keep-the-selection", test_layouts_keep_the_selection},
      {"/navigator/overview-follows-size-and-hiding", test_overview_follows_size_and_hiding},
      {"/navigator/quick-steps-lose-no-place", test_quick_steps_lose_no_place},
      {"/navigator/failure-and-cancelling-keep-the-view", test_failure_and_cancelling_keep_the_view},
      {"/navigator/a-failed-open-keeps-the-counting", test_a_failed_open_keeps_the_counting},
      {"/navigator/a-later-map-wins-over-a-project", test_a_later_map_wins_over_a_project},
      {"/navigator/reload-does-not-trust-a-short-name", test_reload_does_not_trust_a_short_name},
      {"/navigator/a-lone-map-says-so", test_a_lone_map_says_so},
      {"/navigator/sources-complete-a-map", test_sources_complete_a_map},
      {"/navigator/folders-open-and-close", test_folders_open_and_close},
      {"/navigator/graphs-of-a-tree", test_graphs_of_a_tree},
      {"/navigator/a-chain-is-that-of-the-file-on-show", test_a_chain_is_that_of_the_file_on_show},
      {"/navigator/saving-a-file-updates-the-view", test_saving_a_file_updates_the_view},
      {"/navigator/what-if", test_what_if},
      {"/navigator/one-request-is-one-broadcast", test_one_request_is_one_broadcast},
      {"/navigator/cuts-can-be-cancelled", test_cuts_can_be_cancelled},
      {"/navigator/large-cuts-follow-the-picture", test_large_cuts_follow_the_picture},
      {"/navigator/what-if-breaks-a-cycle", test_what_if_breaks_a_cycle},
      {"/navigator/what-if-takes-a-whole-line", test_what_if_takes_a_whole_line},
      {"/navigator/comparison", test_comparison},
      {"/navigator/comparison-reads-both-sides-alike", test_comparison_reads_both_sides_alike},
  };
  support_init(&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS(tests); i++)
    fixture_add(tests[i].name, tests[i].run);
  return g_test_run();
}

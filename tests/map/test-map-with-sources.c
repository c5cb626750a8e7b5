/* The example's maps, taken from their pages and joined to the example's sources. */
#include "incline-companions.h"
#include "incline-describe-ways.h"
#include "incline-look-up.h"
#include "incline-search.h"
#include "incline-sources-summary.h"
#include "support.h"

#include <glib/gstdio.h>

static InclineGraph *load_with(const char *name, InclineReadOptions options) {
  g_autoptr(GError) error = NULL;
  InclineGraph *graph =
      incline_load_map(copy_to_scratch(example_path(name), name), &options, NULL, NULL, &error);
  g_assert_no_error(error);
  return graph;
}

static InclineGraph *load_with_sources(const char *name, const char *folder) {
  return load_with(name, (InclineReadOptions){.sources_folder = folder});
}

static void assert_same(const InclineGraph *graph, const InclineGraph *truth) {
  g_assert_cmpstr(graph->notices[0], ==, NULL);
  g_assert_true(incline_graph_is_complete(graph));
  g_autofree char *edges = describe_edges(truth, INCLINE_RECORDED);
  assert_text(describe_edges(graph, INCLINE_RECORDED), edges);
  for (guint node = 0; node < graph->n_nodes; node++) {
    g_assert_cmpstr(graph->nodes[node].name, ==, truth->nodes[node].name);
    g_assert_cmpstr(graph->nodes[node].path, ==, truth->nodes[node].path);
    g_assert_cmpint(graph->nodes[node].type, ==, truth->nodes[node].type);
    g_assert_cmpint(graph->nodes[node].truncated, ==, truth->nodes[node].truncated);
  }
}

static void test_every_map(void) {
  g_autoptr(GDir) dir = g_dir_open(example_path("."), 0, NULL);
  guint count = 0;
  for (const char *name; (name = g_dir_read_name(dir));) {
    if (!g_str_has_suffix(name, "__incl.map"))
      continue;
    g_autoptr(InclineGraph) truth = load_path(example_path(name));
    g_autoptr(InclineGraph) graph = load_with_sources(name, example_path("../src"));
    g_assert_cmphex(graph->origins, ==, INCLINE_ORIGIN_SOURCES);
    assert_same(graph, truth);
    count++;
  }
  g_assert_cmpuint(count, >, 20);
}

static void test_files_and_lines(void) {
  const char *folder = copy_example_sources("checkout");
  g_autoptr(InclineGraph) graph = load_with_sources("main_8c__incl.map", folder);
  const InclineNode *root = &graph->nodes[graph->root];
  g_assert_true(g_str_has_prefix(root->file, graph->sources_folder));
  g_autofree char *text = read_text(root->file);
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  g_assert_cmpuint(root->lines, ==, g_strv_length(lines) - 1);
  InclineEdgeList list = incline_graph_edges_of(graph, graph->root, INCLINE_OUT);
  g_assert_cmpuint(list.length, ==, 4);
  for (guint i = 0; i < list.length; i++)
    assert_contains(lines[graph->edges[list.edges[i]].line - 1], graph->edges[list.edges[i]].spelling);
  g_assert_null(graph->nodes[node_named(graph, "stdlib.h")].file);
}

static void test_cut_map(void) {
  g_autoptr(InclineGraph) graph =
      incline_load_map(copy_to_scratch(fixture_path("main_8c__incl.map"), "saved.txt"),
                       &(InclineReadOptions){.sources_folder = example_path("..")}, NULL, NULL, NULL);
  g_assert_true(incline_graph_is_complete(graph));
  assert_text(g_strjoinv(" ", (char **)graph->nodes[node_named(graph, "clock.h")].omitted),
              "stdint.h time.h");
}

static void assert_only_adds_guesses(const char *folder) {
  g_autoptr(InclineGraph) lone = load_alone(example_path("main_8c__incl.map"));
  g_autoptr(InclineGraph) truth = load_path(example_path("main_8c__incl.map"));
  g_autoptr(InclineGraph) graph = load_with_sources("main_8c__incl.map", folder);
  assert_contains(graph->notices[0], "differ");
  g_assert_false(incline_graph_is_complete(graph));
  g_autofree char *deduced = describe_edges(lone, INCLINE_DEDUCED);
  assert_text(describe_edges(graph, INCLINE_DEDUCED), deduced);
  guint n_right = 0;
  for (guint e = 0; e < graph->n_edges; e++)
    n_right += incline_graph_find_edge(truth, graph->edges[e].from, graph->edges[e].to) != INCLINE_NONE;
  g_assert_cmpuint(n_right, >=, lone->n_edges + 5);
  g_assert_cmpuint(graph->n_edges - n_right, <=, 2);
  for (guint node = 0; node < graph->n_nodes; node++)
    g_assert_cmpstr(graph->nodes[node].name, ==, lone->nodes[node].name);
}

static void test_another_version(void) {
  const char *folder = copy_example_sources("checkout");
  edit_file(scratch_path("checkout/base/log.h"), "#include <stdio.h>", "");
  assert_only_adds_guesses(folder);
  copy_example_sources("checkout");
  g_assert_no_errno(g_unlink(scratch_path("checkout/main.c")));
  assert_only_adds_guesses(folder);
}

/* Nothing but the width of a box tells this version from the map's. */
static void test_renamed_system_header(void) {
  const char *folder = copy_example_sources("checkout");
  edit_file(scratch_path("checkout/base/log.h"), "<stdarg.h>", "<cstdarg>");
  assert_only_adds_guesses(folder);
}

/* Returns how many boxes have a probable name, all of which must be right. */
static guint count_probable_names(const InclineGraph *graph) {
  g_autoptr(InclineGraph) truth = load_path(example_path("main_8c__incl.map"));
  guint count = 0;
  for (guint node = 0; node < graph->n_nodes; node++) {
    if (!graph->nodes[node].probable_name)
      continue;
    g_assert_null(graph->nodes[node].name);
    g_assert_cmpstr(graph->nodes[node].probable_name, ==, truth->nodes[node].name);
    count++;
  }
  return count;
}

static void test_probable_names(void) {
  const char *folder = copy_example_sources("checkout");
  edit_file(scratch_path("checkout/base/log.h"), "#include <stdio.h>", "#include <sys/resource.h>");
  g_autoptr(InclineGraph) graph = load_with_sources("main_8c__incl.map", folder);
  /* All ten unnamed boxes but that of <stdio.h>. */
  g_assert_cmpuint(count_probable_names(graph), ==, 9);
  assert_contains(graph->notices[0], "Found 9 names");
  assert_contains(graph->notices[0], "1 include in the sources has no box");
  guint node = incline_look_up(graph, "stdint.h", NULL);
  g_assert_cmpuint(node, !=, INCLINE_NONE);
  g_assert_cmpuint(incline_graph_edges_of(graph, node, INCLINE_IN).length, ==, 4);
  g_autoptr(InclineWays) ways = incline_ways_new(graph, NULL, graph->root, node);
  assert_text(incline_describe_ways(graph, ways), "All the ways from main.c to stdint.h (probable name)");
  g_autoptr(InclineSearch) search = incline_search_new(graph);
  g_autoptr(GArray) found = incline_search_find(search, "STDINT");
  g_assert_cmpmem(found->data, found->len * sizeof(guint), &node, sizeof node);
}

static void test_respelt_headers(void) {
  const char *folder = copy_example_sources("checkout");
  edit_file(scratch_path("checkout/base/log.h"), "<stdarg.h>", "<cstdarg>");
  edit_file(scratch_path("checkout/base/log.h"), "<stdio.h>", "<cstdio>");
  edit_file(scratch_path("checkout/base/clock.h"), "<time.h>", "<ctime>");
  edit_file(scratch_path("checkout/base/clock.h"), "<stdint.h>", "<cstdint>");
  g_autoptr(InclineGraph) graph = load_with_sources("main_8c__incl.map", folder);
  g_assert_cmpuint(count_probable_names(graph), ==, 10);
}

static void test_pages_of_another_version(void) {
  const char *docs = copy_example("other-html");
  edit_file(scratch_path("other-html/main_8c.html"), "coords=\"", "coords=\"1");
  for (guint round = 0; round < 2; round++) {
    g_autoptr(InclineGraph) graph = load_with("main_8c__incl.map", (InclineReadOptions){.docs_folder = docs});
    assert_contains(graph->notices[0], "another version");
    assert_text(describe_edges(graph, INCLINE_RECORDED), "");
    /* The second time there is no page of the root, which alone includes <stdlib.h>. */
    g_assert_cmpuint(count_probable_names(graph), ==, 10 - round);
    g_unlink(scratch_path("other-html/main_8c.html"));
    g_unlink(scratch_path("other-html/main_8c_source.html"));
  }
}

static void test_sources_settle_probable_names(void) {
  const char *docs = copy_example("older-html");
  edit_file(scratch_path("older-html/main_8c.html"), "coords=\"", "coords=\"1");
  g_autoptr(InclineGraph) graph =
      load_with("main_8c__incl.map",
                (InclineReadOptions){.docs_folder = docs, .sources_folder = example_path("../src")});
  g_assert_cmpuint(node_named(graph, "stdint.h"), !=, INCLINE_NONE);
  g_assert_cmpuint(count_probable_names(graph), ==, 0);
}

/* The pages and the sources each have <stdlib.h> in the place of another box. */
static void test_clashing_probable_names(void) {
  const char *docs = copy_example("clashing-html"), *sources = copy_example_sources("checkout");
  edit_file(scratch_path("clashing-html/main_8c.html"), "coords=\"", "coords=\"1");
  edit_file(scratch_path("checkout/main.c"), "<stdlib.h>", "<sys/resource.h>");
  edit_file(scratch_path("checkout/base/util.h"), "<string.h>", "<stdlib.h>");
  g_autoptr(InclineGraph) graph =
      load_with("main_8c__incl.map", (InclineReadOptions){.docs_folder = docs, .sources_folder = sources});
  g_assert_cmpuint(count_probable_names(graph), ==, 8);
}

/* The folder has no map of the root to compare, and its pages lack an include that leaves no trace. */
static void test_nearly_identical_pages(void) {
  const char *docs = copy_example("near-html");
  g_autofree char *page = read_text(scratch_path("near-html/main_8c.html"));
  g_autofree char *graph = g_strdup(strstr(page, "<div class=\"center\">"));
  edit_file(scratch_path("near-html/main_8c.html"), graph, "</div></div></div></body></html>\n");
  g_assert_no_errno(g_unlink(scratch_path("near-html/main_8c__incl.map")));
  g_autoptr(InclineGraph) same = load_with("main_8c__incl.map", (InclineReadOptions){.docs_folder = docs});
  g_assert_true(incline_graph_is_complete(same));
  edit_file(scratch_path("near-html/net_2util_8h.html"), "#include &lt;stdint.h&gt;", "");
  g_autoptr(InclineGraph) near = load_with("main_8c__incl.map", (InclineReadOptions){.docs_folder = docs});
  g_assert_false(incline_graph_is_complete(near));
  assert_contains(near->notices[0], "another version");
}

/* Alone, the map suggests that journal.h includes index.h. */
static void test_contradicted_guess(void) {
  const char *folder = copy_example_sources("checkout");
  edit_file(scratch_path("checkout/base/log.h"), "#include <stdio.h>", "");
  g_autoptr(InclineGraph) lone = load_alone(example_path("main_8c__incl.map"));
  g_autoptr(InclineGraph) graph = load_with_sources("main_8c__incl.map", folder);
  guint journal = node_named(graph, "journal.h"), index = node_named(graph, "index.h");
  g_assert_cmpuint(incline_graph_find_edge(lone, journal, index), !=, INCLINE_NONE);
  g_assert_cmpuint(incline_graph_find_edge(graph, journal, index), ==, INCLINE_NONE);
  g_assert_cmpuint(incline_graph_edges_of(graph, index, INCLINE_IN).length, >, 0);
}

static void assert_claims_nothing(const char *folder) {
  g_autoptr(InclineGraph) graph = load_with_sources("main_8c__incl.map", folder);
  g_assert_false(incline_graph_is_complete(graph));
  assert_text(describe_edges(graph, INCLINE_RECORDED), "");
  g_assert_cmpuint(count_probable_names(graph), ==, 10);
}

/* Neither of these includes changes a number, the order or a row. */
static void test_nearly_identical_version(void) {
  const char *folder = copy_example_sources("checkout");
  edit_file(scratch_path("checkout/net/util.h"), "#include <stdint.h>", "");
  assert_claims_nothing(folder);
  copy_example_sources("checkout");
  edit_file(scratch_path("checkout/net/packet.h"), "#include \"net/util.h\"",
            "#include \"net/util.h\"\n#include <stdint.h>");
  assert_claims_nothing(folder);
}

static void test_name_under_a_condition(void) {
  const char *folder = copy_example_sources("checkout");
  edit_file(scratch_path("checkout/main.c"), "#include <stdlib.h>",
            "#if defined(A)\n#elif defined(_MSC_VER)\n#include <intrin.h>\n#endif");
  g_autoptr(InclineGraph) graph = load_with_sources("main_8c__incl.map", folder);
  g_assert_cmpstr(graph->nodes[1].id, ==, "node2");
  g_assert_null(graph->nodes[1].name);
}

static void test_another_project(void) {
  g_assert_no_errno(g_mkdir(scratch_path("other"), 0700));
  write_scratch("other/log.h", "#include <stdio.h>\n");
  g_autoptr(InclineGraph) graph = load_with_sources("main_8c__incl.map", scratch_path("other"));
  assert_contains(graph->notices[0], "does not hold");
  g_assert_cmphex(graph->origins, ==, INCLINE_ORIGIN_DEDUCTION);
  g_assert_null(graph->sources_folder);

  g_autoptr(GError) error = NULL;
  g_assert_null(incline_load_map(
      graph->file, &(InclineReadOptions){.sources_folder = scratch_path("missing")}, NULL, NULL, &error));
  assert_contains(error->message, "missing");
}

static void test_finding_the_sources(void) {
  const char *folder = copy_example_sources("checkout");
  g_assert_no_errno(g_mkdir_with_parents(scratch_path("checkout/docs/html"), 0700));
  g_autoptr(InclineGraph) within =
      load_path(copy_to_scratch(example_path("log_8h__incl.map"), "checkout/docs/html/a.map"));
  assert_text(incline_companions_find_sources(within), folder);
  edit_file(within->file, "id=\"base/log.h\"", "id=\"/home/builder/station/base/log.h\"");
  g_autoptr(InclineGraph) from_elsewhere = load_path(within->file);
  assert_text(incline_companions_find_sources(from_elsewhere), folder);
  g_autoptr(InclineGraph) beside = load_path(copy_to_scratch(example_path("log_8h__incl.map"), "a.map"));
  g_assert_null(incline_companions_find_sources(beside));
}

static void test_quick_load(void) {
  const char *path = copy_to_scratch(fixture_path("clock_8h__dep__incl.map"), "saved.txt");
  InclineReadOptions ways[] = {{.docs_folder = example_path(".")},
                               {.sources_folder = example_path("../src")}};
  for (InclineReadOptions *options = ways; options < ways + G_N_ELEMENTS(ways); options++) {
    InclineProgress progress = {0};
    options->shortcuts.quick = TRUE;
    g_autoptr(InclineGraph) first = incline_load_map(path, options, &progress, NULL, NULL);
    g_assert_true(first->is_provisional && !first->any_truncated);
    g_assert_cmpint(progress.total, ==, 0);
    options->shortcuts.quick = FALSE;
    g_autoptr(InclineGraph) full = incline_load_map(path, options, &progress, NULL, NULL);
    g_assert_true(!full->is_provisional && full->any_truncated);
    g_assert_cmpint(progress.done, >, 10);
    g_autofree char *edges = describe_edges(full, INCLINE_RECORDED);
    assert_text(describe_edges(first, INCLINE_RECORDED), edges);
  }
  g_autoptr(InclineGraph) outward = incline_load_map(
      example_path("main_8c__incl.map"), &(InclineReadOptions){.shortcuts.quick = TRUE}, NULL, NULL, NULL);
  g_assert_false(outward->is_provisional);
}

static void test_nothing_new_is_not_counted(void) {
  InclineSourcesSummary summary = {.fit = INCLINE_SOURCES_FIT, .n_files = 3, .n_found = 3};
  assert_text(incline_sources_summary_describe(&summary), "The sources match the map.");
}

int main(int argc, char **argv) {
  support_init(&argc, &argv);
  g_test_add_func("/map-with-sources/every-map", test_every_map);
  g_test_add_func("/map-with-sources/files-and-lines", test_files_and_lines);
  g_test_add_func("/map-with-sources/cut-map", test_cut_map);
  g_test_add_func("/map-with-sources/another-version", test_another_version);
  g_test_add_func("/map-with-sources/renamed-system-header", test_renamed_system_header);
  g_test_add_func("/map-with-sources/probable-names", test_probable_names);
  g_test_add_func("/map-with-sources/respelt-headers", test_respelt_headers);
  g_test_add_func("/map-with-sources/pages-of-another-version", test_pages_of_another_version);
  g_test_add_func("/map-with-sources/clashing-probable-names", test_clashing_probable_names);
  g_test_add_func("/map-with-sources/sources-settle-probable-names", test_sources_settle_probable_names);
  g_test_add_func("/map-with-sources/nearly-identical-pages", test_nearly_identical_pages);
  g_test_add_func("/map-with-sources/contradicted-guess", test_contradicted_guess);
  g_test_add_func("/map-with-sources/nearly-identical-version", test_nearly_identical_version);
  g_test_add_func("/map-with-sources/name-under-a-condition", test_name_under_a_condition);
  g_test_add_func("/map-with-sources/another-project", test_another_project);
  g_test_add_func("/map-with-sources/finding-the-sources", test_finding_the_sources);
  g_test_add_func("/map-with-sources/quick-load", test_quick_load);
  g_test_add_func("/map-with-sources/nothing-new-is-not-counted", test_nothing_new_is_not_counted);
  return g_test_run();
}

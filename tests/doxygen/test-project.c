#include "incline-describe.h"
#include "incline-site-index.h"
#include "support.h"

#include <glib/gstdio.h>

enum { EXAMPLE_FILES = 31, EXAMPLE_EDGES = 49 };

static InclineGraph *load_project(const char *folder) {
  g_autoptr(GError) error = NULL;
  InclineProgress progress = {0};
  InclineGraph *project = incline_site_index_load(folder, NULL, &progress, NULL, &error);
  g_assert_no_error(error);
  g_assert_cmpint(progress.done, >, 0);
  return project;
}

static void test_example(void) {
  g_autoptr(InclineGraph) project = load_project(example_path(".."));
  const InclineGraph *graph = project;
  g_assert_true(incline_graph_is_complete(graph));
  g_assert_cmpuint(graph->n_nodes, ==, EXAMPLE_FILES);
  g_assert_cmpuint(graph->n_edges, ==, EXAMPLE_EDGES);
  g_assert_cmpuint(incline_graph_edges_of(graph, node_named(graph, "net/util.h"), INCLINE_IN).length, ==, 2);
  g_assert_cmpuint(incline_graph_edges_of(graph, node_named(graph, "base/util.h"), INCLINE_IN).length, ==, 1);
}

static void test_unreadable_files(void) {
  const char *folder = copy_example("html");
  write_scratch("html/serial_8h.html",
                "<html><head><title>Tide: sensor/serial.h File Reference</title></head><body><code>#incl");
  write_scratch("html/log_8h__incl.map", "\x01\x02 not a map");
  g_autoptr(InclineGraph) project = load_project(folder);
  assert_contains(project->notices[0], "2 files are unreadable");
  g_assert_false(incline_graph_is_complete(project));
  assert_contains(project->notices[0], "serial_8h");
  g_assert_cmpuint(project->n_edges, >=, EXAMPLE_EDGES - 2);
}

static void test_leftover_pages(void) {
  const char *folder = copy_example("html");
  copy_to_scratch(example_path("station_8h.html"), "html/removed_8h.html");
  copy_to_scratch(example_path("station_8h__incl.map"), "html/removed_8h__incl.map");
  g_autoptr(InclineGraph) project = load_project(folder);
  g_assert_cmpuint(project->n_edges, ==, EXAMPLE_EDGES);
  assert_contains(project->notices[0], "earlier run");
}

/* Doxygen lists neither these nor folders, whose digests can read as "dir.9b". */
static void test_prose_is_no_leftover(void) {
  static const char *const pages[] = {"README_8md.html", "notes_8txt.html", "guide_8dox.html",
                                      "dir_89b155d7feb7013ca3925963124e9d92.html"};
  const char *folder = copy_example("html");
  for (guint i = 0; i < G_N_ELEMENTS(pages); i++) {
    g_autofree char *name = g_build_filename("html", pages[i], NULL);
    write_scratch(name, "<html><head><title>Prose</title></head><body></body></html>");
  }
  g_autoptr(InclineGraph) project = load_project(folder);
  g_assert_null(project->notices[0]);
  g_assert_true(incline_graph_is_complete(project));
}

static void test_listing_with_a_check_before_its_guard(void) {
  const char *listing =
      copy_to_scratch(fixture_path("journal_8h_source.html"), "html/journal_8h_source.html");
  edit_file(listing, "<div class=\"fragment\">",
            "<div class=\"fragment\">" LISTING_LINE("#ifndef INSIDE") LISTING_LINE("#error")
                LISTING_LINE("#endif"));
  edit_file(listing, "</body>",
            LISTING_LINE("#ifndef SLOW") LISTING_LINE("#define SLOW") LISTING_LINE("#include &lt;slow.h&gt;")
                LISTING_LINE("#endif") "</body>");
  g_autoptr(InclineGraph) project = load_project(scratch_path("html"));
  g_assert_cmpuint(project->n_edges, ==, 4);
  for (const InclineEdge *edge = project->edges; edge < project->edges + project->n_edges; edge++) {
    gboolean is_slow = edge->to == node_named(project, "slow.h");
    g_assert_cmpint(edge->evidence, ==, is_slow ? INCLINE_PROBABLE : INCLINE_RECORDED);
    g_assert_cmpstr(edge->condition, ==, is_slow ? "!defined(SLOW)" : NULL);
  }
  g_autofree char *caveat = incline_describe_ranks(project, NULL);
  assert_contains(caveat, "No source file");
  assert_contains(caveat, "EXTRACT_ALL");
  g_assert_true(incline_graph_list_is_open(project, node_named(project, "journal.h"), INCLINE_IN));
}

static void test_maps_alone(void) {
  copy_to_scratch(fixture_path("polygons__incl.map"), "html/main_8c__incl.map");
  copy_to_scratch(example_path("gauge_8c__incl.map"), "html/gauge_8c__incl.map");
  g_autoptr(InclineGraph) project = load_project(scratch_path("html"));
  g_assert_false(incline_graph_is_complete(project));
  g_autofree char *edges = describe_edges(project, INCLINE_DEDUCED);
  assert_contains(edges, "gauge.c>gauge.h");
  assert_contains(edges, "index.h>journal.h");
  assert_text(describe_edges(project, INCLINE_PROBABLE), edges);
}

static void test_failures(void) {
  g_autoptr(GError) error = NULL;
  write_scratch("other/index.html", "<html></html>");
  g_assert_null(incline_site_index_load(scratch_path("other"), NULL, NULL, NULL, &error));
  g_assert_error(error, INCLINE_ERROR, INCLINE_ERROR_NOT_A_PROJECT);
  g_clear_error(&error);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_cancellable_cancel(cancellable);
  g_assert_null(incline_site_index_load(example_path("."), NULL, NULL, cancellable, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int main(int argc, char **argv) {
  support_init(&argc, &argv);
  g_test_add_func("/project/example", test_example);
  g_test_add_func("/project/unreadable-files", test_unreadable_files);
  g_test_add_func("/project/leftover-pages", test_leftover_pages);
  g_test_add_func("/project/prose-is-no-leftover", test_prose_is_no_leftover);
  g_test_add_func("/project/check-before-guard", test_listing_with_a_check_before_its_guard);
  g_test_add_func("/project/maps-alone", test_maps_alone);
  g_test_add_func("/project/failures", test_failures);
  return g_test_run();
}

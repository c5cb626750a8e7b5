/* Each edge source on the example, whose includes are in data/example/src. */
#include "incline-companions.h"
#include "incline-reach.h"
#include "support.h"

#include <glib/gstdio.h>
#include <sys/stat.h>
#include <unistd.h>

static const char all_edges[] =
    "buffer.h>stddef.h buffer.h>stdint.h buffer.h>util.h clock.h>stdint.h clock.h>time.h gauge.h>reading.h "
    "gauge.h>serial.h index.h>clock.h index.h>journal.h journal.h>log.h journal.h>page.h journal.h>reading.h "
    "log.h>clock.h log.h>stdarg.h log.h>stdio.h main.c>log.h main.c>options.h main.c>station.h main.c>stdlib.h "
    "options.h>clock.h options.h>stdbool.h packet.h>buffer.h packet.h>util.h page.h>buffer.h page.h>index.h "
    "reading.h>clock.h reading.h>stdint.h serial.h>buffer.h serial.h>termios.h station.h>gauge.h "
    "station.h>journal.h station.h>options.h station.h>uplink.h uplink.h>log.h uplink.h>packet.h "
    "uplink.h>reading.h util.h>inet.h util.h>stdbool.h util.h>stdint.h util.h>string.h";

/* The fixtures are cut off at twelve boxes. */
static const char first_edges[] =
    "journal.h>log.h log.h>clock.h log.h>stdarg.h log.h>stdio.h main.c>log.h main.c>options.h main.c>station.h "
    "main.c>stdlib.h options.h>clock.h options.h>stdbool.h station.h>gauge.h station.h>journal.h "
    "station.h>options.h station.h>uplink.h uplink.h>log.h";

static void assert_recorded(const InclineGraph *graph, guint origins, const char *edges) {
  g_assert_cmpstr(graph->notices[0], ==, NULL);
  g_assert_cmphex(graph->origins, ==, origins);
  g_assert_true(incline_graph_is_complete(graph));
  assert_text(describe_edges(graph, INCLINE_RECORDED), edges);
}

static void assert_cut_at_twelve(const InclineGraph *graph, guint origins) {
  assert_recorded(graph, origins, first_edges);
  g_assert_cmpint(graph->nodes[node_named(graph, "gauge.h")].truncated, ==, INCLINE_YES);
  g_assert_cmpint(graph->nodes[node_named(graph, "log.h")].truncated, ==, INCLINE_NO);
}

static void assert_ignored(const char *path, const char *notice) {
  g_autoptr(InclineGraph) graph = load_path(path);
  assert_contains(graph->notices[0], notice);
  g_assert_cmphex(graph->origins, ==, INCLINE_ORIGIN_DEDUCTION);
  g_assert_false(incline_graph_is_complete(graph));
}

static const char *copy_fixture(const char *name) {
  return copy_to_scratch(fixture_path(name), name);
}

static void test_svg(void) {
  const char *path = copy_fixture("main_8c__incl.map");
  copy_fixture("main_8c__incl.svg");
  g_autoptr(InclineGraph) graph = load_path(path);
  assert_cut_at_twelve(graph, INCLINE_ORIGIN_SVG);
  for (const InclineEdge *edge = graph->edges; edge < graph->edges + graph->n_edges; edge++) {
    g_assert_cmpfloat(incline_rect_distance(graph->nodes[edge->from].box, graph->points[edge->route.start]),
                      <, 3);
    g_assert_cmpfloat(incline_rect_distance(graph->nodes[edge->to].box,
                                            graph->points[edge->route.start + edge->route.length - 1]),
                      <, 3);
  }
}

static void test_svg_of_included_by(void) {
  g_autoptr(InclineGraph) graph = load_path(fixture_path("clock_8h__dep__incl.map"));
  g_assert_cmpuint(incline_graph_edges_of(graph, graph->root, INCLINE_IN).length, ==, 4);
  g_assert_cmpuint(incline_graph_edges_of(graph, graph->root, INCLINE_OUT).length, ==, 0);
  InclineRoute route =
      graph->edges[incline_graph_find_edge(graph, node_named(graph, "log.h"), graph->root)].route;
  g_assert_cmpfloat(
      incline_rect_distance(graph->nodes[graph->root].box, graph->points[route.start + route.length - 1]), <,
      3);
}

/* Makes a map what Doxygen 1.8.14 would have written. */
static void drop_unlinked_areas(const char *path) {
  g_autofree char *text = read_text(path);
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  for (char **line = lines; *line; line++)
    if (g_str_has_prefix(*line, "<area") && !strstr(*line, "href="))
      edit_file(path, *line, "");
}

static void test_svg_adds_missing_boxes(void) {
  const char *path = copy_fixture("main_8c__incl.map");
  copy_fixture("main_8c__incl.svg");
  drop_unlinked_areas(path);
  g_autoptr(InclineGraph) graph = load_path(path);
  assert_cut_at_twelve(graph, INCLINE_ORIGIN_SVG);
  g_assert_cmpstr(graph->nodes[graph->root].name, ==, "main.c");
}

static void test_stale_svg(void) {
  copy_fixture("main_8c__incl.svg");
  assert_ignored(copy_to_scratch(example_path("main_8c__incl.map"), "main_8c__incl.map"),
                 "main_8c__incl.svg");
  const char *path = copy_fixture("main_8c__incl.map");
  edit_file(scratch_path("main_8c__incl.svg"), "</svg>", "");
  assert_ignored(path, "main_8c__incl.svg");
  edit_file(copy_fixture("main_8c__incl.svg"), "svg11.dtd\">", "svg11.dtd\" [<!ENTITY a \"bomb\">]>");
  assert_ignored(path, "main_8c__incl.svg");
}

static void test_dot(void) {
  const char *path = copy_fixture("main_8c__incl.map");
  const char *dot = copy_fixture("main_8c__incl.dot");
  g_autoptr(InclineGraph) graph = load_path(path);
  assert_cut_at_twelve(graph, INCLINE_ORIGIN_DOT);
  edit_file(dot, "$log_8h", "$other_8h");
  assert_ignored(path, "stale");
  edit_file(dot, "digraph", "nonsense");
  assert_ignored(path, "Graphviz failed");
}

/* The analyses walk the edges by pointer, which C leaves undefined for NULL. */
static void test_drawing_without_arrows(void) {
  const char *path =
      write_scratch("a_8c__incl.map", "<map id=\"a.c\" name=\"a.c\">\n"
                                      "<area shape=\"rect\" id=\"node1\" coords=\"5,5,59,32\"/>\n"
                                      "</map>\n");
  write_scratch("a_8c__incl.dot", "digraph \"a.c\" { Node1 [label=\"a.c\", shape=box, height=0.2]; }\n");
  g_autoptr(InclineGraph) graph = load_path(path);
  assert_recorded(graph, INCLINE_ORIGIN_DOT, "");
  g_assert_nonnull(graph->edges);
}

static void test_polygons(void) {
  g_autoptr(InclineGraph) lone = load_alone(fixture_path("polygons__incl.map"));
  g_assert_true(incline_graph_is_complete(lone));
  g_assert_cmpuint(lone->n_edges, ==, 40);

  copy_example("html");
  const char *path = copy_to_scratch(fixture_path("polygons__incl.map"), "html/renamed.map");
  g_autoptr(InclineGraph) graph = load_path(path);
  assert_recorded(graph, INCLINE_ORIGIN_POLYGONS | INCLINE_ORIGIN_PAGES, all_edges);

  /* The copy of a map in a page has no ids. */
  g_autofree char *text = read_text(path);
  g_autoptr(GRegex) ids = g_regex_new(" id=\"(Node|edge)[^\"]*\"", 0, 0, NULL);
  g_autofree char *bare = g_regex_replace(ids, text, -1, 0, "", 0, NULL);
  g_autoptr(InclineGraph) by_position = load_text("html/renamed.map", bare);
  assert_recorded(by_position, INCLINE_ORIGIN_POLYGONS | INCLINE_ORIGIN_PAGES, all_edges);
}

static void test_pages(void) {
  g_autoptr(InclineGraph) graph = load_path(example_path("main_8c__incl.map"));
  assert_recorded(graph, INCLINE_ORIGIN_PAGES, all_edges);
  g_assert_cmpstr(graph->nodes[node_named(graph, "inet.h")].name, ==, "arpa/inet.h");
  g_assert_cmpstr(graph->nodes[node_named(graph, "net/util.h")].path, ==, "net/util.h");
}

static void test_pages_of_cut_maps(void) {
  InclineReadOptions options = {.docs_folder = example_path("..")};
  g_autoptr(InclineGraph) graph = incline_load_map(
      copy_to_scratch(fixture_path("main_8c__incl.map"), "saved.txt"), &options, NULL, NULL, NULL);
  assert_cut_at_twelve(graph, INCLINE_ORIGIN_PAGES);
  assert_text(g_strjoinv(" ", (char **)graph->nodes[node_named(graph, "clock.h")].omitted),
              "stdint.h time.h");

  g_autoptr(InclineGraph) truth = load_path(fixture_path("clock_8h__dep__incl.map"));
  g_autoptr(InclineGraph) includers =
      incline_load_map(copy_to_scratch(truth->file, "saved.txt"), &options, NULL, NULL, NULL);
  g_autofree char *edges = describe_edges(truth, INCLINE_RECORDED);
  assert_recorded(includers, INCLINE_ORIGIN_PAGES, edges);
  g_assert_true(truth->any_truncated);
  for (guint node = 0; node < truth->n_nodes; node++)
    g_assert_cmpint(includers->nodes[node].truncated, ==, truth->nodes[node].truncated);
}

/* The example's pages with a map whose own copy they do not hold, so that only their lists can be checked. */
static const char *stage_without_copy(void) {
  copy_example("html");
  edit_file(scratch_path("html/main_8c.html"), "usemap=", "data-unused=");
  return scratch_path("html/main_8c__incl.map");
}

static void test_pages_of_old_maps(void) {
  const char *path = stage_without_copy();
  drop_unlinked_areas(path);
  g_autoptr(InclineGraph) graph = load_path(path);
  g_assert_true(incline_graph_is_complete(graph));
  g_assert_true(graph->nodes[graph->root].placed);
  g_assert_cmpuint(incline_graph_edges_of(graph, graph->root, INCLINE_OUT).length, ==, 3);
  g_assert_cmpstr(graph->nodes[graph->root].omitted[0], ==, "stdlib.h");
}

#define ENTRY(stem, name)                                                                                    \
  "<code>#include &quot;<a class=\"el\" href=\"" stem "_source.html\">" name "</a>&quot;</code><br />"

static void test_stale_pages(void) {
  copy_example("html");
  assert_ignored(copy_to_scratch(fixture_path("main_8c__incl.map"), "html/main_8c__incl.map"), "stale");
  const char *path = stage_without_copy();
  edit_file(scratch_path("html/station_8h.html"), ENTRY("gauge_8h", "sensor/gauge.h"), "");
  assert_ignored(path, "stale");
  stage_without_copy();
  edit_file(scratch_path("html/options_8h.html"), "<code>#include",
            ENTRY("packet_8h", "net/packet.h") "<code>#include");
  assert_ignored(path, "stale");
}

static void test_failed_replay_keeps_stated_edges(void) {
  const char *path = stage_without_copy();
  edit_file(scratch_path("html/log_8h.html"), "<code>#include &lt;stdio.h&gt;</code><br />", "");
  g_autoptr(InclineGraph) graph = load_path(path);
  assert_contains(graph->notices[0], "do not account");
  g_assert_false(incline_graph_is_complete(graph));
  g_assert_cmpstr(node_label(graph, node_named(graph, "node21")), ==, "?");
  g_autofree char *edges = describe_edges(graph, INCLINE_RECORDED);
  assert_contains(edges, "index.h>journal.h");
  g_assert_null(strchr(edges, '?'));
}

static void test_quoted_includes_are_no_entries(void) {
  const char *path = stage_without_copy();
  edit_file(scratch_path("html/log_8h.html"), "<p>Messages for",
            "<p>Write <code>#include &lt;other.h&gt;</code><br />Messages for");
  g_autoptr(InclineGraph) graph = load_path(path);
  assert_recorded(graph, INCLINE_ORIGIN_PAGES, all_edges);
}

static void test_listings(void) {
  const char *path = stage_without_copy();
  g_assert_no_errno(g_unlink(scratch_path("html/journal_8h.html")));
  const char *listing =
      copy_to_scratch(fixture_path("journal_8h_source.html"), "html/journal_8h_source.html");
  edit_file(listing, "</body>",
            LISTING_LINE("#if 0") LISTING_LINE("#include \"base/clock.h\"") LISTING_LINE("#endif")
                LISTING_LINE("#ifdef _WIN32") LISTING_LINE("#include &lt;windows.h&gt;")
                    LISTING_LINE("#endif") "</body>");
  g_autoptr(InclineGraph) graph = load_path(path);
  assert_recorded(graph, INCLINE_ORIGIN_PAGES, all_edges);

  edit_file(listing, "</body>",
            LISTING_LINE("#ifdef TIMED") LISTING_LINE("#include \"base/clock.h\"")
                LISTING_LINE("#endif") "</body>");
  g_autoptr(InclineGraph) doubtful = load_path(path);
  g_assert_false(incline_graph_is_complete(doubtful));
  assert_text(describe_edges(doubtful, INCLINE_DEDUCED), all_edges);
  g_assert_cmpuint(
      incline_graph_find_edge(doubtful, node_named(doubtful, "journal.h"), node_named(doubtful, "clock.h")),
      !=, INCLINE_NONE);
}

static void test_deduction_is_never_false(void) {
  g_autoptr(GDir) dir = g_dir_open(example_path("."), 0, NULL);
  guint n_deduced = 0;
  for (const char *name; (name = g_dir_read_name(dir));) {
    if (!g_str_has_suffix(name, ".map"))
      continue;
    g_autoptr(InclineGraph) truth = load_path(example_path(name));
    g_autoptr(InclineGraph) lone = load_alone(example_path(name));
    g_assert_true(incline_graph_is_complete(truth) && !incline_graph_is_complete(lone));
    for (const InclineEdge *edge = lone->edges; edge < lone->edges + lone->n_edges; edge++) {
      n_deduced += edge->evidence == INCLINE_DEDUCED;
      g_assert_true(edge->evidence == INCLINE_PROBABLE ||
                    incline_graph_find_edge(truth, edge->from, edge->to) != INCLINE_NONE);
    }
    for (guint node = 1; node < lone->n_nodes; node++)
      g_assert_cmpuint(
          incline_graph_edges_of(lone, node, lone->kind == INCLINE_KIND_INCLUDES ? INCLINE_IN : INCLINE_OUT)
              .length,
          >, 0);
  }
  g_assert_cmpuint(n_deduced, >, 100);
}

static gboolean leads_to(const InclineGraph *graph, guint from, guint to) {
  InclineSpread how = {incline_kind_outward(graph->kind), INCLINE_FOLLOW_ALL};
  g_autofree guint *previous = incline_indices_new(graph->n_nodes);
  g_array_unref(incline_reach_spread(graph, NULL, from, how, previous));
  return previous[to] != INCLINE_NONE;
}

static void test_ancestors_are_never_false(void) {
  g_autoptr(GDir) dir = g_dir_open(example_path("."), 0, NULL);
  guint n_below_root = 0;
  for (const char *name; (name = g_dir_read_name(dir));) {
    if (!g_str_has_suffix(name, ".map"))
      continue;
    g_autoptr(InclineGraph) truth = load_path(example_path(name));
    g_autoptr(InclineGraph) lone = load_alone(example_path(name));
    g_assert_cmpuint(lone->nodes[lone->root].ancestor, ==, INCLINE_NONE);
    for (guint node = 1; node < lone->n_nodes; node++) {
      g_assert_true(leads_to(truth, lone->nodes[node].ancestor, node));
      n_below_root += lone->nodes[node].ancestor != lone->root;
    }
  }
  g_assert_cmpuint(n_below_root, >, 30);
}

/* Box 5 has no link, but includes 6, 7 and 8. Taken for a system header, it would force eight false arrows.
 */
static void test_unlinked_box_that_includes(void) {
  static const struct {
    guint number, x, row;
    gboolean linked;
  } boxes[] = {{1, 131, 0}, {2, 85, 1}, {3, 168, 1, TRUE}, {4, 168, 2, TRUE},  {5, 101, 3}, {9, 251, 2, TRUE},
               {7, 176, 4}, {6, 5, 4},  {8, 89, 4},        {10, 251, 3, TRUE}, {11, 264, 4}};
  g_autoptr(GString) text = g_string_new("<map id=\"h1.h\">");
  for (guint i = 0; i < G_N_ELEMENTS(boxes); i++) {
    g_string_append_printf(text, "<area id=\"node%u\" coords=\"%u,%u,%u,%u\"", boxes[i].number, boxes[i].x,
                           5 + 75 * boxes[i].row, boxes[i].x + 59, 32 + 75 * boxes[i].row);
    if (boxes[i].linked)
      g_string_append_printf(text, " href=\"$h%u_8h.html\"", boxes[i].number);
    g_string_append(text, "/>");
  }
  g_autoptr(InclineGraph) graph = load_text("h1_8h__incl.map", g_string_append(text, "</map>")->str);
  assert_text(describe_edges(graph, INCLINE_DEDUCED), "h1.h>?");
}

static void test_svg_without_its_map(void) {
  g_autoptr(InclineGraph) graph =
      load_path(copy_to_scratch(fixture_path("main_8c__incl.svg"), "main_8c__incl_org.svg"));
  assert_cut_at_twelve(graph, INCLINE_ORIGIN_SVG);
  g_assert_cmpstr(graph->root_name, ==, "main.c");
  g_autoptr(InclineGraph) includers =
      load_path(copy_to_scratch(fixture_path("clock_8h__dep__incl.svg"), "picture.svg"));
  g_assert_cmpint(includers->kind, ==, INCLINE_KIND_INCLUDED_BY);
  g_assert_cmpuint(incline_graph_edges_of(includers, includers->root, INCLINE_IN).length, ==, 4);
}

static void test_page_without_its_map(void) {
  copy_example("html");
  g_autoptr(InclineGraph) beside = load_path(scratch_path("html/main_8c.html"));
  assert_recorded(beside, INCLINE_ORIGIN_PAGES, all_edges);
  g_assert_no_errno(g_unlink(scratch_path("html/main_8c__incl.map")));
  g_autoptr(InclineGraph) graph = load_path(scratch_path("html/main_8c.html"));
  assert_recorded(graph, INCLINE_ORIGIN_PAGES, all_edges);

  g_assert_no_errno(g_unlink(scratch_path("html/log_8h__dep__incl.map")));
  g_autoptr(InclineGraph) truth = load_path(example_path("log_8h__dep__incl.map"));
  g_autoptr(InclineGraph) includers =
      incline_load_map(scratch_path("html/log_8h.html"),
                       &(InclineReadOptions){.has_direction = TRUE, .outward = INCLINE_IN}, NULL, NULL, NULL);
  g_autofree char *edges = describe_edges(truth, INCLINE_RECORDED);
  assert_recorded(includers, INCLINE_ORIGIN_PAGES, edges);
}

/* The folder's own map has the same boxes in other places, as after a change that leaves the order alone. */
static void test_pages_of_a_slightly_other_version(void) {
  const char *path = copy_to_scratch(example_path("main_8c__incl.map"), "saved.txt");
  edit_file(path, "coords=\"", "coords=\"1");
  g_autoptr(InclineGraph) graph =
      incline_load_map(path, &(InclineReadOptions){.docs_folder = example_path(".")}, NULL, NULL, NULL);
  assert_contains(graph->notices[0], "another version");
  g_assert_false(incline_graph_is_complete(graph));
  assert_text(describe_edges(graph, INCLINE_RECORDED), "");
}

static void test_links_cannot_leave_the_folder(void) {
  const char *path = stage_without_copy();
  g_assert_no_errno(g_rename(scratch_path("html/log_8h.html"), scratch_path("log_8h.html")));
  edit_file(path, "$log_8h.html", "$../log_8h.html");
  g_assert_no_errno(g_rename(scratch_path("html/clock_8h.html"), scratch_path("clock_8h.html")));
  g_assert_no_errno(symlink("../clock_8h.html", scratch_path("html/clock_8h.html")));
  g_assert_no_errno(mkfifo(scratch_path("html/main_8c__incl.svg"), 0600));
  write_scratch("html/page_8h.desktop", "[Desktop Entry]");
  edit_file(path, "$page_8h.html", "$page_8h.desktop");
  g_autoptr(InclineGraph) graph = load_path(path);
  static const char *const names[] = {"log.h", "clock.h", "page.h"};
  for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
    g_assert_null(graph->nodes[node_named(graph, names[i])].path);
    g_assert_null(incline_companions_find_page(graph, node_named(graph, names[i])));
  }
}

static void test_finding_companions(void) {
  g_autoptr(InclineGraph) graph = load_path(example_path("main_8c__incl.map"));
  g_autofree char *page = incline_companions_find_page(graph, graph->root);
  g_autofree char *map = incline_companions_find_map(graph, node_named(graph, "net/util.h"), INCLINE_IN);
  g_assert_true(g_str_has_suffix(page, "/html/main_8c.html"));
  g_assert_true(g_str_has_suffix(map, "/html/net_2util_8h__dep__incl.map"));
  g_assert_null(incline_companions_find_map(graph, graph->root, INCLINE_IN));
}

int main(int argc, char **argv) {
  support_init(&argc, &argv);
  g_test_add_func("/edge-sources/svg", test_svg);
  g_test_add_func("/edge-sources/svg-of-included-by", test_svg_of_included_by);
  g_test_add_func("/edge-sources/svg-adds-missing-boxes", test_svg_adds_missing_boxes);
  g_test_add_func("/edge-sources/stale-svg", test_stale_svg);
  g_test_add_func("/edge-sources/dot", test_dot);
  g_test_add_func("/edge-sources/drawing-without-arrows", test_drawing_without_arrows);
  g_test_add_func("/edge-sources/polygons", test_polygons);
  g_test_add_func("/edge-sources/pages", test_pages);
  g_test_add_func("/edge-sources/pages-of-cut-maps", test_pages_of_cut_maps);
  g_test_add_func("/edge-sources/pages-of-old-maps", test_pages_of_old_maps);
  g_test_add_func("/edge-sources/stale-pages", test_stale_pages);
  g_test_add_func("/edge-sources/failed-replay-keeps-stated-edges", test_failed_replay_keeps_stated_edges);
  g_test_add_func("/edge-sources/quoted-includes-are-no-entries", test_quoted_includes_are_no_entries);
  g_test_add_func("/edge-sources/listings", test_listings);
  g_test_add_func("/edge-sources/deduction-is-never-false", test_deduction_is_never_false);
  g_test_add_func("/edge-sources/ancestors-are-never-false", test_ancestors_are_never_false);
  g_test_add_func("/edge-sources/unlinked-box-that-includes", test_unlinked_box_that_includes);
  g_test_add_func("/edge-sources/svg-without-its-map", test_svg_without_its_map);
  g_test_add_func("/edge-sources/page-without-its-map", test_page_without_its_map);
  g_test_add_func("/edge-sources/pages-of-a-slightly-other-version", test_pages_of_a_slightly_other_version);
  g_test_add_func("/edge-sources/links-cannot-leave-the-folder", test_links_cannot_leave_the_folder);
  g_test_add_func("/edge-sources/finding-companions", test_finding_companions);
  return g_test_run();
}

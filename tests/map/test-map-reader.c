#include "generate.h"
#include "incline-text.h"
#include "support.h"

#include <glib/gstdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define MAP "<map id=\"src/a&#45;b.c\" name=\"src/a&#45;b.c\">\n"
#define ROOT "<area shape=\"rect\" id=\"node1\" title=\"In &amp; out\" alt=\"\" coords=\"5,5,90,32\"/>\n"
#define RING                                                                                                 \
  "<area shape=\"rect\" id=\"node2\" href=\"$_ring_8h.html\" title=\" \" alt=\"\" coords=\"5,80,90,107\"/>\n"
#define LEAF "<area shape=\"rect\" id=\"node3\" title=\" \" alt=\"\" coords=\"5,155,60,181\"/>\n"
#define CLEAN MAP ROOT RING LEAF "</map>\n"

static void assert_is_clean_map(const InclineGraph *graph) {
  g_assert_cmpuint(graph->n_nodes, ==, 3);
  g_assert_cmpint(graph->kind, ==, INCLINE_KIND_INCLUDES);
  g_assert_cmpstr(graph->root_name, ==, "src/a-b.c");
  g_assert_cmpstr(graph->nodes[0].description, ==, "In & out");
  g_assert_cmpstr(graph->nodes[1].href, ==, "_ring_8h.html");
  g_assert_cmpfloat(graph->nodes[2].box.y1, ==, 181);
  g_assert_false(incline_graph_is_complete(graph) || incline_graph_has_gap(graph, INCLINE_GAP_DAMAGED) ||
                 graph->direction == INCLINE_DIRECTION_ASSUMED);
  assert_text(describe_edges(graph, INCLINE_DEDUCED), "Ring.h>? a-b.c>Ring.h");
}

static void test_ways_of_saving(void) {
  static const char *const texts[] = {
      CLEAN,
      "\xef\xbb\xbf" CLEAN,
      MAP ROOT RING "<area\u00a0id=\"node3\"\u00a0coords=\"5,155,\u00a060,181\"/></map>",
      "1\n2\n3\n|\n" CLEAN "|\n",
      "Someone | 38b600d | [diff] | 1 | " MAP "| 2 | " ROOT "| 3 | " RING "| 4 | " LEAF "| 5 | </map> |",
      "a.c has #include <map> and <vector>:\r\n" CLEAN "\r\nThat is all <a",
      "<html><body><table><tr><td>" CLEAN "</td></tr></table></body></html>",
      MAP ROOT "<AREA SHAPE=RECT ID='node2' HREF='$_ring_8h.html' COORDS=' 90 , 107 , 5 , 80 '>\r" LEAF
               "</MAP>",
  };
  for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_autoptr(InclineGraph) graph = load_text("saved.txt", texts[i]);
    assert_is_clean_map(graph);
  }
}

static void test_escaped_markup(void) {
  g_autofree char *escaped = g_markup_escape_text(CLEAN, -1);
  g_autoptr(GString) page = g_string_new(escaped);
  g_string_replace(page, "&lt;area ", "<span class=\"tag\">&lt;area</span>&nbsp;", 0);
  g_string_replace(page, "\n", "</td></tr><tr><td>7</td><td>", 0);
  g_string_append(g_string_prepend(page, "<html><body><table><tr><td>"), "</td></tr></table><textarea>");
  g_string_append(g_string_append(page, escaped), "</textarea></body></html>");
  g_autoptr(InclineGraph) graph = load_text("saved.html", page->str);
  assert_is_clean_map(graph);
  g_assert_null(graph->notices[0]);
}

#define OLD_LEAF "<area shape=\"rect\" id=\"node3\" title=\" \" alt=\"\" coords=\"9,155,70,199\"/>\n"

static void test_patches(void) {
  static const char *const patches[] = {
      "--- a/m.map\n+++ b/m.map\n@@ -1,5 +1,5 @@\n " MAP " " ROOT " " RING "-" OLD_LEAF "+" LEAF " </map>\n"
      "--- a/n.map\n+++ b/n.map\n@@ -1,2 +1,2 @@\n <map id=\"n.c\">\n+" OLD_LEAF,
      MAP ROOT RING "-" OLD_LEAF "+" LEAF "</map>\n",
      "*** a\n--- b\n***************\n*** 1,5 ****\n  " MAP "  " ROOT "  " RING "! " OLD_LEAF "  </map>\n"
      "--- 1,5 ----\n  " MAP "  " ROOT "  " RING "! " LEAF "  </map>\n",
      MAP ROOT RING "<<<<<<< HEAD\n" OLD_LEAF "=======\n" LEAF ">>>>>>> other\n</map>\n",
  };
  for (guint i = 0; i < G_N_ELEMENTS(patches); i++) {
    g_autoptr(InclineGraph) graph = load_text("change.map", patches[i]);
    assert_is_clean_map(graph);
    assert_contains(graph->notices[0], "patch");
  }
  g_autoptr(InclineGraph) part = load_text("part.map", "@@ -1,2 +1,2 @@\n " MAP " " ROOT
                                                       "@@ -9,2 +9,2 @@\n-" OLD_LEAF "+" LEAF " </map>\n");
  g_assert_cmpuint(part->n_nodes, ==, 2);
  g_assert_true(incline_graph_has_gap(part, INCLINE_GAP_DAMAGED));
  g_autoptr(InclineGraph) quoted =
      load_text("reply.txt", "> " MAP "> " ROOT "> " RING "> " LEAF "> </map>\n");
  assert_is_clean_map(quoted);
  g_assert_null(quoted->notices[0]);
  g_autoptr(InclineGraph) mixed = load_text("mixed.map", MAP ROOT RING OLD_LEAF LEAF "</map>");
  assert_contains(mixed->notices[0], "two versions");
  assert_text(describe_edges(mixed, INCLINE_DEDUCED), "");
}

static void test_server_side_maps(void) {
  g_autoptr(InclineGraph) wrapped = load_text(
      "x.map", "<map id=\"G\" name=\"G\">\nbase referer\nrect $ring_8h.html 20,107 110,80\n</map>\n");
  g_assert_cmpuint(wrapped->n_nodes, ==, 1);
  g_assert_cmpstr(wrapped->nodes[0].name, ==, "ring.h");

  g_autoptr(InclineGraph) linked_edge =
      load_text("x.imap", "base referer\nrect a.html 53,5 125,53\nrect b.html 5,121 77,169\n"
                          "poly e.html 80,55 69,78 57,109 52,107 64,76 75,53\nrect e.html 67,77 96,97\n"
                          "poly c.html 200,20 240,5 280,20 240,35\n");
  g_assert_cmpuint(linked_edge->n_nodes, ==, 3);
  g_assert_cmpuint(linked_edge->n_edges, ==, 1);
  g_assert_cmpuint(incline_graph_find_edge(linked_edge, 0, 1), ==, 0);

  enum { LINES = 6000 };
  g_autoptr(GString) text = g_string_new("base referer\n");
  for (guint i = 0; i < LINES; i++)
    g_string_append_printf(text, "rect $h%u_8h.html 5,%u 90,%u\n", i, 40 * i, 40 * i + 27);
  g_autoptr(InclineGraph) large = load_text("large.map", text->str);
  g_assert_cmpuint(large->n_nodes, ==, LINES);
  g_assert_null(large->notices[0]);
}

static void test_folder_maps(void) {
  g_autoptr(InclineGraph) named = load_text(
      "dir_0f30_dep.map",
      "<map id=\"src/net\"><area id=\"node2\" href=\"dir_b839.html\" title=\"base\" coords=\"5,80,90,107\"/></map>");
  g_assert_cmpstr(named->root_name, ==, "src/net");
  g_assert_cmpstr(named->nodes[0].name, ==, "base");
  g_autoptr(InclineGraph) old = load_text(
      "dir_0f30_dep.map",
      "<map id=\"G\"><area id=\"node1\" href=\"dir_0f30.html\" title=\"net\" coords=\"5,5,90,32\"/></map>");
  g_assert_cmpstr(old->root_name, ==, "net");
}

static void test_utf16(void) {
  static const char *const encodings[] = {"UTF-16LE", "UTF-16BE"};
  for (guint i = 0; i < G_N_ELEMENTS(encodings); i++) {
    gsize length = 0;
    char *text = g_convert("\xef\xbb\xbf" CLEAN, -1, encodings[i], "UTF-8", NULL, &length, NULL);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, length);
    g_autoptr(InclineGraph) graph = incline_load_bytes(bytes, scratch_path("a.map"), NULL, NULL, NULL, NULL);
    assert_is_clean_map(graph);
  }
}

static void test_old_shapes(void) {
  g_autoptr(InclineGraph) server_side = load_text(
      "x.map",
      "base referer\r\nrect $ring_8h.html 20,107 110,80\r\nrect $ring__io_8h.html 140,80 250,107\r\n");
  g_assert_cmpuint(server_side->n_nodes, ==, 2);
  g_assert_cmpstr(server_side->nodes[1].name, ==, "ring_io.h");
  g_assert_cmpfloat(server_side->nodes[0].box.y0, ==, 80);

  g_autoptr(InclineGraph) from_page = load_text(
      "saved.txt", "<map name=\"src/a.hdep_map\"><area href=\"b_8c.html\" coords=\"5,80,90,107\"></map>");
  g_assert_cmpstr(from_page->root_name, ==, "src/a.h");

  g_autoptr(InclineGraph) empty = load_text("a_8c__incl.map", "");
  g_assert_cmpuint(empty->n_nodes, ==, 0);
  g_assert_cmpstr(empty->root_name, ==, "a.c");

  g_autoptr(InclineGraph) rootless = load_text(
      "a_8c__incl.map",
      "<map id=\"G\" name=\"G\"><area shape=\"rect\" id=\"node5\" href=\"$ring_8h.html\" title=\"io/ri\\lng.h\" coords=\"5,80,90,107\"/></map>");
  g_assert_cmpstr(rootless->nodes[0].name, ==, "io/ring.h");
  g_assert_null(rootless->nodes[0].description);
  g_assert_true(rootless->nodes[rootless->root].placed);
  g_assert_cmpfloat(rootless->nodes[rootless->root].box.y1, <, 80);
  assert_text(describe_edges(rootless, INCLINE_DEDUCED), "a.c>ring.h");
}

static void test_other_graphs(void) {
  g_autoptr(InclineGraph) plain = load_text(
      "x.map",
      "<map id=\"%3\"><area shape=\"poly\" id=\"node1\" href=\"one.html\" title=\"one\" coords=\"5,20 45,5 85,20 45,35\">"
      "<area shape=\"circle\" id=\"node1\" href=\"two.html\" title=\"two\" coords=\"45,100,20\"><area shape=\"default\" href=\"x\"></map>");
  g_assert_cmpint(plain->kind, ==, INCLINE_KIND_OTHER);
  g_assert_null(plain->root_name);
  g_assert_cmpuint(plain->n_nodes, ==, 2);
  g_assert_cmpuint(plain->n_edges, ==, 0);
  g_assert_cmpstr(plain->nodes[0].id, !=, plain->nodes[1].id);
  g_assert_cmpfloat(plain->nodes[node_named(plain, "two")].box.x0, ==, 25);

  g_autoptr(InclineGraph) calls = load_text(
      "a_8c_a1_cgraph.map",
      "<map id=\"run\">" ROOT "<area id=\"node2\" href=\"$b_8c.html#a2\" coords=\"5,80,90,107\"/></map>");
  g_assert_cmpint(calls->kind, ==, INCLINE_KIND_CALLS);
  g_assert_null(calls->nodes[1].name);
  g_assert_cmpuint(calls->n_edges, ==, 0);

  g_autoptr(InclineGraph) classes = load_text(
      "class_a__inherit__graph.map",
      "<map id=\"A\">" ROOT "<area id=\"node2\" href=\"$classn_1_1_b.html\" coords=\"5,80,90,107\"/></map>");
  g_assert_cmpstr(classes->nodes[1].name, ==, "n::B");
}

static void test_tag_file_links(void) {
  g_autoptr(InclineGraph) graph = load_text(
      "a.map", MAP ROOT "<area id=\"node2\" href=\"/opt/x.tag$ring_8h.htm\" coords=\"5,80,90,107\"/></map>");
  g_assert_cmpstr(graph->nodes[1].href, ==, "ring_8h.htm");
  g_assert_cmpstr(graph->nodes[1].name, ==, "ring.h");
  g_assert_true(graph->nodes[1].external);
}

static void test_direction_without_suffix(void) {
  g_autoptr(InclineGraph) by_content =
      load_path(copy_to_scratch(example_path("clock_8h__dep__incl.map"), "renamed.map"));
  g_autoptr(InclineGraph) by_polygons =
      load_path(copy_to_scratch(fixture_path("polygons__dep__incl.map"), "renamed.map"));
  g_autoptr(InclineGraph) by_name =
      load_path(copy_to_scratch(example_path("clock_8h__dep__incl.map"), "CLOCK_8H__DEP__INCL (1).MAP.txt"));
  const InclineGraph *graphs[] = {by_content, by_polygons, by_name};
  for (guint i = 0; i < G_N_ELEMENTS(graphs); i++) {
    g_assert_cmpint(graphs[i]->kind, ==, INCLINE_KIND_INCLUDED_BY);
    g_assert_false(graphs[i]->direction == INCLINE_DIRECTION_ASSUMED);
    g_assert_cmpuint(incline_graph_find_edge(graphs[i], node_named(graphs[i], "options.h"), graphs[i]->root),
                     !=, INCLINE_NONE);
  }

  const char *path = write_scratch("headers.map", "<map id=\"a.h\">" ROOT RING "</map>");
  g_autoptr(InclineGraph) assumed = load_path(path);
  g_assert_true(assumed->direction == INCLINE_DIRECTION_ASSUMED);
  g_autoptr(InclineGraph) flipped = incline_load_map(
      path, &(InclineReadOptions){.has_direction = TRUE, .outward = INCLINE_IN}, NULL, NULL, NULL);
  assert_text(describe_edges(flipped, INCLINE_DEDUCED), "Ring.h>a.h");
}

static void test_damage(void) {
  g_autoptr(InclineGraph) cut =
      load_text("a.map", MAP ROOT RING "<area shape=\"rect\" id=\"node3\" coords=\"5,155,60,18");
  g_assert_cmpuint(cut->n_nodes, ==, 2);
  g_assert_true(incline_graph_has_gap(cut, INCLINE_GAP_DAMAGED));
  assert_contains(cut->notices[0], "ends too early");
  assert_text(describe_edges(cut, INCLINE_DEDUCED), "");

  g_autoptr(InclineGraph) skipped = load_text(
      "a.map", MAP ROOT
      "<area coords=\"1,2,nan,4\"><area coords=\"1,2,1e30,4\"><area coords=\"1,2,3\"><area coords=\"-50,-9.5,-90,4\"></map>");
  g_assert_cmpuint(skipped->n_nodes, ==, 2);
  g_assert_cmpfloat(skipped->nodes[1].box.x0, ==, -90);
  assert_contains(skipped->notices[0], "3 areas");

  const char *path = copy_to_scratch(fixture_path("polygons__incl.map"), "a__incl.map");
  edit_file(path, "</map>", "");
  g_autoptr(InclineGraph) open_ended = load_path(path);
  g_assert_false(incline_graph_is_complete(open_ended));
}

static void assert_refused(const char *path, GQuark domain, int code) {
  g_autoptr(GError) error = NULL;
  g_assert_null(incline_load_map(path, NULL, NULL, NULL, &error));
  g_assert_error(error, domain, code);
  g_assert_true(g_str_has_prefix(error->message, path));
}

static char *repeat(const char *start, const char *text, guint times) {
  GString *all = g_string_new(start);
  for (guint i = 0; i < times; i++)
    g_string_append(all, text);
  return g_string_free(all, FALSE);
}

static void test_refusals(void) {
  assert_refused(write_scratch("a.js.map", "{\"version\":3,\"mappings\":\"AAAA\"}"), INCLINE_ERROR,
                 INCLINE_ERROR_NOT_A_MAP);
  assert_refused(write_scratch("a.cpp", "#include <map>\ncircle of friends\n"), INCLINE_ERROR,
                 INCLINE_ERROR_NOT_A_MAP);
  assert_refused(write_scratch("empty.map", ""), INCLINE_ERROR, INCLINE_ERROR_NOT_A_MAP);
  assert_refused(scratch_path("missing.map"), G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  g_assert_no_errno(mkfifo(scratch_path("pipe.map"), 0600));
  assert_refused(scratch_path("pipe.map"), G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE);
}

static void test_limits(void) {
  g_assert_no_errno(truncate(write_scratch("big.map", CLEAN), ((goffset)INCLINE_MAX_FILE_MIB << 20) + 1));
  assert_refused(scratch_path("big.map"), INCLINE_ERROR, INCLINE_ERROR_OVER_LIMIT);
  g_autofree char *many = repeat(MAP, "<area coords=1,1,9,9>", INCLINE_MAX_BOXES + 1);
  assert_refused(write_scratch("many.map", many), INCLINE_ERROR, INCLINE_ERROR_OVER_LIMIT);
  g_autofree char *deep = repeat(MAP, "<div>", 100000);
  assert_refused(write_scratch("deep.map", deep), INCLINE_ERROR, INCLINE_ERROR_OVER_LIMIT);
  g_autofree char *crowded = repeat("<map ", "a=1 ", 100000);
  assert_refused(write_scratch("crowded.map", crowded), INCLINE_ERROR, INCLINE_ERROR_OVER_LIMIT);
}

static void test_long_chain(void) {
  g_autoptr(Model) model = model_new(SHAPE_CHAIN, 100000, 1);
  for (gboolean polygons = FALSE; polygons <= TRUE; polygons++) {
    g_autofree char *text = model_to_map(model, polygons);
    g_autoptr(InclineGraph) graph = load_text("chain__incl.map", text);
    g_assert_cmpuint(graph->n_nodes, ==, model->n_files);
    g_assert_cmpuint(graph->n_edges, >=, model->links->len);
    g_assert_cmpint(incline_graph_is_complete(graph), ==, polygons);
  }
}

static void test_entities_stay_unexpanded(void) {
  g_autofree char *text = g_strdup_printf(
      "<!DOCTYPE map [<!ENTITY x SYSTEM \"file://%s\">]><map id=\"a.c\"><area title=\"&x;\" coords=\"1,1,9,9\"/></map>",
      write_scratch("secret", "SECRET"));
  g_autoptr(InclineGraph) graph = load_text("a.map", text);
  g_assert_cmpstr(graph->nodes[0].description, ==, "&x;");
}

static void test_text_stays_text(void) {
  assert_text(incline_text_printable("a\x1b[31m\n\xe2\x80\xa8"
                                     "b\xff"),
              "a␛[31m␊\ufffdb\ufffd");
  g_autoptr(GString) out = g_string_new(NULL);
  incline_text_append_json(out, "\"\\\x1b\xc2\x9bü");
  g_assert_cmpstr(out->str, ==, "\"\\\"\\\\\\u001b\\u009bü\"");
  incline_text_append_csv(g_string_truncate(out, 0), " =1,\"2\"");
  g_assert_cmpstr(out->str, ==, "\"' =1,\"\"2\"\"\"");
}

static void test_notices_stay_apart(void) {
  g_autoptr(GString) text = g_string_new(NULL);
  incline_text_add_notice(text, "a.h: No such file");
  incline_text_add_notice(text, "1 file is missing.");
  incline_text_add_notice(text, "Another fails.");
  g_assert_cmpstr(text->str, ==, "a.h: No such file. 1 file is missing. Another fails.");
  incline_text_add_notice(g_string_assign(text, "缺少文件。"), "a.h");
  g_assert_cmpstr(text->str, ==, "缺少文件。 a.h");
}

int main(int argc, char **argv) {
  support_init(&argc, &argv);
  g_test_add_func("/map-reader/ways-of-saving", test_ways_of_saving);
  g_test_add_func("/map-reader/escaped-markup", test_escaped_markup);
  g_test_add_func("/map-reader/patches", test_patches);
  g_test_add_func("/map-reader/server-side-maps", test_server_side_maps);
  g_test_add_func("/map-reader/folder-maps", test_folder_maps);
  g_test_add_func("/map-reader/utf16", test_utf16);
  g_test_add_func("/map-reader/old-shapes", test_old_shapes);
  g_test_add_func("/map-reader/other-graphs", test_other_graphs);
  g_test_add_func("/map-reader/tag-file-links", test_tag_file_links);
  g_test_add_func("/map-reader/direction-without-suffix", test_direction_without_suffix);
  g_test_add_func("/map-reader/damage", test_damage);
  g_test_add_func("/map-reader/refusals", test_refusals);
  g_test_add_func("/map-reader/limits", test_limits);
  g_test_add_func("/map-reader/long-chain", test_long_chain);
  g_test_add_func("/map-reader/entities-stay-unexpanded", test_entities_stay_unexpanded);
  g_test_add_func("/map-reader/text-stays-text", test_text_stays_text);
  g_test_add_func("/map-reader/notices-stay-apart", test_notices_stay_apart);
  return g_test_run();
}

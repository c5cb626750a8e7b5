/* libFuzzer targets. The variable FUZZ_TARGET chooses one; build-aux/fuzz runs them all. */
#include "incline-map-loader.h"
#include "incline-page-name.h"
#include "incline-painter.h"

#include <stdint.h>
#include <string.h>

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_graph(const InclineGraph *graph) {
  for (guint node = 0; node < graph->n_nodes; node++)
    g_assert_true(g_utf8_validate(graph->nodes[node].id, -1, NULL) &&
                  (!graph->nodes[node].name || g_utf8_validate(graph->nodes[node].name, -1, NULL)));
  for (guint e = 0; e < graph->n_edges; e++)
    g_assert_true(graph->edges[e].from < graph->n_nodes && graph->edges[e].to < graph->n_nodes &&
                  (graph->edges[e].route.length == 0 || graph->edges[e].route.length % 3 == 2));
  g_assert_false(incline_graph_is_complete(graph) && incline_graph_has_gap(graph, INCLINE_GAP_DAMAGED));
}

static void paint(InclineGraph *graph) {
  enum { SIDE = 32 };
  g_autoptr(InclineAnalysis) analysis = incline_analysis_new(graph, NULL);
  g_auto(InclinePicture) picture = {incline_scene_new(analysis), NULL, incline_palette_get(FALSE, FALSE)};
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
  cairo_t *cr = cairo_create(surface);
  incline_paint(cr, &picture, &(InclineFrame){0.1, {0, 0}, SIDE, SIDE, TRUE});
  g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy(cr);
  cairo_surface_destroy(surface);
}

static void load(GBytes *map, const char *name, gboolean alone) {
  g_autoptr(InclineGraph) graph =
      incline_load_bytes(map, name, &(InclineLoadOptions){.alone = alone}, NULL, NULL);
  if (!graph)
    return;
  check_graph(graph);
  paint(graph);
}

static void fuzz_map(GBytes *input) {
  load(input, "saved.txt", TRUE);
}

/* A changed map among the example's real pages exercises the checks and the replay. */
static void fuzz_replay(GBytes *input) {
  load(input, SOURCE_ROOT "/data/example/html/saved.txt", FALSE);
}

/* Four bytes make a box, so that most inputs get past the reader: its number, row, column and link. */
static void fuzz_deduction(GBytes *input) {
  gsize size = 0;
  const guint8 *bytes = g_bytes_get_data(input, &size);
  GString *text = g_string_new("<map id=\"a.c\"><area id=\"node1\" coords=\"5,5,50,30\">");
  for (gsize i = 0; i + 3 < size; i += 4)
    g_string_append_printf(text, "<area id=\"node%d\" %s coords=\"%d,%d,%d,%d\">", bytes[i] + 2,
                           bytes[i + 3] % 2 ? "href=\"$b_8h.html\"" : "", bytes[i + 2] * 60,
                           bytes[i + 1] * 70, bytes[i + 2] * 60 + 50, bytes[i + 1] * 70 + 27);
  g_autoptr(GBytes) map = g_string_free_to_bytes(g_string_append(text, "</map>"));
  load(map, size % 2 ? "a__dep__incl.map" : "a__incl.map", TRUE);
}

static void fuzz_name(GBytes *input) {
  g_autofree char *text =
      g_strndup(g_bytes_get_size(input) ? g_bytes_get_data(input, NULL) : "", g_bytes_get_size(input));
  g_autofree char *stem = incline_page_stem(text, NULL);
  g_autofree char *name = incline_page_stem_decode(stem);
  g_assert_true(!name || g_utf8_validate(name, -1, NULL));
  g_autofree char *encoded = name ? incline_page_stem_encode(name, FALSE) : NULL;
  g_autofree char *again = name ? incline_page_stem_decode(encoded) : NULL;
  g_assert_true(!again || strcmp(again, name) == 0);
}

/* An SVG opens as its graph, and is then merged with the boxes that it gave. */
static void fuzz_drawing(GBytes *input) {
  load(input, "main_8c__incl.svg", TRUE);
}

static void fuzz_page(GBytes *input) {
  g_autoptr(InclinePage) page = incline_page_read(input);
  g_free(incline_page_read_folder_path(input));
  if (page)
    g_free(incline_page_get_path(page, g_bytes_get_size(input) % 2 ? "log.h" : NULL));
}

static void fuzz_listing(GBytes *input) {
  g_autoptr(InclineListing) listing = incline_listing_read(input);
  for (guint i = 0; i < listing->directives->length; i++)
    g_assert_cmpuint(listing->directives->items[i].branch, <=, listing->directives->n_branches);
}

static void (*target)(GBytes *);

int LLVMFuzzerInitialize(int *argc, char ***argv) { // NOLINT(readability-non-const-parameter)
  static const struct {
    const char *name;
    void (*run)(GBytes *);
  } targets[] = {{"map", fuzz_map},        {"replay", fuzz_replay},   {"deduction", fuzz_deduction},
                 {"name", fuzz_name},      {"drawing", fuzz_drawing}, {"page", fuzz_page},
                 {"listing", fuzz_listing}};
  incline_init();
  g_log_set_always_fatal(G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  for (guint i = 0; i < G_N_ELEMENTS(targets); i++)
    target = g_strcmp0(g_getenv("FUZZ_TARGET"), targets[i].name) == 0 ? targets[i].run : target;
  g_assert_nonnull(target);
  return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  g_autoptr(GBytes) input = g_bytes_new_static(data, size);
  target(input);
  return 0;
}

/* libFuzzer targets. The variable FUZZ_TARGET chooses one; build-aux/fuzz runs them all. */
#include "incline-assembly.h"
#include "incline-compile-database.h"
#include "incline-compiler-output.h"
#include "incline-folder-rules.h"
#include "incline-include-resolver.h"
#include "incline-map-loader.h"
#include "incline-page-name.h"
#include "incline-painter.h"
#include "incline-place-record.h"
#include "incline-store.h"
#include "incline-what-if.h"
#include "incline-words.h"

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
  incline_paint_base(cr, &picture, &(InclineFrame){0.1, {0, 0}, SIDE, SIDE, TRUE});
  g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy(cr);
  cairo_surface_destroy(surface);
}

static void load(GBytes *map, const char *name, gboolean alone) {
  g_autoptr(InclineGraph) graph =
      incline_load_bytes(map, name, &(InclineReadOptions){.alone = alone}, NULL, NULL, NULL);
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

/* The text is also each file of a small project, so that its directives are resolved in every way. */
static void fuzz_source(GBytes *input) {
  static const char *const paths[] = {"a.h", "lib/a.h", "lib/b.h", "src/m.c", "src/time.h"};
  g_autofree InclineDirectives *all =
      incline_directives_scan(g_bytes_get_data(input, NULL), g_bytes_get_size(input));
  InclineResolverFile files[G_N_ELEMENTS(paths)];
  for (guint i = 0; i < G_N_ELEMENTS(paths); i++)
    files[i] = (InclineResolverFile){
        .path = paths[i], .directives = all->items, .n_directives = all->length, .module = all->module};
  g_autoptr(InclineIncludeResolver) resolver = incline_include_resolver_new(&(InclineResolverSetup){
      .files = files, .n_files = G_N_ELEMENTS(files), .root = g_bytes_get_size(input) % 2 ? "/p/lib" : NULL});
  const InclineSearchPath search = {
      .folders = (const char *const[]){"lib", "", "/p"}, .length = 3, .first_angled = 1};
  for (guint i = 0; i < all->length; i++) {
    const InclineDirective *directive = &all->items[i];
    const char *includer = paths[i % G_N_ELEMENTS(paths)];
    g_assert_true(directive->line >= 1 && directive->line <= all->n_lines &&
                  directive->branch <= all->n_branches);
    g_assert_true(!directive->condition == !directive->branch);
    guint file = incline_include_resolver_resolve(resolver, includer, directive, i % 2 ? &search : NULL,
                                                  i % 3 ? INCLINE_NONE : 1)
                     .file;
    g_assert_true(file == INCLINE_NONE || file < G_N_ELEMENTS(files));
    g_free(incline_include_name_outside(includer, directive));
  }
}

/* Commands are only parsed here, never run. */
static void fuzz_database(GBytes *input) {
  static const char *const writers[] = {"-o", "-M", "-save-temps", "-fplugin", "-fdump", "-wrapper", "@"};
  g_autoptr(InclineCompileDatabase) database =
      incline_compile_database_parse(input, "/nonexistent/compile_commands.json", NULL, NULL, NULL);
  for (guint i = 0; database && i < database->commands->len; i++) {
    const InclineCompileCommand *command = database->commands->pdata[i];
    g_assert_true(command->file[0] == '/' && command->first_angled <= command->folders->len);
    for (guint o = 0; o < command->options->len; o++)
      for (guint w = 0; w < G_N_ELEMENTS(writers); w++)
        g_assert_false(g_str_has_prefix(command->options->pdata[o], writers[w]));
    g_strfreev(incline_compile_command_as_preprocessor(command));
    g_free(incline_compile_command_name_program(command));
  }
}

static void fuzz_project_file(GBytes *input) {
  static const char path[] = "src/core/internal/a.h";
  g_autoptr(GError) error = NULL;
  g_autoptr(InclineProjectFile) file = incline_project_file_parse(input, "/nonexistent/.incline", &error);
  g_assert_true(file ||
                (g_str_has_prefix(error->message, ".incline:") && g_utf8_validate(error->message, -1, NULL)));
  guint layer = incline_layers_find(file, path);
  g_assert_true(layer == INCLINE_NONE || layer < incline_project_file_count(file, INCLINE_SETTING_LAYERS));
  incline_project_file_names(file, INCLINE_SETTING_TESTS, path);
  for (guint i = 0; i < incline_project_file_count(file, INCLINE_SETTING_PRIVATE); i++) {
    const char *glob = incline_project_file_get(file, INCLINE_SETTING_PRIVATE, i)->text;
    g_assert_cmpuint(incline_private_find_folder(glob, path), <, strlen(path));
  }
}

static void fuzz_compiler_output(GBytes *input) {
  gsize size = 0;
  const char *bytes = g_bytes_get_data(input, &size);
  g_autoptr(InclineCompilerOutput) output = incline_compiler_output_parse(bytes, size);
  for (guint i = 0; i < output->includes->len; i++) {
    const InclineOutputInclude *include = &g_array_index(output->includes, InclineOutputInclude, i);
    g_assert_cmpuint(include->from, <, output->files->len);
    g_assert_true(include->to == INCLINE_NONE ? include->directive.spelling != NULL
                                              : include->to < output->files->len);
  }
  g_autofree char *messages = g_strndup(size ? bytes : "", size);
  guint first_angled = 0;
  g_autoptr(GPtrArray) folders = incline_compiler_output_list_folders(messages, &first_angled);
  g_assert_cmpuint(first_angled, <=, folders->len);
  g_free(incline_compiler_output_find_error(messages));
}

static void check_word(const InclineWord *word, gpointer input) {
  gsize size = 0;
  const char *text = g_bytes_get_data(input, &size);
  g_assert_true(word->length > 0 && word->text >= text && word->text + word->length <= text + size);
  g_assert_true(!g_ascii_isdigit(word->text[0]) && word->place <= INCLINE_WORD_IN_MACRO);
  guint line = 1;
  for (const char *at = text; at < word->text; at++)
    line += *at == '\n';
  g_assert_cmpuint(word->line, ==, line);
}

static void fuzz_words(GBytes *input) {
  gsize size = g_bytes_get_size(input);
  incline_words_scan(size ? g_bytes_get_data(input, NULL) : "", size, check_word, input);
}

/* The same code is never a difference, and its first half is compared as another. */
static void fuzz_assembly(GBytes *input) {
  gsize size = 0;
  const char *text = g_bytes_get_data(input, &size);
  g_autoptr(InclineAssembly) whole = incline_assembly_new(text, size);
  g_autoptr(InclineAssembly) again = incline_assembly_new(text, size);
  g_autoptr(InclineAssembly) half = incline_assembly_new(text, size / 2);
  g_assert_null(incline_assembly_find_difference(whole, again));
  g_free(g_strdup(incline_assembly_find_difference(whole, half)));
}

static char *print_place(const InclinePlace *place) {
  g_autoptr(GKeyFile) record = incline_place_to_record(place);
  return incline_store_print(record);
}

/* Whatever is taken from a stored record is stored again as it is, and starts no compiler. */
static void fuzz_record(GBytes *input) {
  g_autoptr(GKeyFile) record = incline_store_parse(input, NULL);
  if (!record)
    return;
  g_auto(GStrv) includes = incline_what_if_from_record(record);
  g_assert_true(!includes || g_strv_length(includes) % 2 == 0);
  g_autoptr(InclinePlace) place = incline_place_from_record(record);
  if (!place)
    return;
  for (InclineInputRole role = 0; role < INCLINE_N_OPEN; role++) {
    const InclineReading *reading = place->readings[role];
    g_assert_true(!reading || (g_path_is_absolute(reading->path) && !reading->options.run_compiler));
  }
  g_autofree char *text = print_place(place);
  g_autoptr(GBytes) printed = g_bytes_new_static(text, strlen(text));
  g_autoptr(GKeyFile) stored = incline_store_parse(printed, NULL);
  g_autoptr(InclinePlace) again = incline_place_from_record(stored);
  g_autofree char *text_again = print_place(again);
  g_assert_cmpstr(text, ==, text_again);
}

static void (*target)(GBytes *);

int LLVMFuzzerInitialize(int *argc, char ***argv) { // NOLINT(readability-non-const-parameter)
  static const struct {
    const char *name;
    void (*run)(GBytes *);
  } targets[] = {{"map", fuzz_map},
                 {"replay", fuzz_replay},
                 {"deduction", fuzz_deduction},
                 {"name", fuzz_name},
                 {"drawing", fuzz_drawing},
                 {"page", fuzz_page},
                 {"listing", fuzz_listing},
                 {"source", fuzz_source},
                 {"database", fuzz_database},
                 {"project-file", fuzz_project_file},
                 {"record", fuzz_record},
                 {"compiler-output", fuzz_compiler_output},
                 {"words", fuzz_words},
                 {"assembly", fuzz_assembly}};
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

#include "incline-request.h"

#include "incline-describe-cuts.h"
#include "incline-describe.h"
#include "incline-files.h"
#include "incline-input.h"
#include "incline-look-up.h"
#include "incline-parallel.h"
#include "incline-print.h"
#include "incline-shared-lines.h"
#include "incline-subsystem.h"

#include <string.h>

void incline_request_clear(InclineRequest *request) {
  incline_read_options_clear(&request->reading);
  g_clear_pointer(&request->operands, g_ptr_array_unref);
  g_free(request->folder);
  g_free(request->depth_text);
  g_free(request->direction);
  g_strfreev(request->withouts);
  g_clear_pointer(&request->mask, incline_mask_unref);
  g_clear_pointer(&request->unedited, incline_graph_unref);
}

static GOptionGroup *make_own_group(InclineRequest *request, const InclineCommand *command,
                                    const GOptionEntry *options) {
  const struct {
    InclineTakes flag;
    GOptionEntry option;
  } shared[] = {
      {INCLINE_TAKES_FOLDER,
       {"folder", 0, 0, G_OPTION_ARG_FILENAME, &request->folder,
        N_("Keep to what is in this folder of the project"), N_("PATH")}},
      {INCLINE_TAKES_GROUPING,
       {"depth", 0, 0, G_OPTION_ARG_STRING, &request->depth_text,
        N_("Group files by the first N parts of their folder’s path"), "N"}},
      {INCLINE_TAKES_GROUPING,
       {"no-tests", 0, 0, G_OPTION_ARG_NONE, &request->no_tests, N_("Leave tests out of the folders"), NULL}},
      {INCLINE_TAKES_JSON, {"json", 0, 0, G_OPTION_ARG_NONE, &request->as_json, N_("Print JSON"), NULL}},
      {INCLINE_TAKES_CSV, {"csv", 0, 0, G_OPTION_ARG_NONE, &request->as_csv, N_("Print CSV"), NULL}},
      {INCLINE_TAKES_DOT,
       {"dot", 0, 0, G_OPTION_ARG_NONE, &request->as_dot, N_("Print the graph in Graphviz’s DOT language"),
        NULL}},
  };
  const GOptionEntry help[] = {
      {"help", 'h', 0, G_OPTION_ARG_NONE, &request->asks_for_help, N_("Print this help"), NULL}, {NULL}};
  GOptionGroup *group = g_option_group_new("own", _("Options:"), "", NULL, NULL);
  g_option_group_set_translation_domain(group, GETTEXT_PACKAGE);
  if (options)
    g_option_group_add_entries(group, options);
  for (guint i = 0; i < G_N_ELEMENTS(shared); i++)
    if (command->takes & shared[i].flag)
      g_option_group_add_entries(group, (GOptionEntry[]){shared[i].option, {NULL}});
  g_option_group_add_entries(group, help);
  return group;
}

static GOptionGroup *make_reading_group(InclineRequest *request) {
  const GOptionEntry reading[] = {
      {"docs", 0, 0, G_OPTION_ARG_FILENAME, &request->reading.docs_folder,
       N_("Find the map’s pages in this folder"), N_("FOLDER")},
      {"alone", 0, 0, G_OPTION_ARG_NONE, &request->reading.alone,
       N_("Read the map only, and no file beside it"), NULL},
      {"direction", 0, 0, G_OPTION_ARG_STRING, &request->direction, N_("Which way the map runs"),
       "includes|included-by"},
      {"sources", 0, 0, G_OPTION_ARG_FILENAME, &request->reading.sources_folder,
       N_("Complete a map or a Doxygen folder from these sources"), N_("FOLDER")},
      {"tree", 0, 0, G_OPTION_ARG_NONE, &request->reading.as_tree,
       N_("Read a folder as source code, even if it holds Doxygen’s output"), NULL},
      {"include-path", 'I', 0, G_OPTION_ARG_FILENAME_ARRAY, &request->reading.include_folders,
       N_("Look for headers in this folder; may be repeated"), N_("FOLDER")},
      {"compiler", 0, 0, G_OPTION_ARG_NONE, &request->reading.run_compiler,
       N_("Measure with the compiler that compile_commands.json names"), NULL},
      {"exclude", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &request->reading.excludes,
       N_("Leave these paths out; may be repeated"), N_("GLOB")},
      {"probable", 0, 0, G_OPTION_ARG_NONE, &request->trusts_probable,
       N_("Let probable includes and conditional cycles fail a check too"), NULL},
      {"certain", 0, 0, G_OPTION_ARG_NONE, &request->keeps_to_certain,
       N_("Count only the includes that are certain"), NULL},
      {"without", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &request->withouts,
       N_("Answer as if this include were removed; may be repeated"), N_("FROM:TO")},
      {NULL},
  };
  GOptionGroup *group =
      g_option_group_new("reading", _("How to read the input, for every command:"), "", NULL, NULL);
  g_option_group_set_translation_domain(group, GETTEXT_PACKAGE);
  g_option_group_add_entries(group, reading);
  return group;
}

/* Compilers take "-Ifolder", which GLib would read as a run of short options. Borrows the strings. */
static GPtrArray *split_include_options(int argc, char **argv) {
  static char option[] = "-I";
  GPtrArray *arguments = g_ptr_array_new_null_terminated(0, NULL, TRUE);
  gboolean in_options = TRUE;
  for (int i = 0; i < argc; i++) {
    in_options &= !g_str_equal(argv[i], "--");
    gboolean joined = in_options && g_str_has_prefix(argv[i], option) && argv[i][strlen(option)];
    if (joined)
      g_ptr_array_add(arguments, option);
    g_ptr_array_add(arguments, joined ? argv[i] + strlen(option) : argv[i]);
  }
  return arguments;
}

static gboolean parse_direction(InclineRequest *request, GError **error) {
  gboolean included_by = g_strcmp0(request->direction, incline_kind_to_string(INCLINE_KIND_INCLUDED_BY)) == 0;
  request->reading.has_direction = request->direction != NULL;
  request->reading.outward = included_by ? INCLINE_IN : INCLINE_OUT;
  if (!request->direction || included_by ||
      g_str_equal(request->direction, incline_kind_to_string(INCLINE_KIND_INCLUDES)))
    return TRUE;
  g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                      _("--direction takes “includes” or “included-by”"));
  return FALSE;
}

static gboolean parse_depth(InclineRequest *request, GError **error) {
  if (!request->depth_text ||
      g_ascii_string_to_unsigned(request->depth_text, 10, 1, G_MAXINT, &request->depth, NULL))
    return TRUE;
  g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                      _("--depth takes a whole number above 0"));
  return FALSE;
}

/* GLib's own --help would show just one of the groups. */
static GOptionContext *make_context(InclineRequest *request, const InclineCommand *command,
                                    const GOptionEntry *options) {
  GOptionContext *context = g_option_context_new(_(command->operands));
  g_option_context_set_help_enabled(context, FALSE);
  g_option_context_set_summary(context, _(command->summary));
  g_option_context_set_description(context, command->details ? _(command->details) : NULL);
  g_option_context_add_group(context, make_own_group(request, command, options));
  g_option_context_add_group(context, make_reading_group(request));
  return context;
}

static gboolean refuse_usage(const char *cause, GError **error) {
  /* Translators: what is wrong with the arguments, then a command such as "incline-cli why". */
  g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _("%s (see “%s --help”)"), cause,
              g_get_prgname());
  return FALSE;
}

gboolean incline_request_parse(InclineRequest *request, const InclineCommand *command,
                               const GOptionEntry *options, int argc, char **argv, GError **error) {
  g_autoptr(GPtrArray) arguments = split_include_options(argc, argv);
  argc = (int)arguments->len;
  argv = (char **)arguments->pdata;
  g_autoptr(GOptionContext) context = make_context(request, command, options);
  g_autoptr(GError) cause = NULL;
  if (!g_option_context_parse(context, &argc, &argv, &cause))
    return refuse_usage(cause->message, error);
  if (request->asks_for_help) {
    g_autofree char *help = g_option_context_get_help(context, FALSE, NULL);
    g_set_error_literal(error, INCLINE_HELP, 0, g_strchomp(help));
    return FALSE;
  }
  /* GLib leaves the separator in if an operand after it starts with a dash. */
  request->operands = g_ptr_array_new();
  for (int i = 1; i < argc; i++)
    if (!g_str_equal(argv[i], "--"))
      g_ptr_array_add(request->operands, argv[i]);
  int count = (int)request->operands->len;
  if (count < command->n_operands || (count > command->n_operands && !command->repeats_last_operand)) {
    /* Translators: the first %s is a command, and the second its operands. */
    g_autofree char *usage =
        g_strdup_printf(_("Usage: %s [OPTION…] %s"), g_get_prgname(), _(command->operands));
    return refuse_usage(usage, error);
  }
  request->path = request->operands->pdata[0];
  request->name = count > 1 ? request->operands->pdata[1] : NULL;
  return incline_request_refuse_both(request->trusts_probable && request->keeps_to_certain, "--probable",
                                     "--certain", error) &&
         incline_request_refuse_both(request->as_json && request->as_csv, "--json", "--csv", error) &&
         incline_request_refuse_both(request->as_json && request->as_dot, "--json", "--dot", error) &&
         parse_direction(request, error) && parse_depth(request, error);
}

static void print_notices(const InclineGraph *graph, const char *path) {
  g_autofree char *name = g_filename_display_name(path);
  for (const char *const *notice = graph->notices; *notice; notice++)
    incline_print_complaint("%s: %s", name, *notice);
  if (graph->direction == INCLINE_DIRECTION_ASSUMED)
    incline_print_complaint("%s: %s %s", name, incline_describe_assumption(graph),
                            _("If not, pass --direction included-by."));
}

static InclineTrust get_trust(const InclineRequest *request) {
  if (request->trusts_probable)
    return INCLINE_TRUST_PROBABLE;
  return request->keeps_to_certain ? INCLINE_TRUST_CERTAIN : INCLINE_TRUST_USUAL;
}

/* Tells of each edge of these InclineEdgeLines that the mask does not remove. Returns whether there is one.
 */
static gboolean tell_of_other_lines(const InclineGraph *edited, const InclineMask *mask,
                                    const GArray *lines) {
  g_autofree guint8 *is_told = g_new0(guint8, edited->n_edges + 1);
  gboolean has_told = FALSE;
  for (guint i = 0; i < lines->len; i++) {
    guint edge = g_array_index(lines, InclineEdgeLine, i).edge;
    if (incline_mask_removes(mask, edge) || is_told[edge])
      continue;
    g_autoptr(GArray) of_line = incline_shared_lines_list_cut_with(edited, edge);
    for (guint k = 0; k < of_line->len; k++)
      is_told[g_array_index(of_line, guint, k)] = TRUE;
    has_told = TRUE;
    g_autofree char *include = incline_describe_include(edited, edge);
    /* Translators: %s is like "a.c:1: #include <b.h>". */
    incline_print_complaint(_("--without: the file still comes in through %s"), include);
  }
  return has_told;
}

/* Whether this line of the edge's includer is new to the set. */
static gboolean add_line(GHashTable *set, const InclineEdge *edge, guint line) {
  return g_hash_table_add(set, g_strdup_printf("%u:%u", edge->from, line));
}

/* How many includes lose some of their lines. A line counts once, however many files it means, and not at all
 * if the mask has one of them. */
static guint count_partly_cut(const InclineGraph *graph, const InclineMask *mask, const GArray *lines) {
  g_autoptr(GHashTable) counted = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < mask->removed->len; i++) {
    const InclineEdge *edge = &graph->edges[g_array_index(mask->removed, guint, i)];
    for (guint k = 0; k < incline_edge_count_directives(edge); k++)
      add_line(counted, edge, incline_edge_get_directive(edge, k).line);
  }
  g_autofree guint8 *is_counted = g_new0(guint8, graph->n_edges + 1);
  guint count = 0;
  for (guint i = 0; i < lines->len; i++) {
    InclineEdgeLine deleted = g_array_index(lines, InclineEdgeLine, i);
    if (add_line(counted, &graph->edges[deleted.edge], deleted.line) && !is_counted[deleted.edge]) {
      is_counted[deleted.edge] = TRUE;
      count++;
    }
  }
  return count;
}

/* Adds the edges that go with these InclineEdgeLines to the mask. If one of them stays, because it has other
 * lines, the graph is replaced by an edited one. */
static void delete_lines(InclineRequest *request, InclineGraph **graph, const GArray *lines) {
  g_autoptr(GArray) emptied = NULL;
  g_autoptr(InclineGraph) edited = incline_edited_graph_new(*graph, lines, &emptied);
  g_autoptr(InclineMask) before = request->mask;
  request->mask = incline_mask_new_without_all(edited, before, emptied);
  if (tell_of_other_lines(edited, request->mask, lines)) {
    request->n_partly_cut = count_partly_cut(*graph, request->mask, lines);
    request->unedited = *graph;
    *graph = g_steal_pointer(&edited);
  }
}

/* Makes the mask. May replace the graph. */
static gboolean apply_what_if(InclineRequest *request, InclineGraph **graph, GError **error) {
  g_autoptr(GArray) named = incline_look_up_includes(*graph, (const char *const *)request->withouts, error);
  if (!named) {
    g_prefix_error(error, "--without: ");
    return FALSE;
  }
  g_autoptr(GArray) removed = g_array_new(FALSE, FALSE, sizeof(guint));
  g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(InclineEdgeLine));
  for (guint i = 0; i < named->len; i++) {
    InclineEdgeLine found = g_array_index(named, InclineEdgeLine, i);
    const InclineEdge *edge = &(*graph)->edges[found.edge];
    if (found.line > 0 && (incline_edge_count_directives(edge) > 1 || edge->is_forced))
      g_array_append_val(lines, found);
    else
      g_array_append_val(removed, found.edge);
  }
  request->mask = incline_mask_new(*graph, removed, get_trust(request));
  if (lines->len > 0)
    delete_lines(request, graph, lines);
  return TRUE;
}

InclineGraph *incline_request_load(InclineRequest *request, GError **error) {
  g_autoptr(InclineGraph) graph = incline_input_open(request->path, &request->reading, NULL, NULL, error);
  if (!graph || !apply_what_if(request, &graph, error))
    return NULL;
  print_notices(graph, request->path);
  return g_steal_pointer(&graph);
}

/* By InclineVersion. */
typedef struct {
  InclineReadOptions options;
  const char *paths[2];
  InclineGraph *graphs[2];
  GError *errors[2];
} Versions;

static void load_version(guint version, gpointer data) {
  Versions *self = data;
  const char *new_path = self->paths[INCLINE_NEW];
  self->graphs[version] =
      version == INCLINE_NEW
          ? incline_input_open(new_path, &self->options, NULL, NULL, &self->errors[version])
          : incline_input_open_other_version(self->paths[version], new_path, &self->options, NULL, NULL,
                                             &self->errors[version]);
}

InclineComparison *incline_request_load_comparison(InclineRequest *request, const char *old_path,
                                                   GError **error) {
  Versions versions = {.options = request->reading, .paths = {old_path, request->path}};
  versions.options.compared_with = old_path;
  incline_parallel_for(G_N_ELEMENTS(versions.paths), load_version, &versions);
  g_autoptr(InclineGraph) old = versions.graphs[INCLINE_OLD];
  g_autoptr(InclineGraph) new = versions.graphs[INCLINE_NEW];
  g_autoptr(GError) old_error = versions.errors[INCLINE_OLD];
  g_autoptr(GError) new_error = versions.errors[INCLINE_NEW];
  if (!old || !new) {
    g_propagate_error(error, g_error_copy(old ? new_error : old_error));
    return NULL;
  }
  if ((old->kind == INCLINE_KIND_PROJECT) != (new->kind == INCLINE_KIND_PROJECT)) {
    incline_request_fail(
        request, _("A map can be compared only with a map, and a project only with a project."), error);
    return NULL;
  }
  if (!apply_what_if(request, &new, error))
    return NULL;
  print_notices(old, old_path);
  print_notices(new, request->path);
  return incline_comparison_new(old, new, request->mask, NULL, NULL);
}

gboolean incline_request_refuse_both(gboolean both_given, const char *first, const char *second,
                                     GError **error) {
  if (both_given)
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _("%s and %s cannot be used together"), first,
                second);
  return !both_given;
}

InclineGraph *incline_request_open(InclineRequest *request, const InclineCommand *command,
                                   const GOptionEntry *options, int argc, char **argv, GError **error) {
  return incline_request_parse(request, command, options, argc, argv, error)
             ? incline_request_load(request, error)
             : NULL;
}

gboolean incline_request_fail(const InclineRequest *request, const char *cause, GError **error) {
  g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, cause);
  incline_file_blame(request->path, error);
  return FALSE;
}

guint incline_request_look_up(const InclineRequest *request, const InclineGraph *graph, const char *name,
                              GError **error) {
  guint node = incline_look_up(graph, name, error);
  if (node == INCLINE_NONE)
    incline_file_blame(request->path, error);
  return node;
}

gboolean incline_request_find_subsystem(const InclineRequest *request, const InclineGraph *graph,
                                        char **subsystem, GError **error) {
  if (!request->folder || incline_subsystem_look_up(graph, request->folder, subsystem, error))
    return TRUE;
  incline_file_blame(request->path, error);
  return FALSE;
}

InclineFolders *incline_request_group(const InclineRequest *request, InclineGraph *graph, GError **error) {
  g_autofree char *subsystem = NULL;
  if (!incline_request_find_subsystem(request, graph, &subsystem, error))
    return NULL;
  InclineFoldersSpec spec = {
      .subsystem = subsystem, .depth = (guint)request->depth, .hides_tests = request->no_tests};
  return incline_folders_new(graph, request->mask, &spec);
}

InclineFolders *incline_request_group_changes(const InclineRequest *request, InclineComparison *comparison,
                                              gboolean hides_tests, GError **error) {
  g_autofree char *subsystem = NULL;
  if (!incline_request_find_subsystem(request, comparison->both, &subsystem, error))
    return NULL;
  InclineFoldersSpec spec = {
      .subsystem = subsystem, .depth = (guint)request->depth, .hides_tests = hides_tests};
  return incline_folders_new_for_changes(comparison, &spec);
}

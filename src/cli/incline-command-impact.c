#include "incline-command.h"

#include "incline-build-targets.h"
#include "incline-describe.h"
#include "incline-graph-json.h"
#include "incline-look-up.h"
#include "incline-print.h"
#include "incline-request.h"
#include "incline-text.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Finds the nodes of the files that have changed. */
typedef struct {
  const InclineRequest *request;
  const InclineGraph *graph;
  GHashTable *by_path, *by_file;
  char *repository; /* the top of the git checkout that holds the sources, or NULL */
  GArray *changed;  /* guint nodes */
} Finder;

static void finder_clear(Finder *self) {
  g_hash_table_unref(self->by_path);
  g_hash_table_unref(self->by_file);
  g_free(self->repository);
  g_array_unref(self->changed);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Finder, finder_clear)

static char *find_repository(const char *sources_folder) {
  g_autofree char *folder = g_strdup(sources_folder);
  while (folder && strchr(folder, '/')) {
    g_autofree char *marker = g_build_filename(folder, ".git", NULL);
    if (g_file_test(marker, G_FILE_TEST_EXISTS))
      return g_steal_pointer(&folder);
    *strrchr(folder, '/') = '\0';
  }
  return NULL;
}

static Finder finder_new(const InclineRequest *request, const InclineGraph *graph) {
  Finder self = {.request = request,
                 .graph = graph,
                 .by_path = g_hash_table_new(g_str_hash, g_str_equal),
                 .by_file = g_hash_table_new(g_str_hash, g_str_equal),
                 .repository = find_repository(graph->sources_folder),
                 .changed = g_array_new(FALSE, FALSE, sizeof(guint))};
  for (guint node = 0; node < graph->n_nodes; node++) {
    const InclineNode *it = &graph->nodes[node];
    /* A file that is gone, but still included, has become an outside header. */
    if (incline_node_get_full_name(it) && (it->path || !g_hash_table_contains(self.by_path, it->name)))
      incline_index_table_set(self.by_path, incline_node_get_full_name(it), node);
    if (it->file)
      incline_index_table_set(self.by_file, it->file, node);
  }
  return self;
}

/* `folder` is NULL for the current one. */
static guint find_on_disk(const Finder *self, const char *folder, const char *name) {
  g_autofree char *path = g_canonicalize_filename(name, folder);
  guint node = incline_index_table_get(self->by_file, path);
  char real[PATH_MAX];
  return node == INCLINE_NONE && realpath(path, real) ? incline_index_table_get(self->by_file, real) : node;
}

static void take(Finder *self, const char *name, guint node) {
  if (node != INCLINE_NONE) {
    g_array_append_val(self->changed, node);
    return;
  }
  g_autofree char *shown = g_filename_display_name(name);
  incline_print_complaint(incline_graph_is_measured(self->graph)
                              ? _("%s is read by no compile command.")
                              : _("%s is not among the project’s files of code."),
                          shown);
}

/* A user may give any name that tells the file. Only one that could be several is an error. */
static gboolean take_operand(Finder *self, const char *name, GError **error) {
  guint node = find_on_disk(self, NULL, name);
  g_autoptr(GError) cause = NULL;
  if (node == INCLINE_NONE)
    node = incline_request_look_up(self->request, self->graph, name, &cause);
  if (g_error_matches(cause, INCLINE_ERROR, INCLINE_ERROR_AMBIGUOUS_NAME)) {
    g_propagate_error(error, g_steal_pointer(&cause));
    return FALSE;
  }
  take(self, name, node);
  return TRUE;
}

/* git gives whole paths from the top of its checkout, and quotes unusual ones as C does. The tail of a path
 * is not enough here: a deleted util.h is not lib/util.h. */
static void take_line(Finder *self, const char *line) {
  gsize length = strlen(line);
  g_autofree char *quoted =
      length > 2 && line[0] == '"' && line[length - 1] == '"' ? g_strndup(line + 1, length - 2) : NULL;
  g_autofree char *name = quoted ? g_strcompress(quoted) : g_strdup(line);
  guint node = self->repository ? find_on_disk(self, self->repository, name) : INCLINE_NONE;
  if (node == INCLINE_NONE)
    node = incline_index_table_get(self->by_path, name);
  if (node == INCLINE_NONE)
    node = find_on_disk(self, NULL, name);
  take(self, name, node);
}

static gboolean take_standard_input(Finder *self, GError **error) {
  g_autoptr(GString) text = g_string_new(NULL);
  char block[BUFSIZ];
  while (!feof(stdin) && !ferror(stdin))
    g_string_append_len(text, block, (gssize)fread(block, 1, sizeof block, stdin));
  if (ferror(stdin)) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, _("Standard input: %s"), g_strerror(errno));
    return FALSE;
  }
  /* PowerShell writes UTF-16. */
  g_autoptr(GBytes) raw = g_bytes_new(text->str, text->len);
  g_autoptr(GBytes) decoded = incline_text_decode(raw);
  g_string_append_len(g_string_truncate(text, 0), g_bytes_get_data(decoded, NULL),
                      (gssize)g_bytes_get_size(decoded));
  gsize start = 0;
  /* With -z, git ends each name with a NUL, at which strcspn() stops too. */
  while (start < text->len) {
    gsize length = strcspn(text->str + start, "\r\n");
    text->str[start + length] = '\0';
    if (length > 0)
      take_line(self, text->str + start);
    start += length + 1;
  }
  return TRUE;
}

static void print_json(const InclineGraph *graph, const InclineImpact *impact) {
  g_auto(GStrv) targets = incline_build_targets_list(graph, impact);
  g_auto(InclineJson) json = incline_json_begin();
  incline_json_add_files(&json, "sources", graph, impact->sources);
  incline_json_begin_array(&json, "targets");
  for (char **name = targets; *name; name++)
    incline_json_add_string(&json, NULL, *name);
  incline_json_end_array(&json);
  incline_json_add_boolean(&json, "complete", incline_graph_is_whole(graph));
  incline_json_add_boolean(&json, "estimated", impact->figure == INCLINE_FIGURE_ESTIMATE);
  incline_print_raw(incline_json_finish(&json));
}

/* Standard output has nothing but the names, for a script to take. */
static void print_text(const InclineGraph *graph, const InclineImpact *impact) {
  for (guint i = 0; i < impact->sources->len; i++)
    incline_print_line("%s",
                       incline_node_get_reference(&graph->nodes[g_array_index(impact->sources, guint, i)]));
  if (impact->figure == INCLINE_FIGURE_ESTIMATE)
    incline_print_complaint("%s", _("Some of these come only through probable includes."));
  g_autofree char *uncompiled = incline_describe_uncompiled_sources(graph);
  if (uncompiled)
    incline_print_complaint("%s", uncompiled);
  incline_print_complaint_of_gaps(graph, _("More may be rebuilt."));
}

static InclineExit run(int argc, char **argv, GError **error) {
  g_auto(InclineRequest) request = {0};
  g_autoptr(InclineGraph) graph =
      incline_request_open(&request, &incline_command_impact, NULL, argc, argv, error);
  if (!graph)
    return INCLINE_EXIT_FAILED;
  g_auto(Finder) finder = finder_new(&request, graph);
  for (guint i = 1; i < request.operands->len; i++) {
    const char *name = request.operands->pdata[i];
    if (g_str_equal(name, "-") ? !take_standard_input(&finder, error) : !take_operand(&finder, name, error))
      return INCLINE_EXIT_FAILED;
  }
  g_auto(InclineImpact) impact = incline_impact_new(graph, request.mask, finder.changed);
  if (request.as_json)
    print_json(graph, &impact);
  else
    print_text(graph, &impact);
  return INCLINE_EXIT_DONE;
}

const InclineCommand incline_command_impact = {
    .name = "impact",
    .summary = N_("List the sources that a change to some files rebuilds"),
    .operands = N_("INPUT FILE…"),
    .details = N_("With - as FILE, the paths are read from standard input:\n"
                  "  git diff --name-only | incline-cli impact . -"),
    .n_operands = 2,
    .repeats_last_operand = TRUE,
    .takes = INCLINE_TAKES_JSON,
    .run = run};

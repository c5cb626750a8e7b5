#include "incline-measured-includes.h"

#include "incline-compiler.h"
#include "incline-path.h"
#include "incline-text.h"

#include <string.h>

enum { FAILURES_NAMED = 3 };

typedef struct {
  InclineSources *sources;
  InclineProjectBuilder *builder;
  InclineDraft *draft;
  GHashTable *node_of_file; /* interned path → node */
  GHashTable *outside_names;
  GHashTable *known; /* the InclineActiveIncludes so far, between nodes; most recur in many compilations */
} Merger;

/* An outside header goes by the name that first brought it in, unless a namesake has that already. */
static guint add_outside_node(Merger *self, const char *file, const char *spelling) {
  char *name = spelling ? incline_include_name_outside(NULL, &(InclineDirective){.spelling = spelling})
                        : g_path_get_basename(file);
  gboolean is_free = g_hash_table_add(self->outside_names, name) && name[0] != '.';
  return incline_project_builder_add_file(
      self->builder,
      &(InclineNode){.name = is_free ? name : file, .file = file, .type = INCLINE_NODE_OUTSIDE});
}

static guint find_or_add_node(Merger *self, const char *file, const char *spelling) {
  if (g_hash_table_contains(self->node_of_file, file))
    return incline_index_table_get(self->node_of_file, file);
  guint in_tree = incline_tree_adopt(self->sources->tree, file);
  guint node = in_tree != INCLINE_NONE && incline_sources_owns(self->sources, in_tree)
                   ? incline_sources_add_node(self->sources, in_tree, self->builder)
                   : add_outside_node(self, file, spelling);
  incline_index_table_set(self->node_of_file, file, node);
  return node;
}

static guint hash_include(gconstpointer data) {
  enum { PRIME = 1000003 };
  const InclineActiveInclude *include = data;
  return (include->from * PRIME + include->to) * PRIME + include->line;
}

static gboolean is_same_include(gconstpointer a, gconstpointer b) {
  return memcmp(a, b, sizeof(InclineActiveInclude)) == 0;
}

static void add_edge(Merger *self, InclineEdge edge) {
  InclineActiveInclude include = {edge.from, edge.to, edge.line};
  if (!g_hash_table_contains(self->known, &include)) {
    g_hash_table_add(self->known, g_memdup2(&include, sizeof include));
    incline_project_builder_add_edge(self->builder, &edge);
  }
}

static guint *keep_numbers(Merger *self, gsize length) {
  guint *numbers = g_new(guint, length + 1);
  g_ptr_array_add(self->draft->lists, numbers);
  return numbers;
}

static void add_measurement(Merger *self, const InclineMeasurement *measurement) {
  guint root = find_or_add_node(self, measurement->files->pdata[0], NULL);

  guint *files = keep_numbers(self, measurement->files->len),
        *lines = keep_numbers(self, measurement->files->len);
  InclineActiveInclude *includes = g_new(InclineActiveInclude, measurement->includes->len + 1);
  g_ptr_array_add(self->draft->lists, includes);
  g_autofree guint *position = incline_indices_new(measurement->files->len);
  InclineCompilation compilation = {.n_files = 1, .files = files, .lines = lines, .includes = includes};
  position[0] = 0;
  files[0] = root;
  lines[0] = g_array_index(measurement->lines, guint, 0);
  for (guint i = 0; i < measurement->includes->len; i++) {
    const InclineMeasuredInclude *it = &g_array_index(measurement->includes, InclineMeasuredInclude, i);
    guint to = find_or_add_node(self, measurement->files->pdata[it->to], it->spelling);

    guint from = find_or_add_node(self, measurement->files->pdata[it->from], NULL);
    add_edge(
        self,
        (InclineEdge){
            .from = from, .to = to, .line = it->line, .spelling = it->spelling, .is_forced = !it->spelling});
    if (position[it->to] == INCLINE_NONE) {
      position[it->to] = compilation.n_files;
      files[compilation.n_files] = to;
      lines[compilation.n_files++] = g_array_index(measurement->lines, guint, it->to);
    }
    if (position[it->from] != INCLINE_NONE)
      includes[compilation.n_includes++] =
          (InclineActiveInclude){position[it->from], position[it->to], it->line};
  }
  for (guint i = 0; i < compilation.n_files; i++) {
    InclineNode *node = incline_draft_node(self->draft, files[i]);
    node->lines = node->lines == INCLINE_NONE ? lines[i] : MAX(node->lines, lines[i]);
    node->gaps |= measurement->failure ? INCLINE_GAP_FAILED_COMMAND : 0;
  }
  if (!measurement->failure)
    g_array_append_val(self->draft->compilations, compilation);
}

/* A preprocessor leaves imports of modules alone, so those are taken as they are written. */
static void add_imports(Merger *self) {
  InclineTree *tree = self->sources->tree;
  g_autoptr(InclineIncludeResolver) resolver = NULL;
  guint n_nodes = self->draft->nodes->len;
  for (guint from = 0; from < n_nodes; from++) {
    guint file = incline_tree_find(tree, incline_draft_node(self->draft, from)->file);
    const InclineDirectives *directives =
        file == INCLINE_NONE ? NULL : incline_tree_get_file(tree, file)->directives;
    for (guint i = 0; directives && i < directives->length; i++) {
      const InclineDirective *it = &directives->items[i];
      if (it->kind != INCLINE_DIRECTIVE_MODULE)
        continue;
      resolver = resolver ? resolver : incline_tree_make_resolver(tree, FALSE);
      InclineResolution answer = incline_include_resolver_resolve(resolver, NULL, it, NULL, INCLINE_NONE);
      guint to = answer.file != INCLINE_NONE
                     ? incline_sources_add_node(self->sources, answer.file, self->builder)
                     : incline_project_builder_add_file(
                           self->builder, &(InclineNode){.name = it->spelling, .type = INCLINE_NODE_OUTSIDE});
      incline_draft_node(self->draft, from)->gaps |= answer.is_guess ? INCLINE_GAP_GUESSED : 0;
      add_edge(self, (InclineEdge){.from = from,
                                   .to = to,
                                   .evidence = answer.is_guess ? INCLINE_PROBABLE : INCLINE_RECORDED,
                                   .line = it->line,
                                   .spelling = it->spelling,
                                   .condition = it->condition,
                                   .branch_path = it->branch_path});
    }
  }
}

static void report_failures(Merger *self) {
  const GPtrArray *all = self->sources->measurements;
  guint n_failed = 0;
  for (guint i = 0; i < all->len; i++) {
    const InclineMeasurement *measurement = all->pdata[i];
    n_failed += measurement->failure != NULL;
    if (!measurement->failure || n_failed > FAILURES_NAMED)
      continue;
    g_autofree char *name =
        g_filename_display_name(incline_tree_shorten(self->sources->tree, measurement->files->pdata[0]));
    g_autofree char *cause = incline_text_for_label(measurement->failure);
    /* Translators: a source file, and the compiler's message. */
    incline_draft_add_notice(self->draft, _("The command for %s failed: %s"), name, cause);
  }
  if (n_failed > FAILURES_NAMED)
    incline_draft_add_notice(
        self->draft,
        ngettext("In all, %u of %u commands failed.", "In all, %u of %u commands failed.", n_failed),
        n_failed, all->len);
}

void incline_measured_includes_add(InclineSources *sources, InclineProjectBuilder *builder) {
  g_return_if_fail(sources && sources->measurements && builder);
  g_autoptr(GHashTable) node_of_file = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) outside_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) known = g_hash_table_new_full(hash_include, is_same_include, g_free, NULL);
  Merger merger = {.sources = sources,
                   .builder = builder,
                   .draft = incline_project_builder_get_draft(builder),
                   .node_of_file = node_of_file,
                   .outside_names = outside_names,
                   .known = known};
  merger.draft->origins |= INCLINE_ORIGIN_COMPILER;
  merger.draft->compilations = g_array_new(FALSE, FALSE, sizeof(InclineCompilation));
  for (guint i = 0; i < sources->measurements->len; i++)
    add_measurement(&merger, sources->measurements->pdata[i]);
  add_imports(&merger);
  incline_project_builder_apply_excludes(builder);
  report_failures(&merger);
}

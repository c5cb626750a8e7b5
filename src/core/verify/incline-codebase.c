#include "incline-codebase.h"

#include "incline-compiler.h"
#include "incline-failed-commands.h"
#include "incline-files.h"
#include "incline-spared.h"
#include "incline-tree-reader.h"

static int compare_weights(gconstpointer a, gconstpointer b, gpointer weights) {
  return INCLINE_COMPARE(((guint64 *)weights)[*(const guint *)a], ((guint64 *)weights)[*(const guint *)b]);
}

static void read_files(InclineCodebase *self) {
  for (guint node = 0; node < self->graph->n_nodes; node++) {
    const char *path = self->graph->nodes[node].file;
    if (path && !incline_graph_is_outside(self->graph, node))
      self->files[node] = incline_source_file_read(path);
    if (self->files[node]) {
      guint other_name = incline_index_table_get(self->node_of_path, self->files[node]->path);
      if (other_name != INCLINE_NONE)
        self->is_shared[node] = self->is_shared[other_name] = TRUE;
      incline_index_table_set(self->node_of_path, self->files[node]->path, node);
      self->readers[node] = g_array_new(FALSE, FALSE, sizeof(guint));
    }
  }
}

/* Each command that has not failed gave one compilation. */
static GPtrArray *list_commands(const InclineSources *sources) {
  GPtrArray *commands = g_ptr_array_new();
  for (guint i = 0; i < sources->measurements->len; i++)
    if (!((const InclineMeasurement *)sources->measurements->pdata[i])->failure)
      g_ptr_array_add(commands, sources->measured_commands->pdata[i]);
  return commands;
}

InclineCodebase *incline_codebase_new(InclineGraph *graph) {
  InclineCodebase *self = g_new(InclineCodebase, 1);
  *self = (InclineCodebase){.graph = incline_graph_ref(graph),
                            .sources = incline_tree_graph_get_sources(graph),
                            .files = g_new0(InclineSourceFile *, graph->n_nodes),
                            .readers = g_new0(GArray *, graph->n_nodes),
                            .is_shared = g_new0(guint8, graph->n_nodes),
                            .node_of_path = g_hash_table_new(g_str_hash, g_str_equal),
                            .flows = g_new0(InclineFlow, graph->n_compilations)};
  self->commands = list_commands(self->sources);
  g_assert(self->commands->len == graph->n_compilations);
  read_files(self);
  g_autofree guint64 *lines = g_new0(guint64, graph->n_compilations);
  self->read_by_failed = incline_failed_commands_list_files(self->sources);
  for (guint i = 0; i < graph->n_compilations; i++) {
    const InclineCompilation *compilation = &graph->compilations[i];
    self->flows[i] = incline_flow_of_compilation(graph, NULL, compilation, INCLINE_SIZE_PREPROCESSED);
    for (guint position = 0; position < compilation->n_files; position++) {
      lines[i] += compilation->lines[position];
      if (self->readers[compilation->files[position]])
        g_array_append_val(self->readers[compilation->files[position]], i);
    }
  }
  for (guint node = 0; node < graph->n_nodes; node++)
    if (self->readers[node])
      g_array_sort_with_data(self->readers[node], compare_weights, lines);
  return self;
}

void incline_codebase_free(InclineCodebase *self) {
  for (guint node = 0; node < self->graph->n_nodes; node++) {
    incline_source_file_free(self->files[node]);
    g_clear_pointer(&self->readers[node], g_array_unref);
  }
  for (guint i = 0; i < self->graph->n_compilations; i++)
    incline_flow_clear(&self->flows[i]);
  g_ptr_array_unref(self->commands);
  g_free(self->files);
  g_free(self->readers);
  g_free(self->is_shared);
  g_free(self->flows);
  g_hash_table_unref(self->read_by_failed);
  g_hash_table_unref(self->node_of_path);
  incline_graph_unref(self->graph);
  g_free(self);
}

const InclineCompileCommand *incline_codebase_get_command(const InclineCodebase *self, guint compilation) {
  return self->commands->pdata[compilation];
}

gboolean incline_codebase_may_edit(const InclineCodebase *self, guint node) {
  const char *root = incline_tree_get_root(self->sources->tree), *build = self->sources->database->folder;
  const InclineSourceFile *file = self->files[node];
  if (!file || self->is_shared[node] || self->readers[node]->len == 0 ||
      !incline_file_is_within(file->path, root))
    return FALSE;
  gboolean builds_among_sources = g_str_equal(root, build) || incline_file_is_within(root, build);
  gboolean is_generated = !builds_among_sources && incline_file_is_within(file->path, build);
  return !is_generated && !incline_spared_is_vendored(self->graph, node);
}

InclineCheck incline_codebase_choose_check(const InclineCodebase *self, guint node) {
  return (InclineCheck){g_array_index(self->readers[node], guint, 0), node};
}

/* A walk over the includes of one compilation. Files go by their positions in it. */
typedef struct {
  const InclineCompilation *compilation;
  const InclineFlow *flow;
  const GArray *edits; /* or NULL */
  gboolean ignores_deletions;
  guint8 *is_reached;
  GArray *reached;
  gboolean leaves_compilation; /* an added line includes a file that was not measured with it */
} Walk;

static void walk_clear(Walk *self) {
  g_free(self->is_reached);
  g_array_unref(self->reached);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Walk, walk_clear)

static guint find_position(const InclineCompilation *compilation, guint node) {
  for (guint position = 0; position < compilation->n_files; position++)
    if (compilation->files[position] == node)
      return position;
  return INCLINE_NONE;
}

static void reach(Walk *self, guint position) {
  if (position == INCLINE_NONE) {
    self->leaves_compilation = TRUE;
  } else if (!self->is_reached[position]) {
    self->is_reached[position] = TRUE;
    g_array_append_val(self->reached, position);
  }
}

static gboolean is_deleted(const Walk *self, guint edge) {
  for (guint i = 0; !self->ignores_deletions && i < self->edits->len; i++) {
    const InclineEdit *edit = &g_array_index(self->edits, InclineEdit, i);
    if (edit->cut == edge && !incline_edit_adds(edit))
      return TRUE;
  }
  return FALSE;
}

static void follow_includes(Walk *self, guint position) {
  gboolean is_edited = FALSE;
  for (guint i = 0; self->edits && i < self->edits->len; i++) {
    const InclineEdit *edit = &g_array_index(self->edits, InclineEdit, i);
    if (edit->file != self->compilation->files[position])
      continue;
    is_edited = TRUE;
    if (incline_edit_adds(edit))
      reach(self, find_position(self->compilation, edit->target));
  }
  for (guint step = self->flow->first_step[position]; step < self->flow->first_step[position + 1]; step++)
    if (!is_edited || !is_deleted(self, self->flow->edges[step]))
      reach(self, self->flow->targets[step]);
}

static Walk walk(const InclineCodebase *codebase, InclineCheck check, const GArray *edits,
                 gboolean ignores_deletions) {
  const InclineCompilation *compilation = &codebase->graph->compilations[check.compilation];
  Walk self = {.compilation = compilation,
               .flow = &codebase->flows[check.compilation],
               .edits = edits,
               .ignores_deletions = ignores_deletions,
               .is_reached = g_new0(guint8, compilation->n_files),
               .reached = g_array_new(FALSE, FALSE, sizeof(guint))};
  reach(&self, find_position(compilation, check.file));
  for (guint i = 0; i < self.reached->len; i++)
    follow_includes(&self, g_array_index(self.reached, guint, i));
  return self;
}

static gboolean has_reached(const Walk *self, guint node) {
  guint position = find_position(self->compilation, node);
  return position != INCLINE_NONE && self->is_reached[position];
}

static guint64 count_lines(const InclineCodebase *self, InclineCheck check, const GArray *edits) {
  g_auto(Walk) edited = walk(self, check, edits, FALSE);
  guint64 lines = 0;
  for (guint i = 0; i < edited.reached->len; i++)
    lines += edited.compilation->lines[g_array_index(edited.reached, guint, i)];
  return lines;
}

InclineForecast incline_codebase_forecast(const InclineCodebase *self, InclineCheck check,
                                          const GArray *edits) {
  InclineForecast forecast = {.lines = count_lines(self, check, edits)};
  g_auto(Walk) widest = walk(self, check, edits, TRUE);
  for (guint i = 0; edits && i < edits->len; i++) {
    const InclineEdit *edit = &g_array_index(edits, InclineEdit, i);
    if (widest.leaves_compilation || has_reached(&widest, edit->file))
      forecast.edits_hash += incline_edit_hash(edit);
  }
  return forecast;
}

InclineGain incline_codebase_forecast_gain(const InclineCodebase *self, const GArray *edits,
                                           const GArray *more) {
  g_autoptr(GArray) all = g_array_append_vals(incline_edits_new(edits), more->data, more->len);
  g_autofree guint8 *is_counted = g_new0(guint8, self->graph->n_compilations);
  g_autoptr(GHashTable) gaining = g_hash_table_new(NULL, NULL);
  gint64 total = 0;
  for (guint i = 0; i < more->len; i++) {
    const GArray *readers = self->readers[g_array_index(more, InclineEdit, i).file];
    for (guint j = 0; j < readers->len; j++) {
      guint compilation = g_array_index(readers, guint, j);
      InclineCheck check = {compilation, self->graph->compilations[compilation].files[0]};
      if (is_counted[compilation])
        continue;
      is_counted[compilation] = TRUE;
      gint64 lines = (gint64)count_lines(self, check, edits) - (gint64)count_lines(self, check, all);
      total += lines;
      if (lines > 0)
        g_hash_table_add(gaining, GUINT_TO_POINTER(check.file));
    }
  }
  return (InclineGain){total, g_hash_table_size(gaining)};
}

#include "incline-what-if.h"

struct _InclineWhatIf {
  GObject parent;
  /* By input, a GPtrArray of its versions, the present one last. A version is a GStrv with two identities for
   * each include. */
  GHashTable *versions;
  gboolean follows_probable;
};

G_DEFINE_FINAL_TYPE(InclineWhatIf, incline_what_if, G_TYPE_OBJECT)

static guint changed_signal;

/* The maps of one Doxygen folder share their what-if with each other and with their project. */
static GPtrArray *get_versions(InclineWhatIf *self, const InclineDocument *basis) {
  const InclineGraph *graph = basis->graph;
  const char *input = graph->has_project && graph->docs_folder ? graph->docs_folder : graph->file;
  GPtrArray *versions = g_hash_table_lookup(self->versions, input);
  if (!versions) {
    versions = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    g_ptr_array_add(versions, g_new0(char *, 1));
    g_hash_table_insert(self->versions, g_strdup(input), versions);
  }
  return versions;
}

static GStrv get_present(InclineWhatIf *self, const InclineDocument *basis) {
  const GPtrArray *versions = get_versions(self, basis);
  return versions->pdata[versions->len - 1];
}

/* Takes `version`. */
static void add_version(InclineWhatIf *self, const InclineDocument *basis, GStrv version) {
  g_ptr_array_add(get_versions(self, basis), version);
  g_signal_emit(self, changed_signal, 0);
}

void incline_what_if_toggle(InclineWhatIf *self, const InclineDocument *basis, guint edge) {
  g_return_if_fail(INCLINE_IS_WHAT_IF(self) && basis && edge < basis->graph->n_edges);
  g_autoptr(GStrvBuilder) next = g_strv_builder_new();
  gboolean was_struck = FALSE;
  for (char **pair = get_present(self, basis); *pair; pair += 2) {
    if (incline_document_find_edge(basis, pair[0], pair[1]) == edge)
      was_struck = TRUE;
    else
      g_strv_builder_add_many(next, pair[0], pair[1], NULL);
  }
  if (!was_struck) {
    const InclineGraph *graph = basis->graph;
    g_autofree char *from = incline_node_identify(&graph->nodes[graph->edges[edge].from]);
    g_autofree char *to = incline_node_identify(&graph->nodes[graph->edges[edge].to]);
    g_strv_builder_add_many(next, from, to, NULL);
  }
  add_version(self, basis, g_strv_builder_end(next));
}

void incline_what_if_reset(InclineWhatIf *self, const InclineDocument *basis) {
  g_return_if_fail(INCLINE_IS_WHAT_IF(self) && basis);
  if (get_present(self, basis)[0])
    add_version(self, basis, g_new0(char *, 1));
}

gboolean incline_what_if_can_undo(InclineWhatIf *self, const InclineDocument *basis) {
  return get_versions(self, basis)->len > 1;
}

void incline_what_if_undo(InclineWhatIf *self, const InclineDocument *basis) {
  g_return_if_fail(incline_what_if_can_undo(self, basis));
  GPtrArray *versions = get_versions(self, basis);
  g_ptr_array_remove_index(versions, versions->len - 1);
  g_signal_emit(self, changed_signal, 0);
}

void incline_what_if_set_follows_probable(InclineWhatIf *self, gboolean follows_probable) {
  if (follows_probable == self->follows_probable)
    return;
  self->follows_probable = follows_probable;
  g_signal_emit(self, changed_signal, 0);
}

InclineMask *incline_what_if_make_mask(InclineWhatIf *self, const InclineDocument *basis) {
  g_return_val_if_fail(INCLINE_IS_WHAT_IF(self) && basis, NULL);
  g_autoptr(GArray) removed = g_array_new(FALSE, FALSE, sizeof(guint));
  for (char **pair = get_present(self, basis); *pair; pair += 2) {
    guint edge = incline_document_find_edge(basis, pair[0], pair[1]);
    if (edge != INCLINE_NONE)
      g_array_append_val(removed, edge);
  }
  return removed->len > 0 || self->follows_probable
             ? incline_mask_new(basis->graph, removed, self->follows_probable)
             : NULL;
}

static void incline_what_if_finalize(GObject *object) {
  g_hash_table_unref(INCLINE_WHAT_IF(object)->versions);
  G_OBJECT_CLASS(incline_what_if_parent_class)->finalize(object);
}

static void incline_what_if_class_init(InclineWhatIfClass *class) {
  G_OBJECT_CLASS(class)->finalize = incline_what_if_finalize;
  changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void incline_what_if_init(InclineWhatIf *self) {
  self->versions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
}

InclineWhatIf *incline_what_if_new(void) {
  return g_object_new(INCLINE_TYPE_WHAT_IF, NULL);
}

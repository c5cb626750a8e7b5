#include "incline-what-if.h"

struct InclineWhatIf {
  /* By input, a GPtrArray of its versions, the present one last. A version is a GStrv with two identities for
   * each include. */
  GHashTable *versions;
};

/* The maps of one Doxygen folder share their what-if with each other and with their project. */
static GPtrArray *get_versions(InclineWhatIf *self, const InclineDocument *document) {
  const InclineGraph *graph = document->graph;
  const char *input = graph->has_project && graph->docs_folder ? graph->docs_folder : graph->file;
  GPtrArray *versions = g_hash_table_lookup(self->versions, input);
  if (!versions) {
    versions = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    g_ptr_array_add(versions, g_new0(char *, 1));
    g_hash_table_insert(self->versions, g_strdup(input), versions);
  }
  return versions;
}

static GStrv get_present(InclineWhatIf *self, const InclineDocument *document) {
  const GPtrArray *versions = get_versions(self, document);
  return versions->pdata[versions->len - 1];
}

/* Takes `version`. */
static void add_version(InclineWhatIf *self, const InclineDocument *document, GStrv version) {
  g_ptr_array_add(get_versions(self, document), version);
}

void incline_what_if_toggle(InclineWhatIf *self, const InclineDocument *document, guint edge) {
  g_return_if_fail(self && document && edge < document->graph->n_edges);
  g_autoptr(GStrvBuilder) next = g_strv_builder_new();
  gboolean was_struck = FALSE;
  for (char **pair = get_present(self, document); *pair; pair += 2) {
    if (incline_document_find_edge(document, pair[0], pair[1]) == edge)
      was_struck = TRUE;
    else
      g_strv_builder_add_many(next, pair[0], pair[1], NULL);
  }
  if (!was_struck) {
    const InclineGraph *graph = document->graph;
    g_autofree char *from = incline_node_identify(&graph->nodes[graph->edges[edge].from]);
    g_autofree char *to = incline_node_identify(&graph->nodes[graph->edges[edge].to]);
    g_strv_builder_add_many(next, from, to, NULL);
  }
  add_version(self, document, g_strv_builder_end(next));
}

void incline_what_if_reset(InclineWhatIf *self, const InclineDocument *document) {
  g_return_if_fail(self && document);
  if (get_present(self, document)[0])
    add_version(self, document, g_new0(char *, 1));
}

gboolean incline_what_if_can_undo(InclineWhatIf *self, const InclineDocument *document) {
  return get_versions(self, document)->len > 1;
}

void incline_what_if_undo(InclineWhatIf *self, const InclineDocument *document) {
  g_return_if_fail(incline_what_if_can_undo(self, document));
  GPtrArray *versions = get_versions(self, document);
  g_ptr_array_remove_index(versions, versions->len - 1);
}

GArray *incline_what_if_list_edges(InclineWhatIf *self, const InclineDocument *document) {
  g_return_val_if_fail(self && document, NULL);
  GArray *edges = g_array_new(FALSE, FALSE, sizeof(guint));
  for (char **pair = get_present(self, document); *pair; pair += 2) {
    guint edge = incline_document_find_edge(document, pair[0], pair[1]);
    if (edge != INCLINE_NONE)
      g_array_append_val(edges, edge);
  }
  return edges;
}

InclineWhatIf *incline_what_if_new(void) {
  InclineWhatIf *self = g_new(InclineWhatIf, 1);
  self->versions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
  return self;
}

void incline_what_if_free(InclineWhatIf *self) {
  g_hash_table_unref(self->versions);
  g_free(self);
}

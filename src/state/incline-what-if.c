#include "incline-what-if.h"

#include "incline-shared-lines.h"
#include "incline-store.h"

#include <string.h>

static const char record_group[] = "What-if";
static const char added_sign[] = "+";

struct InclineWhatIf {
  /* By input, a GPtrArray of its versions, the present one last. A version is a GStrv with two identities for
   * each include. The first of an added one has `added_sign` before it, and so names no file. */
  GHashTable *versions;
  GHashTable *changed; /* the inputs whose what-if the user has changed */
};

const char *incline_what_if_get_path(const InclineGraph *graph) {
  return graph->has_project && graph->docs_folder ? graph->docs_folder : graph->file;
}

static GPtrArray *get_versions(InclineWhatIf *self, const InclineDocument *document) {
  const char *input = incline_what_if_get_path(document->graph);
  GPtrArray *versions = g_hash_table_lookup(self->versions, input);
  if (!versions) {
    GStrv stored = document->stored_what_if.includes;
    versions = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    g_ptr_array_add(versions, stored ? g_strdupv(stored) : g_new0(char *, 1));
    g_hash_table_insert(self->versions, g_strdup(input), versions);
  }
  return versions;
}

static GStrv get_present(InclineWhatIf *self, const InclineDocument *document) {
  const GPtrArray *versions = get_versions(self, document);
  return versions->pdata[versions->len - 1];
}

static gboolean is_added(GStrv pair) {
  return g_str_has_prefix(pair[0], added_sign);
}

/* Either end is INCLINE_NONE if the document lacks it. */
static InclineEdgeEnds find_ends(const InclineDocument *document, GStrv pair) {
  const char *from = is_added(pair) ? pair[0] + strlen(added_sign) : pair[0];
  return (InclineEdgeEnds){incline_document_find(document, from), incline_document_find(document, pair[1])};
}

static gboolean strikes_any_out(GStrv version) {
  for (char **pair = version; *pair; pair += 2)
    if (!is_added(pair))
      return TRUE;
  return FALSE;
}

/* Takes `version`. Includes are added only for the sake of cuts, and go with the last of those. */
static void add_version(InclineWhatIf *self, const InclineDocument *document, GStrv version) {
  if (!strikes_any_out(version)) {
    g_strfreev(version);
    version = g_new0(char *, 1);
  }
  g_ptr_array_add(get_versions(self, document), version);
  g_hash_table_add(self->changed, g_strdup(incline_what_if_get_path(document->graph)));
}

static void add_include(GStrvBuilder *version, const InclineGraph *graph, guint edge) {
  g_autofree char *from = incline_node_identify(&graph->nodes[graph->edges[edge].from]);
  g_autofree char *to = incline_node_identify(&graph->nodes[graph->edges[edge].to]);
  g_strv_builder_add_many(version, from, to, NULL);
}

void incline_what_if_toggle(InclineWhatIf *self, const InclineDocument *document, guint edge) {
  g_return_if_fail(self && document && edge < document->graph->n_edges);
  g_autoptr(GStrvBuilder) next = g_strv_builder_new();
  const InclineGraph *graph = document->graph;
  g_autoptr(GArray) edges = incline_shared_lines_list_cut_with(graph, edge);
  g_autoptr(InclineMask) toggled = incline_mask_new(graph, edges, INCLINE_TRUST_USUAL);
  gboolean was_listed = FALSE;
  for (char **pair = get_present(self, document); *pair; pair += 2) {
    InclineEdgeEnds ends = find_ends(document, pair);
    guint listed =
        ends.from == INCLINE_NONE ? INCLINE_NONE : incline_graph_find_edge(graph, ends.from, ends.to);
    if (listed != INCLINE_NONE && incline_mask_removes(toggled, listed) &&
        is_added(pair) == (graph->edges[listed].mark == INCLINE_MARK_ADDED))
      was_listed |= listed == edge;
    else
      g_strv_builder_add_many(next, pair[0], pair[1], NULL);
  }
  for (guint i = 0; i < edges->len && !was_listed; i++)
    add_include(next, graph, g_array_index(edges, guint, i));
  add_version(self, document, g_strv_builder_end(next));
}

void incline_what_if_add_all(InclineWhatIf *self, const InclineDocument *document, const GArray *edges) {
  g_return_if_fail(self && document && edges);
  g_autoptr(GStrvBuilder) next = g_strv_builder_new();
  g_strv_builder_addv(next, (const char **)get_present(self, document));
  for (guint i = 0; i < edges->len; i++)
    add_include(next, document->graph, g_array_index(edges, guint, i));
  add_version(self, document, g_strv_builder_end(next));
}

void incline_what_if_replace(InclineWhatIf *self, const InclineDocument *document, const GArray *cuts,
                             const GArray *added) {
  g_return_if_fail(self && document && cuts && added);
  const InclineGraph *graph = incline_document_get_graph_as_read(document);
  g_autoptr(GStrvBuilder) next = g_strv_builder_new();
  g_autoptr(GArray) gone = incline_shared_lines_list_all_gone(graph, cuts);
  for (guint i = 0; i < gone->len; i++)
    add_include(next, graph, g_array_index(gone, guint, i));
  for (guint i = 0; i < added->len; i++) {
    InclineEdgeEnds ends = g_array_index(added, InclineEdgeEnds, i);
    g_autofree char *from = incline_node_identify(&graph->nodes[ends.from]);
    g_autofree char *signed_from = g_strconcat(added_sign, from, NULL);
    g_autofree char *to = incline_node_identify(&graph->nodes[ends.to]);
    g_strv_builder_add_many(next, signed_from, to, NULL);
  }
  g_auto(GStrv) version = g_strv_builder_end(next);
  if (!g_strv_equal((const char *const *)version, (const char *const *)get_present(self, document)))
    add_version(self, document, g_steal_pointer(&version));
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

GArray *incline_what_if_list_added(InclineWhatIf *self, const InclineDocument *document) {
  g_return_val_if_fail(self && document, NULL);
  GArray *added = g_array_new(FALSE, FALSE, sizeof(InclineEdgeEnds));
  for (char **pair = get_present(self, document); *pair; pair += 2) {
    InclineEdgeEnds ends = find_ends(document, pair);
    gboolean has_both = ends.from != INCLINE_NONE && ends.to != INCLINE_NONE;
    if (is_added(pair) && has_both &&
        incline_graph_find_edge(document->graph, ends.from, ends.to) == INCLINE_NONE)
      g_array_append_val(added, ends);
  }
  return added;
}

GStrv incline_what_if_from_record(GKeyFile *record) {
  g_auto(GStrv) includes = incline_record_get_list(record, record_group, "struck-out");
  gboolean has_pairs = includes && includes[0] && g_strv_length(includes) % 2 == 0;
  return has_pairs ? g_steal_pointer(&includes) : NULL;
}

InclineStoredWhatIf incline_what_if_read_stored(const InclineGraph *graph) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GKeyFile) record =
      incline_store_read(INCLINE_RECORD_WHAT_IF, incline_what_if_get_path(graph), &error);
  return (InclineStoredWhatIf){.includes = record ? incline_what_if_from_record(record) : NULL,
                               .fault = error ? g_strdup(error->message) : NULL};
}

GKeyFile *incline_what_if_to_record(InclineWhatIf *self, const InclineDocument *document) {
  GStrv includes = get_present(self, document);
  if (!includes[0])
    return NULL;
  GKeyFile *record = g_key_file_new();
  /* For whoever looks into the store, where a file's name tells nothing. */
  incline_record_set_text(record, record_group, "input", incline_what_if_get_path(document->graph));
  incline_record_set_list(record, record_group, "struck-out", (const char *const *)includes);
  return record;
}

gboolean incline_what_if_was_changed(InclineWhatIf *self, const InclineDocument *document) {
  return g_hash_table_contains(self->changed, incline_what_if_get_path(document->graph));
}

InclineWhatIf *incline_what_if_new(void) {
  InclineWhatIf *self = g_new(InclineWhatIf, 1);
  self->versions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
  self->changed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  return self;
}

void incline_what_if_free(InclineWhatIf *self) {
  g_hash_table_unref(self->changed);
  g_hash_table_unref(self->versions);
  g_free(self);
}

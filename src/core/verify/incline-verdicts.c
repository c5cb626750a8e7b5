#include "incline-verdicts.h"

static void verdict_clear(gpointer data) {
  InclineVerdict *verdict = data;
  g_free(verdict->reason);
  g_clear_pointer(&verdict->additions, g_array_unref);
}

static void verdict_unref(gpointer verdict) {
  g_atomic_rc_box_release_full(verdict, verdict_clear);
}

static void share_verdict(gpointer edge, gpointer verdict, gpointer table) {
  g_hash_table_insert(table, edge, g_atomic_rc_box_acquire(verdict));
}

InclineVerdicts *incline_verdicts_new(InclineGraph *graph, const InclineVerdicts *earlier) {
  InclineVerdicts *self = g_atomic_rc_box_new0(InclineVerdicts);
  self->graph = incline_graph_ref(graph);
  self->of_edge = g_hash_table_new_full(NULL, NULL, NULL, verdict_unref);
  self->cuts = earlier ? g_array_copy(earlier->cuts) : g_array_new(FALSE, FALSE, sizeof(guint));
  self->parts = earlier ? g_array_copy(earlier->parts) : g_array_new(FALSE, FALSE, sizeof(InclinePatchPart));
  self->additions = incline_edits_new(earlier ? earlier->additions : NULL);
  self->patch = earlier ? g_bytes_ref(earlier->patch) : g_bytes_new_static("", 0);
  self->notices = g_ptr_array_new_with_free_func(g_free);
  if (earlier) {
    g_hash_table_foreach(earlier->of_edge, share_verdict, self->of_edge);
    self->saves = earlier->saves;
    self->total = earlier->total;
    for (guint i = 0; i < earlier->notices->len; i++)
      g_ptr_array_add(self->notices, g_strdup(earlier->notices->pdata[i]));
  }
  return self;
}

InclineVerdicts *incline_verdicts_ref(InclineVerdicts *self) {
  return g_atomic_rc_box_acquire(self);
}

static void verdicts_clear(gpointer data) {
  InclineVerdicts *self = data;
  incline_graph_unref(self->graph);
  g_hash_table_unref(self->of_edge);
  g_array_unref(self->cuts);
  g_array_unref(self->parts);
  g_array_unref(self->additions);
  g_bytes_unref(self->patch);
  g_ptr_array_unref(self->notices);
}

void incline_verdicts_unref(InclineVerdicts *self) {
  g_atomic_rc_box_release_full(self, verdicts_clear);
}

void incline_verdicts_set(InclineVerdicts *self, guint edge, InclineVerdict verdict) {
  g_hash_table_insert(self->of_edge, GUINT_TO_POINTER(edge), g_atomic_rc_box_dup(sizeof verdict, &verdict));
}

static void share_missing_verdict(gpointer edge, gpointer verdict, gpointer table) {
  if (!g_hash_table_contains(table, edge))
    share_verdict(edge, verdict, table);
}

void incline_verdicts_fill_in(InclineVerdicts *self, const InclineVerdicts *earlier) {
  g_return_if_fail(!earlier || earlier->graph == self->graph);
  if (earlier)
    g_hash_table_foreach(earlier->of_edge, share_missing_verdict, self->of_edge);
}

const InclineVerdict *incline_verdicts_get(const InclineVerdicts *self, guint edge) {
  static const InclineVerdict none = {0};
  const InclineVerdict *verdict = self ? g_hash_table_lookup(self->of_edge, GUINT_TO_POINTER(edge)) : NULL;
  return verdict ? verdict : &none;
}

GArray *incline_verdicts_list_with(const InclineVerdicts *self, const GArray *ranked) {
  GArray *edges = g_array_copy((GArray *)ranked);
  g_autofree guint8 *is_ranked = g_new0(guint8, self->graph->n_edges + 1);
  for (guint i = 0; i < ranked->len; i++)
    is_ranked[g_array_index(ranked, guint, i)] = TRUE;
  for (guint i = 0; i < self->cuts->len; i++)
    if (!is_ranked[g_array_index(self->cuts, guint, i)])
      g_array_append_val(edges, g_array_index(self->cuts, guint, i));
  return edges;
}

gboolean incline_verdicts_write_patch(const InclineVerdicts *self, InclineOutput *output, GError **error) {
  gsize size = 0;
  const char *text = g_bytes_get_data(self->patch, &size);
  return (size == 0 ||
          g_output_stream_write_all(incline_output_get_stream(output), text, size, NULL, NULL, error)) &&
         incline_output_commit(output, error);
}

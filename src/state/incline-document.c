#include "incline-document.h"

#include "incline-path.h"

static int compare_by_folder(gconstpointer left, gconstpointer right, gpointer nodes) {
  const char *a = ((InclineNode *)nodes)[*(const guint *)left].name,
             *b = ((InclineNode *)nodes)[*(const guint *)right].name;
  int order = incline_path_compare_folders(a, b);
  return order ? order : g_ascii_strcasecmp(incline_path_base(a), incline_path_base(b));
}

static void add_project_lists(InclineDocument *self) {
  self->ranks = incline_ranks_new(self->graph, NULL);
  self->cycles = incline_cycles_new(self->graph, NULL);
  self->by_folder = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint node = 0; node < self->graph->n_nodes; node++)
    if (!incline_graph_is_outside(self->graph, node) && self->graph->nodes[node].name)
      g_array_append_val(self->by_folder, node);
  g_array_sort_with_data(self->by_folder, compare_by_folder, (gpointer)self->graph->nodes);
}

InclineDocument *incline_document_new(InclineGraph *graph) {
  InclineDocument *self = g_atomic_rc_box_new0(InclineDocument);
  self->graph = graph;
  self->analysis = incline_analysis_new(graph, NULL);
  self->scene = incline_scene_new(self->analysis);
  self->search = incline_search_new(graph);
  self->identities = incline_identities_new(graph);
  if (incline_document_is_project(self))
    add_project_lists(self);
  return self;
}

InclineDocument *incline_document_ref(InclineDocument *document) {
  return g_atomic_rc_box_acquire(document);
}

static void document_clear(gpointer data) {
  InclineDocument *self = data;
  incline_scene_unref(self->scene);
  incline_analysis_unref(self->analysis);
  incline_search_free(self->search);
  incline_identities_free(self->identities);
  g_clear_pointer(&self->ranks, g_array_unref);
  g_clear_pointer(&self->cycles, g_array_unref);
  g_clear_pointer(&self->by_folder, g_array_unref);
}

void incline_document_unref(InclineDocument *document) {
  g_atomic_rc_box_release_full(document, document_clear);
}

guint incline_document_find(const InclineDocument *document, const char *identity) {
  return incline_identities_find(document->identities, identity);
}

guint incline_document_find_twin(const InclineDocument *document, const InclineNode *node) {
  return incline_identities_find_twin(document->identities, node);
}

guint incline_document_find_cycle(const InclineDocument *document, guint node) {
  const guint *group_of = document->analysis->components->group_of;
  for (guint i = 0; i < document->cycles->len; i++)
    if (group_of[g_array_index(g_array_index(document->cycles, InclineCycle, i).files, guint, 0)] ==
        group_of[node])
      return i;
  return INCLINE_NONE;
}

#include "incline-document.h"

#include "incline-companions.h"
#include "incline-layout.h"
#include "incline-parallel.h"
#include "incline-path.h"

static int compare_by_folder(gconstpointer left, gconstpointer right, gpointer nodes) {
  const char *a = ((InclineNode *)nodes)[*(const guint *)left].name,
             *b = ((InclineNode *)nodes)[*(const guint *)right].name;
  int order = incline_path_compare_folders(a, b);
  return order ? order : g_ascii_strcasecmp(incline_path_base(a), incline_path_base(b));
}

static GArray *list_by_folder(const InclineGraph *graph) {
  GArray *files = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint node = 0; node < graph->n_nodes; node++)
    if (!incline_graph_is_outside(graph, node) && graph->nodes[node].name)
      g_array_append_val(files, node);
  g_array_sort_with_data(files, compare_by_folder, (gpointer)graph->nodes);
  return files;
}

/* Takes `analysis`. */
static InclineDocument *create(InclineAnalysis *analysis) {
  const InclineGraph *graph = analysis->graph;
  InclineDocument *self = g_atomic_rc_box_new0(InclineDocument);
  self->graph = graph;
  self->analysis = analysis;
  self->search = incline_search_new(graph);
  self->identities = incline_identities_new(graph);
  return self;
}

/* The parts of a map's or a project's document, which are worked out side by side, the slowest first. */
enum {
  PART_RANKS,
  PART_ANALYSIS,
  PART_SAVING,
  PART_CYCLES,
  N_PARTS_UNDER_MASK,
  PART_SEARCH = N_PARTS_UNDER_MASK,
  PART_BY_FOLDER,
  PART_IDENTITIES,
  N_PARTS,
};

typedef struct {
  InclineDocument *document;
  InclineGraph *graph;
  InclineMask *mask;
} Making;

static void add_part(guint part, gpointer data) {
  const Making *making = data;
  InclineDocument *self = making->document;
  InclineGraph *graph = making->graph;
  gboolean is_project = graph->kind == INCLINE_KIND_PROJECT;
  if (part == PART_RANKS && is_project)
    self->ranks = incline_ranks_new(graph, making->mask);
  if (part == PART_ANALYSIS)
    self->analysis = incline_analysis_new(graph, making->mask);
  if (part == PART_ANALYSIS && !is_project)
    self->scene = incline_lay_out(self->analysis, &(InclineLayoutSpec){.layout = INCLINE_LAYOUT_RECORDED});
  if (part == PART_SAVING && incline_mask_removes_any(making->mask))
    self->saving = incline_cost_get_joint_saving(graph, making->mask);
  if (part == PART_CYCLES && is_project)
    self->cycles = incline_cycles_new(graph, making->mask);
  if (part == PART_SEARCH && !self->search)
    self->search = incline_search_new(graph);
  if (part == PART_BY_FOLDER && is_project && !self->by_folder)
    self->by_folder = list_by_folder(graph);
  if (part == PART_IDENTITIES)
    self->identities = incline_identities_new(graph);
}

static gboolean have_same_files(const InclineGraph *a, const InclineGraph *b) {
  if (a->kind != INCLINE_KIND_PROJECT || b->kind != INCLINE_KIND_PROJECT || a->n_nodes != b->n_nodes)
    return FALSE;
  for (const InclineNode *x = a->nodes, *y = b->nodes; x < a->nodes + a->n_nodes; x++, y++)
    if (!x->name || x->type != y->type || g_strcmp0(x->name, y->name) != 0 ||
        g_strcmp0(x->path, y->path) != 0)
      return FALSE;
  return TRUE;
}

InclineDocument *incline_document_new(InclineGraph *graph, const InclineDocument *earlier) {
  g_return_val_if_fail(graph, NULL);
  InclineDocument *self = g_atomic_rc_box_new0(InclineDocument);
  self->graph = graph;
  if (earlier && have_same_files(graph, earlier->graph)) {
    self->search = incline_search_ref(earlier->search);
    self->by_folder = g_array_ref(earlier->by_folder);
  }
  incline_parallel_for(N_PARTS, add_part, &(Making){self, graph});
  if (incline_kind_is_include_map(graph->kind) && !incline_graph_is_complete(graph) && !graph->sources_folder)
    self->offered_sources = incline_companions_find_sources(graph);
  return self;
}

InclineDocument *incline_document_new_masked(InclineDocument *unmasked, InclineGraph *graph,
                                             InclineMask *mask) {
  g_return_val_if_fail(unmasked && !unmasked->folders && !unmasked->comparison, NULL);
  InclineDocument *self = g_atomic_rc_box_new(InclineDocument);
  *self = (InclineDocument){.graph = graph,
                            .search = unmasked->search,
                            .identities = unmasked->identities,
                            .offered_sources = unmasked->offered_sources,
                            .by_folder = unmasked->by_folder,
                            .stored_what_if = unmasked->stored_what_if,
                            .unmasked = incline_document_ref(unmasked)};
  incline_parallel_for(N_PARTS_UNDER_MASK, add_part, &(Making){self, graph, mask});
  return self;
}

InclineDocument *incline_document_new_for_folders(InclineFolders *folders) {
  g_return_val_if_fail(folders, NULL);
  InclineDocument *self = create(incline_analysis_new_for_folders(folders));
  self->folders = incline_folders_ref(folders);
  return self;
}

InclineDocument *incline_document_new_for_comparison(InclineComparison *comparison) {
  g_return_val_if_fail(comparison, NULL);
  InclineDocument *self = create(incline_analysis_new(comparison->both, NULL));
  self->comparison = incline_comparison_ref(comparison);
  return self;
}

InclineDocument *incline_document_ref(InclineDocument *document) {
  return g_atomic_rc_box_acquire(document);
}

static void document_clear(gpointer data) {
  InclineDocument *self = data;
  if (self->unmasked) {
    g_atomic_rc_box_release_full(self->unmasked, document_clear);
  } else {
    g_free(self->offered_sources);
    g_strfreev(self->stored_what_if.includes);
    g_free(self->stored_what_if.fault);
    incline_search_unref(self->search);
    incline_identities_free(self->identities);
    g_clear_pointer(&self->by_folder, g_array_unref);
  }
  g_clear_pointer(&self->scene, incline_scene_unref);
  g_clear_pointer(&self->ranks, g_array_unref);
  g_clear_pointer(&self->cycles, g_array_unref);
  g_clear_pointer(&self->folders, incline_folders_unref);
  g_clear_pointer(&self->comparison, incline_comparison_unref);
  incline_analysis_unref(self->analysis);
}

void incline_document_unref(InclineDocument *document) {
  g_atomic_rc_box_release_full(document, document_clear);
}

void incline_document_set(InclineDocument **slot, InclineDocument *document) {
  G_GNUC_UNUSED g_autoptr(InclineDocument) old = *slot;
  *slot = document ? incline_document_ref(document) : NULL;
}

guint incline_document_find(const InclineDocument *document, const char *identity) {
  return incline_identities_find(document->identities, identity);
}

static guint find_edge_between(const InclineDocument *document, guint from, guint to) {
  return from == INCLINE_NONE || to == INCLINE_NONE ? INCLINE_NONE
                                                    : incline_graph_find_edge(document->graph, from, to);
}

guint incline_document_find_edge(const InclineDocument *document, const char *from, const char *to) {
  return find_edge_between(document, incline_document_find(document, from),
                           incline_document_find(document, to));
}

guint incline_document_find_twin(const InclineDocument *document, const InclineNode *node) {
  return incline_identities_find_twin(document->identities, node);
}

guint incline_document_find_twin_edge(const InclineDocument *document, const InclineGraph *graph,
                                      guint edge) {
  if (edge == INCLINE_NONE || graph == document->graph)
    return edge;
  return find_edge_between(document,
                           incline_document_find_twin(document, &graph->nodes[graph->edges[edge].from]),
                           incline_document_find_twin(document, &graph->nodes[graph->edges[edge].to]));
}

guint incline_document_find_cycle(const InclineDocument *document, guint node) {
  g_return_val_if_fail(incline_document_is_project(document), INCLINE_NONE);
  for (guint cycle = 0; cycle < document->cycles->len; cycle++) {
    const GArray *files = g_array_index(document->cycles, InclineCycle, cycle).files;
    for (guint i = 0; i < files->len; i++)
      if (g_array_index(files, guint, i) == node)
        return cycle;
  }
  return INCLINE_NONE;
}

InclineDirection incline_document_choose_direction(const InclineDocument *document, guint node,
                                                   InclineDirection preferred) {
  InclineDirection other = incline_direction_reverse(preferred);
  return incline_graph_edges_of(document->graph, node, preferred).length == 0 &&
                 incline_graph_edges_of(document->graph, node, other).length > 0
             ? other
             : preferred;
}

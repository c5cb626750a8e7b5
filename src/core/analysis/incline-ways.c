#include "incline-ways.h"

#include "incline-cut-set.h"
#include "incline-reach.h"
#include "incline-spared.h"

static GArray *indices_new(void) {
  return g_array_new(FALSE, FALSE, sizeof(guint));
}

/* Per node: whether it reaches the header. */
static guint8 *find_reaching(const InclineGraph *graph, const InclineMask *mask, guint header) {
  g_autoptr(GArray) nodes =
      incline_reach_list(graph, mask, header, (InclineSpread){INCLINE_IN, INCLINE_FOLLOW_COUNTED});
  guint8 *reaches = g_new0(guint8, graph->n_nodes);
  for (guint i = 0; i < nodes->len; i++)
    reaches[g_array_index(nodes, guint, i)] = TRUE;
  reaches[header] = FALSE;
  return reaches;
}

static void list_starts(InclineWays *self, const InclineGraph *graph, const InclineMask *mask) {
  g_autofree guint8 *reaches = find_reaching(graph, mask, self->header);
  if (self->file != INCLINE_NONE) {
    if (reaches[self->file] || self->file == self->header)
      g_array_append_val(self->starts, self->file);
    return;
  }
  for (guint node = 0; node < graph->n_nodes; node++)
    if (reaches[node] && incline_node_is_compiled(&graph->nodes[node]))
      g_array_append_val(self->starts, node);
  gboolean has_compiled = self->starts->len > 0;
  for (guint node = 0; !has_compiled && node < graph->n_nodes; node++)
    if (reaches[node] && incline_graph_edges_of(graph, node, INCLINE_IN).length == 0)
      g_array_append_val(self->starts, node);
}

static int compare_lines(gconstpointer a, gconstpointer b, gpointer data) {
  const InclineEdge *edges = ((const InclineGraph *)data)->edges;
  return INCLINE_COMPARE(edges[*(const guint *)a].line, edges[*(const guint *)b].line);
}

/* Breadth first, so that they read from the top down. */
static void list_nodes_and_edges(InclineWays *self, const InclineGraph *graph, const InclineMask *mask) {
  g_autoptr(GArray) ends = g_array_append_val(indices_new(), self->header);
  g_autofree guint8 *is_on_way =
      incline_reach_find_ways(graph, mask, INCLINE_FOLLOW_COUNTED, self->starts, ends);
  g_autofree guint8 *is_listed = g_new0(guint8, graph->n_nodes);
  g_array_append_vals(self->nodes, self->starts->data, self->starts->len);
  for (guint i = 0; i < self->starts->len; i++)
    is_listed[g_array_index(self->starts, guint, i)] = TRUE;
  for (guint head = 0; head < self->nodes->len; head++) {
    InclineEdgeList list =
        incline_graph_edges_of(graph, g_array_index(self->nodes, guint, head), INCLINE_OUT);
    g_autoptr(GArray) includes = g_array_append_vals(indices_new(), list.edges, list.length);
    g_array_sort_with_data(includes, compare_lines, (gpointer)graph);
    for (guint i = 0; i < includes->len; i++) {
      guint edge = g_array_index(includes, guint, i), included = graph->edges[edge].to;
      if (!is_on_way[edge])
        continue;
      g_array_append_val(self->edges, edge);
      if (!is_listed[included])
        g_array_append_val(self->nodes, included);
      is_listed[included] = TRUE;
    }
  }
}

static void choose_cuts(InclineWays *self, const InclineGraph *graph, const InclineMask *mask) {
  g_autofree guint8 *uses = g_new0(guint8, graph->n_edges + 1);
  g_autoptr(GArray) cuttable = indices_new();
  for (guint i = 0; i < self->edges->len; i++) {
    guint edge = g_array_index(self->edges, guint, i);
    uses[edge] =
        incline_spared_why(graph, edge) == INCLINE_NOT_SPARED ? INCLINE_EDGE_CUTTABLE : INCLINE_EDGE_SPARED;
    if (uses[edge] == INCLINE_EDGE_CUTTABLE)
      g_array_append_val(cuttable, edge);
  }
  g_autoptr(InclineMask) only_spared = incline_mask_new_without_all(graph, mask, cuttable);
  g_autofree guint8 *keeps = find_reaching(graph, only_spared, self->header);
  g_autoptr(GArray) others = indices_new();
  for (guint i = 0; i < self->starts->len; i++) {
    guint start = g_array_index(self->starts, guint, i);
    g_array_append_val(keeps[start] ? self->keepers : others, start);
  }
  g_autoptr(GArray) set = incline_cut_set_find(graph, mask, uses, others, self->header);
  g_autofree guint8 *is_cut = g_new0(guint8, graph->n_edges + 1);
  for (guint i = 0; i < set->len; i++)
    is_cut[g_array_index(set, guint, i)] = TRUE;
  for (guint i = 0; i < self->edges->len; i++)
    if (is_cut[g_array_index(self->edges, guint, i)])
      g_array_append_val(self->cuts, g_array_index(self->edges, guint, i));
}

InclineWays *incline_ways_new(const InclineGraph *graph, const InclineMask *mask, guint file, guint header) {
  g_return_val_if_fail(header < graph->n_nodes && (file == INCLINE_NONE || file < graph->n_nodes), NULL);
  InclineWays *self = g_atomic_rc_box_new(InclineWays);
  *self =
      (InclineWays){file, header, indices_new(), indices_new(), indices_new(), indices_new(), indices_new()};
  list_starts(self, graph, mask);
  if (self->starts->len == 0)
    return self;
  list_nodes_and_edges(self, graph, mask);
  /* No cut keeps a file out of itself. */
  if (file != header)
    choose_cuts(self, graph, mask);
  return self;
}

InclineWays *incline_ways_new_from_origin(const InclineGraph *graph, const InclineMask *mask, guint node) {
  g_return_val_if_fail(graph->kind == INCLINE_KIND_PROJECT || graph->root != INCLINE_NONE, NULL);
  if (graph->kind == INCLINE_KIND_PROJECT)
    return incline_ways_new(graph, mask, INCLINE_NONE, node);
  if (incline_kind_outward(graph->kind) == INCLINE_IN)
    return incline_ways_new(graph, mask, node, graph->root);
  return incline_ways_new(graph, mask, graph->root, node);
}

InclineWays *incline_ways_ref(InclineWays *self) {
  return g_atomic_rc_box_acquire(self);
}

static void ways_clear(gpointer data) {
  InclineWays *self = data;
  GArray *arrays[] = {self->starts, self->nodes, self->edges, self->cuts, self->keepers};
  for (guint i = 0; i < G_N_ELEMENTS(arrays); i++)
    g_array_unref(arrays[i]);
}

void incline_ways_unref(InclineWays *self) {
  g_atomic_rc_box_release_full(self, ways_clear);
}

/* A minimum cut by augmenting paths, with one unit of flow for each edge. Searches start at the header. */
#include "incline-cut-set.h"

typedef struct {
  const InclineGraph *graph;
  const InclineMask *mask;
  guint8 *carries; /* per edge: a way from the file to the header uses it */
  guint *entered;  /* per node: the edge by which this search came, or INCLINE_NONE */
  GArray *queue;
} Network;

static void visit_neighbours(Network *self, guint node, InclineDirection direction) {
  InclineEdgeList list = incline_graph_edges_of(self->graph, node, direction);
  for (guint i = 0; i < list.length; i++) {
    guint edge = list.edges[i], next = incline_edge_end(&self->graph->edges[edge], direction);
    /* Going along an edge takes its flow back. */
    if (self->entered[next] == INCLINE_NONE && self->carries[edge] == (direction == INCLINE_OUT) &&
        incline_mask_follows(self->mask, self->graph, edge, INCLINE_FOLLOW_COUNTED)) {
      self->entered[next] = edge;
      g_array_append_val(self->queue, next);
    }
  }
}

static gboolean add_a_way(Network *self, guint file, guint header) {
  for (guint i = 0; i < self->queue->len; i++)
    self->entered[g_array_index(self->queue, guint, i)] = INCLINE_NONE;
  g_array_append_val(g_array_set_size(self->queue, 0), header);
  self->entered[header] = self->graph->n_edges;
  for (guint head = 0; head < self->queue->len && self->entered[file] == INCLINE_NONE; head++) {
    visit_neighbours(self, g_array_index(self->queue, guint, head), INCLINE_IN);
    visit_neighbours(self, g_array_index(self->queue, guint, head), INCLINE_OUT);
  }
  if (self->entered[file] == INCLINE_NONE)
    return FALSE;
  for (guint node = file; node != header;) {
    const InclineEdge *edge = &self->graph->edges[self->entered[node]];
    self->carries[self->entered[node]] ^= 1;
    node = edge->from == node ? edge->to : edge->from;
  }
  return TRUE;
}

GArray *incline_cut_set_find(const InclineGraph *graph, const InclineMask *mask, guint file, guint header) {
  g_return_val_if_fail(file < graph->n_nodes && header < graph->n_nodes, NULL);
  g_autofree guint8 *carries = g_new0(guint8, graph->n_edges + 1);
  g_autofree guint *entered = incline_indices_new(graph->n_nodes);
  g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(guint));
  Network self = {.graph = graph, .mask = mask, .carries = carries, .entered = entered, .queue = queue};
  while (file != header && add_a_way(&self, file, header))
    ;
  GArray *edges = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint e = 0; e < graph->n_edges; e++)
    if (carries[e] && entered[graph->edges[e].from] == INCLINE_NONE &&
        entered[graph->edges[e].to] != INCLINE_NONE)
      g_array_append_val(edges, e);
  return edges;
}

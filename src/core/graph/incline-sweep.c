#include "incline-sweep.h"

InclineSweep incline_sweep_new(const InclineGraph *graph, const InclineMask *mask, InclineSpread how) {
  return (InclineSweep){.graph = graph,
                        .mask = mask,
                        .how = how,
                        .arrivals = g_array_new(FALSE, FALSE, sizeof(InclineSweepArrival)),
                        .reached_in = g_new0(InclineCompilationSet, graph->n_nodes + 1)};
}

void incline_sweep_clear(InclineSweep *self) {
  g_array_unref(self->arrivals);
  g_free(self->reached_in);
}

void incline_sweep_begin(InclineSweep *self, guint batch) {
  for (guint i = 0; i < self->arrivals->len; i++)
    self->reached_in[incline_sweep_get_arrival(self, i)->node] = 0;
  g_array_set_size(self->arrivals, 0);
  self->batch = batch;
}

static void arrive(InclineSweep *self, InclineSweepArrival arrival) {
  arrival.compilations &= ~self->reached_in[arrival.node];
  if (arrival.compilations == 0)
    return;
  self->reached_in[arrival.node] |= arrival.compilations;
  g_array_append_val(self->arrivals, arrival);
}

void incline_sweep_add_start(InclineSweep *self, guint node, InclineCompilationSet compilations) {
  g_return_if_fail(node < self->graph->n_nodes);
  arrive(self, (InclineSweepArrival){.node = node, .previous = INCLINE_NONE, .compilations = compilations});
}

InclineCompilationSet incline_sweep_follows(const InclineSweep *self, guint edge) {
  if (!incline_mask_follows(self->mask, self->graph, edge, self->how.follow))
    return 0;
  return incline_presence_get(self->graph, self->batch, edge);
}

void incline_sweep_run(InclineSweep *self) {
  for (guint head = 0; head < self->arrivals->len; head++) {
    InclineSweepArrival here = *incline_sweep_get_arrival(self, head);
    if (self->how.depth > 0 && here.depth == self->how.depth)
      return;
    InclineEdgeList list = incline_graph_edges_of(self->graph, here.node, self->how.direction);
    for (guint i = 0; i < list.length; i++) {
      guint next = incline_edge_end(&self->graph->edges[list.edges[i]], self->how.direction);
      InclineCompilationSet wanting = here.compilations & ~self->reached_in[next];
      if (wanting != 0)
        arrive(self,
               (InclineSweepArrival){.node = next,
                                     .depth = here.depth + 1,
                                     .previous = head,
                                     .compilations = wanting & incline_sweep_follows(self, list.edges[i])});
    }
  }
}

void incline_sweep_run_from(InclineSweep *self, guint batch, guint start) {
  incline_sweep_begin(self, batch);
  incline_sweep_add_start(self, start, INCLINE_ALL_COMPILATIONS);
  incline_sweep_run(self);
}

GArray *incline_sweep_trace_back(const InclineSweep *self, guint node) {
  if (self->reached_in[node] == 0)
    return NULL;
  guint index = 0;
  while (incline_sweep_get_arrival(self, index)->node != node)
    index++;
  GArray *nodes = g_array_new(FALSE, FALSE, sizeof(guint));
  for (; index != INCLINE_NONE; index = incline_sweep_get_arrival(self, index)->previous)
    g_array_append_val(nodes, incline_sweep_get_arrival(self, index)->node);
  return nodes;
}

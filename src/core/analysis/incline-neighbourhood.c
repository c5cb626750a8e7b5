#include "incline-neighbourhood.h"

#include "incline-chain.h"
#include "incline-reach.h"

void incline_neighbourhood_clear(InclineNeighbourhood *self) {
  g_clear_pointer(&self->nodes, g_array_unref);
  g_clear_pointer(&self->skipped, g_free);
}

static void add_node(InclineNeighbourhood *self, guint8 *taken, guint node) {
  if (taken[node])
    return;
  taken[node] = TRUE;
  if (++self->n_wanted <= INCLINE_NEIGHBOURHOOD_LIMIT)
    g_array_append_val(self->nodes, node);
}

static void add_nodes(InclineNeighbourhood *self, guint8 *taken, const GArray *nodes) {
  for (guint i = 0; nodes && i < nodes->len; i++)
    add_node(self, taken, g_array_index(nodes, guint, i));
}

static guint8 *find_hidden_edges(const InclineAnalysis *analysis, const GArray *traced) {
  guint8 *hidden = g_memdup2(analysis->implied, analysis->graph->n_edges + 1);
  for (guint i = 1; traced && i < traced->len; i++)
    hidden[incline_graph_find_step(analysis->graph, traced, i)] = FALSE;
  return hidden;
}

static InclineMask *mask_flagged(const InclineGraph *graph, const guint8 *flags) {
  g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint e = 0; flags && e < graph->n_edges; e++)
    if (flags[e])
      g_array_append_val(edges, e);
  return incline_mask_new(graph, edges, FALSE);
}

InclineNeighbourhood incline_neighbourhood_of_node(const InclineAnalysis *analysis,
                                                   InclineNeighbourhoodSpec spec) {
  const InclineGraph *graph = analysis->graph;
  guint centre = spec.centre;
  InclineNeighbourhood self = {g_array_new(FALSE, FALSE, sizeof(guint)), 0,
                               spec.hide_implied ? find_hidden_edges(analysis, spec.traced) : NULL};
  /* A shortest chain is likely to run over implied includes. */
  g_autoptr(GArray) origin = graph->kind == INCLINE_KIND_PROJECT && !spec.traced && !spec.hide_implied
                                 ? incline_chain_find(graph, NULL, INCLINE_NONE, centre)
                                 : NULL;
  const GArray *chain = spec.traced ? spec.traced : origin;
  g_autofree guint8 *taken = g_new0(guint8, graph->n_nodes);
  add_node(&self, taken, centre);
  /* From the centre's end, so that a chain which is cut short still hangs together. */
  gboolean ends_at_centre = chain && g_array_index(chain, guint, 0) != centre;
  for (guint i = 0; chain && i < chain->len; i++)
    add_node(&self, taken, g_array_index(chain, guint, ends_at_centre ? chain->len - 1 - i : i));
  g_autoptr(InclineMask) mask = mask_flagged(graph, self.skipped);
  g_autoptr(GArray) down =
      incline_reach_list(graph, mask, centre, (InclineSpread){INCLINE_OUT, INCLINE_FOLLOW_ALL, spec.depth});
  g_autoptr(GArray) up =
      incline_reach_list(graph, mask, centre, (InclineSpread){INCLINE_IN, INCLINE_FOLLOW_ALL, spec.depth});
  /* Taking from both sides in turn shares the limit between them. */
  for (guint i = 0; i < 2 * MAX(down->len, up->len); i++) {
    const GArray *side = i % 2 ? up : down;
    guint node = i / 2 < side->len ? g_array_index(side, guint, i / 2) : centre;
    if (!spec.hide_system || !incline_graph_is_outside(graph, node))
      add_node(&self, taken, node);
  }
  return self;
}

InclineNeighbourhood incline_neighbourhood_of_cycle(const InclineGraph *graph, const InclineCycle *cycle) {
  InclineNeighbourhood self = {g_array_new(FALSE, FALSE, sizeof(guint)), 0};
  g_autofree guint8 *taken = g_new0(guint8, graph->n_nodes);
  add_nodes(&self, taken, cycle->shortest);
  add_nodes(&self, taken, cycle->files);
  return self;
}

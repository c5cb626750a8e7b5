#include "incline-chain.h"

#include "incline-reach.h"

static GArray *follow(const guint *next, guint from, guint to) {
  GArray *chain = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint node = from; node != to; node = next[node])
    g_array_append_val(chain, node);
  return g_array_append_val(chain, to);
}

static GArray *find_shortest(const InclineGraph *graph, const InclineMask *mask, guint from, guint to) {
  for (InclineFollow edges = INCLINE_FOLLOW_COUNTED; edges <= INCLINE_FOLLOW_ALL; edges++) {
    /* Searching backwards leaves pointers that lead forwards. */
    g_autofree guint *next = incline_indices_new(graph->n_nodes);
    g_array_unref(incline_reach_spread(graph, mask, to, (InclineSpread){INCLINE_IN, edges}, next));
    if (next[from] != INCLINE_NONE)
      return follow(next, from, to);
  }
  return NULL;
}

static GArray *find_from_root(const InclineGraph *graph, const InclineMask *mask, guint node) {
  if (graph->root == INCLINE_NONE)
    return NULL;
  GArray *outward =
      incline_kind_outward(graph->kind) == INCLINE_OUT ? find_shortest(graph, mask, graph->root, node) : NULL;
  /* In a class graph, arrows lead both to the root and from it. */
  return outward || graph->kind == INCLINE_KIND_INCLUDES ? outward
                                                         : find_shortest(graph, mask, node, graph->root);
}

static gboolean is_top(const InclineGraph *graph, guint node) {
  return incline_graph_edges_of(graph, node, INCLINE_IN).length == 0;
}

/* Each source is put down to the direct includer on its shortest way. */
static GArray *find_origin(const InclineGraph *graph, const InclineMask *mask, guint node) {
  g_autofree guint *next = incline_indices_new(graph->n_nodes);
  g_autoptr(GArray) reached =
      incline_reach_spread(graph, mask, node, (InclineSpread){INCLINE_IN, INCLINE_FOLLOW_COUNTED}, next);
  gboolean any_compiled = FALSE;
  for (guint i = 1; i < reached->len; i++)
    any_compiled |= incline_node_is_compiled(&graph->nodes[g_array_index(reached, guint, i)]);
  g_autofree guint *n_sources = g_new0(guint, graph->n_nodes); /* at and above each node */
  g_autofree guint *nearest = g_new0(guint, graph->n_nodes);   /* of those, as a position in `reached` */
  guint best = INCLINE_NONE;
  for (guint i = reached->len; i-- > 1;) {
    guint file = g_array_index(reached, guint, i), below = next[file];
    if (any_compiled ? incline_node_is_compiled(&graph->nodes[file]) : is_top(graph, file)) {
      n_sources[file]++;
      nearest[file] = i;
    }
    if (n_sources[file] == 0)
      continue;
    nearest[below] = n_sources[below] ? MIN(nearest[below], nearest[file]) : nearest[file];
    n_sources[below] += n_sources[file];
    if (below == node && (best == INCLINE_NONE || n_sources[file] > n_sources[best] ||
                          (n_sources[file] == n_sources[best] && nearest[file] < nearest[best])))
      best = file;
  }
  return best == INCLINE_NONE ? NULL : follow(next, g_array_index(reached, guint, nearest[best]), node);
}

GArray *incline_chain_find(const InclineGraph *graph, const InclineMask *mask, guint from, guint to) {
  g_return_val_if_fail(to < graph->n_nodes && (from == INCLINE_NONE || from < graph->n_nodes), NULL);
  if (from != INCLINE_NONE)
    return find_shortest(graph, mask, from, to);
  return graph->kind == INCLINE_KIND_PROJECT ? find_origin(graph, mask, to) : find_from_root(graph, mask, to);
}

GArray *incline_chain_find_between(const InclineGraph *graph, const InclineMask *mask, guint a, guint b) {
  GArray *chain = incline_chain_find(graph, mask, a, b);
  return chain ? chain : incline_chain_find(graph, mask, b, a);
}

InclineEvidence incline_chain_get_evidence(const InclineGraph *graph, const GArray *chain) {
  InclineEvidence weakest = INCLINE_RECORDED;
  for (guint i = 1; i < chain->len; i++) {
    InclineEvidence evidence = graph->edges[incline_graph_find_step(graph, chain, i)].evidence;
    weakest = MAX(weakest, evidence);
  }
  return weakest;
}

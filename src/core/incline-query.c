#include "incline-query.h"

typedef struct {
  InclineDirection direction;
  InclineEvidence weakest;
  guint depth;
  guint avoid;           /* a node that is not entered, or INCLINE_NONE */
  const guint8 *skipped; /* per edge, or NULL */
} Rules;

/* Breadth first. Sets `previous` (all INCLINE_NONE before) for each node reached, and returns them in order,
 * `start` first. */
static GArray *spread(const InclineGraph *graph, guint start, Rules rules, guint *previous) {
  GArray *reached = g_array_new(FALSE, FALSE, sizeof(guint));
  g_array_append_val(reached, start);
  previous[start] = start;
  for (guint head = 0, level_end = 1, depth = 0; head < reached->len && depth < rules.depth; head++) {
    guint node = g_array_index(reached, guint, head);
    InclineEdgeList list = incline_graph_edges_of(graph, node, rules.direction);
    for (guint i = 0; i < list.length; i++) {
      const InclineEdge *edge = &graph->edges[list.edges[i]];
      guint next = incline_edge_end(edge, rules.direction);
      if (edge->evidence <= rules.weakest && previous[next] == INCLINE_NONE && next != rules.avoid &&
          !(rules.skipped && rules.skipped[list.edges[i]])) {
        previous[next] = node;
        g_array_append_val(reached, next);
      }
    }
    if (head + 1 == level_end) {
      level_end = reached->len;
      depth++;
    }
  }
  return reached;
}

static GArray *follow(const guint *next, guint from, guint to) {
  GArray *chain = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint node = from; node != to; node = next[node])
    g_array_append_val(chain, node);
  return g_array_append_val(chain, to);
}

GArray *incline_query_chain(const InclineGraph *graph, guint from, guint to) {
  for (InclineEvidence weakest = INCLINE_DEDUCED; weakest <= INCLINE_PROBABLE; weakest++) {
    /* Searching backwards leaves pointers that lead forwards. */
    g_autofree guint *next = incline_indices_new(graph->n_nodes);
    g_array_unref(spread(graph, to, (Rules){INCLINE_IN, weakest, G_MAXUINT, INCLINE_NONE}, next));
    if (next[from] != INCLINE_NONE)
      return follow(next, from, to);
  }
  return NULL;
}

GArray *incline_query_why(const InclineGraph *graph, guint node) {
  if (graph->root == INCLINE_NONE)
    return NULL;
  GArray *outward =
      incline_kind_outward(graph->kind) == INCLINE_OUT ? incline_query_chain(graph, graph->root, node) : NULL;
  /* In a class graph, arrows lead both to the root and from it. */
  return outward || graph->kind == INCLINE_KIND_INCLUDES ? outward
                                                         : incline_query_chain(graph, node, graph->root);
}

GArray *incline_query_origin(const InclineGraph *graph, guint node) {
  g_autofree guint *next = incline_indices_new(graph->n_nodes);
  g_autoptr(GArray) reached =
      spread(graph, node, (Rules){INCLINE_IN, INCLINE_DEDUCED, G_MAXUINT, INCLINE_NONE}, next);
  guint top = INCLINE_NONE;
  for (guint i = 1; i < reached->len; i++) {
    guint includer = g_array_index(reached, guint, i);
    if (incline_node_is_source(&graph->nodes[includer]))
      return follow(next, includer, node);
    if (top == INCLINE_NONE && incline_graph_edges_of(graph, includer, INCLINE_IN).length == 0)
      top = includer;
  }
  return top == INCLINE_NONE ? NULL : follow(next, top, node);
}

GArray *incline_query_explain(const InclineGraph *graph, guint node) {
  return graph->kind == INCLINE_KIND_PROJECT ? incline_query_origin(graph, node)
                                             : incline_query_why(graph, node);
}

InclineEvidence incline_query_chain_evidence(const InclineGraph *graph, const GArray *chain) {
  InclineEvidence weakest = INCLINE_RECORDED;
  for (guint i = 1; i < chain->len; i++) {
    InclineEvidence evidence = graph->edges[incline_graph_find_step(graph, chain, i)].evidence;
    weakest = MAX(weakest, evidence);
  }
  return weakest;
}

static GArray *reach(const InclineGraph *graph, guint start, Rules rules) {
  g_autofree guint *previous = incline_indices_new(graph->n_nodes);
  return g_array_remove_index(spread(graph, start, rules, previous), 0);
}

GArray *incline_query_reach(const InclineGraph *graph, guint start, InclineDirection direction, guint depth,
                            InclineEvidence weakest) {
  return reach(graph, start, (Rules){direction, weakest, depth, INCLINE_NONE});
}

GArray *incline_query_reach_without(const InclineGraph *graph, guint start, InclineDirection direction,
                                    guint depth, const guint8 *skipped) {
  return reach(graph, start, (Rules){direction, INCLINE_PROBABLE, depth, INCLINE_NONE, skipped});
}

GArray *incline_query_only_through(const InclineGraph *graph, guint node) {
  Rules rules = {incline_kind_outward(graph->kind), INCLINE_PROBABLE, G_MAXUINT, node};
  g_autofree guint *previous = incline_indices_new(graph->n_nodes);
  if (graph->root != INCLINE_NONE && graph->root != node)
    g_array_unref(spread(graph, graph->root, rules, previous));
  /* What the root reaches by other ways is marked by now, and so is not entered again. */
  return g_array_remove_index(spread(graph, node, rules, previous), 0);
}

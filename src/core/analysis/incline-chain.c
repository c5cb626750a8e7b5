#include "incline-chain.h"

#include "incline-chain-tree.h"
#include "incline-reach.h"

/* There must be a chain. It is taken from the tree that a picture of its root shows, so that both agree. */
static GArray *find_likeliest(const InclineGraph *graph, const InclineMask *mask, guint from, guint to) {
  gboolean leads_to_root = to == graph->root;
  g_autoptr(InclineChainTree) tree = incline_chain_tree_new(graph, mask, leads_to_root ? to : from,
                                                            leads_to_root ? INCLINE_IN : INCLINE_OUT, NULL);
  g_autoptr(GArray) upward = incline_chain_tree_trace_back(tree, leads_to_root ? from : to);
  GArray *chain = g_array_sized_new(FALSE, FALSE, sizeof(guint), upward->len);
  for (guint i = 0; i < upward->len; i++)
    g_array_append_val(chain, g_array_index(upward, guint, leads_to_root ? i : upward->len - 1 - i));
  return chain;
}

static GArray *find_shortest(const InclineGraph *graph, const InclineMask *mask, guint from, guint to) {
  GArray *sure = incline_reach_find_shortest(graph, mask, INCLINE_FOLLOW_TRUSTED, from, to);
  if (sure)
    return sure;
  g_autoptr(GArray) any = incline_reach_find_shortest(graph, mask, INCLINE_FOLLOW_ALL, from, to);
  /* A tree has one way to each file, which may not be that of the compilation that goes on from it. */
  if (!any || incline_graph_is_measured(graph))
    return g_steal_pointer(&any);
  return find_likeliest(graph, mask, from, to);
}

static GArray *find_from_root(const InclineGraph *graph, const InclineMask *mask, guint node) {
  if (graph->root == INCLINE_NONE)
    return NULL;
  GArray *outward = NULL;
  if (incline_kind_outward(graph->kind) == INCLINE_OUT)
    outward = find_shortest(graph, mask, graph->root, node);
  if (outward || graph->kind == INCLINE_KIND_INCLUDES)
    return outward;
  /* In a class graph, arrows lead both to the root and from it. */
  return find_shortest(graph, mask, node, graph->root);
}

typedef gboolean (*StartTest)(const InclineGraph *graph, guint node);

static gboolean is_compiled(const InclineGraph *graph, guint node) {
  return incline_node_is_compiled(&graph->nodes[node]);
}

static gboolean is_top(const InclineGraph *graph, guint node) {
  return incline_graph_edges_of(graph, node, INCLINE_IN).length == 0;
}

/* A file at which a chain may start, with its shortest way. */
typedef struct {
  guint node, depth, batch;
  guint includer; /* the last file before the chain's end */
} Start;

/* Adds or improves the Starts that the sweep has reached. `index_of` says where each node's is. */
static void note_starts(const InclineSweep *sweep, StartTest may_start, GArray *starts, guint *index_of) {
  g_autofree guint *includers = g_new(guint, sweep->arrivals->len);
  for (guint i = 1; i < sweep->arrivals->len; i++) {
    const InclineSweepArrival *arrival = incline_sweep_get_arrival(sweep, i);
    includers[i] = arrival->depth == 1 ? arrival->node : includers[arrival->previous];
    if (!may_start(sweep->graph, arrival->node))
      continue;
    Start start = {arrival->node, arrival->depth, sweep->batch, includers[i]};
    if (index_of[start.node] == INCLINE_NONE) {
      index_of[start.node] = starts->len;
      g_array_append_val(starts, start);
    } else if (start.depth < g_array_index(starts, Start, index_of[start.node]).depth) {
      g_array_index(starts, Start, index_of[start.node]) = start;
    }
  }
}

/* The nearest of the starts whose includer serves most of them, or NULL if there is no start. */
static const Start *choose_start(const InclineGraph *graph, const GArray *starts) {
  g_autofree guint *n_served = g_new0(guint, graph->n_nodes);
  for (guint i = 0; i < starts->len; i++)
    n_served[g_array_index(starts, Start, i).includer]++;
  const Start *best = NULL;
  for (guint i = 0; i < starts->len; i++) {
    const Start *start = &g_array_index(starts, Start, i);
    guint most = best ? n_served[best->includer] : 0;
    if (!best || n_served[start->includer] > most ||
        (n_served[start->includer] == most && start->depth < best->depth))
      best = start;
  }
  return best;
}

static GArray *find_from_any(const InclineGraph *graph, const InclineMask *mask, InclineFollow follow,
                             StartTest may_start, guint node) {
  g_auto(InclineSweep) sweep = incline_sweep_new(graph, mask, (InclineSpread){INCLINE_IN, follow});
  g_autoptr(GArray) starts = g_array_new(FALSE, FALSE, sizeof(Start));
  g_autofree guint *index_of = incline_indices_new(graph->n_nodes);
  for (guint batch = 0; batch < incline_presence_count_batches(graph); batch++) {
    incline_sweep_run_from(&sweep, batch, node);
    note_starts(&sweep, may_start, starts, index_of);
  }
  const Start *best = choose_start(graph, starts);
  if (!best)
    return NULL;
  if (best->batch != sweep.batch)
    incline_sweep_run_from(&sweep, best->batch, node);
  return incline_sweep_trace_back(&sweep, best->node);
}

static GArray *find_origin(const InclineGraph *graph, const InclineMask *mask, guint node) {
  static const struct {
    StartTest may_start;
    InclineFollow follow;
  } attempts[] = {{is_compiled, INCLINE_FOLLOW_TRUSTED},
                  {is_compiled, INCLINE_FOLLOW_COUNTED},
                  {is_top, INCLINE_FOLLOW_TRUSTED},
                  {is_top, INCLINE_FOLLOW_COUNTED}};
  GArray *chain = NULL;
  for (guint i = 0; i < G_N_ELEMENTS(attempts) && !chain; i++)
    chain = find_from_any(graph, mask, attempts[i].follow, attempts[i].may_start, node);
  return chain;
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

#include "incline-chain-tree.h"

typedef enum { STEP_CERTAIN, STEP_PROBABLE, STEP_REMOVED, N_STEP_KINDS } StepKind;

/* One step of a kind costs more than any chain of the kinds before it, in a graph of two million files. */
static const guint64 step_costs[N_STEP_KINDS] = {1, G_GUINT64_CONSTANT(1) << 21, G_GUINT64_CONSTANT(1) << 42};

typedef struct {
  guint node;
  guint64 cost;
} Candidate;

/* Dijkstra's search. Steps of one kind cost the same, so a plain queue for each kind stays sorted. */
typedef struct {
  const InclineGraph *graph;
  const InclineMask *mask;
  InclineDirection outward;
  const guint8 *is_wanted;
  InclineChainTree *tree;
  guint *tops;    /* per node: the top that it hangs from, once it is in the tree */
  guint64 *costs; /* per node that is in the tree */
  GArray *queues[N_STEP_KINDS];
  guint heads[N_STEP_KINDS];
} Search;

static StepKind get_step_kind(const Search *self, guint edge) {
  const InclineEdge *it = &self->graph->edges[edge];
  if (incline_mask_removes(self->mask, edge) || it->mark == INCLINE_MARK_REMOVED)
    return STEP_REMOVED;
  return incline_edge_is_certain(it) ? STEP_CERTAIN : STEP_PROBABLE;
}

static gboolean is_waiting(const Search *self, guint node) {
  return (!self->is_wanted || self->is_wanted[node]) && self->tops[node] == INCLINE_NONE;
}

/* FALSE if none is left. */
static gboolean take_cheapest(Search *self, Candidate *cheapest) {
  StepKind best = N_STEP_KINDS;
  for (StepKind kind = 0; kind < N_STEP_KINDS; kind++) {
    if (self->heads[kind] == self->queues[kind]->len)
      continue;
    Candidate first = g_array_index(self->queues[kind], Candidate, self->heads[kind]);
    if (best == N_STEP_KINDS || first.cost < cheapest->cost) {
      best = kind;
      *cheapest = first;
    }
  }
  if (best == N_STEP_KINDS)
    return FALSE;
  self->heads[best]++;
  return TRUE;
}

/* Of equally good parents the first in the graph's order is taken, whichever the search met first. */
static void choose_parent(Search *self, Candidate it, guint top) {
  InclineDirection inward = incline_direction_reverse(self->outward);
  InclineEdgeList list = incline_graph_edges_of(self->graph, it.node, inward);
  for (guint i = 0; i < list.length; i++) {
    guint parent = incline_edge_end(&self->graph->edges[list.edges[i]], inward);
    if (self->tops[parent] == top &&
        self->costs[parent] + step_costs[get_step_kind(self, list.edges[i])] == it.cost) {
      self->tree->steps[it.node] = list.edges[i];
      self->tree->parents[it.node] = parent;
      return;
    }
  }
}

static void add_node(Search *self, Candidate it, guint top) {
  choose_parent(self, it, top);
  self->tops[it.node] = top;
  self->costs[it.node] = it.cost;
  g_array_append_val(self->tree->nodes, it.node);
  InclineEdgeList list = incline_graph_edges_of(self->graph, it.node, self->outward);
  for (guint i = 0; i < list.length; i++) {
    StepKind kind = get_step_kind(self, list.edges[i]);
    Candidate next = {incline_edge_end(&self->graph->edges[list.edges[i]], self->outward),
                      it.cost + step_costs[kind]};
    if (is_waiting(self, next.node))
      g_array_append_val(self->queues[kind], next);
  }
}

static void grow_from(Search *self, guint top) {
  if (!is_waiting(self, top))
    return;
  add_node(self, (Candidate){top, 0}, top);
  Candidate next = {0};
  while (take_cheapest(self, &next))
    if (is_waiting(self, next.node))
      add_node(self, next, top);
}

static gboolean has_waiting_parent(const Search *self, guint node) {
  InclineDirection inward = incline_direction_reverse(self->outward);
  InclineEdgeList list = incline_graph_edges_of(self->graph, node, inward);
  for (guint i = 0; i < list.length; i++)
    if (is_waiting(self, incline_edge_end(&self->graph->edges[list.edges[i]], inward)))
      return TRUE;
  return FALSE;
}

InclineChainTree *incline_chain_tree_new(const InclineGraph *graph, const InclineMask *mask, guint root,
                                         InclineDirection outward, const guint8 *is_wanted) {
  g_return_val_if_fail(graph && (root == INCLINE_NONE || root < graph->n_nodes), NULL);
  InclineChainTree *tree = g_new(InclineChainTree, 1);
  *tree = (InclineChainTree){.steps = incline_indices_new(graph->n_nodes),
                             .parents = incline_indices_new(graph->n_nodes),
                             .nodes = g_array_new(FALSE, FALSE, sizeof(guint))};
  g_autofree guint *tops = incline_indices_new(graph->n_nodes);
  g_autofree guint64 *costs = g_new0(guint64, graph->n_nodes + 1);
  Search search = {.graph = graph,
                   .mask = mask,
                   .outward = outward,
                   .is_wanted = is_wanted,
                   .tree = tree,
                   .tops = tops,
                   .costs = costs};
  for (StepKind kind = 0; kind < N_STEP_KINDS; kind++)
    search.queues[kind] = g_array_new(FALSE, FALSE, sizeof(Candidate));
  if (root != INCLINE_NONE)
    grow_from(&search, root);
  for (guint node = 0; node < graph->n_nodes; node++)
    if (is_waiting(&search, node) && !has_waiting_parent(&search, node))
      grow_from(&search, node);
  /* What is left is in a cycle that nothing leads to, or beneath one. */
  for (guint node = 0; node < graph->n_nodes; node++)
    grow_from(&search, node);
  for (StepKind kind = 0; kind < N_STEP_KINDS; kind++)
    g_array_unref(search.queues[kind]);
  return tree;
}

void incline_chain_tree_free(InclineChainTree *self) {
  g_free(self->steps);
  g_free(self->parents);
  g_array_unref(self->nodes);
  g_free(self);
}

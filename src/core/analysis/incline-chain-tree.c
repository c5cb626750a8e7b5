#include "incline-chain-tree.h"

#include "incline-presence.h"

typedef enum { STEP_TRUSTED, STEP_PROBABLE, STEP_LAST_RESORT, N_STEP_KINDS } StepKind;

/* One step of a kind costs more than any chain of the kinds before it, in a graph of two million files. */
static const guint64 step_costs[N_STEP_KINDS] = {1, G_GUINT64_CONSTANT(1) << 21, G_GUINT64_CONSTANT(1) << 42};

typedef struct {
  guint node;
  guint edge; /* by which the search came to it, or INCLINE_NONE */
  guint64 cost;
} Candidate;

/* Dijkstra's search. Steps of one kind cost the same, so a plain queue for each kind stays sorted. */
typedef struct {
  const InclineGraph *graph;
  const InclineMask *mask;
  InclineDirection outward;
  const guint8 *is_wanted;
  InclineChainTree *tree;
  guint *tops;                         /* per node: the top that it hangs from, once it is in the tree */
  guint64 *costs;                      /* per node that is in the tree */
  guint n_batches;                     /* of compilations; 0 unless the graph was measured */
  InclineCompilationSet *compilations; /* per node and batch: those that have all of its chain */
  GArray *queues[N_STEP_KINDS];
  guint heads[N_STEP_KINDS];
} Search;

static guint get_inner_end(const Search *self, guint edge) {
  return incline_edge_end(&self->graph->edges[edge], incline_direction_reverse(self->outward));
}

static InclineCompilationSet *get_compilations(const Search *self, guint node) {
  return self->compilations + (gsize)node * self->n_batches;
}

/* The edge's inner end is in the tree. */
static gboolean continues_a_compilation(const Search *self, guint edge) {
  for (guint batch = 0; batch < self->n_batches; batch++)
    if (get_compilations(self, get_inner_end(self, edge))[batch] &
        incline_presence_get(self->graph, batch, edge))
      return TRUE;
  return self->n_batches == 0;
}

/* `edge` is the node's last step. A chain that no compilation has begins anew with that. */
static void note_compilations(const Search *self, guint node, guint edge) {
  gboolean continues = edge != INCLINE_NONE && continues_a_compilation(self, edge);
  for (guint batch = 0; batch < self->n_batches; batch++) {
    InclineCompilationSet set =
        edge == INCLINE_NONE ? INCLINE_ALL_COMPILATIONS : incline_presence_get(self->graph, batch, edge);
    if (continues)
      set &= get_compilations(self, get_inner_end(self, edge))[batch];
    get_compilations(self, node)[batch] = set;
  }
}

static StepKind get_step_kind(const Search *self, guint edge) {
  if (incline_mask_removes(self->mask, edge) || !continues_a_compilation(self, edge))
    return STEP_LAST_RESORT;
  return incline_mask_follows(self->mask, self->graph, edge, INCLINE_FOLLOW_TRUSTED) ? STEP_TRUSTED
                                                                                     : STEP_PROBABLE;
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

/* Of equally good chains, incline_chain_find() takes the first in the graph's order as seen from the included
 * end. Going to the includers, that is the one that the search meets first. */
static guint choose_step(const Search *self, Candidate it, guint top) {
  InclineEdgeList list = incline_graph_edges_of(self->graph, it.node, INCLINE_IN);
  for (guint i = 0; self->outward == INCLINE_OUT && i < list.length; i++) {
    guint parent = get_inner_end(self, list.edges[i]);
    if (self->tops[parent] == top &&
        self->costs[parent] + step_costs[get_step_kind(self, list.edges[i])] == it.cost)
      return list.edges[i];
  }
  return it.edge;
}

static void add_node(Search *self, Candidate it, guint top) {
  guint step = self->tree->steps[it.node] = choose_step(self, it, top);
  self->tree->parents[it.node] = step == INCLINE_NONE ? INCLINE_NONE : get_inner_end(self, step);
  note_compilations(self, it.node, step);
  self->tops[it.node] = top;
  self->costs[it.node] = it.cost;
  g_array_append_val(self->tree->nodes, it.node);
  InclineEdgeList list = incline_graph_edges_of(self->graph, it.node, self->outward);
  for (guint i = 0; i < list.length; i++) {
    StepKind kind = get_step_kind(self, list.edges[i]);
    Candidate next = {incline_edge_end(&self->graph->edges[list.edges[i]], self->outward), list.edges[i],
                      it.cost + step_costs[kind]};
    if (is_waiting(self, next.node))
      g_array_append_val(self->queues[kind], next);
  }
}

static void grow_from(Search *self, guint top) {
  if (!is_waiting(self, top))
    return;
  add_node(self, (Candidate){top, INCLINE_NONE, 0}, top);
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
  guint n_batches = incline_graph_is_measured(graph) ? incline_presence_count_batches(graph) : 0;
  g_autofree InclineCompilationSet *compilations =
      g_new(InclineCompilationSet, (gsize)graph->n_nodes * n_batches + 1);
  Search search = {.graph = graph,
                   .mask = mask,
                   .outward = outward,
                   .is_wanted = is_wanted,
                   .tree = tree,
                   .tops = tops,
                   .costs = costs,
                   .n_batches = n_batches,
                   .compilations = compilations};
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

GArray *incline_chain_tree_trace_back(const InclineChainTree *self, guint node) {
  GArray *chain = g_array_new(FALSE, FALSE, sizeof(guint));
  for (; node != INCLINE_NONE; node = self->parents[node])
    g_array_append_val(chain, node);
  return chain;
}

void incline_chain_tree_free(InclineChainTree *self) {
  g_free(self->steps);
  g_free(self->parents);
  g_array_unref(self->nodes);
  g_free(self);
}

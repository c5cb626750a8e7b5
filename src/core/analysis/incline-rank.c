#include "incline-rank.h"

#include "incline-closure.h"
#include "incline-draft.h"
#include "incline-flow.h"
#include "incline-parallel.h"
#include "incline-path.h"
#include "incline-reach.h"

/* A graph with the same nodes in which every certain way is one of edges: Doxygen draws only what the root
 * reaches, and its numbering tells more. NULL if the graph's own edges say it all, or if a what-if may have
 * cut such a way. */
static InclineGraph *add_known_ways(const InclineGraph *graph, const InclineMask *mask) {
  if (!incline_kind_is_include_map(graph->kind) || graph->root == INCLINE_NONE ||
      !incline_graph_has_gap(graph, INCLINE_GAP_UNRECORDED) || incline_mask_removes_any(mask))
    return NULL;
  InclineDraft *draft = incline_draft_new(graph->file);
  draft->kind = graph->kind;
  g_array_append_vals(draft->nodes, graph->nodes, graph->n_nodes);
  for (guint e = 0; e < graph->n_edges; e++)
    if (incline_mask_follows(mask, graph, e, INCLINE_FOLLOW_COUNTED))
      incline_draft_add_edge(draft, graph->edges[e].from, graph->edges[e].to, INCLINE_DEDUCED);
  gboolean outward = incline_kind_outward(graph->kind) == INCLINE_OUT;
  for (guint node = 0; node < graph->n_nodes; node++) {
    guint inner = graph->nodes[node].ancestor;
    if (inner != INCLINE_NONE)
      incline_draft_add_edge(draft, outward ? inner : node, outward ? node : inner, INCLINE_DEDUCED);
  }
  return incline_draft_finish(draft);
}

static guint64 get_weight(const InclineRank *rank) {
  return (guint64)rank->rebuilds * (rank->pulls_in + 1);
}

InclineRank incline_rank_of(const InclineGraph *graph, const InclineMask *mask, guint node) {
  g_return_val_if_fail(node < graph->n_nodes, (InclineRank){0});
  g_autoptr(InclineGraph) filled = add_known_ways(graph, mask);
  const InclineGraph *ways = filled ? filled : graph;
  const InclineMask *ways_mask = filled ? NULL : mask;
  g_autoptr(GArray) below =
      incline_reach_list(ways, ways_mask, node, (InclineSpread){INCLINE_OUT, INCLINE_FOLLOW_COUNTED});
  g_autoptr(GArray) above =
      incline_reach_list(ways, ways_mask, node, (InclineSpread){INCLINE_IN, INCLINE_FOLLOW_COUNTED});
  g_autofree guint *sizes = incline_cost_list_sizes(graph, incline_cost_get_unit(graph));
  InclineRank rank = {.node = node, .pulls_in = below->len};
  for (guint i = 0; i < below->len; i++)
    rank.size += sizes[g_array_index(below, guint, i)];
  for (guint i = 0; i < above->len; i++)
    rank.rebuilds += incline_node_is_compiled(&graph->nodes[g_array_index(above, guint, i)]);
  InclineEdgeList list = incline_graph_edges_of(graph, node, INCLINE_IN);
  for (guint i = 0; i < list.length; i++)
    rank.included_by += incline_mask_follows(mask, graph, list.edges[i], INCLINE_FOLLOW_COUNTED);
  rank.weight = get_weight(&rank);
  return rank;
}

/* Orders a project without source files, where every weight is 0, much as they would. */
static guint64 weigh_by_includers(const InclineRank *rank) {
  return (guint64)rank->included_by * (rank->pulls_in + 1);
}

static int compare_ranks(gconstpointer left, gconstpointer right, gpointer data) {
  const InclineRank *a = left, *b = right;
  const InclineNode *nodes = ((const InclineGraph *)data)->nodes;
  if (a->weight != b->weight)
    return INCLINE_COMPARE(b->weight, a->weight);
  if (weigh_by_includers(a) != weigh_by_includers(b))
    return INCLINE_COMPARE(weigh_by_includers(b), weigh_by_includers(a));
  return g_strcmp0(nodes[a->node].name, nodes[b->node].name);
}

typedef struct {
  const InclineComponents *components;
  InclineDirection direction;
  const guint *weights;
  guint64 *sums;
} Column;

static void fill_column(guint index, gpointer columns) {
  Column *column = (Column *)columns + index;
  column->sums = incline_closure_weigh_reached(column->components, column->direction, column->weights);
}

GArray *incline_ranks_new(const InclineGraph *graph, const InclineMask *mask) {
  g_return_val_if_fail(graph, NULL);
  g_autoptr(InclineGraph) filled = add_known_ways(graph, mask);
  g_autoptr(InclineComponents) components =
      incline_components_new(filled ? filled : graph, filled ? NULL : mask, INCLINE_FOLLOW_COUNTED);
  InclineSizeUnit unit = incline_cost_get_unit(graph);
  g_autofree guint *ones = incline_cost_list_sizes(graph, INCLINE_SIZE_FILES);
  g_autofree guint *sizes = incline_cost_list_sizes(graph, unit);
  g_autofree guint *is_compiled = g_new0(guint, graph->n_nodes + 1);
  for (guint node = 0; node < graph->n_nodes; node++)
    is_compiled[node] = incline_node_is_compiled(&graph->nodes[node]);
  Column columns[] = {{components, INCLINE_IN, is_compiled},
                      {components, INCLINE_OUT, ones},
                      {components, INCLINE_OUT, sizes}};
  /* Counted in files, the last column would repeat the one before. */
  guint n_columns = G_N_ELEMENTS(columns) - (incline_size_unit_is_lines(unit) ? 0 : 1);
  incline_parallel_for(n_columns, fill_column, columns);
  g_autofree guint64 *rebuilds = columns[0].sums;
  g_autofree guint64 *pulls_in = columns[1].sums;
  g_autofree guint64 *lines = columns[2].sums;

  GArray *ranks = g_array_sized_new(FALSE, FALSE, sizeof(InclineRank), graph->n_nodes);
  for (guint node = 0; node < graph->n_nodes; node++) {
    InclineRank rank = {.node = node,
                        .rebuilds = (guint)rebuilds[node],
                        .pulls_in = (guint)pulls_in[node],
                        .size = lines ? lines[node] : pulls_in[node]};
    rank.weight = get_weight(&rank);
    g_array_append_val(ranks, rank);
  }
  for (guint e = 0; e < graph->n_edges; e++)
    g_array_index(ranks, InclineRank, graph->edges[e].to).included_by +=
        incline_mask_follows(mask, graph, e, INCLINE_FOLLOW_COUNTED);
  g_array_sort_with_data(ranks, compare_ranks, (gpointer)graph);
  return ranks;
}

/* An include between two positions among the members of the components. */
typedef struct {
  guint from, to;
} Step;

static int compare_steps(gconstpointer a, gconstpointer b) {
  return INCLINE_COMPARE(((const Step *)a)->from, ((const Step *)b)->from);
}

/* Only an edge within a cycle leads to a later position. Without those edges no loop is left, while the long
 * way on which the cycle was first walked stays. */
static void add_step(const InclineComponents *components, guint edge, GArray *steps) {
  const InclineEdge *it = &components->graph->edges[edge];
  Step step = {components->position[it->from], components->position[it->to]};
  if (step.to < step.from && incline_components_follow(components, it))
    g_array_append_val(steps, step);
}

/* Empties `steps`. `below` has a 0 for each node, before and after. */
static guint take_longest_chain(GArray *steps, guint *below) {
  g_array_sort(steps, compare_steps);
  guint longest = 0;
  for (guint i = 0; i < steps->len; i++) {
    Step step = g_array_index(steps, Step, i);
    below[step.from] = MAX(below[step.from], below[step.to] + 1);
    longest = MAX(longest, below[step.from]);
  }
  for (guint i = 0; i < steps->len; i++)
    below[g_array_index(steps, Step, i).from] = 0;
  g_array_set_size(steps, 0);
  return longest;
}

static guint measure_depth(const InclineComponents *components) {
  const InclineGraph *graph = components->graph;
  g_autofree guint *below = g_new0(guint, graph->n_nodes + 1);
  g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(Step));
  if (!incline_graph_is_measured(graph)) {
    for (guint e = 0; e < graph->n_edges; e++)
      add_step(components, e, steps);
    return take_longest_chain(steps, below);
  }
  guint depth = 0;
  for (guint c = 0; c < graph->n_compilations; c++) {
    g_auto(InclineFlow) flow =
        incline_flow_of_compilation(graph, components->mask, &graph->compilations[c], INCLINE_SIZE_FILES);
    for (guint i = 0; i < flow.first_step[flow.n_files]; i++)
      add_step(components, flow.edges[i], steps);
    guint longest = take_longest_chain(steps, below);
    depth = MAX(depth, longest);
  }
  return depth;
}

static guint get_included_by(const InclineRank *rank) {
  return rank->included_by;
}

static guint get_pulls_in(const InclineRank *rank) {
  return rank->pulls_in;
}

static void offer_leader(InclineRank leaders[INCLINE_SUMMARY_LENGTH], InclineRank rank,
                         guint (*figure)(const InclineRank *)) {
  for (guint i = INCLINE_SUMMARY_LENGTH; i-- > 0 && figure(&rank) > figure(&leaders[i]);) {
    if (i + 1 < INCLINE_SUMMARY_LENGTH)
      leaders[i + 1] = leaders[i];
    leaders[i] = rank;
  }
}

InclineSummary incline_ranks_summarise(const InclineGraph *graph, const InclineMask *mask,
                                       const GArray *ranks) {
  g_autoptr(InclineGraph) filled = add_known_ways(graph, mask);
  g_autoptr(InclineComponents) components =
      incline_components_new(filled ? filled : graph, filled ? NULL : mask, INCLINE_FOLLOW_COUNTED);
  InclineSummary summary = {.depth = measure_depth(components),
                            .may_be_deeper = components->count < graph->n_nodes};
  for (guint i = 0; i < ranks->len; i++) {
    InclineRank rank = g_array_index(ranks, InclineRank, i);
    const InclineNode *node = &graph->nodes[rank.node];
    if (rank.node == graph->root || !node->name || incline_node_is_compiled(node) ||
        incline_path_is_source(node->name) || node->type == INCLINE_NODE_OUTSIDE)
      continue;
    offer_leader(summary.most_included, rank, get_included_by);
    offer_leader(summary.most_pulling, rank, get_pulls_in);
  }
  return summary;
}

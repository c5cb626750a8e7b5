#include "incline-rank.h"

#include "incline-closure.h"
#include "incline-reach.h"
#include "incline-text.h"

#include <string.h>

static InclineRank make_rank(const InclineGraph *graph, const InclineMask *mask, guint node, guint rebuilds,
                             guint pulls_in) {
  InclineRank rank = {node, 0, rebuilds, pulls_in, (guint64)rebuilds * (pulls_in + 1)};
  InclineEdgeList list = incline_graph_edges_of(graph, node, INCLINE_IN);
  for (guint i = 0; i < list.length; i++)
    rank.included_by += incline_mask_follows(mask, graph, list.edges[i], INCLINE_FOLLOW_COUNTED);
  return rank;
}

InclineRank incline_rank_of(const InclineGraph *graph, const InclineMask *mask, guint node) {
  g_autoptr(GArray) below =
      incline_reach_list(graph, mask, node, (InclineSpread){INCLINE_OUT, INCLINE_FOLLOW_COUNTED});
  g_autoptr(GArray) above =
      incline_reach_list(graph, mask, node, (InclineSpread){INCLINE_IN, INCLINE_FOLLOW_COUNTED});
  guint rebuilds = 0;
  for (guint i = 0; i < above->len; i++)
    rebuilds += incline_node_is_compiled(&graph->nodes[g_array_index(above, guint, i)]);
  return make_rank(graph, mask, node, rebuilds, below->len);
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

GArray *incline_ranks_new(const InclineGraph *graph, const InclineMask *mask) {
  g_autoptr(InclineComponents) components = incline_components_new(graph, mask, INCLINE_FOLLOW_COUNTED);
  g_autofree guint8 *counted = g_new(guint8, graph->n_nodes + 1);
  memset(counted, TRUE, graph->n_nodes);
  g_autofree guint *pulls_in = incline_closure_count_reached(graph, components, INCLINE_OUT, counted);
  for (guint node = 0; node < graph->n_nodes; node++)
    counted[node] = (guint8)incline_node_is_compiled(&graph->nodes[node]);
  g_autofree guint *rebuilds = incline_closure_count_reached(graph, components, INCLINE_IN, counted);

  GArray *ranks = g_array_sized_new(FALSE, FALSE, sizeof(InclineRank), graph->n_nodes);
  for (guint node = 0; node < graph->n_nodes; node++) {
    InclineRank rank = make_rank(graph, mask, node, rebuilds[node], pulls_in[node]);
    g_array_append_val(ranks, rank);
  }
  g_array_sort_with_data(ranks, compare_ranks, (gpointer)graph);
  return ranks;
}

GString *incline_ranks_to_csv(const InclineGraph *graph, const GArray *ranks) {
  GString *csv = g_string_new("name,included_by,rebuilds,pulls_in,weight\n");
  for (guint i = 0; i < ranks->len; i++) {
    const InclineRank *rank = &g_array_index(ranks, InclineRank, i);
    const char *name = graph->nodes[rank->node].name;
    incline_text_append_csv(csv, name ? name : "");
    g_string_append_printf(csv, ",%u,%u,%u,%" G_GUINT64_FORMAT "\n", rank->included_by, rank->rebuilds,
                           rank->pulls_in, rank->weight);
  }
  return csv;
}

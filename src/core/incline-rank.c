#include "incline-rank.h"

#include "incline-closure.h"
#include "incline-text.h"

#include <string.h>

static int compare_ranks(gconstpointer left, gconstpointer right, gpointer data) {
  const InclineRank *a = left, *b = right;
  const InclineNode *nodes = ((const InclineGraph *)data)->nodes;
  if (a->weight != b->weight)
    return INCLINE_COMPARE(b->weight, a->weight);
  if (a->included_by != b->included_by)
    return INCLINE_COMPARE(b->included_by, a->included_by);
  return g_strcmp0(nodes[a->node].name, nodes[b->node].name);
}

GArray *incline_ranks_new(const InclineGraph *graph, const InclineComponents *components) {
  g_autofree guint8 *counted = g_new(guint8, graph->n_nodes + 1);
  memset(counted, TRUE, graph->n_nodes);
  g_autofree guint *pulls_in = incline_closure_count_reached(graph, components, INCLINE_OUT, counted);
  for (guint node = 0; node < graph->n_nodes; node++)
    counted[node] = (guint8)incline_node_is_source(&graph->nodes[node]);
  g_autofree guint *rebuilds = incline_closure_count_reached(graph, components, INCLINE_IN, counted);

  GArray *ranks = g_array_sized_new(FALSE, FALSE, sizeof(InclineRank), graph->n_nodes);
  for (guint node = 0; node < graph->n_nodes; node++) {
    InclineRank rank = {node, 0, rebuilds[node], pulls_in[node],
                        (guint64)rebuilds[node] * (pulls_in[node] + 1)};
    InclineEdgeList list = incline_graph_edges_of(graph, node, INCLINE_IN);
    for (guint i = 0; i < list.length; i++)
      rank.included_by += incline_edge_is_certain(&graph->edges[list.edges[i]]);
    g_array_append_val(ranks, rank);
  }
  g_array_sort_with_data(ranks, compare_ranks, (gpointer)graph);
  return ranks;
}

const InclineRank *incline_ranks_find(const GArray *ranks, guint node) {
  const InclineRank *rank = &g_array_index(ranks, InclineRank, 0);
  while (rank->node != node)
    rank++;
  return rank;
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

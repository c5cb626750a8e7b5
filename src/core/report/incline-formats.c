#include "incline-formats.h"

#include "incline-describe-cuts.h"
#include "incline-text.h"

GString *incline_ranks_to_csv(const InclineGraph *graph, const GArray *ranks) {
  const char *size_column = incline_describe_unit_words(incline_cost_get_unit(graph))->fixed_rank;
  GString *csv = g_string_new("name,included_by,rebuilds,pulls_in,weight");
  if (size_column)
    g_string_append_printf(csv, ",%s", size_column);
  g_string_append_c(csv, '\n');
  for (guint i = 0; i < ranks->len; i++) {
    const InclineRank *rank = &g_array_index(ranks, InclineRank, i);
    const char *name = graph->nodes[rank->node].name;
    incline_text_append_csv(csv, name ? name : "");
    g_string_append_printf(csv, ",%u,%u,%u,%" G_GUINT64_FORMAT, rank->included_by, rank->rebuilds,
                           rank->pulls_in, rank->weight);
    if (size_column)
      g_string_append_printf(csv, ",%" G_GUINT64_FORMAT, rank->size);
    g_string_append_c(csv, '\n');
  }
  return csv;
}

GString *incline_cuts_to_csv(const InclineGraph *graph, const InclineCuts *cuts, const GArray *edges,
                             const InclineCsvColumns *more) {
  gboolean has_repeats = FALSE;
  for (guint i = 0; i < edges->len; i++)
    has_repeats |= incline_edge_count_directives(&graph->edges[g_array_index(edges, guint, i)]) > 1;
  GString *csv = g_string_new("from,to,line,saves,sources");
  g_string_append_printf(csv, "%s%s\n", has_repeats ? ",lines" : "", more ? more->titles : "");
  for (guint i = 0; i < edges->len; i++) {
    guint e = g_array_index(edges, guint, i);
    incline_text_append_csv(csv, incline_node_get_reference(&graph->nodes[graph->edges[e].from]));
    g_string_append_c(csv, ',');
    incline_text_append_csv(csv, incline_node_get_reference(&graph->nodes[graph->edges[e].to]));
    g_string_append_c(csv, ',');
    if (graph->edges[e].line > 0)
      g_string_append_printf(csv, "%u", graph->edges[e].line);
    g_string_append_printf(csv, ",%" G_GUINT64_FORMAT ",%u", cuts->saves[e], cuts->sources[e]);
    if (has_repeats) {
      g_autofree char *lines = incline_describe_lines(&graph->edges[e]);
      incline_text_append_csv(g_string_append_c(csv, ','), lines ? lines : "");
    }
    if (more)
      more->append_fields(csv, e, more->data);
    g_string_append_c(csv, '\n');
  }
  return csv;
}

/* In a label, Graphviz reads a backslash as an escape and an ampersand as an entity. */
static void append_label(GString *dot, const char *text) {
  g_autofree char *printable = incline_text_printable(text);
  g_string_append(dot, "label=\"");
  for (const char *p = printable; *p; p++) {
    if (*p == '"' || *p == '\\')
      g_string_append_c(dot, '\\');
    g_string_append_c(dot, *p);
    if (*p == '&')
      g_string_append(dot, "amp;");
  }
  g_string_append_c(dot, '"');
}

GString *incline_graph_to_dot(const InclineGraph *graph, const InclineMask *mask) {
  GString *dot = g_string_new("digraph includes {\n  node [shape=box];\n");
  for (guint node = 0; node < graph->n_nodes; node++) {
    const InclineNode *it = &graph->nodes[node];
    const char *name = incline_node_get_full_name(it);
    g_autofree char *guess = g_strconcat(it->probable_name ? it->probable_name : "", "?", NULL);
    g_string_append_printf(dot, "  n%u [", node + 1);
    append_label(dot, name ? name : guess);
    g_string_append(dot, incline_graph_is_outside(graph, node) ? ", color=gray];\n" : "];\n");
  }
  for (guint e = 0; e < graph->n_edges; e++) {
    const InclineEdge *edge = &graph->edges[e];
    if (incline_mask_removes(mask, e))
      continue;
    g_string_append_printf(dot, "  n%u -> n%u", edge->from + 1, edge->to + 1);
    if (edge->count > 0)
      g_string_append_printf(dot, " [label=%u]", edge->count);
    if (!incline_edge_is_certain(edge))
      g_string_append(dot, " [style=dashed]");
    else if (edge->condition)
      g_string_append(dot, " [style=dotted]");
    g_string_append(dot, ";\n");
  }
  return g_string_append(dot, "}\n");
}

#include "incline-command.h"

#include "incline-describe.h"
#include "incline-graph-json.h"
#include "incline-print.h"
#include "incline-request.h"
#include "incline-text.h"

static void print_json(const InclineGraph *graph) {
  g_autoptr(GString) json = g_string_new("{\n  \"root\": ");
  incline_text_append_json(json, graph->root_name);
  g_string_append_printf(
      json, ",\n  \"kind\": \"%s\",\n  \"complete\": %s,\n  \"direction_assumed\": %s,\n  \"nodes\": [",
      incline_kind_to_string(graph->kind), incline_json_boolean(incline_graph_is_complete(graph)),
      incline_json_boolean(graph->direction == INCLINE_DIRECTION_ASSUMED));
  for (guint node = 0; node < graph->n_nodes; node++) {
    incline_json_begin_item(json, node);
    incline_json_append_node(json, graph, node);
  }
  g_string_append(json, "],\n  \"edges\": [");
  for (guint e = 0; e < graph->n_edges; e++) {
    const InclineEdge *edge = &graph->edges[e];
    incline_json_begin_item(json, e);
    incline_text_append_json(g_string_append(json, "{\"from\": "), graph->nodes[edge->from].id);
    incline_text_append_json(g_string_append(json, ", \"to\": "), graph->nodes[edge->to].id);
    incline_text_append_json(g_string_append(json, ", \"evidence\": "),
                             incline_evidence_to_string(edge->evidence));
    g_string_append_c(json, '}');
  }
  incline_print_raw(g_string_append(json, "]\n}\n"));
}

static void print_neighbours(const InclineGraph *graph, char **names, guint node,
                             InclineDirection direction) {
  InclineEdgeList list = incline_graph_edges_of(graph, node, direction);
  g_autoptr(GString) line =
      g_string_new(list.length ? "" : incline_describe_empty_list(graph, node, direction));
  for (guint i = 0; i < list.length; i++) {
    const InclineEdge *edge = &graph->edges[list.edges[i]];
    g_string_append(g_string_append(line, i ? ", " : ""), names[incline_edge_end(edge, direction)]);
    if (!incline_edge_is_certain(edge))
      g_string_append_printf(line, " [%s]", incline_describe_evidence(edge->evidence));
  }
  incline_print_line("    %s: %s", incline_describe_relation(graph->kind, direction), line->str);
}

static void print_text(const InclineGraph *graph) {
  g_auto(GStrv) names = g_new0(char *, graph->n_nodes + 1);
  for (guint node = 0; node < graph->n_nodes; node++)
    names[node] = incline_print_name(graph, node);
  incline_print_line("%s%s%s", incline_describe_kind(graph->kind), graph->root_name ? ": " : "",
                     graph->root_name ? graph->root_name : "");
  g_autofree char *size = incline_describe_size(graph);
  incline_print_line("%s", size);
  incline_print_line("%s", incline_describe_provenance(graph));
  if (incline_describe_cut(graph))
    incline_print_line("%s", incline_describe_cut(graph));
  for (guint node = 0; node < graph->n_nodes; node++) {
    const InclineNode *it = &graph->nodes[node];
    incline_print_line("%s", "");
    incline_print_line("%s%s%s", names[node], it->description ? " — " : "",
                       it->description ? it->description : "");
    print_neighbours(graph, names, node, INCLINE_IN);
    print_neighbours(graph, names, node, INCLINE_OUT);
    g_autofree char *omitted = it->omitted ? g_strjoinv(", ", (char **)it->omitted) : NULL;
    if (omitted)
      incline_print_line("    %s: %s", _("Not in this map"), omitted);
    else if (it->truncated == INCLINE_YES)
      incline_print_line("    %s", incline_describe_truncation(graph));
  }
}

static InclineExit run(int argc, char **argv, GError **error) {
  gboolean json = FALSE;
  const GOptionEntry options[] = {{"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print JSON"), NULL}, {NULL}};
  g_auto(InclineRequest) request = {0};
  g_autoptr(InclineGraph) graph =
      incline_request_open(&request, &incline_command_show, options, argc, argv, error);
  if (!graph)
    return INCLINE_EXIT_FAILED;
  if (json)
    print_json(graph);
  else
    print_text(graph);
  return INCLINE_EXIT_DONE;
}

const InclineCommand incline_command_show = {"show", N_("List the files and includes of a map or a folder"),
                                             N_("FILE|FOLDER"), 1, run};

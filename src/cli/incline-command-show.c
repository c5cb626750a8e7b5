#include "incline-command.h"

#include "incline-describe.h"
#include "incline-formats.h"
#include "incline-graph-json.h"
#include "incline-print.h"
#include "incline-request.h"

static void print_json(const InclineGraph *graph, const InclineMask *mask) {
  g_auto(InclineJson) json = incline_json_begin();
  incline_json_add_string(&json, "root", graph->root_name);
  incline_json_add_string(&json, "kind", incline_kind_to_string(graph->kind));
  incline_json_add_boolean(&json, "complete", incline_graph_is_complete(graph));
  incline_json_begin_array(&json, "gaps");
  for (guint gap = 1; gap <= graph->gaps; gap <<= 1)
    if (graph->gaps & gap)
      incline_json_add_string(&json, NULL, incline_gap_to_string(gap));
  incline_json_end_array(&json);
  incline_json_add_boolean(&json, "direction_assumed", graph->direction == INCLINE_DIRECTION_ASSUMED);
  incline_json_begin_array(&json, "nodes");
  for (guint node = 0; node < graph->n_nodes; node++)
    incline_json_add_node(&json, graph, node);
  incline_json_end_array(&json);
  incline_json_begin_array(&json, "edges");
  for (guint e = 0; e < graph->n_edges; e++)
    if (!incline_mask_removes(mask, e))
      incline_json_add_edge(&json, graph, e);
  incline_json_end_array(&json);
  incline_print_raw(incline_json_finish(&json));
}

static void print_dot(const InclineGraph *graph, const InclineMask *mask) {
  g_autoptr(GString) dot = incline_graph_to_dot(graph, mask);
  incline_print_raw(dot);
}

static void print_neighbours(const InclineGraph *graph, const InclineMask *mask, char **names, guint node,
                             InclineDirection direction) {
  InclineEdgeList list = incline_graph_edges_of(graph, node, direction);
  g_autoptr(GString) line = g_string_new(NULL);
  for (guint i = 0; i < list.length; i++) {
    const InclineEdge *edge = &graph->edges[list.edges[i]];
    if (incline_mask_removes(mask, list.edges[i]))
      continue;
    g_string_append(g_string_append(line, line->len ? ", " : ""), names[incline_edge_end(edge, direction)]);
    incline_print_append_marks(line, edge, edge->condition);
  }
  incline_print_line("    %s: %s", incline_describe_relation(graph->kind, direction),
                     line->len ? line->str : incline_describe_empty_list(graph, node, direction));
}

/* The usual sentence on such a map speaks of dashed arrows, which text does not have. */
static const char *describe_provenance(const InclineGraph *graph) {
  gboolean has_guesses = FALSE;
  for (guint e = 0; e < graph->n_edges; e++)
    has_guesses |= !incline_edge_is_certain(&graph->edges[e]);
  if (!has_guesses || graph->kind == INCLINE_KIND_PROJECT)
    return incline_describe_provenance(graph);
  if (graph->origins & (INCLINE_ORIGIN_ANY_COMPANION | INCLINE_ORIGIN_SOURCES))
    return _("Some includes are only probable, and some may be missing.");
  return _(
      "This map stores no includes, so some are only probable and many may be missing. --sources FOLDER or --docs FOLDER completes it.");
}

static void print_text(const InclineGraph *graph, const InclineMask *mask) {
  g_auto(GStrv) names = g_new0(char *, graph->n_nodes + 1);
  for (guint node = 0; node < graph->n_nodes; node++)
    names[node] = incline_print_name(graph, node);
  incline_print_line("%s%s%s", incline_describe_kind(graph->kind), graph->root_name ? ": " : "",
                     graph->root_name ? graph->root_name : "");
  g_autofree char *size = incline_describe_size(graph);
  incline_print_line("%s", size);
  incline_print_line("%s", describe_provenance(graph));
  incline_print_gaps(graph);
  if (incline_describe_truncated_map(graph))
    incline_print_line("%s", incline_describe_truncated_map(graph));
  for (guint node = 0; node < graph->n_nodes; node++) {
    const InclineNode *it = &graph->nodes[node];
    incline_print_line("%s", "");
    incline_print_line("%s%s%s", names[node], it->description ? " — " : "",
                       it->description ? it->description : "");
    print_neighbours(graph, mask, names, node, INCLINE_IN);
    print_neighbours(graph, mask, names, node, INCLINE_OUT);
    g_autofree char *omitted = it->omitted ? g_strjoinv(", ", (char **)it->omitted) : NULL;
    if (omitted)
      incline_print_line("    %s: %s", _("Not in this map"), omitted);
    else if (it->truncated == INCLINE_YES)
      incline_print_line("    %s", incline_describe_truncation(graph));
  }
}

static InclineExit run(int argc, char **argv, GError **error) {
  g_auto(InclineRequest) request = {0};
  g_autoptr(InclineGraph) graph =
      incline_request_open(&request, &incline_command_show, NULL, argc, argv, error);
  if (!graph)
    return INCLINE_EXIT_FAILED;
  if (request.as_json)
    print_json(graph, request.mask);
  else if (request.as_dot)
    print_dot(graph, request.mask);
  else
    print_text(graph, request.mask);
  return INCLINE_EXIT_DONE;
}

const InclineCommand incline_command_show = {.name = "show",
                                             .summary =
                                                 N_("List the files and includes of a map or a project"),
                                             .operands = N_("INPUT"),
                                             .n_operands = 1,
                                             .takes = INCLINE_TAKES_JSON | INCLINE_TAKES_DOT,
                                             .run = run};

#include "incline-command.h"

#include "incline-chain.h"
#include "incline-describe.h"
#include "incline-graph-json.h"
#include "incline-identity.h"
#include "incline-input.h"
#include "incline-look-up.h"
#include "incline-print.h"
#include "incline-request.h"

static void print_json(const InclineGraph *graph, const GArray *chain) {
  g_auto(InclineJson) json = incline_json_begin();
  incline_json_add_nodes(&json, "chain", graph, chain);
  incline_json_add_string(
      &json, "evidence", chain ? incline_evidence_to_string(incline_chain_get_evidence(graph, chain)) : NULL);
  incline_json_add_boolean(&json, "complete", incline_graph_is_complete(graph));
  incline_print_raw(incline_json_finish(&json));
}

static void print_text(const InclineGraph *graph, const GArray *chain) {
  for (guint i = 0; chain && i < chain->len; i++) {
    guint node = g_array_index(chain, guint, i);
    g_autofree char *name = incline_print_name(graph, node);
    g_autoptr(GString) line = g_string_append(g_string_new(i ? "  → " : ""), name);
    const InclineEdge *edge = i ? &graph->edges[incline_graph_find_step(graph, chain, i)] : NULL;
    if (edge && !incline_edge_is_certain(edge))
      g_string_append_printf(line, " [%s]", incline_describe_evidence(edge->evidence));
    if (edge && edge->condition)
      g_string_append_printf(line, " [%s]", edge->condition);
    incline_print_line("%s", line->str);
  }
  const char *caveat = incline_describe_chain_caveat(graph, chain);
  if (caveat)
    incline_print_line("%s", caveat);
}

/* The files that Doxygen left out of a map are still in its folder; `end` is INCLINE_NONE if it is one of
 * them. Sets `graph` to that of the folder, or returns NULL if no chain is found there either. */
static GArray *find_beyond_the_map(const InclineRequest *request, InclineGraph **graph, guint start,
                                   guint end, gboolean outward) {
  const InclineGraph *map = *graph;
  g_autoptr(InclineGraph) project = incline_input_open(map->docs_folder, NULL, NULL, NULL, NULL);
  g_autoptr(InclineIdentities) files = project ? incline_identities_new(project) : NULL;
  guint inner = project ? incline_identities_find_twin(files, &map->nodes[start]) : INCLINE_NONE;
  if (inner == INCLINE_NONE)
    return NULL;
  guint outer = end != INCLINE_NONE ? incline_identities_find_twin(files, &map->nodes[end])
                                    : incline_look_up(project, request->name, NULL);
  GArray *chain = outer == INCLINE_NONE
                      ? NULL
                      : incline_chain_find(project, NULL, outward ? inner : outer, outward ? outer : inner);
  if (chain) {
    incline_print_complaint("%s %s", incline_describe_truncated_map(map),
                            _("This chain comes from the whole folder."));
    incline_graph_unref(*graph);
    *graph = incline_graph_ref(project);
  }
  return chain;
}

static InclineExit run(int argc, char **argv, GError **error) {
  gboolean json = FALSE;
  g_autofree char *from_name = NULL;
  const GOptionEntry options[] = {
      {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print JSON"), NULL},
      {"from", 0, 0, G_OPTION_ARG_FILENAME, &from_name, N_("Start at this file instead of the root"),
       N_("NAME")},
      {NULL},
  };
  g_auto(InclineRequest) request = {0};
  g_autoptr(InclineGraph) graph =
      incline_request_open(&request, &incline_command_why, options, argc, argv, error);
  if (!graph)
    return INCLINE_EXIT_FAILED;
  if (!from_name && graph->root == INCLINE_NONE && graph->kind != INCLINE_KIND_PROJECT) {
    incline_request_fail(&request, _("There is no root to start at; name a file with --from"), error);
    return INCLINE_EXIT_FAILED;
  }
  guint from = from_name ? incline_request_look_up(&request, graph, from_name, error) : graph->root;
  if (from_name && from == INCLINE_NONE)
    return INCLINE_EXIT_FAILED;
  g_autoptr(GError) unknown = NULL;
  guint to = incline_request_look_up(&request, graph, request.name, &unknown);
  g_autoptr(GArray) chain = NULL;
  if (to != INCLINE_NONE)
    chain = incline_chain_find(graph, request.mask, from_name ? from : INCLINE_NONE, to);
  if (!chain && !g_error_matches(unknown, INCLINE_ERROR, INCLINE_ERROR_AMBIGUOUS_NAME) &&
      incline_graph_continues_in_folder(graph) && !incline_mask_removes_any(request.mask))
    chain =
        find_beyond_the_map(&request, &graph, from, to, from_name || graph->kind == INCLINE_KIND_INCLUDES);
  if (to == INCLINE_NONE && !chain) {
    g_propagate_error(error, g_steal_pointer(&unknown));
    return INCLINE_EXIT_FAILED;
  }
  (json ? print_json : print_text)(graph, chain);
  return chain ? INCLINE_EXIT_DONE : INCLINE_EXIT_FINDING;
}

const InclineCommand incline_command_why = {"why", N_("Show the shortest chain of includes to a file"),
                                            N_("INPUT NAME"), 2, run};

#include "incline-command.h"

#include "incline-describe.h"
#include "incline-graph-json.h"
#include "incline-print.h"
#include "incline-rank.h"
#include "incline-request.h"
#include "incline-text.h"

static void print_json(const InclineGraph *graph, const GArray *ranks) {
  g_autoptr(GString) json = g_string_new(NULL);
  g_string_printf(json, "{\n  \"complete\": %s,\n  \"files\": [",
                  incline_json_boolean(incline_graph_is_complete(graph)));
  for (guint i = 0; i < ranks->len; i++) {
    const InclineRank *rank = &g_array_index(ranks, InclineRank, i);
    incline_json_begin_item(json, i);
    incline_text_append_json(g_string_append(json, "{\"name\": "), graph->nodes[rank->node].name);
    g_string_append_printf(
        json, ", \"included_by\": %u, \"rebuilds\": %u, \"pulls_in\": %u, \"weight\": %" G_GUINT64_FORMAT "}",
        rank->included_by, rank->rebuilds, rank->pulls_in, rank->weight);
  }
  incline_print_raw(g_string_append(json, "]\n}\n"));
}

static void print_text(const InclineGraph *graph, const GArray *ranks) {
  g_autofree char *caveat = incline_describe_ranks(graph);
  incline_print_line("%s", caveat);
  incline_print_line("%11s %9s %9s %11s  %s", "included_by", "rebuilds", "pulls_in", "weight", "name");
  for (guint i = 0; i < ranks->len; i++) {
    const InclineRank *rank = &g_array_index(ranks, InclineRank, i);
    g_autofree char *name = incline_print_name(graph, rank->node);
    incline_print_line("%11u %9u %9u %11" G_GUINT64_FORMAT "  %s", rank->included_by, rank->rebuilds,
                       rank->pulls_in, rank->weight, name);
  }
}

static void print_csv(const InclineGraph *graph, const GArray *ranks) {
  g_autoptr(GString) csv = incline_ranks_to_csv(graph, ranks);
  incline_print_raw(csv);
  g_autofree char *caveat = incline_describe_ranks(graph);
  if (!incline_graph_is_whole(graph))
    incline_print_complaint("%s", caveat);
}

static InclineExit run(int argc, char **argv, GError **error) {
  gboolean json = FALSE, csv = FALSE;
  const GOptionEntry options[] = {
      {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print JSON"), NULL},
      {"csv", 0, 0, G_OPTION_ARG_NONE, &csv, N_("Print CSV"), NULL},
      {NULL},
  };
  g_auto(InclineRequest) request = {0};
  if (!incline_request_parse(&request, &incline_command_rank, options, argc, argv, error))
    return INCLINE_EXIT_FAILED;
  if (json && csv) {
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _("%s and %s cannot be used together"),
                "--json", "--csv");
    return INCLINE_EXIT_FAILED;
  }
  g_autoptr(InclineGraph) graph = incline_request_load(&request, error);
  if (!graph)
    return INCLINE_EXIT_FAILED;
  g_autoptr(GArray) ranks = incline_ranks_new(graph, NULL);
  (json ? print_json : csv ? print_csv : print_text)(graph, ranks);
  return INCLINE_EXIT_DONE;
}

const InclineCommand incline_command_rank = {"rank", N_("Rank the files by what a change to them costs"),
                                             N_("FILE|FOLDER"), 1, run};

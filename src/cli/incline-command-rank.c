#include "incline-command.h"

#include "incline-describe-cuts.h"
#include "incline-describe.h"
#include "incline-formats.h"
#include "incline-graph-json.h"
#include "incline-print.h"
#include "incline-request.h"
#include "incline-subsystem.h"

static void print_json(const InclineGraph *graph, const InclineMask *mask, const GArray *ranks) {
  const char *size_column = incline_describe_unit_words(incline_cost_get_unit(graph))->fixed_rank;
  g_auto(InclineJson) json = incline_json_begin();
  incline_json_add_boolean(&json, "complete", incline_graph_is_complete(graph));
  incline_json_add_boolean(&json, "estimated",
                           incline_cost_judge_counts(graph, mask) == INCLINE_FIGURE_ESTIMATE);
  incline_json_begin_array(&json, "files");
  for (guint i = 0; i < ranks->len; i++) {
    const InclineRank *rank = &g_array_index(ranks, InclineRank, i);
    incline_json_begin_object(&json, NULL);
    incline_json_add_string(&json, "name", graph->nodes[rank->node].name);
    incline_json_add_count(&json, "included_by", rank->included_by);
    incline_json_add_count(&json, "rebuilds", rank->rebuilds);
    incline_json_add_count(&json, "pulls_in", rank->pulls_in);
    incline_json_add_count(&json, "weight", rank->weight);
    if (size_column)
      incline_json_add_count(&json, size_column, rank->size);
    incline_json_end_object(&json);
  }
  incline_json_end_array(&json);
  incline_print_raw(incline_json_finish(&json));
}

static void print_text(const InclineGraph *graph, const InclineMask *mask, const GArray *ranks) {
  const char *size_column = incline_describe_unit_words(incline_cost_get_unit(graph))->fixed_rank;
  g_autofree char *caveat = incline_describe_ranks(graph, mask);
  incline_print_line("%s", caveat);
  incline_print_line("%11s %9s %9s %11s%s%s  %s", "included_by", "rebuilds", "pulls_in", "weight",
                     size_column ? " " : "", size_column ? size_column : "", "name");
  for (guint i = 0; i < ranks->len; i++) {
    const InclineRank *rank = &g_array_index(ranks, InclineRank, i);
    g_autofree char *name = incline_print_name(graph, rank->node);
    g_autofree char *lines = size_column ? g_strdup_printf(" %14" G_GUINT64_FORMAT, rank->size) : NULL;
    incline_print_line("%11u %9u %9u %11" G_GUINT64_FORMAT "%s  %s", rank->included_by, rank->rebuilds,
                       rank->pulls_in, rank->weight, lines ? lines : "", name);
  }
}

static void print_csv(const InclineGraph *graph, const InclineMask *mask, const GArray *ranks) {
  g_autoptr(GString) csv = incline_ranks_to_csv(graph, ranks);
  incline_print_raw(csv);
  g_autofree char *caveat = incline_describe_ranks(graph, mask);
  if (!incline_graph_is_whole(graph))
    incline_print_complaint("%s", caveat);
}

static InclineExit run(int argc, char **argv, GError **error) {
  g_auto(InclineRequest) request = {0};
  g_autoptr(InclineGraph) graph =
      incline_request_open(&request, &incline_command_rank, NULL, argc, argv, error);
  g_autofree char *subsystem = NULL;
  if (!graph || !incline_request_find_subsystem(&request, graph, &subsystem, error))
    return INCLINE_EXIT_FAILED;
  g_autoptr(GArray) ranks = incline_ranks_new(graph, request.mask);
  guint n_kept = 0;
  for (guint i = 0; i < ranks->len; i++)
    if (incline_subsystem_holds_file(subsystem, graph, g_array_index(ranks, InclineRank, i).node))
      g_array_index(ranks, InclineRank, n_kept++) = g_array_index(ranks, InclineRank, i);
  g_array_set_size(ranks, n_kept);
  if (request.as_json)
    print_json(graph, request.mask, ranks);
  else if (request.as_csv)
    print_csv(graph, request.mask, ranks);
  else
    print_text(graph, request.mask, ranks);
  return INCLINE_EXIT_DONE;
}

const InclineCommand incline_command_rank = {
    .name = "rank",
    .summary = N_("Rank the files by what a change to them costs"),
    .operands = N_("INPUT"),
    .details = N_("Columns:\n"
                  "  included_by     The files that include it directly\n"
                  "  rebuilds        The compiled files that a change to it rebuilds\n"
                  "  pulls_in        The files that it includes, directly or not\n"
                  "  weight          rebuilds × (pulls_in + 1)\n"
                  "  pulls_in_lines  The lines of the files that it pulls in"),
    .n_operands = 1,
    .takes = INCLINE_TAKES_FOLDER | INCLINE_TAKES_JSON | INCLINE_TAKES_CSV,
    .run = run};

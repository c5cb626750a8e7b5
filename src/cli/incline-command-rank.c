#include "incline-command.h"

#include "incline-describe.h"
#include "incline-formats.h"
#include "incline-graph-json.h"
#include "incline-print.h"
#include "incline-request.h"

static void print_json(const InclineGraph *graph, const GArray *ranks) {
  gboolean has_lines = incline_cost_get_unit(graph) != INCLINE_SIZE_FILES;
  g_auto(InclineJson) json = incline_json_begin();
  incline_json_add_boolean(&json, "complete", incline_graph_is_complete(graph));
  incline_json_begin_array(&json, "files");
  for (guint i = 0; i < ranks->len; i++) {
    const InclineRank *rank = &g_array_index(ranks, InclineRank, i);
    incline_json_begin_object(&json, NULL);
    incline_json_add_string(&json, "name", graph->nodes[rank->node].name);
    incline_json_add_count(&json, "included_by", rank->included_by);
    incline_json_add_count(&json, "rebuilds", rank->rebuilds);
    incline_json_add_count(&json, "pulls_in", rank->pulls_in);
    incline_json_add_count(&json, "weight", rank->weight);
    if (has_lines)
      incline_json_add_count(&json, "pulls_in_lines", rank->size);
    incline_json_end_object(&json);
  }
  incline_json_end_array(&json);
  incline_print_raw(incline_json_finish(&json));
}

static void print_text(const InclineGraph *graph, const GArray *ranks) {
  gboolean has_lines = incline_cost_get_unit(graph) != INCLINE_SIZE_FILES;
  g_autofree char *caveat = incline_describe_ranks(graph);
  incline_print_line("%s", caveat);
  incline_print_line("%11s %9s %9s %11s%s  %s", "included_by", "rebuilds", "pulls_in", "weight",
                     has_lines ? " pulls_in_lines" : "", "name");
  for (guint i = 0; i < ranks->len; i++) {
    const InclineRank *rank = &g_array_index(ranks, InclineRank, i);
    g_autofree char *name = incline_print_name(graph, rank->node);
    g_autofree char *lines = has_lines ? g_strdup_printf(" %14" G_GUINT64_FORMAT, rank->size) : NULL;
    incline_print_line("%11u %9u %9u %11" G_GUINT64_FORMAT "%s  %s", rank->included_by, rank->rebuilds,
                       rank->pulls_in, rank->weight, lines ? lines : "", name);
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
  g_auto(InclineRequest) request = {0};
  g_autoptr(InclineGraph) graph =
      incline_request_open_table(&request, &incline_command_rank, argc, argv, error);
  if (!graph)
    return INCLINE_EXIT_FAILED;
  g_autoptr(GArray) ranks = incline_ranks_new(graph, request.mask);
  (request.as_json ? print_json : request.as_csv ? print_csv : print_text)(graph, ranks);
  return INCLINE_EXIT_DONE;
}

const InclineCommand incline_command_rank = {"rank", N_("Rank the files by what a change to them costs"),
                                             N_("INPUT"), 1, run};

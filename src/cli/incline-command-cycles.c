#include "incline-command.h"

#include "incline-cycles.h"
#include "incline-describe-cuts.h"
#include "incline-describe.h"
#include "incline-graph-json.h"
#include "incline-print.h"
#include "incline-request.h"
#include "incline-subsystem.h"

static void add_cycles(InclineJson *json, const InclineGraph *graph, const GArray *cycles,
                       gboolean conditional) {
  incline_json_begin_array(json, conditional ? "conditional_cycles" : "cycles");
  for (guint i = 0; i < cycles->len; i++) {
    const InclineCycle *cycle = &g_array_index(cycles, InclineCycle, i);
    if (cycle->is_conditional != conditional)
      continue;
    incline_json_begin_object(json, NULL);
    incline_json_add_nodes(json, "files", graph, cycle->files);
    incline_json_add_nodes(json, "shortest", graph, cycle->shortest);
    incline_json_begin_array(json, "breakers");
    for (guint k = 0; k < cycle->breakers->len; k++) {
      incline_json_begin_object(json, NULL);
      incline_json_add_include(json, graph, g_array_index(cycle->breakers, guint, k));
      incline_json_end_object(json);
    }
    incline_json_end_array(json);
    incline_json_add_boolean(json, "one_breaker_suffices", cycle->one_breaker_suffices);
    incline_json_end_object(json);
  }
  incline_json_end_array(json);
}

static void print_json(const InclineGraph *graph, const GArray *cycles) {
  g_auto(InclineJson) json = incline_json_begin();
  incline_json_add_boolean(&json, "complete", incline_graph_is_complete(graph));
  add_cycles(&json, graph, cycles, FALSE);
  add_cycles(&json, graph, cycles, TRUE);
  incline_print_raw(incline_json_finish(&json));
}

static void print_cycle(const InclineGraph *graph, const InclineCycle *cycle) {
  g_autofree char *heading = cycle->is_conditional ? incline_describe_conditional_cycle(cycle->files->len)
                                                   : incline_describe_cycle(cycle->files->len);
  g_autofree char *files = incline_print_join_names(graph, cycle->files, ", ", FALSE);
  g_autofree char *loop = incline_print_join_names(graph, cycle->shortest, " → ", TRUE);
  incline_print_line("%s: %s", heading, files);
  incline_print_line("    %s: %s", _("Shortest loop"), loop);
  incline_print_line("    %s:", incline_describe_breakers(cycle));
  for (guint i = 0; i < cycle->breakers->len; i++) {
    guint edge = g_array_index(cycle->breakers, guint, i);
    const char *condition = graph->edges[edge].condition;
    g_autofree char *include = incline_describe_include(graph, edge);
    incline_print_line("        %s%s%s%s", include, condition ? "  [" : "", condition ? condition : "",
                       condition ? "]" : "");
  }
}

static void print_text(const InclineGraph *graph, const GArray *cycles) {
  for (guint i = 0; i < cycles->len; i++)
    print_cycle(graph, &g_array_index(cycles, InclineCycle, i));
  if (cycles->len == 0)
    incline_print_line("%s", incline_describe_no_cycles(graph));
  else if (!incline_graph_is_whole(graph))
    incline_print_line("%s", _("Some includes may be missing, so there may be more."));
  incline_print_gaps(graph);
}

static InclineExit run(int argc, char **argv, GError **error) {
  g_auto(InclineRequest) request = {0};
  g_autoptr(InclineGraph) graph =
      incline_request_open(&request, &incline_command_cycles, NULL, argc, argv, error);
  g_autofree char *subsystem = NULL;
  if (!graph || !incline_request_find_subsystem(&request, graph, &subsystem, error))
    return INCLINE_EXIT_FAILED;
  g_autoptr(GArray) cycles = incline_cycles_new(graph, request.mask);
  for (guint i = cycles->len; i-- > 0;)
    if (!incline_subsystem_holds_cycle(subsystem, graph, &g_array_index(cycles, InclineCycle, i)))
      g_array_remove_index(cycles, i);
  if (request.as_json)
    print_json(graph, cycles);
  else
    print_text(graph, cycles);
  return cycles->len > 0 && incline_cycle_counts(&g_array_index(cycles, InclineCycle, 0), request.mask)
             ? INCLINE_EXIT_FINDING
             : INCLINE_EXIT_DONE;
}

const InclineCommand incline_command_cycles = {.name = "cycles",
                                               .summary =
                                                   N_("List the include cycles; exit with 1 if there is one"),
                                               .operands = N_("INPUT"),
                                               .n_operands = 1,
                                               .takes = INCLINE_TAKES_FOLDER | INCLINE_TAKES_JSON,
                                               .run = run};

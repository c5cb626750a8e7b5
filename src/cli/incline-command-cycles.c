#include "incline-command.h"

#include "incline-components.h"
#include "incline-cycles.h"
#include "incline-describe.h"
#include "incline-graph-json.h"
#include "incline-print.h"
#include "incline-request.h"

static void print_json(const InclineGraph *graph, const GArray *cycles) {
  g_autoptr(GString) json = g_string_new(NULL);
  g_string_printf(json, "{\n  \"complete\": %s,\n  \"cycles\": [",
                  incline_json_boolean(incline_graph_is_complete(graph)));
  for (guint i = 0; i < cycles->len; i++) {
    const InclineCycle *cycle = &g_array_index(cycles, InclineCycle, i);
    incline_json_append_nodes(g_string_append(json, i ? ",\n  {\"files\": " : "\n  {\"files\": "), graph,
                              cycle->files);
    incline_json_append_nodes(g_string_append(json, ",\n  \"shortest\": "), graph, cycle->shortest);
    g_string_append_c(json, '}');
  }
  incline_print_raw(g_string_append(json, "]\n}\n"));
}

static char *join_names(const InclineGraph *graph, const GArray *nodes, const char *separator,
                        gboolean closed) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < nodes->len + (guint)closed; i++) {
    g_autofree char *name = incline_print_name(graph, g_array_index(nodes, guint, i < nodes->len ? i : 0));
    g_string_append(g_string_append(text, i ? separator : ""), name);
  }
  return g_string_free(text, FALSE);
}

static void print_text(const InclineGraph *graph, const GArray *cycles) {
  for (guint i = 0; i < cycles->len; i++) {
    const InclineCycle *cycle = &g_array_index(cycles, InclineCycle, i);
    g_autofree char *heading = incline_describe_cycle(cycle->files->len);
    g_autofree char *files = join_names(graph, cycle->files, ", ", FALSE);
    g_autofree char *loop = join_names(graph, cycle->shortest, " → ", TRUE);
    incline_print_line("%s: %s", heading, files);
    incline_print_line("    %s: %s", _("Shortest loop"), loop);
  }
  if (cycles->len == 0)
    incline_print_line("%s", incline_describe_no_cycles(graph));
  else if (!incline_graph_is_complete(graph) || graph->any_truncated)
    incline_print_line("%s", _("Some edges may be missing, so there may be more."));
}

static InclineExit run(int argc, char **argv, GError **error) {
  gboolean json = FALSE;
  const GOptionEntry options[] = {{"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print JSON"), NULL}, {NULL}};
  g_auto(InclineRequest) request = {0};
  g_autoptr(InclineGraph) graph =
      incline_request_open(&request, &incline_command_cycles, options, argc, argv, error);
  if (!graph)
    return INCLINE_EXIT_FAILED;
  g_autoptr(GArray) cycles = incline_cycles_new(graph, NULL);
  if (json)
    print_json(graph, cycles);
  else
    print_text(graph, cycles);
  return cycles->len > 0 ? INCLINE_EXIT_FINDING : INCLINE_EXIT_DONE;
}

const InclineCommand incline_command_cycles = {
    "cycles", N_("List the include cycles; exit with 1 if there is one"), N_("FILE|FOLDER"), 1, run};

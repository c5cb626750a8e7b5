#include "incline-command.h"

#include "incline-describe-cuts.h"
#include "incline-formats.h"
#include "incline-graph-json.h"
#include "incline-print.h"
#include "incline-request.h"

static void print_json(const InclineGraph *graph, const InclineMask *mask, const InclineCuts *cuts) {
  g_auto(InclineJson) json = incline_json_begin();
  incline_json_add_string(&json, "unit", cuts->unit == INCLINE_SIZE_FILES ? "files" : "lines");
  incline_json_add_count(&json, "total", cuts->total);
  incline_json_add_boolean(&json, "complete", incline_graph_is_complete(graph));
  if (incline_mask_removes_any(mask))
    incline_json_add_count(&json, "saved", incline_cost_get_joint_saving(graph, mask).saves);
  incline_json_begin_array(&json, "cuts");
  for (guint i = 0; i < cuts->ranked->len; i++) {
    guint edge = g_array_index(cuts->ranked, guint, i);
    incline_json_begin_object(&json, NULL);
    incline_json_add_include(&json, graph, edge);
    incline_json_add_count(&json, "saves", cuts->saves[edge]);
    incline_json_add_count(&json, "sources", cuts->sources[edge]);
    incline_json_end_object(&json);
  }
  incline_json_end_array(&json);
  incline_print_raw(incline_json_finish(&json));
}

static void print_csv(const InclineGraph *graph, const InclineMask *mask, const InclineCuts *cuts) {
  g_autoptr(GString) csv = incline_cuts_to_csv(graph, cuts, cuts->ranked);
  g_autofree char *unit = incline_describe_unit(graph, cuts->unit);
  incline_print_raw(csv);
  if (!incline_graph_is_whole(graph))
    incline_print_complaint("%s", unit);
}

static void print_text(const InclineGraph *graph, const InclineMask *mask, const InclineCuts *cuts) {
  g_autofree char *unit = incline_describe_unit(graph, cuts->unit);
  g_autofree char *total = incline_describe_amount(cuts->total, cuts->unit);
  incline_print_line("%s", unit);
  incline_print_line("%s", incline_describe_cut_caveat());
  if (incline_mask_removes_any(mask)) {
    g_autofree char *what_if =
        incline_describe_what_if(mask->removed->len, incline_cost_get_joint_saving(graph, mask));
    incline_print_line("%s", what_if);
  }
  /* Translators: %s is like "60 lines". */
  incline_print_line(_("Total: %s"), total);
  incline_print_line("%12s %6s %8s  %s", "saves", "share", "sources", "include");
  for (guint i = 0; i < cuts->ranked->len; i++) {
    guint edge = g_array_index(cuts->ranked, guint, i);
    g_autofree char *share = incline_describe_share(cuts->saves[edge], cuts->total);
    g_autofree char *include = incline_describe_include(graph, edge);
    incline_print_line("%12" G_GUINT64_FORMAT " %6s %8u  %s", cuts->saves[edge], share, cuts->sources[edge],
                       include);
  }
}

static InclineExit run(int argc, char **argv, GError **error) {
  g_auto(InclineRequest) request = {0};
  g_autoptr(InclineGraph) graph =
      incline_request_open_table(&request, &incline_command_cuts, argc, argv, error);
  if (!graph)
    return INCLINE_EXIT_FAILED;
  g_autoptr(InclineCuts) cuts = incline_cuts_new(graph, request.mask, NULL, NULL);
  (request.as_json ? print_json : request.as_csv ? print_csv : print_text)(graph, request.mask, cuts);
  return INCLINE_EXIT_DONE;
}

const InclineCommand incline_command_cuts = {"cuts", N_("Rank the includes by what removing them saves"),
                                             N_("INPUT"), 1, run};

#include "incline-command.h"

#include "incline-describe-cuts.h"
#include "incline-formats.h"
#include "incline-graph-json.h"
#include "incline-print.h"
#include "incline-request.h"

static gboolean is_what_if(const InclineRequest *request) {
  return incline_mask_removes_any(request->mask) || request->unedited;
}

static InclineSaving find_joint_saving(const InclineRequest *request, const InclineGraph *graph,
                                       const InclineCuts *cuts) {
  g_autoptr(InclineMask) before = incline_mask_new(graph, NULL, request->mask->trust);
  guint64 total = incline_cost_get_total(request->unedited ? request->unedited : graph, before, cuts->unit);
  return (InclineSaving){cuts->unit, total - cuts->total, total, cuts->figure};
}

static void print_json(const InclineRequest *request, const InclineGraph *graph, const InclineCuts *cuts) {
  g_auto(InclineJson) json = incline_json_begin();
  incline_json_add_string(&json, "unit", incline_describe_unit_words(cuts->unit)->fixed);
  incline_json_add_count(&json, "total", cuts->total);
  incline_json_add_boolean(&json, "complete", incline_graph_is_complete(graph));
  incline_json_add_boolean(&json, "estimated", cuts->figure == INCLINE_FIGURE_ESTIMATE);
  if (is_what_if(request))
    incline_json_add_count(&json, "saved", find_joint_saving(request, graph, cuts).saves);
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

static void print_csv(const InclineRequest *request, const InclineGraph *graph, const InclineCuts *cuts) {
  g_autoptr(GString) csv = incline_cuts_to_csv(graph, cuts, cuts->ranked);
  g_autofree char *unit = incline_describe_unit(graph, request->mask, cuts->unit);
  incline_print_raw(csv);
  if (!incline_graph_is_whole(graph))
    incline_print_complaint("%s", unit);
}

static void print_text(const InclineRequest *request, const InclineGraph *graph, const InclineCuts *cuts) {
  g_autofree char *unit = incline_describe_unit(graph, request->mask, cuts->unit);
  g_autofree char *total =
      incline_describe_figure(incline_describe_amount(cuts->total, cuts->unit), cuts->figure);
  incline_print_line("%s", unit);
  incline_print_line("%s", incline_describe_cut_caveat());
  if (is_what_if(request)) {
    /* An include that only loses one of its lines is not in the mask. */
    guint n_cuts = MAX(request->mask->removed->len, 1);
    g_autofree char *what_if = incline_describe_what_if(n_cuts, find_joint_saving(request, graph, cuts));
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
  if (incline_cost_judge_savings(graph, request.mask) == INCLINE_FIGURE_UNKNOWN) {
    g_autofree char *cause = g_strconcat(incline_describe_unknown_savings(graph), " ",
                                         _("--sources FOLDER adds the source folder."), NULL);
    incline_request_fail(&request, cause, error);
    return INCLINE_EXIT_FAILED;
  }
  g_autoptr(InclineCuts) cuts = incline_cuts_new(graph, request.mask, NULL, NULL);
  if (request.as_json)
    print_json(&request, graph, cuts);
  else if (request.as_csv)
    print_csv(&request, graph, cuts);
  else
    print_text(&request, graph, cuts);
  return INCLINE_EXIT_DONE;
}

const InclineCommand incline_command_cuts = {"cuts", N_("Rank the includes by what removing them saves"),
                                             N_("INPUT"), 1, run};

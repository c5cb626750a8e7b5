#include "incline-command.h"

#include "incline-changed-dependencies.h"
#include "incline-describe-changes.h"
#include "incline-describe-cuts.h"
#include "incline-graph-json.h"
#include "incline-print.h"
#include "incline-request.h"

static const InclineNode *get_old_node(const InclineComparison *comparison, guint new_node) {
  return &comparison->sides[INCLINE_OLD].graph->nodes[comparison->matching.twins[INCLINE_NEW][new_node]];
}

static void add_side(InclineJson *json, const InclineComparison *comparison, InclineVersion version) {
  const InclineComparisonSide *side = &comparison->sides[version];
  gboolean is_new = version == INCLINE_NEW;
  g_autoptr(GArray) files =
      g_array_append_vals(g_array_copy(side->files), side->outside_files->data, side->outside_files->len);
  incline_json_add_files(json, is_new ? "added_files" : "removed_files", side->graph, files);
  incline_json_begin_array(json, is_new ? "added" : "removed");
  for (guint i = 0; i < side->includes->len; i++) {
    guint edge = g_array_index(side->includes, guint, i);
    incline_json_begin_object(json, NULL);
    incline_json_add_include(json, side->graph, edge);
    if (is_new && comparison->cuts->figure == INCLINE_FIGURE_UNKNOWN)
      incline_json_add_null(json, "costs");
    else if (is_new)
      incline_json_add_count(json, "costs", comparison->cuts->saves[edge]);
    incline_json_end_object(json);
  }
  incline_json_end_array(json);
  incline_json_begin_array(json, is_new ? "new_cycles" : "broken_cycles");
  for (guint i = 0; i < side->cycles->len; i++)
    incline_json_add_files(json, NULL, side->graph, g_array_index(side->cycles, InclineCycle, i).files);
  incline_json_end_array(json);
}

static void print_json(const InclineComparison *comparison, const InclineChangedDependencies *dependencies) {
  const InclineComparisonSide *old = &comparison->sides[INCLINE_OLD], *new = &comparison->sides[INCLINE_NEW];
  g_auto(InclineJson) json = incline_json_begin();
  incline_changed_dependencies_add_json(dependencies, &json);
  add_side(&json, comparison, INCLINE_NEW);
  add_side(&json, comparison, INCLINE_OLD);
  incline_json_begin_array(&json, "moved_files");
  for (guint i = 0; i < comparison->moved->len; i++) {
    guint node = g_array_index(comparison->moved, guint, i);
    incline_json_begin_object(&json, NULL);
    incline_json_add_string(&json, "from", get_old_node(comparison, node)->path);
    incline_json_add_string(&json, "to", new->graph->nodes[node].path);
    incline_json_end_object(&json);
  }
  incline_json_end_array(&json);
  incline_json_begin_array(&json, "resized");
  for (guint i = 0; i < comparison->resized->len; i++) {
    InclineResize resize = g_array_index(comparison->resized, InclineResize, i);
    incline_json_begin_object(&json, NULL);
    incline_json_add_string(&json, "file", incline_node_get_reference(&new->graph->nodes[resize.node]));
    incline_json_add_number(&json, "change", (double)resize.change);
    incline_json_end_object(&json);
  }
  incline_json_end_array(&json);
  if (comparison->has_different_roots)
    incline_json_add_files(&json, "shared_files", new->graph, comparison->shared);
  incline_json_add_string(&json, "unit", incline_describe_unit_words(comparison->unit)->fixed);
  incline_json_begin_array(&json, "total");
  incline_json_add_count(&json, NULL, old->total);
  incline_json_add_count(&json, NULL, new->total);
  incline_json_end_array(&json);
  incline_json_add_boolean(&json, "estimated", comparison->figure == INCLINE_FIGURE_ESTIMATE);
  incline_json_add_boolean(&json, "complete", incline_graph_is_complete(comparison->both));
  incline_print_raw(incline_json_finish(&json));
}

static void print_heading(const char *heading, const GArray *items) {
  if (items->len > 0)
    incline_print_line("%s (%u)", heading, items->len);
}

static void print_files(const char *heading, const InclineGraph *graph, const GArray *files) {
  print_heading(heading, files);
  for (guint i = 0; i < files->len; i++)
    incline_print_line("    %s", incline_node_get_reference(&graph->nodes[g_array_index(files, guint, i)]));
}

static void print_side(const InclineComparison *comparison, InclineVersion version) {
  const InclineComparisonSide *side = &comparison->sides[version];
  print_heading(incline_describe_own_cycles(version), side->cycles);
  for (guint i = 0; i < side->cycles->len; i++) {
    g_autofree char *loop = incline_print_join_names(
        side->graph, g_array_index(side->cycles, InclineCycle, i).shortest, " → ", TRUE);
    incline_print_line("    %s", loop);
  }
  print_heading(incline_describe_own_includes(comparison, version), side->includes);
  for (guint i = 0; i < side->includes->len; i++) {
    guint edge = g_array_index(side->includes, guint, i);
    guint64 cost = version == INCLINE_NEW ? comparison->cuts->saves[edge] : 0;
    g_autofree char *include = incline_describe_include(side->graph, edge);
    g_autofree char *amount = cost ? incline_describe_amount(cost, comparison->cuts->unit) : NULL;
    incline_print_line("    %s%s%s", include, amount ? "  +" : "", amount ? amount : "");
  }
  print_files(incline_describe_own_files(comparison, version), side->graph, side->files);
  print_files(incline_describe_own_outside_files(comparison, version), side->graph, side->outside_files);
}

static void print_text(const InclineComparison *comparison, const InclineChangedDependencies *dependencies) {
  const InclineGraph *new = comparison->sides[INCLINE_NEW].graph;
  g_autofree char *growth = incline_describe_growth(comparison);
  incline_print_line("%s", growth);
  if (comparison->has_different_roots)
    print_files(_("Shared"), new, comparison->shared);
  incline_changed_dependencies_print(dependencies);
  print_side(comparison, INCLINE_NEW);
  print_side(comparison, INCLINE_OLD);
  print_heading(_("Moved files"), comparison->moved);
  for (guint i = 0; i < comparison->moved->len; i++) {
    guint node = g_array_index(comparison->moved, guint, i);
    incline_print_line("    %s → %s", get_old_node(comparison, node)->path, new->nodes[node].path);
  }
  print_heading(_("Changed in size"), comparison->resized);
  for (guint i = 0; i < comparison->resized->len; i++) {
    InclineResize resize = g_array_index(comparison->resized, InclineResize, i);
    g_autofree char *change = incline_describe_resize(comparison, resize);
    incline_print_line("    %s  %s", incline_node_get_reference(&new->nodes[resize.node]), change);
  }
  if (!incline_comparison_has_changes(comparison))
    incline_print_line("%s", _("No file or include was added, removed or moved."));
  if (incline_describe_comparison_caveat(comparison))
    incline_print_line("%s", incline_describe_comparison_caveat(comparison));
}

static InclineExit run(int argc, char **argv, GError **error) {
  g_auto(InclineRequest) request = {0};
  if (!incline_request_parse(&request, &incline_command_diff, NULL, argc, argv, error))
    return INCLINE_EXIT_FAILED;
  const char *old_path = request.path;
  request.path = request.name;
  g_autoptr(InclineComparison) comparison = incline_request_load_comparison(&request, old_path, error);
  g_auto(InclineChangedDependencies) dependencies = {0};
  if (!comparison || !incline_changed_dependencies_find(&dependencies, &request, comparison, error))
    return INCLINE_EXIT_FAILED;
  if (request.as_json)
    print_json(comparison, &dependencies);
  else
    print_text(comparison, &dependencies);
  return incline_comparison_has_changes(comparison) ? INCLINE_EXIT_FINDING : INCLINE_EXIT_DONE;
}

const InclineCommand incline_command_diff = {
    .name = "diff",
    .summary = N_("Compare two versions; exit with 1 if they differ"),
    .operands = N_("OLD NEW"),
    .details = N_("OLD and NEW are two maps or two folders. Check a git revision out first:\n"
                  "  git worktree add --detach ../old REVISION"),
    .n_operands = 2,
    .takes = INCLINE_TAKES_FOLDER | INCLINE_TAKES_GROUPING | INCLINE_TAKES_JSON,
    .run = run};

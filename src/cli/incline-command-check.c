#include "incline-command.h"

#include "incline-describe-changes.h"
#include "incline-describe-cuts.h"
#include "incline-describe.h"
#include "incline-exceptions.h"
#include "incline-files.h"
#include "incline-findings.h"
#include "incline-folder-rules.h"
#include "incline-numbers.h"
#include "incline-print.h"
#include "incline-reach.h"
#include "incline-request.h"
#include "incline-rule.h"

#include <string.h>

typedef struct {
  GStrv forbids;
  char *against, *max_growth;
  gboolean transitive;

  InclineGraph *graph;
  InclineMask *mask;             /* borrowed */
  InclineMask *unexcused;        /* that, without the includes that the project file allows */
  InclineComparison *comparison; /* with --against */
  GArray *rules;                 /* InclineRule, pointing into `forbids` and the project file */
  double most_percent;
  GArray *findings; /* InclineFinding */
} Check;

static void check_clear(Check *self) {
  g_strfreev(self->forbids);
  g_free(self->against);
  g_free(self->max_growth);
  g_clear_pointer(&self->graph, incline_graph_unref);
  g_clear_pointer(&self->comparison, incline_comparison_unref);
  g_clear_pointer(&self->unexcused, incline_mask_unref);
  g_array_unref(self->rules);
  g_array_unref(self->findings);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Check, check_clear)

/* Returns what is wrong with the options, or NULL. */
static const char *read_rules(Check *self) {
  for (char **text = self->forbids; text && *text; text++) {
    const char *to = incline_glob_pair_split(*text);
    if (!to)
      return _("--forbid takes two globs with one colon between them, such as 'include/**:src/**'");
    InclineRule rule = {
        .kind = INCLINE_SETTING_FORBID, .from = *text, .to = to, .is_transitive = self->transitive};
    g_array_append_val(self->rules, rule);
  }
  if (!self->max_growth)
    return NULL;
  g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(double));
  if (!self->against || !incline_numbers_scan(self->max_growth, "%", numbers) || numbers->len != 1 ||
      g_array_index(numbers, double, 0) < 0)
    return _("--max-growth takes a percentage, such as 2.5, and needs --against");
  self->most_percent = g_array_index(numbers, double, 0);
  return NULL;
}

/* Of a new cycle, an include that was added; else one that breaks it. */
static guint find_culprit(const Check *self, const InclineCycle *cycle) {
  const GArray *added = self->comparison ? self->comparison->sides[INCLINE_NEW].includes : NULL;
  for (guint i = 0; added && i < added->len; i++) {
    const InclineEdge *edge = &self->graph->edges[g_array_index(added, guint, i)];
    if (incline_cycle_holds(cycle, edge->from) && incline_cycle_holds(cycle, edge->to) &&
        (cycle->is_conditional || !edge->condition) &&
        !incline_mask_removes(self->unexcused, g_array_index(added, guint, i)))
      return g_array_index(added, guint, i);
  }
  return g_array_index(cycle->breakers, guint, 0);
}

static char *describe_loop(const Check *self, const InclineCycle *cycle, guint edge) {
  InclineFollow follow = cycle->is_conditional ? INCLINE_FOLLOW_TRUSTED : INCLINE_FOLLOW_FIRM;
  g_autoptr(GArray) loop = incline_reach_find_loop(self->graph, self->unexcused, follow, edge);
  if (loop)
    return incline_print_join_names(self->graph, loop, " → ", FALSE);
  /* A conditional cycle may be one that no single compilation has. */
  return incline_print_join_names(self->graph, cycle->shortest, " → ", TRUE);
}

static void report_cycles(Check *self) {
  g_autoptr(GArray) cycles = self->comparison ? g_array_ref(self->comparison->sides[INCLINE_NEW].cycles)
                                              : incline_cycles_new(self->graph, self->mask);
  for (guint i = 0; i < cycles->len; i++) {
    const InclineCycle *cycle = &g_array_index(cycles, InclineCycle, i);
    if (!incline_cycle_counts(cycle, self->mask))
      continue;
    guint edge = find_culprit(self, cycle);
    g_autofree char *loop = describe_loop(self, cycle, edge);
    /* Translators: %s is a list of files with arrows between them. */
    char *message = g_strdup_printf(_("include cycle: %s"), loop);
    InclineFinding finding = {.rule = "cycle", .edge = edge, .message = message};
    g_array_append_val(self->findings, finding);
  }
}

static void mention_new_conditional_cycles(const Check *self) {
  const GArray *cycles = self->comparison->sides[INCLINE_NEW].conditional_cycles;
  for (guint i = 0; i < cycles->len; i++) {
    const InclineCycle *cycle = &g_array_index(cycles, InclineCycle, i);
    guint edge = find_culprit(self, cycle);
    g_autofree char *loop = describe_loop(self, cycle, edge);
    /* Translators: %s is a list of files with arrows between them. */
    g_autofree char *message =
        g_strdup_printf(_("new conditional cycle, which fails only with --probable: %s"), loop);
    g_autofree char *line = incline_finding_locate(self->graph, edge, message);
    incline_print_complaint("%s", line);
  }
}

static const char *name_layer(const InclineRule *rule, const InclineNode *file) {
  return incline_project_file_get(rule->file, rule->kind, incline_layers_find(rule->file, file->path))->text;
}

static char *describe_breach(const InclineGraph *graph, const InclineRule *rule, InclineBreach breach) {
  const InclineEdge *edge = &graph->edges[breach.edge];
  const InclineNode *target = &graph->nodes[edge->to];
  g_autofree char *included = incline_print_name(graph, edge->to);
  if (rule->kind == INCLINE_SETTING_LAYERS)
    /* Translators: a file, then two folders. */
    return g_strdup_printf(_("include of %s against the layers (%s lies below %s)"), included,
                           name_layer(rule, &graph->nodes[edge->from]), name_layer(rule, target));
  if (rule->kind == INCLINE_SETTING_PRIVATE) {
    gsize length =
        incline_private_find_parent(target->path, incline_private_find_folder(rule->to, target->path));
    g_autofree char *parent = g_strndup(target->path, length);
    /* Translators: a file, a folder, and the glob of the rule. */
    return g_strdup_printf(_("include of %s, which is private to %s (%s)"), included, parent, rule->to);
  }
  if (edge->to == breach.banned)
    /* Translators: a file, then the two globs of the rule. */
    return g_strdup_printf(_("forbidden include of %s (%s:%s)"), included, rule->from, rule->to);
  g_autofree char *banned = incline_print_name(graph, breach.banned);
  /* Translators: two files, then the two globs of the rule. */
  return g_strdup_printf(_("forbidden include of %s, which leads to %s (%s:%s)"), included, banned,
                         rule->from, rule->to);
}

static void report_breaches(Check *self, const InclineRule *rule, guint8 *is_reported) {
  g_autoptr(GArray) breaches = self->comparison ? incline_rule_find_new_breaches(rule, self->comparison)
                                                : incline_rule_find_breaches(rule, self->graph, self->mask);
  for (guint i = 0; i < breaches->len; i++) {
    InclineBreach breach = g_array_index(breaches, InclineBreach, i);
    if (is_reported[breach.edge])
      continue;
    is_reported[breach.edge] = TRUE;
    InclineFinding finding = {.rule = incline_setting_get_key(rule->kind),
                              .rule_line = rule->line,
                              .edge = breach.edge,
                              .message = describe_breach(self->graph, rule, breach)};
    g_array_append_val(self->findings, finding);
  }
}

static gboolean exceeds_limit(const Check *self, guint64 old, guint64 new) {
  return new > old && 100 * (double)(new - old) > self->most_percent *(double)old;
}

/* A guess that changed its mind must not fail a check. */
static gboolean is_growth_certain(const Check *self) {
  const InclineComparison *comparison = self->comparison;
  if (comparison->figure == INCLINE_FIGURE_EXACT || self->mask->trust == INCLINE_TRUST_PROBABLE)
    return TRUE;
  guint64 totals[G_N_ELEMENTS(comparison->sides)];
  for (InclineVersion version = INCLINE_OLD; version <= INCLINE_NEW; version++) {
    const InclineComparisonSide *side = &comparison->sides[version];
    g_autoptr(InclineMask) certain =
        incline_mask_new(side->graph, side->mask->removed, INCLINE_TRUST_CERTAIN);
    totals[version] = incline_cost_get_total(side->graph, certain, comparison->unit);
  }
  return exceeds_limit(self, totals[INCLINE_OLD], totals[INCLINE_NEW]);
}

static void mention_unweighed_headers(const Check *self) {
  gboolean any_outside = FALSE;
  for (guint node = 0; node < self->graph->n_nodes; node++)
    any_outside |= incline_graph_is_outside(self->graph, node);
  if (any_outside && self->comparison->unit != INCLINE_SIZE_PREPROCESSED)
    incline_print_complaint(
        "%s",
        _("--max-growth ignores the size of system headers and what they include. With a compile database, --compiler measures them."));
}

static void report_growth(Check *self) {
  const InclineComparisonSide *old = &self->comparison->sides[INCLINE_OLD],
                              *new = &self->comparison->sides[INCLINE_NEW];
  mention_unweighed_headers(self);
  if (!exceeds_limit(self, old->total, new->total))
    return;
  g_autofree char *growth = incline_describe_growth(self->comparison);
  if (!is_growth_certain(self)) {
    /* Translators: %s is like "Total cost: 100 → 110 lines (+10%)". */
    incline_print_complaint(_("%s. That comes through probable includes, so it fails only with --probable."),
                            growth);
    return;
  }
  /* Translators: %s is like "Total cost: 100 → 110 lines (+10%)". */
  char *message = g_strdup_printf(_("%s, but at most %g%% more is allowed"), growth, self->most_percent);
  guint costliest = new->includes->len > 0 ? g_array_index(new->includes, guint, 0) : INCLINE_NONE;
  InclineFinding finding = {.rule = "growth", .edge = costliest, .message = message};
  g_array_append_val(self->findings, finding);
}

static gboolean load(Check *self, InclineRequest *request, GError **error) {
  const char *problem = read_rules(self);
  if (problem) {
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, problem);
    return FALSE;
  }
  if (self->against)
    self->comparison = incline_request_load_comparison(request, self->against, error);
  else
    self->graph = incline_request_load(request, error);
  if (self->comparison)
    self->graph = incline_graph_ref(self->comparison->sides[INCLINE_NEW].graph);
  if (!self->graph)
    return FALSE;
  self->mask = request->mask;
  self->unexcused = incline_exceptions_make_mask(self->graph, self->mask);
  const InclineProjectFile *file = self->graph->project_file;
  if (self->transitive && self->rules->len == 0 &&
      incline_project_file_count(file, INCLINE_SETTING_FORBID) == 0) {
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, _("--transitive needs --forbid"));
    return FALSE;
  }
  incline_rules_add_from_file(self->rules, file, self->transitive);
  for (guint i = 0; i < self->rules->len; i++)
    if (!incline_rule_validate(&g_array_index(self->rules, InclineRule, i), self->graph, error))
      return FALSE;
  return TRUE;
}

/* A run that sees only a part of the includes cannot tell. */
static GPtrArray *find_needless_exceptions(const Check *self, const InclineRequest *request) {
  gboolean is_partial = request->reading.run_compiler || request->reading.excludes ||
                        incline_graph_has_unread_sources(self->graph);
  return is_partial ? g_ptr_array_new() : incline_rules_find_needless_exceptions(self->rules, self->graph);
}

static void print_json(const Check *self, const GPtrArray *needless, gboolean has_read_all) {
  g_auto(InclineJson) json = incline_json_begin();
  incline_json_add_boolean(&json, "passed", has_read_all && self->findings->len == 0);
  incline_json_add_boolean(&json, "complete", incline_graph_is_whole(self->graph));
  incline_findings_add_json(self->findings, self->graph, &json);
  incline_json_begin_array(&json, "needless_exceptions");
  for (guint i = 0; i < needless->len; i++) {
    const InclineSettingItem *exception = needless->pdata[i];
    incline_json_begin_object(&json, NULL);
    incline_json_add_string(&json, "allow", exception->text);
    incline_json_add_count(&json, "rule_line", exception->line);
    incline_json_end_object(&json);
  }
  incline_json_end_array(&json);
  incline_print_raw(incline_json_finish(&json));
}

static void print_answer(const Check *self, const InclineRequest *request, gboolean has_read_all) {
  g_autoptr(GPtrArray) needless = find_needless_exceptions(self, request);
  if (request->as_json)
    print_json(self, needless, has_read_all);
  else
    incline_findings_print(self->findings, self->graph, request->path);
  for (guint i = 0; i < needless->len; i++) {
    const InclineSettingItem *exception = needless->pdata[i];
    /* Translators: the project file, a line in it, and two globs. */
    incline_print_complaint(_("%s:%u: the exception %s is no longer needed"), INCLINE_PROJECT_FILE_NAME,
                            exception->line, exception->text);
  }
}

/* A guard that could not read all that it guards has not passed. The notices have named the files. */
static gboolean refuse_unread(const InclineGraph *graph, const char *path, GError **error) {
  if (!incline_graph_has_unread_sources(graph))
    return TRUE;
  g_set_error_literal(
      error, G_IO_ERROR, G_IO_ERROR_FAILED,
      incline_graph_has_gap(graph, INCLINE_GAP_FAILED_COMMAND)
          ? _("The check is incomplete, because some compile commands failed. Mend them, or leave their files out with --exclude.")
          : _("The check is incomplete, because some source files could not be opened. Mend them, or leave them out with --exclude."));
  incline_file_blame(path, error);
  return FALSE;
}

static InclineExit run(int argc, char **argv, GError **error) {
  g_auto(Check) self = {.rules = g_array_new(FALSE, FALSE, sizeof(InclineRule)),
                        .findings = incline_findings_new()};
  const GOptionEntry options[] = {
      {"forbid", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self.forbids,
       N_("Forbid the first files to include the second; may be repeated"), N_("GLOB:GLOB")},
      {"transitive", 0, 0, G_OPTION_ARG_NONE, &self.transitive, N_("Forbid that through other files too"),
       NULL},
      {"against", 0, 0, G_OPTION_ARG_FILENAME, &self.against,
       N_("Count only what this older version did not have"), N_("OLD")},
      {"max-growth", 0, 0, G_OPTION_ARG_STRING, &self.max_growth,
       N_("Fail if the total cost has grown by more since that version"), N_("PERCENT")},
      {NULL},
  };
  g_auto(InclineRequest) request = {0};
  if (!incline_request_parse(&request, &incline_command_check, options, argc, argv, error) ||
      !load(&self, &request, error))
    return INCLINE_EXIT_FAILED;
  report_cycles(&self);
  if (self.comparison)
    mention_new_conditional_cycles(&self);
  g_autofree guint8 *is_reported = g_new0(guint8, self.graph->n_edges + 1);
  for (guint i = 0; i < self.rules->len; i++)
    report_breaches(&self, &g_array_index(self.rules, InclineRule, i), is_reported);
  if (self.max_growth)
    report_growth(&self);
  gboolean has_read_all =
      refuse_unread(self.graph, request.path, error) &&
      (!self.comparison || refuse_unread(self.comparison->sides[INCLINE_OLD].graph, self.against, error));
  print_answer(&self, &request, has_read_all);
  if (!has_read_all)
    return INCLINE_EXIT_FAILED;
  incline_print_complaint_of_gaps(self.graph, _("Only the includes that are known were checked."));
  return self.findings->len > 0 ? INCLINE_EXIT_FINDING : INCLINE_EXIT_DONE;
}

const InclineCommand incline_command_check = {
    .name = "check",
    .summary = N_("Exit with 1 on a cycle, a forbidden include or too much growth"),
    .operands = N_("INPUT"),
    .details = N_("Nothing is printed if the check passes. Rules can also be kept in a file named\n"
                  ".incline; see “man incline-cli”."),
    .n_operands = 1,
    .takes = INCLINE_TAKES_JSON,
    .run = run};

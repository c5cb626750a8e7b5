#include "incline-command.h"

#include "incline-describe-changes.h"
#include "incline-describe-cuts.h"
#include "incline-describe.h"
#include "incline-files.h"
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
  InclineComparison *comparison; /* with --against */
  GArray *rules;                 /* InclineRule, pointing into `forbids` */
  double most_percent;
  guint n_findings;
} Check;

static void check_clear(Check *self) {
  g_strfreev(self->forbids);
  g_free(self->against);
  g_free(self->max_growth);
  g_clear_pointer(&self->graph, incline_graph_unref);
  g_clear_pointer(&self->comparison, incline_comparison_unref);
  g_array_unref(self->rules);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Check, check_clear)

/* Returns what is wrong with the options, or NULL. */
static const char *read_rules(Check *self) {
  for (char **text = self->forbids; text && *text; text++) {
    char *colon = strchr(*text, ':');
    if (!colon || colon == *text || !colon[1] || strchr(colon + 1, ':'))
      return _("--forbid takes two globs with one colon between them, such as 'include/**:src/**'");
    *colon = '\0';
    InclineRule rule = {.from = *text, .to = colon + 1, .is_transitive = self->transitive};
    g_array_append_val(self->rules, rule);
  }
  if (self->transitive && self->rules->len == 0)
    return _("--transitive needs --forbid");
  if (!self->max_growth)
    return NULL;
  g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(double));
  if (!self->against || !incline_numbers_scan(self->max_growth, "%", numbers) || numbers->len != 1 ||
      g_array_index(numbers, double, 0) < 0)
    return _("--max-growth takes a percentage, such as 2.5, and needs --against");
  self->most_percent = g_array_index(numbers, double, 0);
  return NULL;
}

/* Editors want a line, so one that is not known is given as the first. */
static char *locate(const Check *self, guint edge, const char *message) {
  const InclineEdge *it = &self->graph->edges[edge];
  g_autofree char *path = incline_print_name(self->graph, it->from);
  g_autofree char *further = incline_describe_further_lines(it);
  return g_strdup_printf("%s:%u: %s%s", path, MAX(it->line, 1), message, further);
}

static void report(Check *self, guint edge, const char *message) {
  g_autofree char *line = locate(self, edge, message);
  incline_print_line("%s", line);
  self->n_findings++;
}

/* Of a new cycle, an include that was added; else one that breaks it. */
static guint find_culprit(const Check *self, const InclineCycle *cycle) {
  const GArray *added = self->comparison ? self->comparison->sides[INCLINE_NEW].includes : NULL;
  for (guint i = 0; added && i < added->len; i++) {
    const InclineEdge *edge = &self->graph->edges[g_array_index(added, guint, i)];
    if (incline_cycle_holds(cycle, edge->from) && incline_cycle_holds(cycle, edge->to) &&
        (cycle->is_conditional || !edge->condition))
      return g_array_index(added, guint, i);
  }
  return g_array_index(cycle->breakers, guint, 0);
}

static char *describe_loop(const Check *self, const InclineCycle *cycle, guint edge) {
  InclineFollow follow = cycle->is_conditional ? INCLINE_FOLLOW_TRUSTED : INCLINE_FOLLOW_FIRM;
  g_autoptr(GArray) loop = incline_reach_find_loop(self->graph, self->mask, follow, edge);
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
    g_autofree char *message = g_strdup_printf(_("include cycle: %s"), loop);
    report(self, edge, message);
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
    g_autofree char *line = locate(self, edge, message);
    incline_print_complaint("%s", line);
  }
}

static void report_breaches(Check *self, const InclineRule *rule, guint8 *is_reported) {
  g_autoptr(GArray) breaches = self->comparison ? incline_rule_find_new_breaches(rule, self->comparison)
                                                : incline_rule_find_breaches(rule, self->graph, self->mask);
  for (guint i = 0; i < breaches->len; i++) {
    InclineBreach breach = g_array_index(breaches, InclineBreach, i);
    if (is_reported[breach.edge])
      continue;
    is_reported[breach.edge] = TRUE;
    guint target = self->graph->edges[breach.edge].to;
    g_autofree char *included = incline_print_name(self->graph, target);
    g_autofree char *banned = incline_print_name(self->graph, breach.banned);
    g_autofree char *message =
        target == breach.banned
            /* Translators: a file, then the two globs of the rule. */
            ? g_strdup_printf(_("forbidden include of %s (%s:%s)"), included, rule->from, rule->to)
            /* Translators: two files, then the two globs of the rule. */
            : g_strdup_printf(_("forbidden include of %s, which leads to %s (%s:%s)"), included, banned,
                              rule->from, rule->to);
    report(self, breach.edge, message);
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

static void report_growth(Check *self, const char *path) {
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
  g_autofree char *message =
      g_strdup_printf(_("%s, but at most %g%% more is allowed"), growth, self->most_percent);
  if (new->includes->len > 0) {
    report(self, g_array_index(new->includes, guint, 0), message);
  } else {
    incline_print_line("%s: %s", path, message);
    self->n_findings++;
  }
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
  self->mask = request->mask;
  for (guint i = 0; self->graph && i < self->rules->len; i++)
    if (!incline_rule_validate(&g_array_index(self->rules, InclineRule, i), self->graph, error))
      return FALSE;
  return self->graph != NULL;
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
  g_auto(Check) self = {.rules = g_array_new(FALSE, FALSE, sizeof(InclineRule))};
  const GOptionEntry options[] = {
      {"forbid", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self.forbids,
       N_("Files of the first kind must not include those of the second; repeats"), N_("GLOB:GLOB")},
      {"transitive", 0, 0, G_OPTION_ARG_NONE, &self.transitive, N_("Not through other files either"), NULL},
      {"against", 0, 0, G_OPTION_ARG_FILENAME, &self.against,
       N_("Count only what this older version did not have"), N_("OLD")},
      {"max-growth", 0, 0, G_OPTION_ARG_STRING, &self.max_growth,
       N_("The most by which the total cost may have grown"), N_("PERCENT")},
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
    report_growth(&self, request.path);
  if (!refuse_unread(self.graph, request.path, error) ||
      (self.comparison && !refuse_unread(self.comparison->sides[INCLINE_OLD].graph, self.against, error)))
    return INCLINE_EXIT_FAILED;
  g_autofree char *gaps = incline_describe_gaps(self.graph);
  if (!incline_graph_is_whole(self.graph))
    incline_print_complaint("%s%s%s", _("Only the includes that are known were checked."), gaps ? " " : "",
                            gaps ? gaps : "");
  return self.n_findings > 0 ? INCLINE_EXIT_FINDING : INCLINE_EXIT_DONE;
}

const InclineCommand incline_command_check = {
    "check", N_("Exit with 1 on a cycle, a forbidden include or too much growth"), N_("INPUT"), 1, run};

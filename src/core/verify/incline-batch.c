#include "incline-batch.h"

#include "incline-parallel.h"
#include "incline-repair.h"

InclineAttempt *incline_attempt_new(const InclineGraph *graph, guint cut) {
  const InclineEdge *edge = &graph->edges[cut];
  InclineAttempt *self = g_new(InclineAttempt, 1);
  *self = (InclineAttempt){.cut = cut, .edits = incline_edits_new(NULL)};
  for (guint i = 0; i < incline_edge_count_directives(edge); i++) {
    InclineEdit deletion = {.cut = cut,
                            .file = edge->from,
                            .line = incline_edge_get_directive(edge, i).line,
                            .target = INCLINE_NONE};
    g_array_append_val(self->edits, deletion);
  }
  return self;
}

void incline_attempt_free(InclineAttempt *self) {
  g_array_unref(self->edits);
  g_free(self);
}

static GArray *append_edits(GArray *edits, const InclineAttempt *attempt) {
  return g_array_append_vals(edits, attempt->edits->data, attempt->edits->len);
}

GArray *incline_batch_list_edits(const InclineBatch *self, const InclineAttempt *except) {
  GArray *edits = incline_edits_new(self->accepted);
  for (guint i = 0; i < self->attempts->len; i++) {
    const InclineAttempt *attempt = self->attempts->pdata[i];
    if (!attempt->fault && attempt != except)
      append_edits(edits, attempt);
  }
  return edits;
}

void incline_batch_screen(const InclineBatch *self, InclineAttempt *attempt) {
  InclineCheck check =
      incline_codebase_choose_check(self->codebase, self->codebase->graph->edges[attempt->cut].from);
  g_autoptr(GArray) edits = append_edits(incline_edits_new(self->accepted), attempt);
  attempt->fault = incline_repair(self->trials, self->codebase, check, attempt->cut, edits, attempt->edits);
}

/* What one check has found in a round. */
typedef struct {
  InclineCheck check;
  gint64 saving;
  InclineAttempt *culprit; /* NULL if it passes */
  GArray *additions;       /* that mend it */
  const InclineOutcome *fault;
} Finding;

static void finding_clear(gpointer data) {
  g_array_unref(((Finding *)data)->additions);
}

typedef struct {
  const InclineBatch *batch;
  GArray *edits;
  GArray *findings;
} Round;

/* The accepted edits, and those of the first `count` of `attempts`. */
static GArray *list_first_edits(const InclineBatch *batch, const GPtrArray *attempts, guint count) {
  GArray *edits = incline_edits_new(batch->accepted);
  for (guint i = 0; i < count; i++)
    append_edits(edits, attempts->pdata[i]);
  return edits;
}

/* Those without a fault that make a difference to the check. */
static GPtrArray *list_suspects(const InclineBatch *batch, InclineCheck check) {
  GPtrArray *suspects = g_ptr_array_new();
  g_autoptr(GArray) edits = incline_edits_new(batch->accepted);
  guint64 hash = incline_codebase_forecast(batch->codebase, check, edits).edits_hash;
  for (guint i = 0; i < batch->attempts->len; i++) {
    InclineAttempt *attempt = batch->attempts->pdata[i];
    if (attempt->fault)
      continue;
    guint64 earlier_hash = hash;
    hash = incline_codebase_forecast(batch->codebase, check, append_edits(edits, attempt)).edits_hash;
    if (hash != earlier_hash)
      g_ptr_array_add(suspects, attempt);
  }
  return suspects;
}

/* If the check fails, finds by bisection the attempt from which on it does, and tries to mend that one. */
static void examine(guint index, gpointer data) {
  const Round *round = data;
  const InclineBatch *batch = round->batch;
  Finding *finding = &g_array_index(round->findings, Finding, index);
  const InclineOutcome *outcome = incline_trials_run(batch->trials, finding->check, round->edits);
  finding->saving = outcome->saving;
  if (outcome->kind == INCLINE_OUTCOME_SAME)
    return;
  g_autoptr(GPtrArray) suspects = list_suspects(batch, finding->check);
  guint n_passing = 0, n_failing = suspects->len;
  while (n_passing + 1 < n_failing) {
    guint middle = (n_passing + n_failing) / 2;
    g_autoptr(GArray) edits = list_first_edits(batch, suspects, middle);
    if (incline_trials_run(batch->trials, finding->check, edits)->kind == INCLINE_OUTCOME_SAME)
      n_passing = middle;
    else
      n_failing = middle;
  }
  if (n_failing == 0)
    return;
  g_autoptr(GArray) edits = list_first_edits(batch, suspects, n_failing);
  finding->culprit = suspects->pdata[n_failing - 1];
  finding->fault = incline_repair(batch->trials, batch->codebase, finding->check, finding->culprit->cut,
                                  edits, finding->additions);
}

static void add_finding(GArray *findings, InclineCheck check) {
  Finding finding = {.check = check, .additions = incline_edits_new(NULL)};
  g_array_append_val(findings, finding);
}

/* A header that reads as much as with the accepted edits, and is not edited itself, still has all it needs.
 */
static void add_checks_of_headers(const Round *round) {
  const InclineCodebase *codebase = round->batch->codebase;
  const GArray *accepted = round->batch->accepted;
  for (guint node = 0; node < codebase->graph->n_nodes; node++) {
    if (!codebase->files[node] || codebase->readers[node]->len == 0 ||
        incline_node_is_compiled(&codebase->graph->nodes[node]))
      continue;
    InclineCheck check = incline_codebase_choose_check(codebase, node);
    g_autoptr(GArray) own_edits = incline_edits_of_file(round->edits, node);
    g_autoptr(GArray) own_accepted = incline_edits_of_file(accepted, node);
    if (own_edits->len > own_accepted->len ||
        incline_codebase_forecast(codebase, check, round->edits).lines !=
            incline_codebase_forecast(codebase, check, accepted).lines)
      add_finding(round->findings, check);
  }
}

static void add_checks_of_commands(const Round *round) {
  const InclineCodebase *codebase = round->batch->codebase;
  for (guint i = 0; i < codebase->graph->n_compilations; i++) {
    InclineCheck check = {i, codebase->graph->compilations[i].files[0]};
    if (incline_codebase_forecast(codebase, check, round->edits).edits_hash != 0)
      add_finding(round->findings, check);
  }
}

/* Returns whether the attempt has changed. */
static gboolean take_finding(const Finding *finding) {
  InclineAttempt *attempt = finding->culprit;
  if (!attempt || attempt->fault)
    return FALSE;
  attempt->fault = finding->fault;
  guint n_edits = attempt->edits->len;
  for (guint i = 0; i < finding->additions->len; i++) {
    const InclineEdit *addition = &g_array_index(finding->additions, InclineEdit, i);
    if (!incline_edits_add_include(attempt->edits, addition->file, addition->target))
      g_array_append_val(attempt->edits, *addition);
  }
  return attempt->fault || attempt->edits->len > n_edits;
}

/* Returns whether all checks pass, and then adds what they save to `saving`. */
static gboolean run_round(const InclineBatch *self, void (*add_checks)(const Round *round), gint64 *saving) {
  g_autoptr(GArray) edits = incline_batch_list_edits(self, NULL);
  g_autoptr(GArray) findings = g_array_new(FALSE, FALSE, sizeof(Finding));
  g_array_set_clear_func(findings, finding_clear);
  Round round = {self, edits, findings};
  add_checks(&round);
  incline_parallel_for(findings->len, examine, &round);
  gboolean passes = TRUE;
  for (guint i = 0; i < findings->len; i++)
    if (take_finding(&g_array_index(findings, Finding, i)))
      passes = FALSE;
  /* A failure for which the repairs have found nothing new would come back in every round. */
  for (guint i = 0; passes && i < findings->len; i++) {
    const Finding *finding = &g_array_index(findings, Finding, i);
    if (finding->culprit) {
      finding->culprit->fault = incline_trials_run(self->trials, finding->check, edits);
      passes = FALSE;
    }
  }
  for (guint i = 0; passes && i < findings->len; i++)
    *saving += g_array_index(findings, Finding, i).saving;
  return passes;
}

/* Headers come first, because mending one mends the sources that include it. */
gint64 incline_batch_settle(const InclineBatch *self) {
  gint64 saving = 0;
  while (!run_round(self, add_checks_of_headers, &saving) ||
         !run_round(self, add_checks_of_commands, &saving))
    continue;
  return saving;
}

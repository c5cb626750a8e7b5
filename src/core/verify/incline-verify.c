#include "incline-verify.h"

#include "incline-batch.h"
#include "incline-cuts.h"
#include "incline-parallel.h"
#include "incline-shared-lines.h"
#include "incline-spared.h"

enum {
  /* A build compiles each command once, and a trial takes a little under half as long as that. */
  TRIALS_PER_COMMAND = 4,
  /* A small project gets more, so that every include has its verdict: as many as read so many lines, which
   * takes some seconds, up to a number that is enough for that. */
  LINES_OF_SMALL_PROJECT = 5000000,
  TRIALS_OF_SMALL_PROJECT = 400,
  /* Each batch compiles most of the project again, so each is twice as large as the one before. */
  CUTS_IN_FIRST_BATCH = 16,
  /* About what a cut takes: it is screened, and one in three goes on to concern a few more files. */
  TRIALS_PER_CUT = 3,
  /* However heavy its few files are, a project gets a second batch. */
  LEAST_TRIALS = 2 * CUTS_IN_FIRST_BATCH * TRIALS_PER_CUT,
  /* A move is in the patch if each line that it changes saves at least this part of the total. */
  WORTHWHILE_PART = 500,
};

typedef struct {
  const InclineVerifySetup *setup;
  GCancellable *cancellable;
  const InclineCodebase *codebase;
  InclineTrials *trials;
  const InclineCuts *cuts;
  GArray *accepted; /* InclineEdit: the patch */
  guint8 *is_taken; /* per edge: it has a verdict, is left alone, or is in the present batch */
  GMutex lock;
  InclineVerdicts *verdicts; /* under the lock; copied before it is told */
} Search;

static guint count_allowed_trials(const Search *self) {
  guint n_commands = self->codebase->graph->n_compilations;
  guint64 lines_per_trial = MAX(self->cuts->total / n_commands, 1);
  guint if_small = (guint)MIN(LINES_OF_SMALL_PROJECT / lines_per_trial, TRIALS_OF_SMALL_PROJECT);
  return MAX(MAX(if_small, LEAST_TRIALS), TRIALS_PER_COMMAND * n_commands);
}

static void tell(const Search *self) {
  if (self->setup->tell) {
    g_autoptr(InclineVerdicts) so_far = incline_verdicts_new(self->setup->graph, self->verdicts);
    self->setup->tell(so_far, self->setup->data);
  }
}

/* What is not tried. */

static const char *explain_line(const InclineSourceFile *file, InclineEdgeDirective directive) {
  if (!incline_source_file_line_is_include(file, directive.line, directive.spelling))
    return _("It is no plain #include on a line of its own");
  return incline_source_file_keeps_line(file, directive.line) ? _("An IWYU pragma says to keep it") : NULL;
}

static const char *explain_leaving_alone(const Search *self, guint cut) {
  const InclineCodebase *codebase = self->codebase;
  const InclineEdge *edge = &codebase->graph->edges[cut];
  const InclineSourceFile *file = codebase->files[edge->from], *included = codebase->files[edge->to];
  if (file && g_hash_table_contains(codebase->read_by_failed, file->path))
    return _("A command that may read its file fails before any cut");
  if (codebase->is_shared[edge->from])
    return _("Its file is also compiled under another name");
  if (!incline_codebase_may_edit(codebase, edge->from))
    return _("Its file is generated, vendored or outside the project");
  if (!self->setup->chosen && incline_spared_why(codebase->graph, cut) == INCLINE_SPARED_OWN_HEADER)
    return _("It is the source’s own header");
  if (incline_source_file_only_forwards(file))
    return _("Its file only forwards other headers");
  if (included && incline_source_file_is_always_kept(included))
    return _("An IWYU pragma says to keep it");
  const char *reason = NULL;
  for (guint i = 0; !reason && i < incline_edge_count_directives(edge); i++)
    reason = explain_line(file, incline_edge_get_directive(edge, i));
  return reason;
}

/* Returns the attempt to make it, unless the cut is taken already or is to be left alone. */
static InclineAttempt *take_cut(Search *self, guint cut) {
  if (self->is_taken[cut])
    return NULL;
  self->is_taken[cut] = TRUE;
  const char *reason = explain_leaving_alone(self, cut);
  if (reason)
    incline_verdicts_set(self->verdicts, cut, (InclineVerdict){.reason = g_strdup(reason)});
  return reason ? NULL : incline_attempt_new(self->codebase->graph, cut);
}

/* Names that standard headers often get from each other, by the header that the standard gives them to. */
static const struct {
  const char *header, *pattern;
} borrowed_names[] = {
    {"algorithm", "\\bstd::(min|max|copy|copy_n|copy_backward|fill|fill_n|equal|mismatch|find|find_if|"
                  "lower_bound|lexicographical_compare|iter_swap)\\b"},
    {"functional", "\\bstd::(function|less|greater|ref|cref)\\b"},
    {"memory", "\\bstd::(unique_ptr|make_unique|shared_ptr|make_shared|weak_ptr|addressof)\\b"},
    {"stdexcept", "\\bstd::(runtime_error|logic_error|invalid_argument|out_of_range|length_error)\\b"},
    {"tuple", "\\bstd::(tie|make_tuple|forward_as_tuple)\\b"},
};

/* Another standard header may happen to bring <mutex> in, but a file that names std::mutex should include it.
 */
static gboolean names_its_header(const InclineSourceFile *file, const InclineNode *header) {
  if (header->type != INCLINE_NODE_OUTSIDE)
    return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS(borrowed_names); i++)
    if (g_str_equal(header->name, borrowed_names[i].header) &&
        incline_span_matches(file->text, borrowed_names[i].pattern))
      return TRUE;
  return incline_source_file_mentions(file, header->name);
}

/* Why a cut that has passed its screening is not made all the same, or NULL. */
static const char *explain_keeping(const Search *self, guint cut) {
  const InclineEdge *edge = &self->codebase->graph->edges[cut];
  const InclineSourceFile *file = self->codebase->files[edge->from];
  if (names_its_header(file, &self->codebase->graph->nodes[edge->to]))
    return _("Its file names what it declares, although another header brings it in too");
  for (guint i = 0; i < incline_edge_count_directives(edge); i++)
    if (incline_source_file_line_is_alternative(file, incline_edge_get_directive(edge, i).line))
      return _("It is one of several alternatives that an #if chooses from");
  return NULL;
}

/* Verdicts. */

static void record_kept(Search *self, guint cut, const char *reason) {
  incline_verdicts_set(self->verdicts, cut, (InclineVerdict){.reason = g_strdup(reason)});
}

static void record_fault(Search *self, const InclineAttempt *attempt) {
  const InclineOutcome *fault = attempt->fault;
  gboolean is_needed =
      fault->kind == INCLINE_OUTCOME_DIAGNOSTIC || fault->kind == INCLINE_OUTCOME_OTHER_MEANING;
  GPtrArray *notices = self->verdicts->notices;
  if (g_cancellable_is_cancelled(self->cancellable))
    return;
  incline_verdicts_set(self->verdicts, attempt->cut,
                       (InclineVerdict){.kind = is_needed ? INCLINE_VERDICT_NEEDED : INCLINE_VERDICT_NONE,
                                        .reason = g_strdup(fault->reason)});
  if (fault->kind == INCLINE_OUTCOME_NO_PROOF &&
      !g_ptr_array_find_with_equal_func(notices, fault->reason, g_str_equal, NULL))
    g_ptr_array_add(notices, g_strdup(fault->reason));
}

static GArray *list_additions(const GArray *edits) {
  GArray *additions = incline_edits_new(NULL);
  for (guint i = 0; i < edits->len; i++) {
    const InclineEdit *edit = &g_array_index(edits, InclineEdit, i);
    if (incline_edit_adds(edit) && !incline_edits_add_include(additions, edit->file, edit->target))
      g_array_append_val(additions, *edit);
  }
  return additions;
}

static void record_attempt(Search *self, const InclineAttempt *attempt, gboolean is_in_patch) {
  if (attempt->fault) {
    record_fault(self, attempt);
    return;
  }
  GArray *additions = list_additions(attempt->edits);
  InclineVerdictKind kind = additions->len > 0 ? INCLINE_VERDICT_MOVABLE : INCLINE_VERDICT_REMOVABLE;
  incline_verdicts_set(self->verdicts, attempt->cut,
                       (InclineVerdict){.kind = kind, .additions = additions, .is_in_patch = is_in_patch});
  if (is_in_patch)
    g_array_append_val(self->verdicts->cuts, attempt->cut);
}

static InclinePatchPart forecast_part_of_patch(const Search *self, guint cut) {
  g_autoptr(GArray) own = incline_edits_new(NULL);
  g_autoptr(GArray) others = incline_edits_new(NULL);
  for (guint i = 0; i < self->accepted->len; i++) {
    const InclineEdit *edit = &g_array_index(self->accepted, InclineEdit, i);
    g_array_append_vals(edit->cut == cut ? own : others, edit, 1);
  }
  InclineGain gain = incline_codebase_forecast_gain(self->codebase, others, own);
  return (InclinePatchPart){(guint64)MAX(gain.lines, 0), gain.n_sources};
}

static void record_patch(Search *self, gint64 saving) {
  const InclineCodebase *codebase = self->codebase;
  GString *diff = g_string_new(NULL);
  for (guint node = 0; node < codebase->graph->n_nodes; node++) {
    g_autoptr(GArray) edits = incline_edits_of_file(self->accepted, node);
    if (edits->len > 0)
      incline_edits_append_diff(diff, edits, codebase->files[node],
                                incline_tree_shorten(codebase->sources->tree, codebase->files[node]->path));
  }
  InclineVerdicts *verdicts = self->verdicts;
  g_bytes_unref(verdicts->patch);
  verdicts->patch = g_string_free_to_bytes(diff);
  g_array_unref(verdicts->additions);
  verdicts->additions = list_additions(self->accepted);
  verdicts->saves = (guint64)MAX(saving, 0);
  g_array_set_size(verdicts->parts, verdicts->cuts->len);
  for (guint i = 0; i < verdicts->cuts->len; i++)
    g_array_index(verdicts->parts, InclinePatchPart, i) =
        forecast_part_of_patch(self, g_array_index(verdicts->cuts, guint, i));
}

/* Batches. */

typedef struct {
  Search *search;
  const InclineBatch *batch;
} Screening;

static void screen_attempt(guint index, gpointer data) {
  const Screening *screening = data;
  InclineAttempt *attempt = screening->batch->attempts->pdata[index];
  incline_batch_screen(screening->batch, attempt);
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&screening->search->lock);
  if (attempt->fault)
    record_fault(screening->search, attempt);
  tell(screening->search);
}

static gint64 forecast_own_saving(const Search *self, const InclineBatch *batch,
                                  const InclineAttempt *attempt) {
  g_autoptr(GArray) others = incline_batch_list_edits(batch, attempt);
  return incline_codebase_forecast_gain(self->codebase, others, attempt->edits).lines;
}

static gboolean is_worthwhile(const Search *self, const InclineBatch *batch, const InclineAttempt *attempt) {
  g_autoptr(GArray) additions = list_additions(attempt->edits);
  if (self->setup->chosen || attempt->fault)
    return TRUE;
  gint64 least_saving =
      additions->len > 0 ? (gint64)(self->cuts->total * attempt->edits->len / WORTHWHILE_PART) : 0;
  return forecast_own_saving(self, batch, attempt) > least_saving;
}

/* Takes the last attempt that passes but is not worth its lines out of the batch. Returns whether there was
 * one. */
static gboolean drop_idle_attempt(Search *self, const InclineBatch *batch) {
  for (guint i = batch->attempts->len; i > 0; i--)
    if (!is_worthwhile(self, batch, batch->attempts->pdata[i - 1])) {
      record_attempt(self, batch->attempts->pdata[i - 1], FALSE);
      g_ptr_array_remove_index(batch->attempts, i - 1);
      return TRUE;
    }
  return FALSE;
}

/* Takes out those that have passed the screening but should not be made, or not yet: a cut that saves nothing
 * after the earlier ones waits until it is known whether those really go. */
static void weed_attempts(Search *self, const InclineBatch *batch) {
  g_autoptr(GArray) edits = incline_edits_new(self->accepted);
  for (guint i = 0; i < batch->attempts->len;) {
    const InclineAttempt *attempt = batch->attempts->pdata[i];
    gboolean follows_others = edits->len > self->accepted->len;
    const char *reason_to_keep = explain_keeping(self, attempt->cut);
    if (attempt->fault) {
      i++;
    } else if (reason_to_keep) {
      record_kept(self, attempt->cut, reason_to_keep);
      g_ptr_array_remove_index(batch->attempts, i);
    } else if (follows_others &&
               incline_codebase_forecast_gain(self->codebase, edits, attempt->edits).lines <= 0) {
      self->is_taken[attempt->cut] = FALSE;
      g_ptr_array_remove_index(batch->attempts, i);
    } else {
      g_array_append_vals(edits, attempt->edits->data, attempt->edits->len);
      i++;
    }
  }
}

static void add_to_patch(Search *self, GPtrArray *attempts) {
  InclineBatch batch = {self->codebase, self->trials, self->accepted, attempts};
  incline_parallel_for(attempts->len, screen_attempt, &(Screening){self, &batch});
  if (!self->setup->chosen)
    weed_attempts(self, &batch);
  gint64 saving = incline_batch_settle(&batch);
  while (!g_cancellable_is_cancelled(self->cancellable) && drop_idle_attempt(self, &batch))
    saving = incline_batch_settle(&batch);
  if (g_cancellable_is_cancelled(self->cancellable))
    return;
  for (guint i = 0; i < attempts->len; i++)
    record_attempt(self, attempts->pdata[i], !((InclineAttempt *)attempts->pdata[i])->fault);
  GArray *accepted = incline_batch_list_edits(&batch, NULL);
  g_array_unref(self->accepted);
  self->accepted = accepted;
  record_patch(self, saving);
  tell(self);
}

static GPtrArray *new_attempts(void) {
  return g_ptr_array_new_with_free_func((GDestroyNotify)incline_attempt_free);
}

/* Those that save most once the patch's cuts are made. The ranking knows nothing of what the patch adds, so
 * each is asked again. */
static GPtrArray *take_best_cuts(Search *self, guint count) {
  const InclineGraph *graph = self->codebase->graph;
  g_autoptr(GArray) gone = incline_shared_lines_list_all_gone(graph, self->verdicts->cuts);
  g_autoptr(InclineMask) mask = incline_mask_new(graph, gone, INCLINE_TRUST_USUAL);
  g_autoptr(InclineCuts) cuts = incline_cuts_new(graph, mask, NULL, NULL);
  GPtrArray *attempts = new_attempts();
  for (guint i = 0; i < cuts->ranked->len && attempts->len < count; i++) {
    InclineAttempt *attempt = take_cut(self, g_array_index(cuts->ranked, guint, i));
    if (attempt && incline_codebase_forecast_gain(self->codebase, self->accepted, attempt->edits).lines > 0) {
      g_ptr_array_add(attempts, attempt);
    } else if (attempt) {
      self->is_taken[attempt->cut] = FALSE;
      incline_attempt_free(attempt);
    }
  }
  return attempts;
}

/* The patch has taken away all that this cut would, so it is tried on the files as they are. Takes `attempt`.
 */
static void judge_alone(Search *self, InclineAttempt *attempt) {
  g_autoptr(GArray) no_edits = incline_edits_new(NULL);
  g_autoptr(GPtrArray) attempts = new_attempts();
  g_ptr_array_add(attempts, attempt);
  InclineBatch batch = {self->codebase, self->trials, no_edits, attempts};
  incline_batch_screen(&batch, attempt);
  const char *reason_to_keep = explain_keeping(self, attempt->cut);
  if (!attempt->fault && reason_to_keep) {
    record_kept(self, attempt->cut, reason_to_keep);
  } else {
    incline_batch_settle(&batch);
    if (!g_cancellable_is_cancelled(self->cancellable))
      record_attempt(self, attempt, FALSE);
  }
  tell(self);
}

static guint count_affordable_cuts(const Search *self) {
  guint allowed = count_allowed_trials(self), used = incline_trials_count(self->trials);
  return g_cancellable_is_cancelled(self->cancellable) || used > allowed ? 0
                                                                         : (allowed - used) / TRIALS_PER_CUT;
}

static void try_best_cuts(Search *self) {
  for (guint size = CUTS_IN_FIRST_BATCH; count_affordable_cuts(self) >= CUTS_IN_FIRST_BATCH;
       size = MIN(size * 2, G_MAXUINT16)) {
    g_autoptr(GPtrArray) attempts = take_best_cuts(self, MIN(size, count_affordable_cuts(self)));
    if (attempts->len == 0)
      break;
    add_to_patch(self, attempts);
  }
  const GArray *ranked = self->cuts->ranked;
  for (guint i = 0; i < ranked->len && count_affordable_cuts(self) >= CUTS_IN_FIRST_BATCH; i++) {
    InclineAttempt *attempt = take_cut(self, g_array_index(ranked, guint, i));
    if (attempt)
      judge_alone(self, attempt);
  }
}

static void try_chosen_cuts(Search *self) {
  g_autoptr(GPtrArray) attempts = new_attempts();
  for (guint i = 0; i < self->setup->chosen->len; i++) {
    InclineAttempt *attempt = take_cut(self, g_array_index(self->setup->chosen, guint, i));
    if (attempt)
      g_ptr_array_add(attempts, attempt);
  }
  add_to_patch(self, attempts);
}

static void report_excluded_commands(const InclineSources *sources, InclineVerdicts *verdicts) {
  guint n_present = 0;
  for (guint i = 0; i < sources->file_of_command->len; i++)
    n_present += g_array_index(sources->file_of_command, guint, i) != INCLINE_NONE;
  guint count = n_present - sources->measured_commands->len;
  if (count > 0)
    g_ptr_array_add(
        verdicts->notices,
        g_strdup_printf(ngettext("%u command of an excluded file was not tried, so the patch may break it.",
                                 "%u commands of excluded files were not tried, so the patch may break them.",
                                 count),
                        count));
}

InclineVerdicts *incline_verify(const InclineVerifySetup *setup, GCancellable *cancellable, GError **error) {
  if (setup->graph->n_compilations == 0) {
    g_set_error_literal(error, INCLINE_ERROR, INCLINE_ERROR_NOT_A_PROJECT,
                        _("No command has succeeded, so no cut can be tried"));
    return NULL;
  }
  g_autoptr(InclineCuts) cuts = incline_cuts_new(setup->graph, NULL, NULL, NULL);
  g_autoptr(InclineCodebase) codebase = incline_codebase_new(setup->graph);
  g_autoptr(InclineTrials) trials = incline_trials_new(codebase, setup->progress, cancellable, error);
  if (!trials)
    return NULL;
  g_autofree guint8 *is_taken = g_new0(guint8, setup->graph->n_edges + 1);
  Search self = {.setup = setup,
                 .cancellable = cancellable,
                 .codebase = codebase,
                 .trials = trials,
                 .cuts = cuts,
                 .accepted = incline_edits_new(NULL),
                 .is_taken = is_taken,
                 .verdicts = incline_verdicts_new(setup->graph, NULL)};
  self.verdicts->total = cuts->total;
  report_excluded_commands(codebase->sources, self.verdicts);
  if (setup->progress)
    g_atomic_int_set(&setup->progress->total, (int)count_allowed_trials(&self));
  g_mutex_init(&self.lock);
  if (setup->chosen)
    try_chosen_cuts(&self);
  else
    try_best_cuts(&self);
  g_mutex_clear(&self.lock);
  g_array_unref(self.accepted);
  return self.verdicts;
}

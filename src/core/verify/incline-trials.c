#include "incline-trials.h"

#include "incline-assembly.h"
#include "incline-compiler-output.h"
#include "incline-preprocessed.h"

/* What the compiler made of a check. */
typedef struct {
  char *failure;             /* or NULL */
  gboolean was_stopped;      /* the failure is not the compiler's own word, as after a time limit */
  GPtrArray *diagnostics;    /* InclineDiagnostic */
  InclineAssembly *assembly; /* of a command that has not failed; else NULL */
} Compiled;

/* The options with which a command is run. Without optimising, the compiler takes about a third of the time,
 * and without sanitizers its code is easier to compare. */
typedef enum { PLAIN_OPTIONS, OWN_OPTIONS } Options;

/* A check without any edit. */
typedef struct {
  GMutex lock; /* held while the rest is filled in */
  Compiled compiled;
  InclinePreprocessed *preprocessed; /* of a command whose preprocessor has not failed; else NULL */
  Options options;                   /* with which it was compiled, and its trials are */
} Baseline;

struct InclineTrials {
  const InclineCodebase *codebase;
  InclineProgress *progress;
  GCancellable *cancellable;
  InclinePrivateCopy *copy;
  InclineTextStore *texts;
  GMutex lock;           /* of the tables, whose keys are hashes */
  GHashTable *baselines; /* check → Baseline */
  GHashTable *outcomes;  /* check and edits → InclineOutcome */
  GHashTable *passed;    /* a set: check and preprocessed text */
  GPtrArray *left_alone; /* InclineOutcome; under the lock too */
};

static void compiled_clear(Compiled *self) {
  g_clear_pointer(&self->failure, g_free);
  g_clear_pointer(&self->diagnostics, g_ptr_array_unref);
  g_clear_pointer(&self->assembly, incline_assembly_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Compiled, compiled_clear)

static void baseline_free(gpointer data) {
  Baseline *self = data;
  g_mutex_clear(&self->lock);
  compiled_clear(&self->compiled);
  g_clear_pointer(&self->preprocessed, incline_preprocessed_free);
  g_free(self);
}

static InclineOutcome *outcome_new(void) {
  InclineOutcome *self = g_new0(InclineOutcome, 1);
  self->places = g_array_new(FALSE, FALSE, sizeof(InclineFileLine));
  return self;
}

static void outcome_free(gpointer data) {
  InclineOutcome *self = data;
  g_free(self->reason);
  g_free(self->hints);
  g_free(self->word);
  g_array_unref(self->places);
  g_free(self);
}

InclineTrials *incline_trials_new(const InclineCodebase *codebase, InclineProgress *progress,
                                  GCancellable *cancellable, GError **error) {
  InclinePrivateCopy *copy = incline_private_copy_new(codebase, error);
  if (!copy)
    return NULL;
  InclineTrials *self = g_new(InclineTrials, 1);
  *self =
      (InclineTrials){.codebase = codebase,
                      .progress = progress,
                      .cancellable = cancellable,
                      .copy = copy,
                      .texts = incline_text_store_new(),
                      .baselines = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, baseline_free),
                      .outcomes = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, outcome_free),
                      .passed = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
                      .left_alone = g_ptr_array_new_with_free_func(outcome_free)};
  g_mutex_init(&self->lock);
  return self;
}

void incline_trials_free(InclineTrials *self) {
  g_hash_table_unref(self->baselines);
  g_hash_table_unref(self->outcomes);
  g_hash_table_unref(self->passed);
  g_ptr_array_unref(self->left_alone);
  incline_text_store_free(self->texts);
  incline_private_copy_free(self->copy);
  g_mutex_clear(&self->lock);
  g_free(self);
}

static guint64 make_key(InclineCheck check, guint64 hash) {
  return incline_hash_add_number(
      incline_hash_add_number(incline_hash_add_number(0, check.compilation), check.file), hash);
}

static gpointer look_up(InclineTrials *self, GHashTable *table, guint64 key) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
  return g_hash_table_lookup(table, &key);
}

/* Returns what the table has for the key now, which is another's if that was first. */
static gpointer remember(InclineTrials *self, GHashTable *table, guint64 key, gpointer value) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
  if (!g_hash_table_contains(table, &key))
    g_hash_table_insert(table, g_memdup2(&key, sizeof key), value);
  return g_hash_table_lookup(table, &key);
}

guint incline_trials_count(InclineTrials *self) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
  return g_hash_table_size(self->outcomes);
}

/* Running the compiler. */

/* Two runs must not differ by the time of day. The values have the usual form, since code may index them. */
#define FIXED_TIME                                                                                           \
  "-Wno-builtin-macro-redefined", "-D__TIME__=\"00:00:00\"", "-D__DATE__=\"Jan  1 2000\"",                   \
      "-D__TIMESTAMP__=\"Sat Jan  1 00:00:00 2000\""

static GStrv end_task(GStrvBuilder *words, Options options) {
  g_strv_builder_add_many(words, FIXED_TIME, NULL);
  if (options == PLAIN_OPTIONS)
    g_strv_builder_add_many(words, "-O0", "-fno-sanitize=all", NULL);
  return g_strv_builder_end(words);
}

static InclinePreprocessed *preprocess(InclineTrials *self, InclineCheck check, const GArray *edits,
                                       Options options) {
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  g_strv_builder_add_many(words, "-w", "-E", "-dD", "-dI", NULL);
  g_auto(GStrv) task = end_task(words, options);
  g_autoptr(GByteArray) text = g_byte_array_new();
  g_autoptr(GError) error = NULL;
  g_free(incline_private_copy_run(self->copy, check, edits, (const char *const *)task, text,
                                  self->cancellable, &error));
  return error ? NULL : incline_preprocessed_new(text, self->texts, self->copy, check);
}

static const InclineDiagnostic *find_error(const GPtrArray *diagnostics) {
  for (guint i = 0; i < diagnostics->len; i++)
    if (((const InclineDiagnostic *)diagnostics->pdata[i])->is_error)
      return diagnostics->pdata[i];
  return NULL;
}

static Compiled compile(InclineTrials *self, InclineCheck check, const GArray *edits, Options options) {
  gboolean is_header = incline_check_is_of_header(self->codebase, check);
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  g_strv_builder_add_many(words, "-Wno-error", "-fmax-errors=1", "-g0", NULL);
  if (is_header)
    g_strv_builder_add(words, "-fsyntax-only");
  else
    g_strv_builder_add_many(words, "-fno-lto", "-S", "-o", "-", NULL);
  g_auto(GStrv) task = end_task(words, options);
  g_autoptr(GByteArray) text = g_byte_array_new();
  g_autoptr(GError) error = NULL;
  g_autofree char *messages = incline_private_copy_run(self->copy, check, edits, (const char *const *)task,
                                                       text, self->cancellable, &error);
  Compiled compiled = {.diagnostics = incline_diagnostics_parse(messages, self->codebase, self->copy, check)};
  const InclineDiagnostic *first_error = find_error(compiled.diagnostics);
  compiled.was_stopped = error && error->domain != G_SPAWN_EXIT_ERROR;
  if (error && !compiled.was_stopped)
    compiled.failure =
        first_error ? g_strdup(first_error->text) : incline_compiler_output_find_error(messages);
  if (error && !compiled.failure)
    compiled.failure = g_strdup(error->message);
  if (!error && !is_header)
    compiled.assembly = incline_assembly_new((const char *)text->data, text->len);
  return compiled;
}

/* Plain options would hide what stands under "#ifdef __OPTIMIZE__" or the like from the compiler. */
static gboolean reads_alike_with_plain_options(InclineTrials *self, InclineCheck check,
                                               const InclinePreprocessed *own) {
  g_autoptr(InclinePreprocessed) plain = preprocess(self, check, NULL, PLAIN_OPTIONS);
  return plain && incline_preprocessed_has_same_active_lines(own, plain);
}

static void fill_baseline(InclineTrials *self, InclineCheck check, Baseline *baseline) {
  if (incline_check_is_of_header(self->codebase, check)) {
    baseline->compiled = compile(self, check, NULL, OWN_OPTIONS);
    return;
  }
  baseline->preprocessed = preprocess(self, check, NULL, OWN_OPTIONS);
  gboolean may_be_plain =
      baseline->preprocessed && reads_alike_with_plain_options(self, check, baseline->preprocessed);
  if (may_be_plain)
    baseline->compiled = compile(self, check, NULL, PLAIN_OPTIONS);
  /* Some code, such as that of Linux, is valid only once the optimiser has folded it. */
  if (!may_be_plain || baseline->compiled.failure) {
    compiled_clear(&baseline->compiled);
    baseline->options = OWN_OPTIONS;
    baseline->compiled = compile(self, check, NULL, OWN_OPTIONS);
  }
  if (baseline->compiled.failure)
    return;
  if (!baseline->preprocessed)
    baseline->compiled.failure = g_strdup(_("Its preprocessor failed"));
  else if (baseline->preprocessed->uncopied != INCLINE_NONE)
    /* Translators: %s is a file. */
    baseline->compiled.failure = g_strdup_printf(
        _("It finds %s by a path that leads out of the private copy"),
        incline_node_get_reference(&self->codebase->graph->nodes[baseline->preprocessed->uncopied]));
  else
    remember(self, self->passed, make_key(check, baseline->preprocessed->hash), self);
}

static const Baseline *get_baseline(InclineTrials *self, InclineCheck check) {
  Baseline *fresh = g_new0(Baseline, 1);
  g_mutex_init(&fresh->lock);
  Baseline *baseline = remember(self, self->baselines, make_key(check, 0), fresh);
  if (baseline != fresh)
    baseline_free(fresh);
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&baseline->lock);
  if (!baseline->compiled.diagnostics)
    fill_baseline(self, check, baseline);
  return baseline;
}

/* Judging. Each of these fills in the outcome if it finds a fault, and returns whether it has. */

/* Takes `reason`. */
static gboolean set_fault(InclineOutcome *outcome, InclineOutcomeKind kind, char *reason) {
  outcome->kind = kind;
  outcome->reason = reason;
  return TRUE;
}

static gboolean is_same_diagnostic(gconstpointer a, gconstpointer b) {
  return g_str_equal(((const InclineDiagnostic *)a)->text, ((const InclineDiagnostic *)b)->text);
}

static gboolean find_new_diagnostic(InclineOutcome *outcome, const Compiled *before, const Compiled *after) {
  if (after->was_stopped)
    return set_fault(outcome, INCLINE_OUTCOME_NO_PROOF, g_strdup(after->failure));
  const InclineDiagnostic *found = find_error(after->diagnostics);
  for (guint i = 0; !found && i < after->diagnostics->len; i++)
    if (!g_ptr_array_find_with_equal_func(before->diagnostics, after->diagnostics->pdata[i],
                                          is_same_diagnostic, NULL))
      found = after->diagnostics->pdata[i];
  if (!found)
    return after->failure && set_fault(outcome, INCLINE_OUTCOME_DIAGNOSTIC, g_strdup(after->failure));
  outcome->hints = g_strdup(found->full);
  outcome->word = g_strdup(found->word);
  g_array_append_vals(outcome->places, found->places->data, found->places->len);
  return set_fault(outcome, INCLINE_OUTCOME_DIAGNOSTIC, g_strdup(found->text));
}

static const char *name_place(const InclineTrials *self, InclineTextPlace place) {
  return place.node == INCLINE_NONE ? place.path
                                    : incline_node_get_reference(&self->codebase->graph->nodes[place.node]);
}

static gboolean find_other_text(const InclineTrials *self, InclineOutcome *outcome, const GArray *edits,
                                const InclinePreprocessed *before, const InclinePreprocessed *after) {
  InclineTextPlace place = incline_preprocessed_find_change(before, after, edits);
  /* Translators: a file and a line in it. */
  return place.path && set_fault(outcome, INCLINE_OUTCOME_OTHER_MEANING,
                                 g_strdup_printf(_("%s:%u: this line would mean something else"),
                                                 name_place(self, place), place.line));
}

static gboolean find_other_code(const InclineTrials *self, InclineOutcome *outcome, InclineCheck check,
                                const InclineAssembly *before, const InclineAssembly *after) {
  const char *symbol = incline_assembly_find_difference(before, after);
  const char *source = incline_node_get_reference(&self->codebase->graph->nodes[check.file]);
  /* Translators: a source file, and the name of a function or a variable. */
  return symbol && set_fault(outcome, INCLINE_OUTCOME_OTHER_MEANING,
                             g_strdup_printf(_("%s: it would compile to other code for %s"), source, symbol));
}

static gboolean find_unchecked_word(const InclineTrials *self, InclineOutcome *outcome, InclineCheck check,
                                    const GArray *edits, const InclinePreprocessed *before,
                                    const InclinePreprocessed *after) {
  InclineTextPlace place =
      incline_preprocessed_find_unchecked_word(before, after, self->codebase, check, edits, &outcome->word);
  if (!place.path)
    return FALSE;
  g_array_append_val(outcome->places, ((InclineFileLine){place.node, place.line}));
  /* Translators: a file, a line in it, and a name that is used there. */
  return set_fault(outcome, INCLINE_OUTCOME_UNCHECKED_WORD,
                   g_strdup_printf(_("%s:%u: an inactive branch or a macro may need it for “%s”"),
                                   name_place(self, place), place.line, outcome->word));
}

static gboolean find_lost_setting(const InclineTrials *self, InclineOutcome *outcome,
                                  const InclinePreprocessed *before, const InclinePreprocessed *after) {
  InclineTextPlace place = incline_preprocessed_find_lost_setting(before, after, self->codebase);
  /* Translators: a file and a line in it. */
  return place.path &&
         set_fault(outcome, INCLINE_OUTCOME_LEFT_ALONE,
                   g_strdup_printf(_("%s:%u: another platform’s system headers may need this setting"),
                                   name_place(self, place), place.line));
}

/* Only compiling a header on its own shows that it keeps what it uses. One that never did could come to
 * depend on what its includers happen to get from this system's other headers. */
static gboolean find_borrowing_header(InclineTrials *self, InclineOutcome *outcome, const GArray *edits,
                                      const InclinePreprocessed *before) {
  const InclineCodebase *codebase = self->codebase;
  for (guint i = 0; i < edits->len; i++) {
    const InclineEdit *edit = &g_array_index(edits, InclineEdit, i);
    const InclineEdge *cut = &codebase->graph->edges[edit->cut];
    if (incline_edit_adds(edit) || !incline_graph_is_outside(codebase->graph, cut->to))
      continue;
    InclineCheck alone = incline_codebase_choose_check(codebase, cut->from);
    if (incline_check_is_of_header(codebase, alone) &&
        incline_preprocessed_uses_name_of_include(before, codebase, cut) &&
        get_baseline(self, alone)->compiled.failure)
      return set_fault(
          outcome, INCLINE_OUTCOME_LEFT_ALONE,
          g_strdup(_("Its file names what it declares, although another header brings it in too")));
  }
  return FALSE;
}

static void try_command(InclineTrials *self, InclineCheck check, const GArray *edits,
                        InclineOutcome *outcome) {
  const Baseline *baseline = get_baseline(self, check);
  if (baseline->compiled.failure) {
    const char *source = incline_node_get_reference(&self->codebase->graph->nodes[check.file]);
    /* Translators: a source file, and the compiler's message. */
    set_fault(outcome, INCLINE_OUTCOME_NO_PROOF,
              g_strdup_printf(_("The command for %s fails before any cut: %s"), source,
                              baseline->compiled.failure));
    return;
  }
  const InclinePreprocessed *before = baseline->preprocessed;
  g_autoptr(InclinePreprocessed) after = preprocess(self, check, edits, OWN_OPTIONS);
  g_auto(Compiled) compiled = {0};
  if (!after || !look_up(self, self->passed, make_key(check, after->hash))) {
    compiled = compile(self, check, edits, baseline->options);
    if (find_new_diagnostic(outcome, &baseline->compiled, &compiled))
      return;
  }
  if (!after) {
    set_fault(outcome, INCLINE_OUTCOME_NO_PROOF, g_strdup(_("Its preprocessor failed")));
    return;
  }
  if (find_other_text(self, outcome, edits, before, after) ||
      (compiled.assembly &&
       find_other_code(self, outcome, check, baseline->compiled.assembly, compiled.assembly)))
    return;
  remember(self, self->passed, make_key(check, after->hash), self);
  if (!find_lost_setting(self, outcome, before, after) &&
      !find_borrowing_header(self, outcome, edits, before) &&
      !find_unchecked_word(self, outcome, check, edits, before, after))
    outcome->saving = (gint64)before->lines - (gint64)after->lines;
}

/* Most headers pass without a word, and then it does not matter how they did before. */
static void try_header(InclineTrials *self, InclineCheck check, const GArray *edits,
                       InclineOutcome *outcome) {
  g_auto(Compiled) compiled = compile(self, check, edits, OWN_OPTIONS);
  if (!compiled.failure && compiled.diagnostics->len == 0)
    return;
  const Compiled *before = &get_baseline(self, check)->compiled;
  if (!before->failure || before->was_stopped)
    find_new_diagnostic(outcome, before, &compiled);
}

/* A batch is finished even if it takes more trials than were planned, and the bar must not be full before. */
static void count_progress(InclineTrials *self) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
  int done = (int)g_hash_table_size(self->outcomes), planned = g_atomic_int_get(&self->progress->total);
  g_atomic_int_set(&self->progress->total, MAX(planned, done + 1));
  g_atomic_int_set(&self->progress->done, done);
}

const InclineOutcome *incline_trials_run(InclineTrials *self, InclineCheck check, const GArray *edits) {
  guint64 key = make_key(check, incline_codebase_forecast(self->codebase, check, edits).edits_hash);
  InclineOutcome *known = look_up(self, self->outcomes, key);
  if (known)
    return known;
  InclineOutcome *outcome = outcome_new();
  if (incline_check_is_of_header(self->codebase, check))
    try_header(self, check, edits, outcome);
  else
    try_command(self, check, edits, outcome);
  known = remember(self, self->outcomes, key, outcome);
  if (known != outcome)
    outcome_free(outcome);
  if (self->progress)
    count_progress(self);
  return known;
}

const InclineOutcome *incline_trials_leave_alone(InclineTrials *self, char *reason) {
  InclineOutcome *outcome = outcome_new();
  set_fault(outcome, INCLINE_OUTCOME_LEFT_ALONE, reason);
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
  g_ptr_array_add(self->left_alone, outcome);
  return outcome;
}

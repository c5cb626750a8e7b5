#include "incline-slow-answers.h"

#include "incline-job.h"

/* The cuts take at worst one walk over all edges for each node. So many steps take about a millisecond. */
enum { MOST_STEPS_AT_ONCE = 200000 };

typedef struct {
  InclineDocument *project_or_map, *document;
  guint include;
  InclineProgress *progress; /* a reference-counted box, or NULL */
} Question;

struct InclineSlowAnswers {
  InclineAnswerArrived *arrived;
  gpointer owner;
  Question question;
  InclineCuts *cuts;
  GArray *files_only_through, *only_through;
  GCancellable *cuts_job, *only_through_job;
  gboolean cuts_were_cancelled; /* by the user */
};

static void question_clear(Question *question) {
  g_clear_pointer(&question->project_or_map, incline_document_unref);
  g_clear_pointer(&question->document, incline_document_unref);
  g_clear_pointer(&question->progress, g_atomic_rc_box_release);
}

static void question_free(gpointer question) {
  question_clear(question);
  g_free(question);
}

static Question *question_copy(const Question *question) {
  Question *copy = g_new(Question, 1);
  *copy = (Question){.project_or_map = incline_document_ref(question->project_or_map),
                     .document = incline_document_ref(question->document),
                     .include = question->include,
                     .progress = question->progress ? g_atomic_rc_box_acquire(question->progress) : NULL};
  return copy;
}

gboolean incline_slow_answers_are_quick(const InclineGraph *graph) {
  return (guint64)graph->n_nodes * graph->n_edges <= MOST_STEPS_AT_ONCE;
}

/* The cuts. */

static InclineCuts *find_cuts(const Question *question, GCancellable *cancellable) {
  const InclineAnalysis *analysis = question->project_or_map->analysis;
  return incline_cuts_new(analysis->graph, analysis->mask, question->progress, cancellable);
}

static void find_cuts_in_thread(GTask *task, gpointer source, gpointer question, GCancellable *cancellable) {
  g_task_return_pointer(task, find_cuts(question, cancellable), (GDestroyNotify)incline_cuts_unref);
}

static void end_cuts_job(InclineSlowAnswers *self) {
  if (self->cuts_job)
    g_signal_handlers_disconnect_by_data(self->cuts_job, self);
  incline_job_cancel(&self->cuts_job);
  g_clear_pointer(&self->question.progress, g_atomic_rc_box_release);
}

/* Only the user gets here, since end_cuts_job() disconnects before it cancels. */
static void on_cuts_cancelled(InclineSlowAnswers *self) {
  end_cuts_job(self);
  self->cuts_were_cancelled = TRUE;
  self->arrived(self->owner, INCLINE_ANSWER_CUTS);
}

static void on_cuts_found(GObject *source, GAsyncResult *result, gpointer data) {
  InclineCuts *cuts = g_task_propagate_pointer(G_TASK(result), NULL);
  if (!cuts)
    return;
  InclineSlowAnswers *self = data;
  end_cuts_job(self);
  self->cuts = cuts;
  self->arrived(self->owner, INCLINE_ANSWER_CUTS);
}

static void ask_for_cuts(InclineSlowAnswers *self) {
  end_cuts_job(self);
  g_clear_pointer(&self->cuts, incline_cuts_unref);
  self->cuts_were_cancelled = FALSE;
  if (!incline_kind_is_about_files(self->question.project_or_map->graph->kind))
    return;
  if (incline_slow_answers_are_quick(self->question.project_or_map->graph)) {
    self->cuts = find_cuts(&self->question, NULL);
    return;
  }
  self->question.progress = g_atomic_rc_box_new0(InclineProgress);
  incline_job_run(&self->cuts_job, find_cuts_in_thread, question_copy(&self->question), question_free,
                  on_cuts_found, self);
  g_signal_connect_swapped(self->cuts_job, "cancelled", G_CALLBACK(on_cuts_cancelled), self);
}

void incline_slow_answers_retry_cuts(InclineSlowAnswers *self) {
  if (self->cuts_were_cancelled)
    ask_for_cuts(self);
}

GCancellable *incline_slow_answers_get_cuts_job(const InclineSlowAnswers *self) {
  return self->cuts_job;
}

/* What comes in only through an include. */

static GArray *list_only_through(const Question *question) {
  const InclineAnalysis *analysis = question->project_or_map->analysis;
  return incline_cuts_list_only_through(analysis->graph, analysis->mask, question->include);
}

/* Takes `files`. */
static void set_only_through(InclineSlowAnswers *self, GArray *files) {
  const InclineGraph *graph = self->question.project_or_map->graph;
  const InclineDocument *document = self->question.document;
  GArray *nodes = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < files->len; i++) {
    guint node = g_array_index(files, guint, i);
    if (graph != document->graph)
      node = incline_document_find_twin(document, &graph->nodes[node]);
    if (node != INCLINE_NONE)
      g_array_append_val(nodes, node);
  }
  self->files_only_through = files;
  self->only_through = nodes;
}

static void list_in_thread(GTask *task, gpointer source, gpointer question, GCancellable *cancellable) {
  g_task_return_pointer(task, list_only_through(question), (GDestroyNotify)g_array_unref);
}

static void on_listed(GObject *source, GAsyncResult *result, gpointer data) {
  GArray *files = g_task_propagate_pointer(G_TASK(result), NULL);
  if (!files)
    return;
  InclineSlowAnswers *self = data;
  g_clear_object(&self->only_through_job);
  set_only_through(self, files);
  self->arrived(self->owner, INCLINE_ANSWER_ONLY_THROUGH);
}

static void ask_for_only_through(InclineSlowAnswers *self) {
  const Question *question = &self->question;
  const InclineAnalysis *analysis = question->project_or_map->analysis;
  incline_job_cancel(&self->only_through_job);
  g_clear_pointer(&self->files_only_through, g_array_unref);
  g_clear_pointer(&self->only_through, g_array_unref);
  if (question->include == INCLINE_NONE || !incline_kind_is_about_files(analysis->graph->kind))
    return;
  /* Nothing comes through an include that is struck out, and that is quickly seen. */
  if (incline_slow_answers_are_quick(analysis->graph) ||
      incline_mask_removes(analysis->mask, question->include))
    set_only_through(self, list_only_through(question));
  else
    incline_job_run(&self->only_through_job, list_in_thread, question_copy(question), question_free,
                    on_listed, self);
}

void incline_slow_answers_ask(InclineSlowAnswers *self, InclineDocument *project_or_map, guint include,
                              InclineDocument *document) {
  g_return_if_fail(self && project_or_map && document);
  Question *question = &self->question;
  gboolean counts_anew = project_or_map != question->project_or_map;
  if (!counts_anew && include == question->include && document == question->document)
    return;
  incline_document_set(&question->project_or_map, project_or_map);
  incline_document_set(&question->document, document);
  question->include = include;
  ask_for_only_through(self);
  if (counts_anew)
    ask_for_cuts(self);
}

InclineCuts *incline_slow_answers_get_cuts(const InclineSlowAnswers *self) {
  return self->cuts;
}

InclineProgress *incline_slow_answers_get_progress(const InclineSlowAnswers *self) {
  return self->question.progress;
}

GArray *incline_slow_answers_get_files_only_through(const InclineSlowAnswers *self) {
  return self->files_only_through;
}

GArray *incline_slow_answers_get_only_through(const InclineSlowAnswers *self) {
  return self->only_through;
}

gboolean incline_slow_answers_are_awaited(const InclineSlowAnswers *self) {
  return self->cuts_job || self->only_through_job;
}

InclineSlowAnswers *incline_slow_answers_new(InclineAnswerArrived *arrived, gpointer owner) {
  g_return_val_if_fail(arrived, NULL);
  InclineSlowAnswers *self = g_new(InclineSlowAnswers, 1);
  *self = (InclineSlowAnswers){.arrived = arrived, .owner = owner};
  return self;
}

void incline_slow_answers_free(InclineSlowAnswers *self) {
  end_cuts_job(self);
  incline_job_cancel(&self->only_through_job);
  question_clear(&self->question);
  g_clear_pointer(&self->cuts, incline_cuts_unref);
  g_clear_pointer(&self->files_only_through, g_array_unref);
  g_clear_pointer(&self->only_through, g_array_unref);
  g_free(self);
}

#include "incline-accountant.h"

#include "incline-job.h"

struct _InclineAccountant {
  GObject parent;
  InclineViewState *state; /* observed */
  const InclineShown *shown;
  InclineDocument *basis;  /* that the first job is or was for */
  GCancellable *basis_job; /* the saving, and then the cuts */
  GCancellable *edge_job;
};

G_DEFINE_FINAL_TYPE(InclineAccountant, incline_accountant, G_TYPE_OBJECT)

typedef struct {
  InclineDocument *basis, *document;
  guint edge; /* of the basis */
  InclineProgress *progress;
} Question;

static void question_free(gpointer data) {
  Question *question = data;
  incline_document_unref(question->basis);
  incline_document_unref(question->document);
  g_atomic_rc_box_release(question->progress);
  g_free(question);
}

static Question *question_new(const InclineShown *shown, guint edge) {
  Question *question = g_new(Question, 1);
  *question = (Question){.basis = incline_document_ref(shown->basis),
                         .document = incline_document_ref(shown->document),
                         .edge = edge,
                         .progress = g_atomic_rc_box_new0(InclineProgress)};
  return question;
}

static void find_cuts_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  const Question *question = data;
  const InclineAnalysis *analysis = question->basis->analysis;
  g_task_return_pointer(task,
                        incline_cuts_new(analysis->graph, analysis->mask, question->progress, cancellable),
                        (GDestroyNotify)incline_cuts_unref);
}

static void on_cuts_found(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(InclineCuts) cuts = g_task_propagate_pointer(G_TASK(result), NULL);
  if (!cuts)
    return;
  InclineAccountant *self = data;
  g_clear_object(&self->basis_job);
  incline_view_state_set_cuts(self->state, cuts);
}

static void find_cuts(InclineAccountant *self, const InclineSaving *saving) {
  Question *question = question_new(self->shown, INCLINE_NONE);
  incline_view_state_set_saving(self->state, saving, question->progress);
  incline_job_run(&self->basis_job, find_cuts_in_thread, question, question_free, on_cuts_found, self);
}

static void find_saving_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  const InclineAnalysis *analysis = ((const Question *)data)->basis->analysis;
  InclineSaving saving = incline_cost_get_joint_saving(analysis->graph, analysis->mask);
  g_task_return_pointer(task, g_memdup2(&saving, sizeof saving), g_free);
}

static void on_saving_found(GObject *source, GAsyncResult *result, gpointer self) {
  g_autofree InclineSaving *saving = g_task_propagate_pointer(G_TASK(result), NULL);
  if (saving)
    find_cuts(self, saving);
}

static void follow_basis(InclineAccountant *self) {
  incline_document_set(&self->basis, self->shown->basis);
  incline_job_cancel(&self->basis_job);
  if (incline_mask_removes_any(self->basis->analysis->mask))
    incline_job_run(&self->basis_job, find_saving_in_thread, question_new(self->shown, INCLINE_NONE),
                    question_free, on_saving_found, self);
  else if (incline_kind_is_about_files(self->basis->graph->kind))
    find_cuts(self, NULL);
}

static void list_files_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  const Question *question = data;
  const InclineGraph *graph = question->basis->graph;
  g_autoptr(GArray) files =
      incline_cuts_list_only_through(graph, question->basis->analysis->mask, question->edge);
  GArray *nodes = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < files->len; i++) {
    guint node = g_array_index(files, guint, i);
    if (graph != question->document->graph)
      node = incline_document_find_twin(question->document, &graph->nodes[node]);
    if (node != INCLINE_NONE)
      g_array_append_val(nodes, node);
  }
  g_task_return_pointer(task, nodes, (GDestroyNotify)g_array_unref);
}

static void on_files_listed(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(GArray) nodes = g_task_propagate_pointer(G_TASK(result), NULL);
  if (!nodes)
    return;
  InclineAccountant *self = data;
  g_clear_object(&self->edge_job);
  incline_view_state_set_only_through(self->state, nodes);
}

static void follow_edge(InclineAccountant *self) {
  guint edge = incline_shown_find_edge_in_basis(self->shown, self->shown->selected_edge);
  incline_job_cancel(&self->edge_job);
  if (edge != INCLINE_NONE && incline_kind_is_about_files(self->shown->basis->graph->kind))
    incline_job_run(&self->edge_job, list_files_in_thread, question_new(self->shown, edge), question_free,
                    on_files_listed, self);
}

static void on_state_changed(InclineAccountant *self, InclineChange changes) {
  if (self->shown->basis != self->basis)
    follow_basis(self);
  if (self->basis && changes & INCLINE_CHANGE_HIGHLIGHT && !self->shown->only_through)
    follow_edge(self);
}

gboolean incline_accountant_is_busy(InclineAccountant *self) {
  return self->basis_job || self->edge_job;
}

static void incline_accountant_finalize(GObject *object) {
  InclineAccountant *self = INCLINE_ACCOUNTANT(object);
  incline_job_cancel(&self->basis_job);
  incline_job_cancel(&self->edge_job);
  g_clear_pointer(&self->basis, incline_document_unref);
  G_OBJECT_CLASS(incline_accountant_parent_class)->finalize(object);
}

static void incline_accountant_class_init(InclineAccountantClass *class) {
  G_OBJECT_CLASS(class)->finalize = incline_accountant_finalize;
}

static void incline_accountant_init(InclineAccountant *self) {
}

InclineAccountant *incline_accountant_new(InclineViewState *state) {
  g_return_val_if_fail(INCLINE_IS_VIEW_STATE(state), NULL);
  InclineAccountant *self = g_object_new(INCLINE_TYPE_ACCOUNTANT, NULL);
  self->state = state;
  self->shown = incline_view_state_observe(state, G_CALLBACK(on_state_changed), self);
  return self;
}

#include "incline-verifier.h"

#include "incline-describe-numbers.h"
#include "incline-describe-verdicts.h"
#include "incline-go.h"
#include "incline-job.h"
#include "incline-patch.h"
#include "incline-shared-lines.h"
#include "incline-text.h"
#include "incline-verify.h"
#include "incline-what-if-requests.h"

/* Verdicts may come by the hundred in a second, and each showing fills the table anew. */
enum { SHOWING_INTERVAL_MS = 150 };

/* Shared with the thread, and reference-counted. */
typedef struct {
  InclineGraph *graph;
  GArray *chosen;            /* or NULL */
  InclineVerdicts *earlier;  /* of the same graph, or NULL */
  InclineProgress *progress; /* a reference-counted box */
  GCancellable *stop;        /* unlike the job's own, this leaves a result */
  GMutex lock;
  InclineVerdicts *unshown; /* under the lock; or NULL */
} Run;

struct _InclineVerifier {
  GObject parent;
  InclineNavigator *navigator;
  InclineViewState *state;   /* the navigator's */
  const InclineShown *shown; /* the state's */
  InclineVerifyScope scope;
  InclineGraph *before_measuring; /* the project's graph while a new one is awaited; or NULL */
  Run *run;                       /* or NULL */
  GCancellable *job;
  guint timer;
};

G_DEFINE_FINAL_TYPE(InclineVerifier, incline_verifier, G_TYPE_OBJECT)

static guint changed_signal, finished_signal;

/* In the thread. */

static void run_clear(gpointer data) {
  Run *run = data;
  incline_graph_unref(run->graph);
  g_clear_pointer(&run->chosen, g_array_unref);
  g_clear_pointer(&run->earlier, incline_verdicts_unref);
  g_clear_pointer(&run->unshown, incline_verdicts_unref);
  g_atomic_rc_box_release(run->progress);
  g_object_unref(run->stop);
  g_mutex_clear(&run->lock);
}

static void run_unref(gpointer run) {
  g_atomic_rc_box_release_full(run, run_clear);
}

static void keep_for_showing(InclineVerdicts *so_far, gpointer data) {
  Run *run = data;
  incline_verdicts_fill_in(so_far, run->earlier);
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&run->lock);
  g_clear_pointer(&run->unshown, incline_verdicts_unref);
  run->unshown = incline_verdicts_ref(so_far);
}

static void verify_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  Run *run = data;
  InclineVerifySetup setup = {.graph = run->graph,
                              .chosen = run->chosen,
                              .progress = run->progress,
                              .tell = keep_for_showing,
                              .data = run};
  GError *error = NULL;
  InclineVerdicts *verdicts = incline_verify(&setup, run->stop, &error);
  if (verdicts)
    incline_verdicts_fill_in(verdicts, run->earlier);
  incline_job_return(task, verdicts, (GDestroyNotify)incline_verdicts_unref, error);
}

/* In the main loop. */

static InclineGraph *get_graph(InclineVerifier *self) {
  return self->shown->project ? incline_document_get_graph_as_read(self->shown->project) : NULL;
}

static gboolean show_new_verdicts(gpointer data) {
  InclineVerifier *self = data;
  g_mutex_lock(&self->run->lock);
  g_autoptr(InclineVerdicts) verdicts = g_steal_pointer(&self->run->unshown);
  g_mutex_unlock(&self->run->lock);
  if (verdicts)
    incline_view_state_set_verdicts(self->state, verdicts);
  return G_SOURCE_CONTINUE;
}

static void end_run(InclineVerifier *self) {
  if (self->run)
    g_cancellable_cancel(self->run->stop);
  incline_job_cancel(&self->job);
  g_clear_handle_id(&self->timer, g_source_remove);
  g_clear_pointer(&self->run, run_unref);
}

static char *describe_result(const Run *run, const InclineVerdicts *verdicts) {
  GString *text = g_string_new(NULL);
  guint n_lost = run->chosen ? run->chosen->len - verdicts->cuts->len : 0;
  gboolean was_stopped = g_cancellable_is_cancelled(run->stop);
  /* If no include of a what-if has passed, it stays as it is, and its bar says so. */
  if (verdicts->cuts->len == 0 && !run->chosen && !was_stopped) {
    g_autofree char *nothing = incline_describe_patch(verdicts);
    incline_text_add_sentence(text, nothing);
  } else if (verdicts->cuts->len > 0 && n_lost > 0 && !was_stopped) {
    g_autofree char *lost = incline_describe_count(
        ngettext("%s include of your what-if did not pass, and is back in. Undo shows it again.",
                 "%s includes of your what-if did not pass, and are back in. Undo shows them again.", n_lost),
        n_lost);
    incline_text_add_sentence(text, lost);
  }
  for (guint i = 0; i < verdicts->notices->len; i++)
    incline_text_add_notice(text, verdicts->notices->pdata[i]);
  return g_string_free(text, FALSE);
}

static void on_verified(GObject *source, GAsyncResult *result, gpointer data) {
  if (g_application_get_default())
    g_application_release(g_application_get_default());
  if (g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result))))
    return;
  g_autoptr(GError) error = NULL;
  g_autoptr(InclineVerdicts) verdicts = g_task_propagate_pointer(G_TASK(result), &error);
  g_autoptr(InclineVerifier) self = g_object_ref(data);
  g_autofree char *text = verdicts ? describe_result(self->run, verdicts) : NULL;
  end_run(self);
  if (verdicts)
    incline_view_state_set_verdicts(self->state, verdicts);
  else if (!incline_job_was_cancelled(error))
    incline_view_state_report(self->state, error->message);
  if (verdicts && verdicts->cuts->len > 0) {
    g_autoptr(GArray) added = incline_patch_list_added(verdicts);
    incline_what_if_request_replace(self->navigator, verdicts->cuts, added);
  }
  g_signal_emit(self, changed_signal, 0);
  if (text)
    g_signal_emit(self, finished_signal, 0, text);
}

/* As edges of the graph as it was read. */
static GArray *list_struck_out(InclineVerifier *self) {
  const InclineDocument *project = self->shown->project;
  const InclineMask *mask = project->analysis->mask;
  g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; mask && i < mask->removed->len; i++) {
    const InclineEdge *struck = &project->graph->edges[g_array_index(mask->removed, guint, i)];
    guint edge = incline_graph_find_edge(get_graph(self), struck->from, struck->to);
    g_array_append_val(edges, edge);
  }
  return incline_shared_lines_list_cuts(get_graph(self), edges);
}

static void start_run(InclineVerifier *self) {
  InclineVerdicts *earlier = self->shown->verdicts;
  self->run = g_atomic_rc_box_new(Run);
  *self->run = (Run){.graph = incline_graph_ref(get_graph(self)),
                     .chosen = self->scope == INCLINE_VERIFY_WHAT_IF ? list_struck_out(self) : NULL,
                     .earlier = earlier ? incline_verdicts_ref(earlier) : NULL,
                     .progress = g_atomic_rc_box_new0(InclineProgress),
                     .stop = g_cancellable_new()};
  g_mutex_init(&self->run->lock);
  if (g_application_get_default())
    g_application_hold(g_application_get_default());
  incline_job_run(&self->job, verify_in_thread, g_atomic_rc_box_acquire(self->run), run_unref, on_verified,
                  self);
  self->timer = g_timeout_add(SHOWING_INTERVAL_MS, show_new_verdicts, self);
}

/* Measuring that has failed or was cancelled leaves the graph as it was. */
static void start_once_measured(InclineVerifier *self) {
  if (!self->before_measuring || incline_navigator_is_loading(self->navigator))
    return;
  g_autoptr(InclineGraph) before = g_steal_pointer(&self->before_measuring);
  const InclineGraph *graph = get_graph(self);
  if (graph && graph != before && graph->origins & INCLINE_ORIGIN_COMPILER)
    start_run(self);
  g_signal_emit(self, changed_signal, 0);
}

static void on_state_changed(InclineVerifier *self, InclineChange changes) {
  if (changes & INCLINE_CHANGE_PROJECT && self->run && self->run->graph != get_graph(self)) {
    end_run(self);
    g_signal_emit(self, changed_signal, 0);
    g_signal_emit(self, finished_signal, 0, _("Verifying has stopped, because the project has changed."));
  }
  start_once_measured(self);
}

static gboolean is_measured_by(InclineVerifier *self, const char *const *programs) {
  const InclineReading *reading = incline_navigator_get_reading(self->navigator, INCLINE_OPEN_PROJECT);
  return reading->options.allowed_programs && g_strv_equal(reading->options.allowed_programs, programs) &&
         !incline_navigator_is_outdated(self->navigator) && !incline_navigator_is_loading(self->navigator);
}

void incline_verifier_start(InclineVerifier *self, InclineVerifyScope scope, const char *const *programs) {
  g_return_if_fail(INCLINE_IS_VERIFIER(self) && programs);
  if (incline_verifier_is_busy(self) || !self->shown->project)
    return;
  self->scope = scope;
  if (is_measured_by(self, programs)) {
    start_run(self);
  } else {
    incline_go_with_compiler(self->navigator, programs);
    self->before_measuring = incline_graph_ref(get_graph(self));
  }
  g_signal_emit(self, changed_signal, 0);
}

gboolean incline_verifier_is_busy(InclineVerifier *self) {
  return self->run || self->before_measuring;
}

InclineWait incline_verifier_get_wait(InclineVerifier *self) {
  if (!self->run || g_cancellable_is_cancelled(self->run->stop))
    return (InclineWait){0};
  return (InclineWait){_("Trying cuts with the compiler…"), self->run->progress, self->run->stop};
}

static void incline_verifier_finalize(GObject *object) {
  InclineVerifier *self = INCLINE_VERIFIER(object);
  end_run(self);
  g_clear_pointer(&self->before_measuring, incline_graph_unref);
  g_object_unref(self->navigator);
  G_OBJECT_CLASS(incline_verifier_parent_class)->finalize(object);
}

static void incline_verifier_class_init(InclineVerifierClass *class) {
  GType type = G_TYPE_FROM_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = incline_verifier_finalize;
  changed_signal = g_signal_new("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  finished_signal =
      g_signal_new("finished", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void incline_verifier_init(InclineVerifier *self) {
}

InclineVerifier *incline_verifier_new(InclineNavigator *navigator) {
  g_return_val_if_fail(INCLINE_IS_NAVIGATOR(navigator), NULL);
  InclineVerifier *self = g_object_new(INCLINE_TYPE_VERIFIER, NULL);
  self->navigator = g_object_ref(navigator);
  self->state = incline_navigator_get_state(navigator);
  self->shown = incline_view_state_observe(self->state, G_CALLBACK(on_state_changed), self);
  g_signal_connect_object(navigator, "changed", G_CALLBACK(start_once_measured), self, G_CONNECT_SWAPPED);
  return self;
}

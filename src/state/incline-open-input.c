#include "incline-open-input.h"

#include "incline-html-folder.h"
#include "incline-job.h"
#include "incline-site.h"
#include "incline-tree-reader.h"
#include "incline-watcher.h"
#include "incline-what-if.h"

/* A map that takes longer than this is first shown with what is quickly known of it. */
enum { PATIENCE_MS = 60 };

/* Files that are being rewritten may be missing or incomplete for a moment. What still is so after this long
 * is taken to stay so. */
enum { SECOND_LOOK_MS = 2000 };

/* Why an input is read. */
typedef enum {
  REASON_FILES_CHANGED,
  REASON_SECOND_LOOK,
  REASON_MEASURED_FILES_CHANGED,
  REASON_ASKED,
} Reason;

/* Whether the user is shown the reading's progress, and may cancel it. */
static gboolean is_awaited(Reason reason) {
  return reason == REASON_ASKED || reason == REASON_MEASURED_FILES_CHANGED;
}

struct _InclineOpenInput {
  GObject parent;
  InclineReading *reading;
  InclineDocument *document;
  InclineWatcher *watcher;

  InclineReadingJob job; /* owns its parts; zero while there is none */
  Reason reason;
  gboolean changed_during_job, is_outdated;
  guint second_look;
  GCancellable *sketch_job; /* for that first picture */
  guint patience;
};

G_DEFINE_FINAL_TYPE(InclineOpenInput, incline_open_input, G_TYPE_OBJECT)

enum { PROP_BUSY = 1, N_PROPERTIES };
static GParamSpec *properties[N_PROPERTIES];
static guint read_signal, failed_signal, outdated_signal;

/* Main thread only. */
static char *prefetched_path;
static GThread *prefetch_thread;

typedef struct {
  InclineReading *reading;
  Reason reason;
  InclineGraph *project;     /* may be NULL */
  InclineDocument *previous; /* likewise */
  InclineProgress *progress;
  GThread *prefetch; /* returns the document, or NULL */
} Request;

static void request_free(gpointer data) {
  Request *request = data;
  incline_reading_free(request->reading);
  g_clear_pointer(&request->project, incline_graph_unref);
  g_clear_pointer(&request->previous, incline_document_unref);
  g_atomic_rc_box_release(request->progress);
  g_free(request);
}

static InclineDocument *make_document(InclineGraph *graph, const InclineDocument *earlier) {
  InclineDocument *document = incline_document_new(graph, earlier);
  document->stored_what_if = incline_what_if_read_stored(graph);
  return document;
}

static gpointer run_prefetch(gpointer data) {
  enum { SMALL_MAP = 300 };
  g_autofree char *path = data;
  g_autoptr(InclineGraph) graph =
      incline_input_is_project(path) ? NULL : incline_input_open(path, NULL, NULL, NULL, NULL);
  InclineDocument *document = graph ? make_document(graph, NULL) : NULL;
  /* The labels of a small map can be ready by the time that the window is. */
  for (guint node = 0; document && document->scene && graph->n_nodes <= SMALL_MAP && node < graph->n_nodes;
       node++)
    incline_scene_get_label(document->scene, node);
  return document;
}

void incline_open_input_prefetch(const char *path) {
  g_return_if_fail(path && !prefetched_path);
  prefetched_path = g_strdup(path);
  prefetch_thread = g_thread_new("prefetch", run_prefetch, g_strdup(path));
}

static GThread *take_prefetch(const InclineReading *reading) {
  if (!prefetched_path || !incline_reading_equal(reading, &(InclineReading){.path = prefetched_path}))
    return NULL;
  g_clear_pointer(&prefetched_path, g_free);
  return g_steal_pointer(&prefetch_thread);
}

/* The site that the input lies in, should it be a map. Nothing is read yet. */
static InclineSite *find_site(const Request *request) {
  if (request->project && request->project->site)
    return incline_site_ref(request->project->site);
  g_autofree char *folder = incline_html_folder_of_file(request->reading->path);
  return incline_site_new(folder);
}

static void read_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  Request *request = data;
  GError *error = NULL;
  /* Freeing thousands of pages takes a while, and this puts it after the result. */
  g_autoptr(InclineSite) site = find_site(request);
  InclineDocument *document = request->prefetch ? g_thread_join(request->prefetch) : NULL;
  if (!document) {
    const InclineReading *reading = request->reading;
    InclineReadOptions options = reading->options;
    options.shortcuts.site = site;
    options.shortcuts.previous = request->previous ? request->previous->graph : NULL;
    options.shortcuts.keeps_listings = request->reason != REASON_ASKED;
    options.by_single_maps = TRUE;
    g_autoptr(InclineGraph) graph =
        reading->newer_path
            ? incline_input_open_other_version(reading->path, reading->newer_path, &options,
                                               request->progress, cancellable, &error)
            : incline_input_open(reading->path, &options, request->progress, cancellable, &error);
    document = graph ? make_document(graph, request->previous) : NULL;
  }
  incline_job_return(task, document, (GDestroyNotify)incline_document_unref, error);
}

static void sketch_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  const InclineReading *reading = data;
  InclineReadOptions options = reading->options;
  options.shortcuts.quick = TRUE;
  g_autoptr(InclineGraph) graph = incline_input_is_project(reading->path)
                                      ? NULL
                                      : incline_input_open(reading->path, &options, NULL, cancellable, NULL);
  g_task_return_pointer(task, graph && graph->is_provisional ? make_document(graph, NULL) : NULL,
                        (GDestroyNotify)incline_document_unref);
}

static void on_sketched(GObject *source, GAsyncResult *result, gpointer data) {
  InclineDocument *document = g_task_propagate_pointer(G_TASK(result), NULL);
  if (!document)
    return;
  g_autoptr(InclineOpenInput) self = g_object_ref(data);
  self->document = document;
  g_signal_emit(self, read_signal, 0);
}

static void on_patience_ended(gpointer data) {
  InclineOpenInput *self = data;
  self->patience = 0;
  incline_job_run(&self->sketch_job, sketch_in_thread, incline_reading_copy(self->job.reading),
                  (GDestroyNotify)incline_reading_free, on_sketched, self);
}

static void end_job(InclineOpenInput *self) {
  if (self->job.cancellable)
    g_signal_handlers_disconnect_by_data(self->job.cancellable, self);
  incline_job_cancel(&self->job.cancellable);
  incline_job_cancel(&self->sketch_job);
  g_clear_handle_id(&self->patience, g_source_remove);
  g_clear_pointer(&self->job.progress, g_atomic_rc_box_release);
  if (self->job.reading)
    incline_reading_free((InclineReading *)g_steal_pointer(&self->job.reading));
  g_clear_handle_id(&self->second_look, g_source_remove);
  self->reason = REASON_FILES_CHANGED;
}

static void become_outdated(InclineOpenInput *self) {
  self->is_outdated = TRUE;
  g_signal_emit(self, outdated_signal, 0);
}

static void on_cancelled(InclineOpenInput *cancelled) {
  g_autoptr(InclineOpenInput) self = g_object_ref(cancelled);
  g_signal_handlers_disconnect_by_data(self->job.cancellable, self);
  g_clear_object(&self->job.cancellable);
  gboolean stays_outdated = self->reason == REASON_MEASURED_FILES_CHANGED;
  end_job(self);
  if (stays_outdated)
    become_outdated(self);
  g_signal_emit(self, failed_signal, 0, NULL);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_BUSY]);
}

/* While Doxygen writes a map it is empty or incomplete, and the old picture is the better one. A source tree
 * counts as damaged for reasons that last, such as a file that cannot be read. */
static gboolean may_be_half_written(const InclineGraph *old, const InclineGraph *fresh) {
  gboolean is_newly_damaged =
      incline_graph_has_gap(fresh, INCLINE_GAP_DAMAGED) && !incline_graph_has_gap(old, INCLINE_GAP_DAMAGED);
  return !incline_graph_is_tree(fresh) &&
         (is_newly_damaged || incline_graph_has_gap(fresh, INCLINE_GAP_EMPTY_FILE));
}

static void take_document(InclineOpenInput *self, InclineDocument *document, const InclineReading *reading) {
  g_clear_pointer(&self->document, incline_document_unref);
  self->document = incline_document_ref(document);
  self->is_outdated = FALSE;
  incline_reading_free(self->reading);
  self->reading = incline_reading_copy(reading);
  incline_watcher_follow(self->watcher, document->analysis->graph);
}

static void on_files_changed(gpointer data);
static void take_second_look(gpointer data);

static void report_failure(InclineOpenInput *self, Reason reason, const GError *error) {
  g_autoptr(GString) text = g_string_new(NULL);
  if (reason != REASON_ASKED)
    g_string_printf(text, "%s ", _("What is on show can no longer be read."));
  g_string_append(text, error->message);
  g_signal_emit(self, failed_signal, 0, text->str);
}

static void on_read(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(GError) error = NULL;
  g_autoptr(InclineDocument) document = g_task_propagate_pointer(G_TASK(result), &error);
  if (incline_job_was_cancelled(error))
    return;
  g_autoptr(InclineOpenInput) self = g_object_ref(data);
  const Request *request = g_task_get_task_data(G_TASK(result));
  Reason reason = self->reason;
  end_job(self);
  if (reason == REASON_FILES_CHANGED &&
      (!document || may_be_half_written(request->previous->graph, document->graph))) {
    self->second_look = g_timeout_add_once(SECOND_LOOK_MS, take_second_look, self);
  } else if (document) {
    take_document(self, document, request->reading);
    g_signal_emit(self, read_signal, 0);
  } else if (reason == REASON_MEASURED_FILES_CHANGED) {
    become_outdated(self);
  } else {
    report_failure(self, reason, error);
  }
  if (is_awaited(reason))
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_BUSY]);
  if (self->changed_during_job)
    on_files_changed(self);
}

static void start_job(InclineOpenInput *self, const InclineReading *reading, InclineDocument *project,
                      Reason reason) {
  Request *request = g_new(Request, 1);
  *request = (Request){.reading = incline_reading_copy(reading),
                       .reason = reason,
                       .project = project ? incline_graph_ref(project->analysis->graph) : NULL,
                       .previous = self->document ? incline_document_ref(self->document) : NULL,
                       .progress = g_atomic_rc_box_new0(InclineProgress),
                       .prefetch = take_prefetch(reading)};
  end_job(self);
  self->reason = reason;
  self->changed_during_job = FALSE;
  self->job.reading = incline_reading_copy(request->reading);
  self->job.progress = g_atomic_rc_box_acquire(request->progress);
  incline_job_run(&self->job.cancellable, read_in_thread, request, request_free, on_read, self);
  g_signal_connect_swapped(self->job.cancellable, "cancelled", G_CALLBACK(on_cancelled), self);
}

static void on_files_changed(gpointer data) {
  InclineOpenInput *self = data;
  self->changed_during_job = self->job.cancellable != NULL;
  if (self->changed_during_job)
    return;
  const InclineReadOptions *options = &self->reading->options;
  if (!options->run_compiler) {
    start_job(self, self->reading, NULL, REASON_FILES_CHANGED);
  } else if (options->allowed_programs) {
    /* The reader runs only the commands that read a changed file, and no program but those allowed. */
    start_job(self, self->reading, NULL, REASON_MEASURED_FILES_CHANGED);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_BUSY]);
  } else {
    become_outdated(self);
  }
}

static void take_second_look(gpointer data) {
  InclineOpenInput *self = data;
  self->second_look = 0;
  start_job(self, self->reading, NULL, REASON_SECOND_LOOK);
}

InclineOpenInput *incline_open_input_new(const InclineReading *reading, InclineDocument *project) {
  g_return_val_if_fail(reading && reading->path, NULL);
  InclineOpenInput *self = g_object_new(INCLINE_TYPE_OPEN_INPUT, NULL);
  self->reading = incline_reading_copy(reading);
  start_job(self, reading, project, REASON_ASKED);
  if (!reading->newer_path)
    self->patience = g_timeout_add_once(PATIENCE_MS, on_patience_ended, self);
  return self;
}

void incline_open_input_reread(InclineOpenInput *self, const InclineReading *reading) {
  g_return_if_fail(INCLINE_IS_OPEN_INPUT(self));
  start_job(self, reading, NULL, REASON_ASKED);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_BUSY]);
}

InclineDocument *incline_open_input_get_document(InclineOpenInput *self) {
  return self->document;
}

const InclineReading *incline_open_input_get_reading(InclineOpenInput *self) {
  return self->reading;
}

gboolean incline_open_input_is_outdated(InclineOpenInput *self) {
  return self->is_outdated;
}

const InclineReadingJob *incline_open_input_get_job(InclineOpenInput *self) {
  return is_awaited(self->reason) ? &self->job : NULL;
}

static void incline_open_input_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  g_value_set_boolean(value, is_awaited(INCLINE_OPEN_INPUT(object)->reason));
}

static void incline_open_input_finalize(GObject *object) {
  InclineOpenInput *self = INCLINE_OPEN_INPUT(object);
  end_job(self);
  incline_watcher_free(self->watcher);
  incline_reading_free(self->reading);
  g_clear_pointer(&self->document, incline_document_unref);
  G_OBJECT_CLASS(incline_open_input_parent_class)->finalize(object);
}

static void incline_open_input_class_init(InclineOpenInputClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GType type = G_TYPE_FROM_CLASS(class);
  object_class->get_property = incline_open_input_get_property;
  object_class->finalize = incline_open_input_finalize;
  properties[PROP_BUSY] =
      g_param_spec_boolean("busy", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties(object_class, N_PROPERTIES, properties);
  read_signal = g_signal_new("read", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  failed_signal =
      g_signal_new("failed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  outdated_signal = g_signal_new("outdated", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void incline_open_input_init(InclineOpenInput *self) {
  self->watcher = incline_watcher_new(on_files_changed, self);
}

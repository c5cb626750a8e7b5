#include "incline-document-loader.h"

#include "incline-job.h"

typedef struct {
  char *path, *docs_folder;
  InclineInputOptions options;
  InclineProgress *progress;
  GThread *prefetch; /* returns the document, or NULL if the load failed */
} Request;

/* Main thread only. */
static char *prefetched_path;
static GThread *prefetch_thread;

static void request_free(gpointer data) {
  Request *request = data;
  g_free(request->path);
  g_free(request->docs_folder);
  g_clear_pointer(&request->options.project, incline_graph_unref);
  g_clear_pointer(&request->progress, g_atomic_rc_box_release);
  g_free(request);
}

static InclineDocument *load_map(const char *path, const InclineInputOptions *options,
                                 GCancellable *cancellable, GError **error) {
  g_autoptr(InclineGraph) graph = incline_input_open(path, options, NULL, cancellable, error);
  return graph ? incline_document_new(graph) : NULL;
}

static gpointer run_prefetch(gpointer data) {
  g_autofree char *path = data;
  InclineDocument *document = load_map(path, NULL, NULL, NULL);
  /* The labels of a small map can be ready by the time that the window is. */
  enum { SMALL_MAP = 300 };
  for (guint node = 0; document && document->graph->n_nodes <= SMALL_MAP && node < document->graph->n_nodes;
       node++)
    incline_scene_get_label(document->scene, node);
  return document;
}

void incline_document_prefetch(const char *path) {
  prefetched_path = g_strdup(path);
  prefetch_thread = g_thread_new("prefetch", run_prefetch, g_strdup(path));
}

static void load_map_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  Request *request = data;
  GError *error = NULL;
  InclineDocument *document = request->prefetch ? g_thread_join(request->prefetch) : NULL;
  document = document ? document : load_map(request->path, &request->options, cancellable, &error);
  incline_job_return(task, document, (GDestroyNotify)incline_document_unref, error);
}

void incline_document_load_map(const char *path, const InclineInputOptions *options, GCancellable **job,
                               GAsyncReadyCallback callback, gpointer data) {
  Request *request = g_new0(Request, 1);
  *request = (Request){g_strdup(path), g_strdup(options->docs_folder), *options};
  request->options.docs_folder = request->docs_folder;
  if (options->project)
    incline_graph_ref(options->project);
  if (g_strcmp0(path, prefetched_path) == 0 && !options->docs_folder && !options->has_direction) {
    request->prefetch = g_steal_pointer(&prefetch_thread);
    g_clear_pointer(&prefetched_path, g_free);
  }
  incline_job_run(job, load_map_in_thread, request, request_free, callback, data);
}

static void load_project_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  Request *request = data;
  GError *error = NULL;
  g_autoptr(InclineGraph) project =
      incline_input_open(request->path, NULL, request->progress, cancellable, &error);
  incline_job_return(task, project ? incline_document_new(project) : NULL,
                     (GDestroyNotify)incline_document_unref, error);
}

void incline_document_load_project(const char *folder, InclineProgress *progress, GCancellable **job,
                                   GAsyncReadyCallback callback, gpointer data) {
  Request *request = g_new0(Request, 1);
  *request = (Request){g_strdup(folder), .progress = g_atomic_rc_box_acquire(progress)};
  incline_job_run(job, load_project_in_thread, request, request_free, callback, data);
}

InclineDocument *incline_document_load_finish(GAsyncResult *result, GError **error) {
  return g_task_propagate_pointer(G_TASK(result), error);
}

#include "incline-document.h"

#include "incline-path.h"

#include <string.h>

static InclineDocument *document_new(InclineGraph *graph) {
  InclineDocument *self = g_atomic_rc_box_new0(InclineDocument);
  self->graph = graph;
  self->analysis = incline_analysis_new(graph);
  self->scene = incline_scene_new(self->analysis);
  self->search = incline_search_new(graph);
  self->node_of_identity = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint node = 0; node < graph->n_nodes; node++)
    incline_index_table_set(self->node_of_identity, incline_node_identify(&graph->nodes[node]), node);
  return self;
}

InclineDocument *incline_document_ref(InclineDocument *document) {
  return g_atomic_rc_box_acquire(document);
}

static void document_clear(gpointer data) {
  InclineDocument *self = data;
  incline_scene_unref(self->scene);
  incline_analysis_unref(self->analysis);
  incline_search_free(self->search);
  g_hash_table_unref(self->node_of_identity);
  g_clear_pointer(&self->project, incline_project_unref);
  g_clear_pointer(&self->ranks, g_array_unref);
  g_clear_pointer(&self->cycles, g_array_unref);
  g_clear_pointer(&self->by_folder, g_array_unref);
}

void incline_document_unref(InclineDocument *document) {
  g_atomic_rc_box_release_full(document, document_clear);
}

guint incline_document_find(const InclineDocument *document, const char *identity) {
  return identity ? incline_index_table_get(document->node_of_identity, identity) : INCLINE_NONE;
}

guint incline_document_find_twin(const InclineDocument *document, const InclineNode *node) {
  g_autofree char *identity = incline_node_identify(node);
  return incline_document_find(document, identity);
}

typedef struct {
  char *path, *docs_folder;
  InclineLoadOptions options;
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
  g_clear_pointer(&request->options.site, incline_site_unref);
  g_clear_pointer(&request->progress, g_atomic_rc_box_release);
  g_free(request);
}

static InclineDocument *load_map(const char *path, const InclineLoadOptions *options,
                                 GCancellable *cancellable, GError **error) {
  g_autoptr(InclineGraph) graph = incline_load_map(path, options, cancellable, error);
  return graph ? document_new(graph) : NULL;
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

static void return_document(GTask *task, InclineDocument *document, GError *error) {
  if (document)
    g_task_return_pointer(task, document, (GDestroyNotify)incline_document_unref);
  else
    g_task_return_error(task, error);
}

static void load_map_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  Request *request = data;
  GError *error = NULL;
  InclineDocument *document = request->prefetch ? g_thread_join(request->prefetch) : NULL;
  document = document ? document : load_map(request->path, &request->options, cancellable, &error);
  return_document(task, document, error);
}

static void start(Request *request, GTaskThreadFunc work, GCancellable *cancellable,
                  GAsyncReadyCallback callback, gpointer data) {
  g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
  g_task_set_task_data(task, request, request_free);
  g_task_run_in_thread(task, work);
}

void incline_document_load_map(const char *path, const InclineLoadOptions *options, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer data) {
  Request *request = g_new0(Request, 1);
  *request = (Request){g_strdup(path), g_strdup(options->docs_folder), *options};
  request->options.docs_folder = request->docs_folder;
  if (options->site)
    incline_site_ref(options->site);
  if (g_strcmp0(path, prefetched_path) == 0 && !options->docs_folder && !options->has_direction) {
    request->prefetch = g_steal_pointer(&prefetch_thread);
    g_clear_pointer(&prefetched_path, g_free);
  }
  start(request, load_map_in_thread, cancellable, callback, data);
}

static int compare_by_folder(gconstpointer left, gconstpointer right, gpointer nodes) {
  const char *a = ((InclineNode *)nodes)[*(const guint *)left].name,
             *b = ((InclineNode *)nodes)[*(const guint *)right].name;
  gsize a_folder = (gsize)(incline_path_base(a) - a), b_folder = (gsize)(incline_path_base(b) - b);
  int order = strncmp(a, b, MIN(a_folder, b_folder));
  order = order ? order : INCLINE_COMPARE(a_folder, b_folder);
  return order ? order : g_ascii_strcasecmp(a + a_folder, b + b_folder);
}

static void load_project_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  Request *request = data;
  GError *error = NULL;
  InclineProject *project = incline_project_load(request->path, request->progress, cancellable, &error);
  InclineDocument *self = project ? document_new(project->graph) : NULL;
  if (self) {
    self->project = project;
    self->ranks = incline_ranks_new(self->graph, self->analysis->components);
    self->cycles = incline_cycles_new(self->graph, self->analysis->components);
    self->by_folder = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint node = 0; node < self->graph->n_nodes; node++)
      if (self->graph->nodes[node].key && self->graph->nodes[node].name)
        g_array_append_val(self->by_folder, node);
    g_array_sort_with_data(self->by_folder, compare_by_folder, (gpointer)self->graph->nodes);
  }
  return_document(task, self, error);
}

void incline_document_load_project(const char *folder, InclineProgress *progress, GCancellable *cancellable,
                                   GAsyncReadyCallback callback, gpointer data) {
  Request *request = g_new0(Request, 1);
  *request = (Request){g_strdup(folder), .progress = g_atomic_rc_box_acquire(progress)};
  start(request, load_project_in_thread, cancellable, callback, data);
}

InclineDocument *incline_document_load_finish(GAsyncResult *result, GError **error) {
  return g_task_propagate_pointer(G_TASK(result), error);
}

/* The navigator's ways beyond one map: the project's index, and other files' maps. */
#include "incline-navigator-private.h"

#include "incline-companions.h"
#include "incline-job.h"
#include "incline-look-up.h"
#include "incline-words.h"

/* Doxygen writes its index pages last but for the graphs. */
enum { PROJECT_QUIET_MS = 1500 };

void incline_navigator_close_project(InclineNavigator *self) {
  g_clear_pointer(&self->project_watcher, incline_watcher_free);
  g_clear_pointer(&self->project_folder, g_free);
  incline_view_state_set_project(self->state, NULL);
}

static void on_project_changed(gpointer self) {
  incline_navigator_reindex(self);
}

static void open_first_file(InclineNavigator *self, InclineDocument *project) {
  g_autoptr(GError) error = NULL;
  guint node = self->project_select_name ? incline_look_up(project->graph, self->project_select_name, &error)
                                         : INCLINE_NONE;
  for (guint i = 0; node == INCLINE_NONE && i < project->ranks->len; i++)
    if (project->graph->nodes[g_array_index(project->ranks, InclineRank, i).node].key)
      node = g_array_index(project->ranks, InclineRank, i).node;
  incline_navigator_open_own_map(self, project, node == INCLINE_NONE ? 0 : node, INCLINE_OWN_EITHER);
  if (error)
    incline_view_state_report(self->state, error->message);
}

static void end_indexing(InclineNavigator *self) {
  g_signal_emit_by_name(self, "indexing", NULL, NULL);
  if (!self->shown->project)
    g_clear_pointer(&self->project_folder, g_free);
  incline_navigator_announce(self);
}

static void take_project(InclineNavigator *self, InclineDocument *project) {
  const char *folder = project->graph->docs_folder;
  g_free(self->project_folder);
  self->project_folder = g_strdup(folder);
  g_clear_pointer(&self->project_watcher, incline_watcher_free);
  self->project_watcher = incline_watcher_new(folder, "files.", PROJECT_QUIET_MS, on_project_changed, self);
  incline_view_state_set_project(self->state, project);
  const InclineDocument *document = self->shown->document;
  if (!document || !g_str_equal(document->graph->docs_folder, folder) || self->project_select_name)
    open_first_file(self, project);
  else if (document->project)
    incline_navigator_travel(self, self->here, INCLINE_TRIP_RELOAD);
  g_clear_pointer(&self->project_select_name, g_free);
}

static void on_indexed(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(GError) error = NULL;
  g_autoptr(InclineDocument) project = incline_document_load_finish(result, &error);
  if (incline_job_was_cancelled(error))
    return;
  InclineNavigator *self = data;
  g_signal_handlers_disconnect_by_data(self->project_job, self);
  g_clear_object(&self->project_job);
  if (project)
    take_project(self, project);
  else if (!self->reindexing)
    incline_view_state_report(self->state, error->message);
  end_indexing(self);
}

static void start_indexing(InclineNavigator *self, const char *folder, gboolean again) {
  g_autofree char *path = g_strdup(folder);
  InclineProgress *progress = g_atomic_rc_box_new0(InclineProgress);
  incline_document_load_project(path, progress, incline_job_restart(&self->project_job), on_indexed, self);
  g_signal_connect_swapped(self->project_job, "cancelled", G_CALLBACK(end_indexing), self);
  self->reindexing = again;
  if (!self->project_folder)
    self->project_folder = g_steal_pointer(&path);
  g_signal_emit_by_name(self, "indexing", progress, self->project_job);
  g_atomic_rc_box_release(progress);
  incline_navigator_announce(self);
}

void incline_navigator_open_project(InclineNavigator *self, const char *folder, const char *select_name) {
  g_free(self->project_select_name);
  self->project_select_name = g_strdup(select_name);
  start_indexing(self, folder, FALSE);
}

void incline_navigator_reindex(InclineNavigator *self) {
  start_indexing(self, self->shown->project->graph->docs_folder, TRUE);
}

typedef struct {
  InclineDocument *document;
  guint node;
  InclineOwnMap which;
} Search;

static void search_free(gpointer search) {
  incline_document_unref(((Search *)search)->document);
  g_free(search);
}

static void find_map_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  const Search *search = data;
  const InclineGraph *graph = search->document->graph;
  InclineDirection first = search->which == INCLINE_OWN_EITHER ? incline_kind_outward(graph->kind)
                                                               : (InclineDirection)search->which;
  char *path = incline_companions_find_map(graph, search->node, first);
  if (!path && search->which == INCLINE_OWN_EITHER)
    path = incline_companions_find_map(graph, search->node, incline_direction_reverse(first));
  g_task_return_pointer(task, path, g_free);
}

static void on_map_found(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(GError) error = NULL;
  g_autofree char *path = g_task_propagate_pointer(G_TASK(result), &error);
  if (error)
    return;
  InclineNavigator *self = data;
  const Search *search = g_task_get_task_data(G_TASK(result));
  const InclineGraph *graph = search->document->graph;
  g_autofree char *identity = incline_node_identify(&graph->nodes[search->node]);
  g_clear_object(&self->job);
  if (path) {
    incline_navigator_go(self, &(InclinePlace){.map = path});
  } else if (self->shown->project && incline_document_find(self->shown->project, identity) != INCLINE_NONE) {
    incline_navigator_go(self, &(InclinePlace){.selected = identity});
  } else {
    g_autofree char *name = incline_words_name(graph, search->node, FALSE);
    g_autofree char *message = g_strdup_printf(
        _("No such map of %s lies in this folder. Doxygen draws none for a file that has no neighbours or very many."),
        name);
    incline_view_state_report(self->state, message);
    incline_navigator_announce(self);
  }
}

void incline_navigator_open_own_map(InclineNavigator *self, InclineDocument *document, guint node,
                                    InclineOwnMap which) {
  Search *search = g_new(Search, 1);
  *search = (Search){incline_document_ref(document), node, which};
  g_clear_pointer(&self->destination, incline_place_free);
  self->trip = INCLINE_TRIP_NEW;
  g_autoptr(GTask) task = g_task_new(NULL, incline_job_restart(&self->job), on_map_found, self);
  g_task_set_task_data(task, search, search_free);
  g_task_run_in_thread(task, find_map_in_thread);
}

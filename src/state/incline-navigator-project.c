/* How the navigator opens, reads again and closes a project. */
#include "incline-navigator-private.h"

#include "incline-document-loader.h"
#include "incline-job.h"
#include "incline-look-up.h"

/* Doxygen writes its index pages last but for the graphs. */
enum { PROJECT_QUIET_MS = 1500 };

gboolean incline_navigator_has_project(InclineNavigator *self, const char *folder) {
  return self->shown->project && g_str_equal(self->shown->project->graph->docs_folder, folder);
}

static void note_project(InclineNavigator *self) {
  g_free(self->here->project);
  self->here->project = g_strdup(self->shown->project->graph->docs_folder);
}

static void close_project(InclineNavigator *self) {
  g_clear_pointer(&self->project_watcher, incline_watcher_free);
  g_clear_pointer(&self->project_folder, g_free);
  g_clear_pointer(&self->map_behind, incline_place_free);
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
  g_autoptr(InclinePlace) destination = g_steal_pointer(&self->project_destination);
  gboolean is_here = document && g_str_equal(document->graph->docs_folder, folder);
  if (is_here)
    note_project(self);
  if (destination && incline_navigator_has_project(self, destination->project))
    incline_navigator_travel(self, destination, self->project_trip);
  else if (!is_here || self->project_select_name)
    open_first_file(self, project);
  else if (incline_document_is_project(document))
    incline_navigator_travel(self, self->here, INCLINE_TRIP_RELOAD);
  else if (incline_focuser_get_centre(self->focuser) != INCLINE_NONE)
    incline_navigator_focus(self, incline_focuser_get_centre(self->focuser));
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
  incline_document_load_project(path, progress, &self->project_job, on_indexed, self);
  g_signal_connect_swapped(self->project_job, "cancelled", G_CALLBACK(end_indexing), self);
  self->reindexing = again;
  g_clear_object(&self->folder_being_read);
  self->folder_being_read = g_file_new_for_path(path);
  if (!self->project_folder)
    self->project_folder = g_steal_pointer(&path);
  g_signal_emit_by_name(self, "indexing", progress, self->project_job);
  g_atomic_rc_box_release(progress);
  incline_navigator_announce(self);
}

void incline_navigator_open_project(InclineNavigator *self, const char *folder, const char *select_name) {
  g_free(self->project_select_name);
  self->project_select_name = g_strdup(select_name);
  g_clear_pointer(&self->project_destination, incline_place_free);
  start_indexing(self, folder, FALSE);
}

void incline_navigator_match_project(InclineNavigator *self, const InclineDocument *document,
                                     InclineTrip trip) {
  if (incline_navigator_has_project(self, document->graph->docs_folder)) {
    note_project(self);
  } else if (!self->project_job || g_cancellable_is_cancelled(self->project_job)) {
    if (self->shown->project)
      close_project(self);
    if (self->here->project && trip <= INCLINE_TRIP_FORWARD)
      incline_navigator_open_project(self, self->here->project, NULL);
  }
}

void incline_navigator_abandon_other_project(InclineNavigator *self, const char *map) {
  g_autoptr(GFile) file = g_file_new_for_path(map);
  if (self->project_job && !g_file_has_prefix(file, self->folder_being_read))
    g_cancellable_cancel(self->project_job);
}

void incline_navigator_return_to_project(InclineNavigator *self, InclinePlace *place, InclineTrip trip) {
  incline_navigator_open_project(self, place->project, NULL);
  self->project_destination = place;
  self->project_trip = trip;
}

void incline_navigator_reindex(InclineNavigator *self) {
  start_indexing(self, self->shown->project->graph->docs_folder, TRUE);
}

void incline_navigator_show_in_index(InclineNavigator *self, const InclineNode *file,
                                     const InclineNode *from) {
  g_autofree char *selected = incline_node_identify(file);
  g_autofree char *anchor = from ? incline_node_identify(from) : NULL;
  incline_navigator_go(self, &(InclinePlace){.selected = selected, .anchor = anchor});
}

/* The index knows the neighbours that the map has no box for, but none of a map's probable ones. */
void incline_navigator_focus(InclineNavigator *self, guint centre) {
  const InclineShown *shown = self->shown;
  const InclineGraph *graph = shown->document->graph;
  gboolean traces = centre == shown->selected && shown->anchor != INCLINE_NONE && shown->anchor != centre;
  if (shown->project && !incline_document_is_project(shown->document) && incline_graph_is_complete(graph) &&
      incline_document_find_twin(shown->project, &graph->nodes[centre]) != INCLINE_NONE)
    incline_navigator_show_in_index(self, &graph->nodes[centre],
                                    traces ? &graph->nodes[shown->anchor] : NULL);
  else
    incline_focuser_focus_on(self->focuser, centre, (InclineView){0});
}

const InclinePlace *incline_navigator_get_map_behind(InclineNavigator *self) {
  return self->map_behind;
}

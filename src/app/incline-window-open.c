/* Opens the maps and folders that the user names, and notes them among the recent files. */
#include "incline-window-private.h"

#include "incline-input.h"
#include "incline-job.h"
#include "incline-recent.h"

char *incline_window_get_local_path(InclineWindow *self, GFile *file) {
  char *path = g_file_get_path(file);
  if (!path) {
    g_autofree char *name = g_file_get_parse_name(file);
    g_autofree char *message = g_strdup_printf(_("%s: Only files on this computer can be used"), name);
    incline_view_state_report(self->state, message);
  }
  return path;
}

static void is_folder_in_thread(GTask *task, gpointer source, gpointer place, GCancellable *cancellable) {
  g_task_return_boolean(task, incline_input_is_project(((InclinePlace *)place)->map));
}

static void on_kind_known(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(GError) error = NULL;
  gboolean is_folder = g_task_propagate_boolean(G_TASK(result), &error);
  if (error)
    return;
  InclineWindow *self = data;
  const InclinePlace *place = g_task_get_task_data(G_TASK(result));
  g_clear_object(&self->open_job);
  if (is_folder)
    incline_navigator_open_project(self->navigator, place->map, place->select_name);
  else
    incline_navigator_go(self->navigator, place);
}

void incline_window_open(InclineWindow *self, GFile *file, const InclineOpenOptions *options) {
  g_autofree char *path = incline_window_get_local_path(self, file);
  if (!path)
    return;
  InclinePlace place = {path};
  if (options) {
    place.docs_folder = (char *)options->docs_folder;
    place.select_name = (char *)options->select_name;
    place.view = (InclineView){options->fit, .fitted = options->fit};
  }
  g_free(self->opened_path);
  self->opened_path = g_strdup(path);
  self->recent_is_due = TRUE;
  incline_job_run(&self->open_job, is_folder_in_thread, incline_place_copy(&place),
                  (GDestroyNotify)incline_place_free, on_kind_known, self);
}

gboolean incline_window_holds(InclineWindow *self, GFile *file) {
  const char *held = self->open_job ? self->opened_path : incline_navigator_get_path(self->navigator);
  if (!file)
    return !held;
  const char *path = g_file_peek_path(file),
             *project = self->shown->project ? self->shown->project->graph->file : NULL;
  g_autofree char *above_project = project ? g_path_get_dirname(project) : NULL;
  return path &&
         (g_strcmp0(path, held) == 0 || g_strcmp0(path, project) == 0 || g_strcmp0(path, above_project) == 0);
}

static void note_recent(gpointer data) {
  InclineWindow *self = data;
  const InclineDocument *document = self->shown->document, *project = self->shown->project;
  self->recent_source = 0;
  self->recent_is_due = FALSE;
  if (document && !incline_document_is_project(document) &&
      g_str_equal(self->opened_path, document->graph->file))
    incline_recent_add(self->opened_path, FALSE);
  else if (project)
    incline_recent_add(project->graph->file, TRUE);
}

/* The delay keeps reading the list of recent files away from the first picture. */
void incline_window_note_recent_soon(InclineWindow *self) {
  enum { DELAY_MS = 400 };
  if (self->recent_is_due && !self->recent_source)
    self->recent_source = g_timeout_add_once(DELAY_MS, note_recent, self);
}

void incline_window_flush_recent(InclineWindow *self) {
  if (!self->recent_source)
    return;
  g_source_remove(self->recent_source);
  note_recent(self);
}

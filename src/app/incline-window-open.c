/* What comes into a window, and the documentation pages that go out of it. */
#include "incline-window-private.h"

#include "incline-companions.h"
#include "incline-job.h"
#include "incline-words.h"

static const char path_key[] = "incline-path";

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
  g_task_return_boolean(task, g_file_test(((InclinePlace *)place)->map, G_FILE_TEST_IS_DIR));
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
  g_free(self->recent_path);
  self->recent_path = g_strdup(path);
  g_autoptr(GTask) task = g_task_new(NULL, incline_job_restart(&self->open_job), on_kind_known, self);
  g_object_set_data_full(G_OBJECT(self->open_job), path_key, g_strdup(path), g_free);
  g_task_set_task_data(task, incline_place_copy(&place), (GDestroyNotify)incline_place_free);
  g_task_run_in_thread(task, is_folder_in_thread);
}

gboolean incline_window_holds(InclineWindow *self, GFile *file) {
  const char *held = self->open_job ? g_object_get_data(G_OBJECT(self->open_job), path_key)
                                    : incline_navigator_get_path(self->navigator);
  if (!file)
    return !held;
  const char *path = g_file_peek_path(file),
             *project = self->shown->project ? self->shown->project->graph->file : NULL;
  g_autofree char *above_project = project ? g_path_get_dirname(project) : NULL;
  return path &&
         (g_strcmp0(path, held) == 0 || g_strcmp0(path, project) == 0 || g_strcmp0(path, above_project) == 0);
}

typedef struct {
  InclineDocument *document;
  guint node;
} PageRequest;

static void page_request_free(gpointer request) {
  incline_document_unref(((PageRequest *)request)->document);
  g_free(request);
}

static void find_page_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  const PageRequest *request = data;
  g_task_return_pointer(task, incline_companions_find_page(request->document->graph, request->node), g_free);
}

static void on_page_launched(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(InclineViewState) state = data;
  g_autoptr(GError) error = NULL;
  if (!gtk_show_uri_full_finish(GTK_WINDOW(source), result, &error) && !incline_job_was_cancelled(error))
    incline_view_state_report(state, error->message);
}

static void on_page_found(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(GError) error = NULL;
  g_autofree char *path = g_task_propagate_pointer(G_TASK(result), &error);
  if (error)
    return;
  InclineWindow *self = data;
  const PageRequest *request = g_task_get_task_data(G_TASK(result));
  g_autofree char *uri = path ? g_filename_to_uri(path, NULL, NULL) : NULL;
  if (uri) {
    gtk_show_uri_full(GTK_WINDOW(self), uri, GDK_CURRENT_TIME, self->page_job, on_page_launched,
                      g_object_ref(self->state));
    return;
  }
  g_autofree char *name = incline_words_name(request->document->graph, request->node, FALSE);
  g_autofree char *message = g_strdup_printf(_("No page for %s lies in the documentation folder."), name);
  incline_view_state_report(self->state, message);
}

void incline_window_open_documentation(InclineWindow *self) {
  PageRequest *request = g_new(PageRequest, 1);
  *request = (PageRequest){incline_document_ref(self->shown->document), self->shown->selected};
  g_autoptr(GTask) task = g_task_new(NULL, incline_job_restart(&self->page_job), on_page_found, self);
  g_task_set_task_data(task, request, page_request_free);
  g_task_run_in_thread(task, find_page_in_thread);
}

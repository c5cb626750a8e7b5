/* Opens a file's documentation page in the user's browser. */
#include "incline-window-private.h"

#include "incline-companions.h"
#include "incline-describe.h"
#include "incline-job.h"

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
  g_autofree char *name = incline_describe_name(request->document->graph, request->node, FALSE);
  g_autofree char *message = g_strdup_printf(_("No page for %s lies in the documentation folder."), name);
  incline_view_state_report(self->state, message);
}

void incline_window_open_documentation(InclineWindow *self) {
  PageRequest *request = g_new(PageRequest, 1);
  *request = (PageRequest){incline_document_ref(self->shown->document), self->shown->selected};
  incline_job_run(&self->page_job, find_page_in_thread, request, page_request_free, on_page_found, self);
}

#include "incline-launcher.h"

#include "incline-companions.h"
#include "incline-describe.h"
#include "incline-editor.h"
#include "incline-job.h"

struct InclineLauncher {
  GtkWindow *window;
  InclineViewState *state;
  GSettings *settings;
  GCancellable *job;
};

InclineLauncher *incline_launcher_new(GtkWindow *window, InclineViewState *state, GSettings *settings) {
  g_return_val_if_fail(GTK_IS_WINDOW(window) && INCLINE_IS_VIEW_STATE(state) && G_IS_SETTINGS(settings),
                       NULL);
  InclineLauncher *self = g_new(InclineLauncher, 1);
  *self = (InclineLauncher){.window = window, .state = state, .settings = settings};
  return self;
}

void incline_launcher_free(InclineLauncher *self) {
  incline_job_cancel(&self->job);
  g_free(self);
}

typedef struct {
  InclineGraph *graph;
  guint node, line;
  gboolean wants_listing;
  char *editor_command; /* or NULL */
} Request;

static void request_free(gpointer data) {
  Request *request = data;
  incline_graph_unref(request->graph);
  g_free(request->editor_command);
  g_free(request);
}

static void find_uri_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  const Request *request = data;
  g_autofree char *path = request->wants_listing
                              ? incline_companions_find_listing(request->graph, request->node)
                              : incline_companions_find_page(request->graph, request->node);
  g_autofree char *uri = path ? g_filename_to_uri(path, NULL, NULL) : NULL;
  g_task_return_pointer(task,
                        uri && request->line > 0 ? g_strdup_printf("%s#l%05u", uri, request->line)
                                                 : g_steal_pointer(&uri),
                        g_free);
}

static void on_uri_shown(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(InclineViewState) state = data;
  g_autoptr(GError) error = NULL;
  if (!gtk_show_uri_full_finish(GTK_WINDOW(source), result, &error) && !incline_job_was_cancelled(error))
    incline_view_state_report(state, error->message);
}

static void on_uri_found(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(GError) error = NULL;
  g_autofree char *uri = g_task_propagate_pointer(G_TASK(result), &error);
  if (error)
    return;
  InclineLauncher *self = data;
  const Request *request = g_task_get_task_data(G_TASK(result));
  if (uri) {
    gtk_show_uri_full(self->window, uri, GDK_CURRENT_TIME, self->job, on_uri_shown,
                      g_object_ref(self->state));
    return;
  }
  g_autofree char *name = incline_describe_name_in_sentence(request->graph, request->node);
  g_autofree char *message = g_strdup_printf(
      request->wants_listing
          ? _("The documentation has no listing of %s. With “Locate…” you can point to the sources.")
          : _("No page for %s lies in the documentation folder."),
      name);
  incline_view_state_report(self->state, message);
}

static void start_job(InclineLauncher *self, Request request, GTaskThreadFunc find,
                      GAsyncReadyCallback found) {
  incline_graph_ref(request.graph);
  incline_job_run(&self->job, find, g_memdup2(&request, sizeof request), request_free, found, self);
}

static void show_in_browser(InclineLauncher *self, Request request) {
  start_job(self, request, find_uri_in_thread, on_uri_found);
}

static void find_editor_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  const Request *request = data;
  GError *error = NULL;
  InclineEditor *editor = incline_editor_find(
      request->editor_command, request->graph->nodes[request->node].file, request->line, &error);
  incline_job_return(task, editor, (GDestroyNotify)incline_editor_free, error);
}

static void on_editor_found(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(GError) error = NULL;
  g_autoptr(InclineEditor) editor = g_task_propagate_pointer(G_TASK(result), &error);
  if (incline_job_was_cancelled(error))
    return;
  InclineLauncher *self = data;
  g_autoptr(GdkAppLaunchContext) context =
      gdk_display_get_app_launch_context(gtk_widget_get_display(GTK_WIDGET(self->window)));
  if (editor)
    incline_editor_launch(editor, G_APP_LAUNCH_CONTEXT(context), &error);
  if (error)
    incline_view_state_report(self->state, error->message);
}

void incline_launcher_show_page(InclineLauncher *self, InclineGraph *graph, guint node) {
  g_return_if_fail(self && graph->docs_folder && node < graph->n_nodes);
  show_in_browser(self, (Request){.graph = graph, .node = node});
}

gboolean incline_launcher_has_source(const InclineGraph *graph, guint node) {
  const InclineNode *it = &graph->nodes[node];
  gboolean has_pages = graph->docs_folder && (graph->has_project || graph->origins & INCLINE_ORIGIN_PAGES);
  return incline_kind_is_about_files(graph->kind) && (it->file || (has_pages && it->key && !it->external));
}

gboolean incline_launcher_has_line(InclineGraphEdge include) {
  return include.edge != INCLINE_NONE &&
         incline_launcher_has_source(include.graph, include.graph->edges[include.edge].from);
}

void incline_launcher_show_source(InclineLauncher *self, InclineGraph *graph, guint node, guint line) {
  g_return_if_fail(self && node < graph->n_nodes && incline_launcher_has_source(graph, node));
  if (!graph->nodes[node].file) {
    show_in_browser(self, (Request){.graph = graph, .node = node, .line = line, .wants_listing = TRUE});
    return;
  }
  char *command = g_settings_get_string(self->settings, "editor-command");
  g_strstrip(command);
  start_job(self, (Request){.graph = graph, .node = node, .line = line, .editor_command = command},
            find_editor_in_thread, on_editor_found);
}

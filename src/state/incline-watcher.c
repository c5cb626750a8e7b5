#include "incline-watcher.h"

#include "incline-path.h"
#include "incline-tree-reader.h"

#include <string.h>

/* How long files must be left alone. Doxygen writes its index pages last but for the graphs. */
enum { QUIET_MS = 150, SITE_QUIET_MS = 1500 };

/* A large tree has thousands of folders, which are added in turns of the main loop. The system has only so
 * many watches for all of a user's programs. */
enum { FOLDERS_PER_TURN = 50, MOST_FOLDERS = 8000 };

struct InclineWatcher {
  GSourceOnceFunc changed;
  gpointer data;
  guint timeout;

  GFileMonitor *output_monitor; /* of the folder of a map or of a site; or NULL */
  GFile *output_folder;
  char *output_prefix; /* of the names in it that matter */
  guint output_quiet_ms;

  GHashTable *source_monitors; /* by folder; NULL where it cannot be watched */
  InclineGraph *graph;
  GStrv folders; /* its own */
  guint next_folder, idle;
};

static void on_quiet(gpointer data) {
  InclineWatcher *self = data;
  self->timeout = 0;
  self->changed(self->data);
}

static void wait_for_quiet(InclineWatcher *self, guint milliseconds) {
  g_clear_handle_id(&self->timeout, g_source_remove);
  self->timeout = g_timeout_add_once(milliseconds, on_quiet, self);
}

static void on_output_event(InclineWatcher *self, GFile *file, GFile *other, GFileMonitorEvent event) {
  g_autofree char *name = g_file_get_basename(file);
  if (event != G_FILE_MONITOR_EVENT_DELETED && event != G_FILE_MONITOR_EVENT_ATTRIBUTE_CHANGED &&
      (g_str_has_prefix(name, self->output_prefix) || g_file_equal(file, self->output_folder)))
    wait_for_quiet(self, self->output_quiet_ms);
}

static void on_source_event(InclineWatcher *self, GFile *file, GFile *other, GFileMonitorEvent event) {
  const char *path = g_file_peek_path(file);
  if (event != G_FILE_MONITOR_EVENT_ATTRIBUTE_CHANGED &&
      (incline_graph_is_tree(self->graph) ? incline_tree_graph_depends_on(self->graph, path)
                                          : incline_path_is_code(path)))
    wait_for_quiet(self, QUIET_MS);
}

/* Where the system cannot watch, this gives NULL and the user still has Reload. */
static GFileMonitor *monitor_new(InclineWatcher *self, GFile *folder, GCallback on_event) {
  GFileMonitor *monitor = g_file_monitor_directory(folder, G_FILE_MONITOR_NONE, NULL, NULL);
  if (monitor)
    g_signal_connect_swapped(monitor, "changed", on_event, self);
  return monitor;
}

static void monitor_free(gpointer monitor) {
  if (!monitor)
    return;
  g_signal_handlers_disconnect_matched(monitor, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, on_output_event, NULL);
  g_signal_handlers_disconnect_matched(monitor, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, on_source_event, NULL);
  g_file_monitor_cancel(monitor);
  g_object_unref(monitor);
}

static void watch_output(InclineWatcher *self, const InclineGraph *graph) {
  gboolean is_site = graph->kind == INCLINE_KIND_PROJECT && graph->docs_folder;
  g_autofree char *folder = is_site ? g_strdup(graph->docs_folder) : g_path_get_dirname(graph->file);
  self->output_prefix = is_site ? g_strdup("files.") : g_path_get_basename(graph->file);
  char *extension = strrchr(self->output_prefix, '.');
  if (!is_site && extension && extension != self->output_prefix)
    *extension = '\0';
  self->output_quiet_ms = is_site ? SITE_QUIET_MS : QUIET_MS;
  self->output_folder = g_file_new_for_path(folder);
  self->output_monitor = monitor_new(self, self->output_folder, G_CALLBACK(on_output_event));
}

/* Those of a map's files, or of a site's, where their sources are at hand. */
static GStrv list_folders_of_files(const InclineGraph *graph) {
  g_autoptr(GStrvBuilder) folders = g_strv_builder_new();
  for (guint node = 0; node < graph->n_nodes; node++) {
    const char *file = incline_graph_is_outside(graph, node) ? NULL : graph->nodes[node].file;
    g_autofree char *folder = file ? g_path_get_dirname(file) : NULL;
    if (folder)
      g_strv_builder_add(folders, folder);
  }
  return g_strv_builder_end(folders);
}

static gboolean watch_more_folders(gpointer data) {
  InclineWatcher *self = data;
  for (guint added = 0; added < FOLDERS_PER_TURN && self->folders[self->next_folder];) {
    const char *path = self->folders[self->next_folder++];
    if (g_hash_table_contains(self->source_monitors, path))
      continue;
    if (g_hash_table_size(self->source_monitors) == MOST_FOLDERS)
      break;
    g_autoptr(GFile) folder = g_file_new_for_path(path);
    g_hash_table_insert(self->source_monitors, g_strdup(path),
                        monitor_new(self, folder, G_CALLBACK(on_source_event)));
    added++;
  }
  if (self->folders[self->next_folder] && g_hash_table_size(self->source_monitors) < MOST_FOLDERS)
    return G_SOURCE_CONTINUE;
  self->idle = 0;
  return G_SOURCE_REMOVE;
}

static void forget_graph(InclineWatcher *self) {
  g_clear_handle_id(&self->idle, g_source_remove);
  g_clear_pointer(&self->folders, g_strfreev);
  g_clear_pointer(&self->graph, incline_graph_unref);
}

void incline_watcher_follow(InclineWatcher *self, InclineGraph *graph) {
  g_return_if_fail(self && graph);
  gboolean is_tree = incline_graph_is_tree(graph);
  if (!is_tree && !self->output_folder)
    watch_output(self, graph);
  forget_graph(self);
  self->graph = incline_graph_ref(graph);
  self->folders = is_tree ? incline_tree_graph_list_folders(graph) : list_folders_of_files(graph);
  self->next_folder = 0;
  if (watch_more_folders(self))
    self->idle = g_idle_add(watch_more_folders, self);
}

InclineWatcher *incline_watcher_new(GSourceOnceFunc changed, gpointer data) {
  g_return_val_if_fail(changed, NULL);
  InclineWatcher *self = g_new(InclineWatcher, 1);
  *self = (InclineWatcher){.changed = changed,
                           .data = data,
                           .source_monitors =
                               g_hash_table_new_full(g_str_hash, g_str_equal, g_free, monitor_free)};
  return self;
}

void incline_watcher_free(InclineWatcher *self) {
  forget_graph(self);
  g_clear_handle_id(&self->timeout, g_source_remove);
  monitor_free(self->output_monitor);
  g_clear_object(&self->output_folder);
  g_free(self->output_prefix);
  g_hash_table_unref(self->source_monitors);
  g_free(self);
}

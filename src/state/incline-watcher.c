#include "incline-watcher.h"

#include "incline-path.h"
#include "incline-tree-reader.h"

#include <string.h>

/* How long files must be left alone. Doxygen writes its index pages last but for the graphs. */
enum { QUIET_MS = 150, SITE_QUIET_MS = 1500 };

/* The same for a source file. One that has been written and closed is read at once. One that is still open,
 * or has gone, may be in the middle of a slow save, and reading then would lose the selection. */
enum { SAVED_QUIET_MS = 20, SAVING_QUIET_MS = 500 };

/* A large tree has thousands of folders, which are added in turns of the main loop. The system has only so
 * many watches for all of a user's programs. */
enum { FOLDERS_PER_TURN = 50, MOST_FOLDERS = 8000 };

struct InclineWatcher {
  GSourceOnceFunc changed;
  gpointer data;
  guint timeout;
  InclineGraph *graph;

  /* The folder of a map or of a site, and how the names in it that matter start. NULL for a source tree. */
  char *output_folder, *output_prefix;
  guint output_quiet_ms;

  /* GFileMonitor by path; NULL where the system cannot watch, and then the user still has Reload. */
  GHashTable *output_monitors, *source_monitors; /* of what is in a folder */
  GHashTable *above_monitors;                    /* of whether a folder is still the same */

  GStrv source_folders; /* the graph's */
  guint next_folder, idle;
};

static void watch(InclineWatcher *self);

static void on_quiet(gpointer data) {
  InclineWatcher *self = data;
  self->timeout = 0;
  watch(self);
  self->changed(self->data);
}

static void wait_for_quiet(InclineWatcher *self, guint milliseconds) {
  g_clear_handle_id(&self->timeout, g_source_remove);
  self->timeout = g_timeout_add_once(milliseconds, on_quiet, self);
}

/* Events. */

static gboolean is_within(const char *path, const char *folder) {
  return g_str_has_prefix(path, folder) && path[strlen(folder)] == '/';
}

static gboolean is_below(gpointer path, gpointer monitor, gpointer folder) {
  return is_within(path, folder);
}

static gboolean is_at_or_below(gpointer path, gpointer monitor, gpointer folder) {
  return g_str_equal(path, folder) || is_within(path, folder);
}

/* A monitor stays with a folder that is moved away, and never sees the one that takes its place. So those of
 * a folder that has come or gone are dropped, to be made anew when all is quiet. */
static void on_folder_event(InclineWatcher *self, GFile *file, GFile *other, GFileMonitorEvent event) {
  if (event != G_FILE_MONITOR_EVENT_CREATED && event != G_FILE_MONITOR_EVENT_DELETED)
    return;
  g_autofree char *folder = g_file_get_path(file);
  g_hash_table_foreach_remove(self->above_monitors, is_below, folder);
  g_hash_table_foreach_remove(self->source_monitors, is_at_or_below, folder);
  guint n_of_output = g_hash_table_foreach_remove(self->output_monitors, is_at_or_below, folder);
  wait_for_quiet(self, n_of_output > 0 ? self->output_quiet_ms : QUIET_MS);
}

static void on_output_event(InclineWatcher *self, GFile *file, GFile *other, GFileMonitorEvent event) {
  if (event != G_FILE_MONITOR_EVENT_ATTRIBUTE_CHANGED &&
      g_str_has_prefix(incline_path_base(g_file_peek_path(file)), self->output_prefix))
    wait_for_quiet(self, self->output_quiet_ms);
}

/* Its name alone does not tell: "v1.2" may be a folder. */
static gboolean is_new_folder_of_tree(const InclineGraph *graph, const char *path, GFileMonitorEvent event) {
  return event == G_FILE_MONITOR_EVENT_CREATED && is_within(path, graph->sources_folder) &&
         incline_path_base(path)[0] != '.' && g_file_test(path, G_FILE_TEST_IS_DIR);
}

static gboolean touches_sources(const InclineGraph *graph, const char *path, GFileMonitorEvent event) {
  if (event == G_FILE_MONITOR_EVENT_ATTRIBUTE_CHANGED)
    return FALSE;
  if (!incline_graph_is_tree(graph))
    return incline_path_is_code(path);
  return incline_tree_graph_depends_on(graph, path) || is_new_folder_of_tree(graph, path, event);
}

/* The compiler is too slow to be run for each of several files that are saved together. */
static guint choose_quiet_ms(const InclineGraph *graph, GFileMonitorEvent event) {
  if (!incline_graph_is_tree(graph) || graph->origins & INCLINE_ORIGIN_COMPILER)
    return QUIET_MS;
  return event == G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT ? SAVED_QUIET_MS : SAVING_QUIET_MS;
}

static void on_source_event(InclineWatcher *self, GFile *file, GFile *other, GFileMonitorEvent event) {
  const char *path = g_file_peek_path(file);
  if (g_hash_table_contains(self->source_monitors, path))
    on_folder_event(self, file, other, event);
  else if (touches_sources(self->graph, path, event))
    wait_for_quiet(self, choose_quiet_ms(self->graph, event));
}

/* Monitors. */

typedef GFileMonitor *MonitorMaker(GFile *, GFileMonitorFlags, GCancellable *, GError **);

/* FALSE if there is one already. */
static gboolean add_monitor(InclineWatcher *self, GHashTable *monitors, const char *path, MonitorMaker *make,
                            GCallback on_event) {
  if (g_hash_table_contains(monitors, path))
    return FALSE;
  g_autoptr(GFile) file = g_file_new_for_path(path);
  GFileMonitor *monitor = make(file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (monitor)
    g_signal_connect_swapped(monitor, "changed", on_event, self);
  g_hash_table_insert(monitors, g_strdup(path), monitor);
  return TRUE;
}

static void monitor_free(gpointer monitor) {
  if (!monitor)
    return;
  g_signal_handlers_disconnect_matched(monitor, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, on_folder_event, NULL);
  g_signal_handlers_disconnect_matched(monitor, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, on_output_event, NULL);
  g_signal_handlers_disconnect_matched(monitor, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, on_source_event, NULL);
  g_file_monitor_cancel(monitor);
  g_object_unref(monitor);
}

/* `folder` itself, which may be NULL, and each above it. */
static void watch_above(InclineWatcher *self, const char *folder) {
  g_autofree char *path = g_strdup(folder);
  while (path && strchr(path, '/') && !g_str_equal(path, "/")) {
    add_monitor(self, self->above_monitors, path, g_file_monitor_file, G_CALLBACK(on_folder_event));
    *strrchr(path, '/') = '\0';
  }
}

static gboolean has_more_to_watch(const InclineWatcher *self) {
  return self->source_folders[self->next_folder] && g_hash_table_size(self->source_monitors) < MOST_FOLDERS;
}

static gboolean watch_more_folders(gpointer data) {
  InclineWatcher *self = data;
  for (guint added = 0; added < FOLDERS_PER_TURN && has_more_to_watch(self); self->next_folder++)
    added += add_monitor(self, self->source_monitors, self->source_folders[self->next_folder],
                         g_file_monitor_directory, G_CALLBACK(on_source_event));
  if (has_more_to_watch(self))
    return G_SOURCE_CONTINUE;
  self->idle = 0;
  return G_SOURCE_REMOVE;
}

/* Makes the monitors that are missing. */
static void watch(InclineWatcher *self) {
  watch_above(self, self->output_folder);
  watch_above(self, self->graph->sources_folder);
  if (self->output_folder)
    add_monitor(self, self->output_monitors, self->output_folder, g_file_monitor_directory,
                G_CALLBACK(on_output_event));
  g_clear_handle_id(&self->idle, g_source_remove);
  self->next_folder = 0;
  if (watch_more_folders(self) == G_SOURCE_CONTINUE)
    self->idle = g_idle_add(watch_more_folders, self);
}

/* What a graph was read from. */

static void find_output(InclineWatcher *self, const InclineGraph *graph) {
  gboolean is_site = graph->kind == INCLINE_KIND_PROJECT && graph->docs_folder;
  self->output_folder = is_site ? g_strdup(graph->docs_folder) : g_path_get_dirname(graph->file);
  self->output_prefix = is_site ? g_strdup("files.") : g_path_get_basename(graph->file);
  char *extension = strrchr(self->output_prefix, '.');
  if (!is_site && extension && extension != self->output_prefix)
    *extension = '\0';
  self->output_quiet_ms = is_site ? SITE_QUIET_MS : QUIET_MS;
}

/* Those of a map's files, or of a site's, where their sources are at hand; and those on the way to them. */
static GStrv list_folders_of_files(const InclineGraph *graph) {
  g_autoptr(GHashTable) folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint node = 0; node < graph->n_nodes; node++) {
    const char *path = incline_graph_is_outside(graph, node) ? NULL : graph->nodes[node].file;
    while (path) {
      char *folder = g_path_get_dirname(path);
      gboolean is_new = g_hash_table_add(folders, folder);
      gboolean leads_on = is_new && graph->sources_folder && is_within(folder, graph->sources_folder);
      path = leads_on ? folder : NULL;
    }
  }
  GStrv list = (GStrv)g_hash_table_get_keys_as_array(folders, NULL);
  g_hash_table_steal_all(folders);
  return list;
}

static GStrv list_source_folders(const InclineGraph *graph) {
  return incline_graph_is_tree(graph) ? incline_tree_graph_list_folders(graph) : list_folders_of_files(graph);
}

gboolean incline_watcher_misses_folders(const InclineGraph *graph) {
  const InclineSources *sources = incline_graph_is_tree(graph) ? incline_tree_graph_get_sources(graph) : NULL;
  /* Only a database adds folders to those that were walked. */
  if (sources && !sources->database)
    return incline_tree_get_walk(sources->tree)->folders->len > MOST_FOLDERS;
  g_auto(GStrv) folders = list_source_folders(graph);
  return folders && g_strv_length(folders) > MOST_FOLDERS;
}

void incline_watcher_follow(InclineWatcher *self, InclineGraph *graph) {
  g_return_if_fail(self && graph);
  if (!incline_graph_is_tree(graph) && !self->output_folder)
    find_output(self, graph);
  g_clear_pointer(&self->graph, incline_graph_unref);
  self->graph = incline_graph_ref(graph);
  g_strfreev(self->source_folders);
  self->source_folders = list_source_folders(graph);
  watch(self);
}

static GHashTable *monitors_new(void) {
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, monitor_free);
}

InclineWatcher *incline_watcher_new(GSourceOnceFunc changed, gpointer data) {
  g_return_val_if_fail(changed, NULL);
  InclineWatcher *self = g_new(InclineWatcher, 1);
  *self = (InclineWatcher){.changed = changed,
                           .data = data,
                           .output_monitors = monitors_new(),
                           .source_monitors = monitors_new(),
                           .above_monitors = monitors_new()};
  return self;
}

void incline_watcher_free(InclineWatcher *self) {
  g_clear_handle_id(&self->idle, g_source_remove);
  g_clear_handle_id(&self->timeout, g_source_remove);
  g_hash_table_unref(self->output_monitors);
  g_hash_table_unref(self->source_monitors);
  g_hash_table_unref(self->above_monitors);
  g_strfreev(self->source_folders);
  g_clear_pointer(&self->graph, incline_graph_unref);
  g_free(self->output_folder);
  g_free(self->output_prefix);
  g_free(self);
}

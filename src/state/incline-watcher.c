#include "incline-watcher.h"

struct InclineWatcher {
  GFile *folder;
  GFileMonitor *monitor;
  char *prefix;
  guint quiet_ms, timeout;
  GSourceOnceFunc changed;
  gpointer data;
};

static void on_quiet(gpointer data) {
  InclineWatcher *self = data;
  self->timeout = 0;
  self->changed(self->data);
}

static void on_event(InclineWatcher *self, GFile *file, GFile *other, GFileMonitorEvent event) {
  g_autofree char *name = g_file_get_basename(file);
  if (event == G_FILE_MONITOR_EVENT_DELETED || event == G_FILE_MONITOR_EVENT_ATTRIBUTE_CHANGED ||
      (!g_str_has_prefix(name, self->prefix) && !g_file_equal(file, self->folder)))
    return;
  g_clear_handle_id(&self->timeout, g_source_remove);
  self->timeout = g_timeout_add_once(self->quiet_ms, on_quiet, self);
}

InclineWatcher *incline_watcher_new(const char *folder, const char *prefix, guint quiet_ms,
                                    GSourceOnceFunc changed, gpointer data) {
  InclineWatcher *self = g_new0(InclineWatcher, 1);
  *self = (InclineWatcher){g_file_new_for_path(folder), NULL, g_strdup(prefix), quiet_ms, 0, changed, data};
  /* Where the system cannot watch, the user still has Reload. */
  self->monitor = g_file_monitor_directory(self->folder, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor)
    g_signal_connect_swapped(self->monitor, "changed", G_CALLBACK(on_event), self);
  return self;
}

void incline_watcher_free(InclineWatcher *self) {
  if (self->monitor) {
    g_signal_handlers_disconnect_by_data(self->monitor, self);
    g_file_monitor_cancel(self->monitor);
    g_object_unref(self->monitor);
  }
  g_clear_handle_id(&self->timeout, g_source_remove);
  g_object_unref(self->folder);
  g_free(self->prefix);
  g_free(self);
}

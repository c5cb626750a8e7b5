/* Tells when the files of one name in a folder have changed and then been left alone for a moment. */
#pragma once

#include <gio/gio.h>

typedef struct InclineWatcher InclineWatcher;

/* Watches the files in `folder` whose names start with `prefix`, also if the folder is deleted and made
 * again. */
InclineWatcher *incline_watcher_new(const char *folder, const char *prefix, guint quiet_ms,
                                    GSourceOnceFunc changed, gpointer data);
void incline_watcher_free(InclineWatcher *self);

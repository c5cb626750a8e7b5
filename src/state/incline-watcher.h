/* Tells when the files that a graph was read from have changed and then been left alone for a moment. */
#pragma once

#include "incline-graph.h"

typedef struct InclineWatcher InclineWatcher;

InclineWatcher *incline_watcher_new(GSourceOnceFunc changed, gpointer data);
void incline_watcher_free(InclineWatcher *self);

/* Whether the graph's sources lie in more folders than can be watched. */
gboolean incline_watcher_misses_folders(const InclineGraph *graph);

/* Watches this graph's files from now on, also if their folder, or one above it, is deleted or replaced. Each
 * graph must be a reading of the same input. */
void incline_watcher_follow(InclineWatcher *self, InclineGraph *graph);

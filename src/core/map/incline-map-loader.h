/* Loads a map with all that its companions and its sources add. Blocks: call it from a thread. */
#pragma once

#include "incline-read-options.h"
#include "incline-site.h"

/* `path` is a map, the SVG of a graph, or one of Doxygen's pages, of which the first graph is taken.
 * `options` and `progress` may be NULL. An error names the file and the cause. */
InclineGraph *incline_load_map(const char *path, const InclineReadOptions *options, InclineProgress *progress,
                               GCancellable *cancellable, GError **error);

/* The same for a file that is in memory; `path` says what it is called. */
InclineGraph *incline_load_bytes(GBytes *bytes, const char *path, const InclineReadOptions *options,
                                 InclineProgress *progress, GCancellable *cancellable, GError **error);

/* Reads a source folder or a compile database as a project. */
#pragma once

#include "incline-read-options.h"
#include "incline-sources.h"

/* `path` is a source folder, a compile database, or a build folder with one. A source folder's own database
 * is used: the one in it, or in a build folder directly below it. Blocks. `options` and `progress` may be
 * NULL. An error names the input and the cause. */
InclineGraph *incline_tree_read(const char *path, const InclineReadOptions *options,
                                InclineProgress *progress, GCancellable *cancellable, GError **error);

/* The distinct programs that `run_compiler` would start if a graph's tree were read again now, sorted, and
 * how many commands there are. The graph has a database, which is read anew. Blocks. The caller frees them.
 */
GStrv incline_tree_read_programs(const InclineGraph *graph, guint *n_commands, GCancellable *cancellable,
                                 GError **error);

/* The rest take any graph, and do not touch the disk. */

/* Whether it came from incline_tree_read(). */
gboolean incline_graph_is_tree(const InclineGraph *graph);

/* What it was read from, with the measurements if the compiler has run; or NULL. Borrowed. */
const InclineSources *incline_tree_graph_get_sources(const InclineGraph *graph);

/* The path of the compile database that was used, or NULL. Borrowed. */
const char *incline_tree_graph_get_database(const InclineGraph *graph);

/* The absolute paths of the folders in which a change may matter, those with code first. NULL for a graph
 * that is no tree's. The caller frees it. */
GStrv incline_tree_graph_list_folders(const InclineGraph *graph);

/* Whether saving, adding or removing a file of this absolute path may change the graph. A new folder, which
 * only the disk could tell from a file, matters unless it is hidden. */
gboolean incline_tree_graph_depends_on(const InclineGraph *graph, const char *path);

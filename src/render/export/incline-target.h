/* The file that a picture or a table is saved as. It is never part of what was read. */
#pragma once

#include "incline-graph.h"
#include "incline-output.h"

/* As incline_output_open(), but refuses each file that one of `sources` (NULL-terminated) was read from, and
 * all others in their documentation and source folders. An earlier export may be replaced even there: it is
 * known by `signature`, which stands near its start or its end. */
InclineOutput *incline_target_open(const char *path, const InclineGraph *const *sources,
                                   const char *signature, GError **error);

/* Saves a table whose first line is its header. Blocks. An error names the file. */
gboolean incline_target_save_table(const char *path, const InclineGraph *source, const GString *table,
                                   GCancellable *cancellable, GError **error);

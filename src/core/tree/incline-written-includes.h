/* The includes as they are written in a project's files, whatever their conditions. */
#pragma once

#include "incline-sources.h"

/* Adds the files and their includes, once incline_tree_read_all() has read them. `include_folders` (absolute
 * paths) are searched after those of a compile command. `excludes` may be NULL, like `earlier`, a reading of
 * which all that still holds is taken over. */
void incline_written_includes_add(InclineSources *sources, const InclineSources *earlier,
                                  const GPtrArray *include_folders, const char *const *excludes,
                                  InclineProjectBuilder *builder, GCancellable *cancellable);

/* Groups the files around a subsystem, which it includes or which include it, into a few folders. */
#pragma once

#include "incline-folder-tree.h"

/* `tree` has those files, and `n_includes` tells per file how many includes join it to the subsystem, whose
 * path has no slash at its end. Returns for each folder of the tree the one whose box holds its own files:
 * itself or one above it. The caller owns the array. */
const InclineFolder **incline_surroundings_find_owners(const InclineFolderTree *tree, const guint *n_includes,
                                                       const char *subsystem);

/* Whether the subsystem lies somewhere in this folder. */
gboolean incline_surroundings_enclose(const InclineFolder *folder, const char *subsystem);

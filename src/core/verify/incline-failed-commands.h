/* The files that a failed command may read. The compiler stops at a header that it cannot find, so what it
 * has not come to is worked out from the includes as they are written. */
#pragma once

#include "incline-sources.h"

/* A set of absolute paths without links, which the caller owns. It errs towards too many files: every #if is
 * taken as true, and a name means every file of the tree whose path ends with it. Reads those files. */
GHashTable *incline_failed_commands_list_files(const InclineSources *sources);

/* Finds the files that Doxygen takes for the system header of the same name.
 *
 * It links <errno.h> to a project's lib/errno.h, even within that file. A file does not mean itself by that.
 * So if others reach it by another spelling, the bare one is the system's wherever it stands. */
#pragma once

#include "incline-resolver.h"

/* The set of their keys, among `files` (InclineSiteFile). The keys are the resolver's. */
GHashTable *incline_shadows_find(InclineResolver *resolver, const GPtrArray *files);

/* Whether the statement means a system header, although Doxygen has linked it. */
gboolean incline_shadows_hide(GHashTable *shadows, const InclineStatement *statement);

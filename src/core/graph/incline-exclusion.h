/* Takes the files that a user excludes out of a project, without changing what the others reach. */
#pragma once

#include "incline-draft.h"

/* `excluded` are nodes (guint). Those that a file of the project still leads to become outside headers. The
 * rest are dropped, with the outside headers that only they lead to, and the nodes are numbered anew. */
void incline_exclusion_apply(InclineDraft *draft, const GArray *excluded);

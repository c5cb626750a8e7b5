/* Makes one edge of all that a draft has between the same two files. */
#pragma once

#include "incline-draft.h"

/* Sorts the draft's edges by their ends. A merged edge has the best evidence and all the directives. */
void incline_edge_merge_all(InclineDraft *draft);

/* A minimum cut that knows nothing of compilations. */
#pragma once

#include "incline-cut-set.h"

/* As incline_cut_set_find(), but as if every chain of edges were real. NULL if a chain of spared edges alone
 * leads from one of `files` to the header. */
GArray *incline_min_cut_find(const InclineGraph *graph, const guint8 *uses, const GArray *files,
                             guint header);

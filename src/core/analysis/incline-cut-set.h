/* Where no single cut helps, because a header arrives by several ways. */
#pragma once

#include "incline-mask.h"

/* The fewest edges (guint) whose removal keeps `header` out of `file`; of several such sets, the one nearest
 * to the header, where each directive names it or something close to it. Empty if the file does not reach it.
 * The caller owns the array. */
GArray *incline_cut_set_find(const InclineGraph *graph, const InclineMask *mask, guint file, guint header);

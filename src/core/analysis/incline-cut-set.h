/* Where no single cut helps, because a header arrives by several ways. incline-ways.h is built on this. */
#pragma once

#include "incline-mask.h"

typedef enum { INCLINE_EDGE_IGNORED, INCLINE_EDGE_CUTTABLE, INCLINE_EDGE_SPARED } InclineEdgeUse;

/* The fewest cuttable edges (guint) whose removal keeps `header` out of all of `files` (guint), each of which
 * must need a cuttable edge to reach it. `uses` has an InclineEdgeUse for each edge. Of several such sets it
 * is the one nearest to the header, where each directive names it or something close to it. The caller owns
 * the array.
 *
 * In a measured graph only the chains of single compilations count, and then no quick method is exact. The
 * set always does the job, but in a large graph there may be a smaller one. */
GArray *incline_cut_set_find(const InclineGraph *graph, const InclineMask *mask, const guint8 *uses,
                             const GArray *files, guint header);

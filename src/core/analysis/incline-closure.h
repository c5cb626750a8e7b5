/* What follows from knowing, for every file at once, all that it reaches over the edges that its components
 * follow. In a measured graph, that is by the chains that a single compilation has. */
#pragma once

#include "incline-components.h"

/* Per edge: whether another include of the same file leads to the same target. Edges within a cycle, and ways
 * through the target's own cycle, do not count, so that hiding all marked edges disconnects nothing. */
guint8 *incline_closure_find_implied(const InclineGraph *graph, const InclineComponents *components);

/* Per node: the sum of the `weights` (one for each node) of those that it reaches, itself excepted. The
 * caller frees it. */
guint64 *incline_closure_weigh_reached(const InclineComponents *components, InclineDirection direction,
                                       const guint *weights);

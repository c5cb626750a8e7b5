/* The one rule for which chain of includes answers "why?". A chain is an array of nodes (guint), each of
 * which includes the next. The caller owns it; NULL is no chain. In a measured graph, it is always one that a
 * single compilation has. */
#pragma once

#include "incline-mask.h"

/* The shortest chain from `from` to `to` among those with the fewest probable edges.
 *
 * With INCLINE_NONE for `from`, the one that explains why `to` is here: from a map's root, or in an
 * included-by map to it. In a project it runs through the includer that brings `to` into most compiled files,
 * from the nearest of those; where none reaches it, files that nothing includes stand in. */
GArray *incline_chain_find(const InclineGraph *graph, const InclineMask *mask, guint from, guint to);

/* From `a` to `b`, or failing that from `b` to `a`. */
GArray *incline_chain_find_between(const InclineGraph *graph, const InclineMask *mask, guint a, guint b);

/* The weakest evidence along it. */
InclineEvidence incline_chain_get_evidence(const InclineGraph *graph, const GArray *chain);

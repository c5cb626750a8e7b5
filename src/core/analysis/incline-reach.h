/* What a file leads to, and what leads to it. In a measured graph, one file reaches another only if a single
 * compilation has the whole chain. Each question takes linear time for each batch of compilations. The caller
 * owns the arrays. */
#pragma once

#include "incline-sweep.h"

/* Sets `previous` for each node that `start` reaches and that still has INCLINE_NONE there, and returns those
 * (guint) nearest first, after `start`. A node that is marked already is taken to have been spread from, so
 * that several starts can share the array.
 *
 * `previous` is the last step of a shortest chain. The steps before it may belong to another compilation, so
 * ask incline_chain_find() for a whole chain. */
GArray *incline_reach_spread(const InclineGraph *graph, const InclineMask *mask, guint start,
                             InclineSpread how, guint *previous);

/* The nodes (guint) that `start` reaches, nearest first, without itself. */
GArray *incline_reach_list(const InclineGraph *graph, const InclineMask *mask, guint start,
                           InclineSpread how);

/* The nodes that the root reaches only through `node`: those that it dominates. */
GArray *incline_reach_only_through(const InclineGraph *graph, const InclineMask *mask, guint node);

/* Per edge: whether it is on a chain from one of `starts` to one of `ends` (guint nodes). With NULL for
 * either, the chain may start or end anywhere. */
guint8 *incline_reach_find_ways(const InclineGraph *graph, const InclineMask *mask, InclineFollow follow,
                                const GArray *starts, const GArray *ends);

/* The nodes (guint) of the shortest chain over these edges, or NULL. */
GArray *incline_reach_find_shortest(const InclineGraph *graph, const InclineMask *mask, InclineFollow follow,
                                    guint from, guint to);

/* The shortest loop through an edge, as nodes (guint) from its includer round to that again; or NULL. */
GArray *incline_reach_find_loop(const InclineGraph *graph, const InclineMask *mask, InclineFollow follow,
                                guint edge);

/* Questions about a graph. Each takes linear time and no recursion. */
#pragma once

#include "incline-graph.h"

/* The nodes (guint) of a shortest chain along the arrows, both ends included: over certain edges if there is
 * one, else over any. NULL if there is none. */
GArray *incline_query_chain(const InclineGraph *graph, guint from, guint to);

/* The chain that explains why `node` is in the map: from the root, or in an included-by map to it. */
GArray *incline_query_why(const InclineGraph *graph, guint node);

/* The shortest chain of certain edges to a file from a source file, or failing that from a file that nothing
 * includes. NULL if there is none. */
GArray *incline_query_origin(const InclineGraph *graph, guint node);

/* The chain that goes with a selection: why it is in the map, or in a project its origin. */
GArray *incline_query_explain(const InclineGraph *graph, guint node);

/* The weakest evidence along a chain. */
InclineEvidence incline_query_chain_evidence(const InclineGraph *graph, const GArray *chain);

/* The nodes that `start` reaches in at most `depth` steps, nearest first, without itself. Edges weaker than
 * `weakest` are not followed. */
GArray *incline_query_reach(const InclineGraph *graph, guint start, InclineDirection direction, guint depth,
                            InclineEvidence weakest);

/* The same over any edge that is not flagged in `skipped`, which may be NULL. */
GArray *incline_query_reach_without(const InclineGraph *graph, guint start, InclineDirection direction,
                                    guint depth, const guint8 *skipped);

/* The nodes that the root reaches only through `node`: those that it dominates. */
GArray *incline_query_only_through(const InclineGraph *graph, guint node);

/* A graph as it would be read if some directives were deleted. A mask removes whole includes; this is for
 * those that keep another directive, which may leave them conditional or out of some compilations. */
#pragma once

#include "incline-graph.h"

typedef struct {
  guint edge, line;
} InclineEdgeLine;

/* `deleted` are InclineEdgeLines. The new graph has the same nodes and edges by the same numbers, and keeps
 * `origin` alive. Sets `emptied` to a new array of the edges (guint) that are gone with their directives:
 * those are left as they are, for a mask to remove. */
InclineGraph *incline_edited_graph_new(InclineGraph *origin, const GArray *deleted, GArray **emptied);

/* A graph as it would be read if some directives were deleted or added. A mask removes whole includes;
 * deleting is for those that keep another directive, which may leave them conditional or out of some
 * compilations. */
#pragma once

#include "incline-graph.h"

typedef struct {
  guint edge, line;
} InclineEdgeLine;

/* `deleted` are InclineEdgeLines. The new graph has the same nodes and edges by the same numbers, and keeps
 * `origin` alive. Sets `emptied` to a new array of the edges (guint) that are gone with their directives:
 * those are left as they are, for a mask to remove. */
InclineGraph *incline_edited_graph_new(InclineGraph *origin, const GArray *deleted, GArray **emptied);

typedef struct {
  guint from, to; /* nodes */
} InclineEdgeEnds;

/* `added` are InclineEdgeEnds. Each that `origin` lacks becomes an edge with the mark "added", and is active
 * in every compilation that reads both files. The new graph has the same nodes by the same numbers, but other
 * numbers for its edges, and keeps `origin` alive. */
InclineGraph *incline_edited_graph_new_with(InclineGraph *origin, const GArray *added);

/* Which files a picture of a whole graph, or of all that one file reaches, is about. */
#pragma once

#include "incline-layout.h"

/* Sets the unfinished scene's centre and directions, and returns the nodes (guint) that the spec asks for and
 * does not hide, in the graph's order. What a what-if no longer reaches is among them, to show what is
 * gained. The caller owns the array. */
GArray *incline_scope_list_nodes(InclineScene *scene, const InclineLayoutSpec *spec);

/* Per node: whether it is among `nodes` (guint), which may be NULL. The caller frees it. */
guint8 *incline_scope_mark_nodes(const InclineGraph *graph, const GArray *nodes);

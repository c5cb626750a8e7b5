/* Which edges to take out of a cyclic group so that no cycle is left. The caller owns the arrays (guint
 * edges). */
#pragma once

#include "incline-components.h"

/* Edges that do so together, chosen among those with the lowest `count`. In a group of up to some thousand
 * nodes, none of them can be spared. */
GArray *incline_feedback_find_set(const InclineComponents *components, guint group);

/* The edges that each do so alone; often there are none. `loop` is any of the group's loops, as nodes. */
GArray *incline_feedback_find_single(const InclineComponents *components, guint group, const GArray *loop);

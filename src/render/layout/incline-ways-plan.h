/* The plan of a Focus on all the ways to a header: its files in layers, from the starts down. */
#pragma once

#include "incline-plan.h"

/* The nodes (guint) to draw. Those that a what-if has taken off the ways stay, to show what is gained. The
 * caller owns the array. It also makes the arrows between them quiet that are on no way, and marks those to
 * cut. */
GArray *incline_ways_plan_begin(InclinePlan *plan);

/* Once the rows are there. */
void incline_ways_plan_end(InclinePlan *plan);

/* Finds a place on each arrow between folders for the number of includes that it stands for. */
#pragma once

#include "incline-plan.h"

/* Fills in the counts of the plan's scene, whose arrows are routed. `edges` (guint) are those that are drawn,
 * in the order in which they may choose. */
void incline_counts_place(InclinePlan *plan, const GArray *edges);

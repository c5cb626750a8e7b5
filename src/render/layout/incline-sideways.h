/* Arranges a map that was drawn from left to right the same way. */
#pragma once

#include "incline-plan.h"

/* Like incline_arrange(), but the plan's rows become columns and what its items want are heights, in whose
 * order they start out. Returns FALSE, and changes nothing, if the columns do not fit side by side. */
gboolean incline_sideways_arrange(InclinePlan *plan);

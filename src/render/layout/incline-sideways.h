/* Arranges a map that was drawn from left to right the same way. */
#pragma once

#include "incline-plan.h"

/* Like incline_arrange(), but the plan's rows become columns and what its items want are heights, whose order
 * is kept across all columns. Returns FALSE, and changes nothing, if the columns do not fit side by side. */
gboolean incline_sideways_arrange(InclinePlan *plan);

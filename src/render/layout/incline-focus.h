/* Plans a picture of one node: what leads to it above, what it leads to below, and a band for each step. */
#pragma once

#include "incline-plan.h"

/* Where a step has more files than fit, those of a folder become one box. None is left out. */
void incline_focus_plan(InclinePlan *plan);

/* Leaves one arrow for all between two boxes, and makes those between neighbours quiet if they are many.
 * Returns whether it did that. */
gboolean incline_focus_thin_out(const InclinePlan *plan, guint8 *arrows);

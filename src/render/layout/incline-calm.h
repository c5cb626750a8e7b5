/* Finds the arrows that an Overview leaves out at rest: those that others in the picture imply, and all but
 * one to each outside header. */
#pragma once

#include "incline-plan.h"

/* Makes them quiet in a plan that has its rows, and says so in the scene's omissions. A what-if changes none
 * of this, so that the boxes stay where they are. */
void incline_calm_plan(InclinePlan *plan);

/* Draws those among `states` (InclineArrowState per edge) that the plan's what-if strikes out, and those that
 * take their place. */
void incline_calm_show_what_if(const InclinePlan *plan, guint8 *states);

/* What is worth drawing of the changes between two versions of a project. */
#pragma once

#include "incline-plan.h"

/* If `nodes` (guint) are those of a comparison, and too many to take in: removes some of them, makes the
 * arrows that tell of no change quiet, and says so in the scene's omissions. */
void incline_changes_plan_reduce(InclinePlan *plan, GArray *nodes);

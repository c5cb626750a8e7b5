/* Plans the rows of a picture of a project's folders. */
#pragma once

#include "incline-plan.h"

/* Each opened folder is a frame in its parent's layers, with at most `most_layers` of its own inside. */
void incline_folder_plan(InclinePlan *plan, guint most_layers);

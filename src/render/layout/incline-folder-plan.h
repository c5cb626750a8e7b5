/* Plans the rows of a picture of a project's folders. */
#pragma once

#include "incline-plan.h"

/* Each opened folder is a frame in its parent's layers, with layers of its own inside. Layers are merged
 * until all is in view, unless that is past hope. The caller owns the plan. */
InclinePlan *incline_folder_plan_new(InclineAnalysis *analysis, const InclineLayoutSpec *spec);

/* Plans the rows of a picture that shows every box by name. */
#pragma once

#include "incline-plan.h"

/* A map's boxes keep their rows, and start from their recorded order. Any other graph is put in layers. */
void incline_overview_plan(InclinePlan *plan);

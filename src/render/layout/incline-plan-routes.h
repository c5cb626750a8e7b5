/* The last step of a layout in rows: boxes take their final places, and arrows get their routes. */
#pragma once

#include "incline-plan.h"

/* Settles the arranged plan's boxes in its scene, and gives that its routes and a place for each count that
 * finds one. `states` has an InclineArrowState per edge. */
void incline_plan_route(InclinePlan *plan, const guint8 *states);

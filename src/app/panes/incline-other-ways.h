/* The ways by which the header of a selected include arrives, where cutting that include alone saves nothing.
 * On a large project they take a tenth of a second, so there they are found in the background. */
#pragma once

#include "incline-shown.h"
#include "incline-ways.h"

typedef struct InclineOtherWays InclineOtherWays;

/* `arrived` is called in the main loop for ways that were not there at once. */
typedef void InclineOtherWaysArrived(gpointer owner);
InclineOtherWays *incline_other_ways_new(InclineOtherWaysArrived *arrived, gpointer owner);
void incline_other_ways_free(InclineOtherWays *self);

/* For an edge of `project_or_map`. Borrowed; NULL if one cut is enough, and while the search runs. */
const InclineWays *incline_other_ways_ask(InclineOtherWays *self, const InclineShown *shown, guint include);

/* Ends the search, and lets go of its graph. */
void incline_other_ways_forget(InclineOtherWays *self);

/* Finds the order on each line in which few arrows cross. Boxes change places only as far as their stops
 * allow. The result depends on nothing but the input. */
#pragma once

#include "incline-lineup.h"

/* Whether so many boxes and arrows can be untangled without a wait. */
gboolean incline_untangler_can_afford(const InclineStop *stops, guint n_stops, const InclineArrow *arrows,
                                      guint n_arrows);

/* Threads all arrows of a new lineup, and moves its stops' boxes to their new places. Only the first
 * `n_settling` arrows have a say in the order of the boxes. */
void incline_untangle(InclineLineup *lineup, guint n_settling);

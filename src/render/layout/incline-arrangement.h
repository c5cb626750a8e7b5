/* Gives a plan's boxes their sizes and places in the room that its spec has. */
#pragma once

#include "incline-plan.h"

/* Font sizes in map pixels. A picture that scrolls anyway need not have the smallest. */
enum { INCLINE_SMALLEST_TEXT = 10, INCLINE_SCROLLING_TEXT = 12 };

/* The size at which a small picture stops growing in this room. */
int incline_arrangement_get_largest_text(const InclineLayoutSpec *spec);

/* Whether all of the measured plan would be in view, with or without crowding. */
gboolean incline_arrangement_fits(const InclinePlan *plan, gboolean may_crowd);

/* Fills in the plan's stops, and its scene's plates, bounds and size of text. The text is as large as fits. A
 * row that is too long is dealt onto several lines. */
void incline_arrange(InclinePlan *plan);

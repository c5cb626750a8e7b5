/* The panel's lists of what leads to the selection, and of what it leads to. */
#pragma once

#include "incline-facts.h"

void incline_neighbours_add(InclineFacts *facts, const InclineShown *shown, InclineDirection direction,
                            gboolean sorts_by_saving);

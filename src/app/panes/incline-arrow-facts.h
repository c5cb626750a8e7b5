/* What the panel says of a selected arrow: one include, or all those between two folders. */
#pragma once

#include "incline-facts.h"

InclineFacts incline_arrow_facts_gather(const InclineShown *shown);

/* Adds a section with the fewest includes whose removal keeps `header` out of `file`. */
void incline_arrow_facts_add_cut_set(InclineFacts *facts, const InclineDocument *document, guint file,
                                     guint header);

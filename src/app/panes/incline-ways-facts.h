/* What the panel says of all the ways to a header. */
#pragma once

#include "incline-facts.h"
#include "incline-ways.h"

/* For the picture of them, while nothing is selected. */
InclineFacts incline_ways_facts_gather(const InclineDocument *document, const InclineWays *ways);

/* Adds the list of the includes to cut, of which there must be some. */
InclineSection *incline_ways_facts_add_advice(InclineFacts *facts, const InclineDocument *document,
                                              const InclineWays *ways);

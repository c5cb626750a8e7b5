/* What the panel says of a selected arrow: one include, or all those between two folders. */
#pragma once

#include "incline-facts.h"

InclineFacts incline_arrow_facts_gather(const InclineShown *shown);

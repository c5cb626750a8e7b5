/* What the panel says of a selected file, folder or other box. */
#pragma once

#include "incline-facts.h"

InclineFacts incline_box_facts_gather(const InclineShown *shown, InclineFactsOptions options);

/* What the panel says of a selected file, folder or other box. */
#pragma once

#include "incline-facts.h"

InclineFacts incline_box_facts_gather(const InclineShown *shown, InclineFactsOptions options);

/* The sources that a change to the selected file rebuilds, one a line. The caller frees it. */
char *incline_box_facts_describe_rebuilds(const InclineShown *shown);

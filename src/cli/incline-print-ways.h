/* The answer of `why --all`. */
#pragma once

#include "incline-ways.h"

void incline_print_ways(const InclineGraph *graph, const InclineWays *ways);
void incline_print_ways_as_json(const InclineGraph *graph, const InclineWays *ways);

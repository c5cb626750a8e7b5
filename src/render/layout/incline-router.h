/* Finds smooth curves through the gaps between boxes, for edges that have no recorded route. */
#pragma once

#include "incline-graph.h"

/* Fills in each empty route whose ends both have a box, and appends its points to `points`. */
void incline_route_edges(const InclineGraph *graph, const InclineRect *boxes, InclineRoute *routes,
                         GArray *points);

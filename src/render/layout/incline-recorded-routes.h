/* Hands a recorded map's boxes to the router, for the edges whose routes the map does not record. */
#pragma once

#include "incline-graph.h"

/* Fills in each empty route whose ends both have a box, and appends its points to `points`. */
void incline_route_edges(const InclineGraph *graph, const InclineRect *boxes, InclineRoute *routes,
                         GArray *points);

/* A compact layout, by Graphviz, of a few of a graph's nodes. */
#pragma once

#include "incline-neighbourhood.h"
#include "incline-scene.h"

/* Lays out the nodes around the first of them, and the edges between them. Blocks. */
InclineScene *incline_focus_lay_out(InclineAnalysis *analysis, const InclineNeighbourhood *chosen,
                                    GCancellable *cancellable, GError **error);

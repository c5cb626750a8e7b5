/* The Tree layout: every file once, beneath the one that its chain comes through. No line crosses another. */
#pragma once

#include "incline-layout.h"

/* Whether the graph's arrows lead away from a root. */
gboolean incline_tree_layout_suits(const InclineGraph *graph);

/* For all that one file of a project reaches, or is reached by: Tree if that would crowd an Overview, or if
 * the user has `chosen` it for maps. Else Overview. */
InclineLayout incline_tree_layout_choose(const InclineGraph *graph, guint centre, InclineDirection outward,
                                         InclineLayout chosen);

/* The spec's room is set. The caller owns the scene. */
InclineScene *incline_tree_lay_out(InclineAnalysis *analysis, const InclineLayoutSpec *spec);

/* Describes a Focus view to Graphviz. It is told sizes and numbers only: no text from a file reaches it. */
#pragma once

#include "incline-neighbourhood.h"

/* Map pixels. */
#define INCLINE_FOCUS_BOX_HEIGHT 25

/* `widths` has that of each chosen node's box. A node's title is its number.
 */
GBytes *incline_focus_write_dot(const InclineGraph *graph, const InclineNeighbourhood *chosen,
                                const double *widths, gboolean rightward);

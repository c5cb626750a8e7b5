/* Describes a Focus view to Graphviz. It is told sizes and numbers only: no text from a file reaches it. */
#pragma once

#include "incline-graph.h"

/* Map pixels. */
#define INCLINE_FOCUS_BOX_HEIGHT 25

/* `nodes` (guint) start with the centre; `widths` has that of each one's box. A node's title is its number.
 */
GBytes *incline_focus_write_dot(const InclineGraph *graph, const GArray *nodes, const double *widths,
                                gboolean rightward);

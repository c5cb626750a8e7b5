/* Finds the node that a user names. */
#pragma once

#include "incline-graph.h"

/* The node that a user means by an id, a name or the tail of a path. INCLINE_NONE with an error if there is
 * none, or if there are several, which the error lists. */
guint incline_look_up(const InclineGraph *graph, const char *name, GError **error);

/* The edge that a user means by "FROM:TO", each a name as above, or by "FROM:LINE". INCLINE_NONE with an
 * error if there is none. */
guint incline_look_up_include(const InclineGraph *graph, const char *text, GError **error);

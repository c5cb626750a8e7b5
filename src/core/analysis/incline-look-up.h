/* Finds the node that a user names. */
#pragma once

#include "incline-edited-graph.h"

/* The node that a user means by an id, a name or the tail of a path. INCLINE_NONE with an error if there is
 * none, or if there are several, which the error lists. */
guint incline_look_up(const InclineGraph *graph, const char *name, GError **error);

/* The InclineEdgeLines that a user means by `texts`, which is NULL-terminated or NULL. "FROM:TO", each a name
 * as above, is a whole include, which has 0 for its line. "FROM:LINE" is one directive. NULL with an error if
 * a text means nothing. The caller owns the array. */
GArray *incline_look_up_includes(const InclineGraph *graph, const char *const *texts, GError **error);

/* The same as edges (guint). It also fails if the texts name only some of an include's lines. */
GArray *incline_look_up_whole_includes(const InclineGraph *graph, const char *const *texts, GError **error);

/* Finds the node that a user names. */
#pragma once

#include "incline-edited-graph.h"

/* The node that a user means by an id, a name or the tail of a path. INCLINE_NONE with an error if there is
 * none, or if there are several, which the error lists. */
guint incline_look_up(const InclineGraph *graph, const char *name, GError **error);

/* The include that a user means by "FROM:TO", each a name as above, with 0 for its line; or the directive
 * that they mean by "FROM:LINE". The edge is INCLINE_NONE, with an error, if there is none. */
InclineEdgeLine incline_look_up_include(const InclineGraph *graph, const char *text, GError **error);

/* The edges (guint) that some such texts mean; `texts` is NULL-terminated, or NULL. NULL with an error if one
 * means nothing, or if they name only some of an include's lines. The caller owns the array. */
GArray *incline_look_up_whole_includes(const InclineGraph *graph, const char *const *texts, GError **error);

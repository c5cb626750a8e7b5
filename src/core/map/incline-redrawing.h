/* Tells whether lists of includes are those that a map was drawn from, by having Graphviz draw them again.
 *
 * Files of another version can reproduce a map's numbers, order and rows, since most arrows leave no trace in
 * those. But one arrow more or fewer moves boxes sideways. */
#pragma once

#include "incline-replay.h"

/* For lists that fit their map; `replay` may be NULL. TRUE if the map has all its arrows already. FALSE also
 * where it cannot be told: without Graphviz, with a version that draws otherwise, and for a map that lacks
 * some of its boxes or has very many. */
gboolean incline_redrawing_bears_out(const InclineLists *lists, const InclineReplay *replay,
                                     GCancellable *cancellable);

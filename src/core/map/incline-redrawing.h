/* Tells whether a set of arrows is the one that a map was drawn with, by having Graphviz draw them again.
 *
 * Most arrows leave no trace in a map's numbers, order and rows, but one more or fewer moves boxes sideways.
 */
#pragma once

#include "incline-map.h"

/* Whether Graphviz puts the map's boxes where they are, given these arrows (InclineEdge). FALSE also where
 * that cannot be told: without Graphviz, with a version that draws otherwise, and for a map that lacks some
 * of its boxes or has very many. */
gboolean incline_redrawing_matches(const InclineMap *map, const GArray *arrows, GCancellable *cancellable);

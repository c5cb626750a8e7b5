/* Tells lists that belong to a map from those of another version or project. */
#pragma once

#include "incline-lists.h"

/* Whether the lists could be those of the map, if it was walked in this direction. */
gboolean incline_lists_fit(const InclineLists *lists, InclineDirection outward);

/* Whether they also give the order in which Graphviz has listed the linked boxes. */
gboolean incline_lists_fit_listing_order(const InclineLists *lists, InclineDirection outward);

/* Whether they have an include at the root that only a map in this direction would show. */
gboolean incline_lists_speak_for(const InclineLists *lists, InclineDirection outward);

/* Whether pages or sources that have `n_found` of the map's files may be those of its project. Another
 * project has a few files of the same names too. */
gboolean incline_lists_cover_many(const InclineMap *map, guint n_found);

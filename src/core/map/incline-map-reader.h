/* Reads an image map, in any of the shapes that Graphviz and Doxygen have given it, into a draft. */
#pragma once

#include "incline-draft.h"

/* Fills in boxes, links, descriptions, strips and the map's id. Errors give the cause alone. */
gboolean incline_map_read(InclineDraft *draft, GBytes *bytes, GCancellable *cancellable, GError **error);

/* Whether the first bytes of a file that Doxygen wrote are those of a map. */
gboolean incline_map_sniff(GBytes *start);

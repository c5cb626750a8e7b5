/* Reads the boxes of an image map, in any of the shapes that Graphviz, Doxygen and saving have given it. */
#pragma once

#include "incline-drawing.h"
#include "incline-map.h"

/* Fills in boxes, links, descriptions, strips and the id, of the map at `index` among those in the bytes.
 * Errors give the cause alone. */
gboolean incline_map_read(InclineMap *map, GBytes *bytes, guint index, GCancellable *cancellable,
                          GError **error);

/* The same for the map that Graphviz would have written beside an SVG. */
void incline_map_read_drawing(InclineMap *map, const InclineDrawing *drawing);

/* Whether the first bytes of a file that Doxygen wrote are those of a map. */
gboolean incline_map_sniff(GBytes *start);

/* What the names in a map tell: its kind, its root, and the files behind its links. */
#pragma once

#include "incline-map.h"

/* Call once, after the boxes are read. */
void incline_map_read_names(InclineMap *map);

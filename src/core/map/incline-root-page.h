/* Finds the page that a map belongs to, and tells by it whether the map is current. */
#pragma once

#include "incline-edge-sources.h"

/* NULL if there is none. The page of another file with the same name may be returned: check its path. */
const InclineSiteFile *incline_root_page_find(const InclineMap *map, const InclineSurroundings *around);

/* The graph on `file`'s page that is this map, going by its name or else by its copy; or NULL. */
const InclinePageGraph *incline_root_page_find_graph(const InclineMap *map, const InclineSiteFile *file);

/* Whether nothing in the paths says that the page is about another file than the map's root. */
gboolean incline_root_page_has_path(const InclineMap *map, const InclineSiteFile *file);

/* For a map that lies in the site: whether the latest run of Doxygen did not draw it. */
gboolean incline_root_page_disowns(const InclineMap *map, const InclineSurroundings *around);

/* The boxes of the map that the documentation folder has under this stem, or NULL. */
InclineMap *incline_root_page_read_map(const InclineSurroundings *around, const char *stem);

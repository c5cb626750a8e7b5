/* Finds a file's own maps and pages, and a map's sources. These touch the disk. The caller frees each result.
 */
#pragma once

#include "incline-graph.h"

/* The path of the node's map in this direction, or NULL if Doxygen drew none. */
char *incline_companions_find_map(const InclineGraph *graph, guint node, InclineDirection outward);

/* The path of the node's documentation page, or NULL. It is always an HTML file within the folder. */
char *incline_companions_find_page(const InclineGraph *graph, guint node);

/* The same for its source listing. */
char *incline_companions_find_listing(const InclineGraph *graph, guint node);

/* The nearest folder above a map that holds its root's path, and so is worth offering as its sources; or
 * NULL. */
char *incline_companions_find_sources(const InclineGraph *graph);

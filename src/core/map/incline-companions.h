/* Finds a file's own maps and its page. These touch the disk. */
#pragma once

#include "incline-graph.h"

/* The path of the node's map in this direction, or NULL if Doxygen drew none. */
char *incline_companions_find_map(const InclineGraph *graph, guint node, InclineDirection outward);

/* The path of the node's documentation page, or NULL. It is always an HTML file within the folder. */
char *incline_companions_find_page(const InclineGraph *graph, guint node);

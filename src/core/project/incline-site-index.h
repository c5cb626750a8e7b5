/* The include graph of a whole documentation folder. */
#pragma once

#include "incline-graph.h"
#include "incline-site.h"

/* Blocks. `folder` is the HTML folder or the one above it. An error names the folder and the cause. */
InclineGraph *incline_site_index_load(const char *folder, InclineProgress *progress,
                                      GCancellable *cancellable, GError **error);

/* The site that such a graph was read from, borrowed; NULL for any other graph. */
InclineSite *incline_site_index_get_site(const InclineGraph *graph);

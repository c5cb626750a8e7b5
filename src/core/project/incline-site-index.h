/* The include graph of a whole documentation folder. */
#pragma once

#include "incline-read-options.h"
#include "incline-site.h"

/* Blocks. `folder` is the HTML folder or the one above it. `options` and `progress` may be NULL. With
 * `sources_folder`, that tree is joined to it. An error names the folder and the cause. */
InclineGraph *incline_site_index_load(const char *folder, const InclineReadOptions *options,
                                      InclineProgress *progress, GCancellable *cancellable, GError **error);

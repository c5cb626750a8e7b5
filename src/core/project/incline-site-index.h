/* The include graph of a whole documentation folder. */
#pragma once

#include "incline-graph.h"
#include "incline-site.h"

/* All of it is borrowed, and zero is the default. */
typedef struct {
  const char *const *excludes; /* globs of paths to leave out; NULL-terminated */
  const InclineGraph *tree;    /* the project's sources, read without excludes */
} InclineSiteIndexOptions;

/* Blocks. `folder` is the HTML folder or the one above it. `options` and `progress` may be NULL. An error
 * names the folder and the cause. */
InclineGraph *incline_site_index_load(const char *folder, const InclineSiteIndexOptions *options,
                                      InclineProgress *progress, GCancellable *cancellable, GError **error);

/* The site that such a graph was read from, borrowed; NULL for any other graph. */
InclineSite *incline_site_index_get_site(const InclineGraph *graph);

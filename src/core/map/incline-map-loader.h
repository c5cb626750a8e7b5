/* Loads a map with all that its companions and its sources add. Blocks: call it from a thread. */
#pragma once

#include "incline-graph.h"
#include "incline-site.h"

/* All of it is borrowed, and zero is the default. */
typedef struct {
  const char *docs_folder; /* where to look for companions instead of beside the map */
  InclineSite *site;       /* the same, with the pages that it has read already */
  const char *sources_folder;
  const char *const *include_folders, *const *excludes; /* of the sources; NULL-terminated */
  gboolean alone;                                       /* read no companion */
  gboolean edges_only;                                  /* skip what takes long and adds few edges or none */
  gboolean quick;         /* postpone what needs every page or source file; the graph then `is_provisional` */
  gboolean has_direction; /* the user has said which way an include map runs */
  InclineDirection outward;
  InclineProgress *progress;
} InclineLoadOptions;

/* `path` is a map, the SVG of a graph, or one of Doxygen's pages, of which the first graph is taken.
 * `options` may be NULL. An error names the file and the cause. */
InclineGraph *incline_load_map(const char *path, const InclineLoadOptions *options, GCancellable *cancellable,
                               GError **error);

/* The same for a file that is in memory; `path` says what it is called. */
InclineGraph *incline_load_bytes(GBytes *bytes, const char *path, const InclineLoadOptions *options,
                                 GCancellable *cancellable, GError **error);

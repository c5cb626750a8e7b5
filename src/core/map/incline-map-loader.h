/* Loads a map with all that its companions add. Blocks: call it from a thread. */
#pragma once

#include "incline-graph.h"
#include "incline-site.h"

typedef struct {
  const char *docs_folder; /* where to look for companions instead of beside the map */
  InclineSite *site;       /* the same, with the pages that it has read already */
  gboolean alone;          /* read nothing but the map */
  gboolean edges_only;     /* skip what takes long and adds no edge */
  gboolean has_direction;  /* the user has said which way an include map runs */
  InclineDirection outward;
} InclineLoadOptions;

/* `options` may be NULL. An error names the file and the cause. */
InclineGraph *incline_load_map(const char *path, const InclineLoadOptions *options, GCancellable *cancellable,
                               GError **error);

/* The same for a map that is in memory; `path` says what it is called. */
InclineGraph *incline_load_bytes(GBytes *bytes, const char *path, const InclineLoadOptions *options,
                                 GCancellable *cancellable, GError **error);

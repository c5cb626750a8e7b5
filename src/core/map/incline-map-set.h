/* Maps that came together but without Doxygen's pages: a folder of them, or those that a user has chosen.
 * Immutable. */
#pragma once

#include "incline-graph.h"

#define INCLINE_MAX_MAPS_IN_SET 2000

typedef struct InclineMapSet {
  char *input;     /* what the user opened: the folder, or the first map chosen */
  GPtrArray *maps; /* InclineGraph, each read for itself; by the names of their roots. Never empty. */
  char *notice;    /* on the files that were left out, or NULL */
} InclineMapSet;

/* Whether the folder holds maps, but no source code, build files or Doxygen's pages. Touches the disk, but is
 * quick.
 */
gboolean incline_map_set_is_at(const char *folder);

/* The paths of the files in a folder that look like maps, whatever their names. */
GStrv incline_map_set_list_folder(const char *folder);

/* Blocks. Fails if none of `paths` is a map, or if they are more than the limit. */
InclineMapSet *incline_map_set_new(const char *input, const char *const *paths, GCancellable *cancellable,
                                   GError **error);
InclineMapSet *incline_map_set_ref(InclineMapSet *self);
void incline_map_set_unref(InclineMapSet *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineMapSet, incline_map_set_unref)

static inline const InclineGraph *incline_map_set_get(const InclineMapSet *self, guint index) {
  return self->maps->pdata[index];
}

/* The index of the map at `path`, or INCLINE_NONE. */
guint incline_map_set_find(const InclineMapSet *self, const char *path);

/* The index of the map that has this file for its root and runs in this direction, or INCLINE_NONE. */
guint incline_map_set_find_own_map(const InclineMapSet *self, const InclineNode *file,
                                   InclineDirection outward);

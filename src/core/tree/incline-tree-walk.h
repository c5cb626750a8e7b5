/* Lists what lies below a folder, so that each file has one path and links lead to it. */
#pragma once

#include "incline-base.h"

#define INCLINE_MAX_TREE_ENTRIES 2000000
#define INCLINE_MAX_FOLDER_DEPTH 200

typedef struct {
  const char *path;
  const char *leads_to; /* for a second way to a file: that file's path; else NULL */
} InclineWalkedFile;

/* Paths lead from the root, which is "", and are sorted. */
typedef struct {
  GArray *files; /* InclineWalkedFile */
  GPtrArray *folders, *unreadable_folders;
  gboolean is_build_folder; /* the root is; those below it are not entered, like the hidden ones */

  /* Private. */
  GHashTable *listings; /* by folder */
  GStringChunk *strings;
} InclineWalk;

/* `root` is absolute and has no links. A folder whose times show no change since `earlier`, which may be
 * NULL, is not read again. An error gives the cause alone. */
InclineWalk *incline_walk_folder(const char *root, const InclineWalk *earlier, GCancellable *cancellable,
                                 GError **error);
void incline_walk_free(InclineWalk *walk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineWalk, incline_walk_free)

/* The index of the first file whose path does not sort before `path`. */
guint incline_walk_seek(const InclineWalk *walk, const char *path);

/* Whether the contents of a folder were listed. */
gboolean incline_walk_has_folder(const InclineWalk *walk, const char *path);

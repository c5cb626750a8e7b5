/* Finds the files of a source tree that a map's linked boxes stand for. */
#pragma once

#include "incline-map.h"
#include "incline-path-index.h"
#include "incline-tree.h"

typedef enum {
  INCLINE_MATCH_NONE,
  INCLINE_MATCH_GUESSED, /* the box has no name, or several files fit it equally */
  INCLINE_MATCH_SURE,
} InclineMatch;

typedef struct {
  guint file; /* in the tree, or INCLINE_NONE */
  InclineMatch match;
} InclineBoxFile;

/* The boxes' files have been read. */
typedef struct {
  InclineTree *tree; /* borrowed */
  InclineIncludeResolver *resolver;
  InclineSearchPath search;
  InclineBoxFile *boxes; /* with one more, for a root that has no box yet */
  guint *box_of_file;    /* or INCLINE_NONE */
  guint root;

  /* Private. */
  InclinePathIndex *by_name;
  GPtrArray *folders;
} InclineBoxFiles;

/* NULL if the tree holds neither the map's root nor many of its other files. `include_folders` may be NULL.
 */
InclineBoxFiles *incline_box_files_find(const InclineMap *map, InclineTree *tree,
                                        const char *const *include_folders);
void incline_box_files_free(InclineBoxFiles *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineBoxFiles, incline_box_files_free)

/* The files (guint) whose paths end in `name`. */
GArray *incline_box_files_list_fitting(const InclineBoxFiles *self, const char *name);

/* What the compiler takes a directive of this file for. `hint` is a file, or INCLINE_NONE. */
InclineResolution incline_box_files_resolve(const InclineBoxFiles *self, guint file,
                                            const InclineDirective *directive, guint hint);

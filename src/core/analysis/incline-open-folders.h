/* Which folders of a tree are open. A folder is closed, and one box for all beneath it; or split into a box
 * for each folder in it and one for its own files; or has those files as boxes too.
 *
 * Outside this file that is a list of keys, called `opened`, which holds across reloads: "path" for a split
 * folder, and "path/" for one that shows its files. */
#pragma once

#include "incline-folder-tree.h"

typedef enum { INCLINE_FOLDER_CLOSED, INCLINE_FOLDER_SPLIT, INCLINE_FOLDER_SHOWS_FILES } InclineFolderState;

typedef struct {
  InclineFolderTree *tree;
  const InclineFolder *top; /* the outermost that holds more than one thing; it cannot be closed */
  guint8 *states;           /* InclineFolderState, per folder */
} InclineOpenFolders;

/* Each takes the tree. With NULL for `opened`, the largest folders are opened for as long as the picture
 * stays readable. */
InclineOpenFolders *incline_open_folders_new(InclineFolderTree *tree, const char *const *opened);

/* Splits the folders whose paths have fewer than `depth` parts. */
InclineOpenFolders *incline_open_folders_new_at_depth(InclineFolderTree *tree, guint depth);

/* Shows the top folder's own files too, if its parts alone would be too few to tell anything. */
void incline_open_folders_look_inside(InclineOpenFolders *self);

void incline_open_folders_free(InclineOpenFolders *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineOpenFolders, incline_open_folders_free)

static inline InclineFolderState incline_open_folders_get_state(const InclineOpenFolders *self,
                                                                const InclineFolder *folder) {
  return self->states[folder->index];
}

/* The folder whose box, or boxes, hold this one's own files: itself, or the outermost closed one above it. */
const InclineFolder *incline_open_folders_find_owner(const InclineOpenFolders *self,
                                                     const InclineFolder *folder);

/* The caller owns these lists. The second is what `opened` becomes when the folder with a key is opened or
 * closed; NULL if it cannot be. */
GStrv incline_open_folders_list(const InclineOpenFolders *self);
GStrv incline_open_folders_toggle(const InclineOpenFolders *self, const char *key);

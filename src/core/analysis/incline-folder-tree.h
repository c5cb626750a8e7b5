/* Sorts files into the folders that their paths name. Whatever groups files by folder starts from this. */
#pragma once

#include "incline-base.h"

typedef struct InclineFolder InclineFolder;
struct InclineFolder {
  char *path;            /* with a slash at its end; empty for the top folder */
  guint index;           /* in the tree's `folders` */
  guint depth;           /* 0 for the top folder */
  InclineFolder *parent; /* NULL for the top folder */
  GPtrArray *subfolders; /* InclineFolder, by name */
  const guint *files;    /* its own in the order given, then those of each subfolder */
  guint n_own_files, n_files;
};

typedef struct {
  InclineFolder *top;
  GPtrArray *folders; /* all of them: each is followed by those beneath it */

  /* Private. */
  GHashTable *by_path;
  guint *files;
} InclineFolderTree;

/* The path of a file, borrowed; or NULL to leave the file out. */
typedef const char *(*InclinePathOfFile)(gconstpointer data, guint file);

/* A file is any number that `path_of` knows. NULL for `files` stands for all numbers below `n_files`. */
InclineFolderTree *incline_folder_tree_new(const guint *files, guint n_files, InclinePathOfFile path_of,
                                           gconstpointer data);
void incline_folder_tree_free(InclineFolderTree *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineFolderTree, incline_folder_tree_free)

/* The folder with this path, whose last slash may be missing; or NULL. */
const InclineFolder *incline_folder_tree_find(const InclineFolderTree *self, const char *path);

/* The folder itself, unless it holds nothing but one other: then the first beneath it that holds more. */
const InclineFolder *incline_folder_skip_wrappers(const InclineFolder *folder);

static inline gboolean incline_folder_is_wrapper(const InclineFolder *folder) {
  return folder->n_own_files == 0 && folder->subfolders->len == 1;
}

static inline gboolean incline_folder_has_subfolders(const InclineFolder *folder) {
  return folder->subfolders->len > 0;
}

/* Its subfolders, and its own files as one more. */
static inline guint incline_folder_count_parts(const InclineFolder *folder) {
  return folder->subfolders->len + (folder->n_own_files > 0);
}

/* Its path without the last slash. The caller owns it. */
char *incline_folder_copy_bare_path(const InclineFolder *folder);

/* Whether `path` is in the folder, at any depth. `bare_path` is the folder's, without its last slash. */
gboolean incline_folder_holds(const char *bare_path, const char *path);

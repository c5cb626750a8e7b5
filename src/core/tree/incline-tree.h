/* The files of a source folder, and what each includes. Listing is quick, and files are read when asked for.
 */
#pragma once

#include "incline-include-resolver.h"
#include "incline-tree-walk.h"

typedef struct {
  const char *path;     /* from the root; absolute for one that was adopted from elsewhere */
  const char *leads_to; /* for a second way to a file, through a link: that file's path; else NULL */
  const InclineDirectives *directives; /* NULL until it is read, and if that failed */
  gboolean is_unreadable;
  gboolean is_too_deep; /* it is unreadable because of how its #ifs are nested */
  gboolean is_code;     /* by its name; or, once all are read, by its text if the name has no extension */
} InclineTreeFile;

/* One thread at a time may use it while files are still being read; afterwards, any. */
typedef struct InclineTree InclineTree;

/* Lists every file but those in hidden folders and build output, in the order of their paths. An error gives
 * the cause alone. */
InclineTree *incline_tree_list(const char *folder, GCancellable *cancellable, GError **error);

/* The same, but takes from `earlier`, which may be NULL, the folders whose times show no change. */
InclineTree *incline_tree_list_again(const char *folder, const InclineTree *earlier,
                                     GCancellable *cancellable, GError **error);

/* A tree of the same files, none of them read yet, without a look at the disk. It borrows `listed`. */
InclineTree *incline_tree_new_unread(const InclineTree *listed);

void incline_tree_free(InclineTree *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineTree, incline_tree_free)

/* Absolute, and without links. */
const char *incline_tree_get_root(const InclineTree *self);

guint incline_tree_count_files(const InclineTree *self);

/* Valid until a file is adopted. */
const InclineTreeFile *incline_tree_get_file(const InclineTree *self, guint file);

/* The absolute path. The caller frees it. */
char *incline_tree_locate(const InclineTree *self, guint file);

/* What follows the root in an absolute path; all of it if it lies elsewhere. Borrowed from `path`. */
const char *incline_tree_shorten(const InclineTree *self, const char *path);

/* The listed or adopted file at this path, with links followed, or INCLINE_NONE. The path is absolute, or
 * leads from the root. */
guint incline_tree_find(const InclineTree *self, const char *path);

/* The same, but adds a file that exists and was not listed, such as one that a build has written. */
guint incline_tree_adopt(InclineTree *self, const char *path);

/* Takes from now on what an earlier reading knows of files that have not changed since. Borrows `earlier`
 * until it is called with NULL. */
void incline_tree_share_with(InclineTree *self, const InclineTree *earlier);

/* Reads the file unless that has been done. NULL if it is unreadable; a binary file includes nothing. */
const InclineDirectives *incline_tree_read_file(InclineTree *self, guint index);

/* Reads, on all cores, every file of code that `excludes` (globs, or NULL) does not name. */
void incline_tree_read_all(InclineTree *self, const char *const *excludes, InclineProgress *progress,
                           GCancellable *cancellable);

/* A resolver whose files are the tree's, by the same numbers. The files read so far are its evidence for
 * the include roots. If it `adopts`, it looks on the disk for paths that are not listed. It borrows the tree.
 */
InclineIncludeResolver *incline_tree_make_resolver(InclineTree *self, gboolean adopts);

/* The same, from the resolver of the tree that this one shares with, or from NULL. */
InclineIncludeResolver *incline_tree_renew_resolver(InclineTree *self, gboolean adopts,
                                                    const InclineIncludeResolver *earlier);

/* What was listed. Borrowed. */
const InclineWalk *incline_tree_get_walk(const InclineTree *self);

/* Whether a file of this name is taken for code without a look at its text. */
gboolean incline_tree_names_code(const char *path);

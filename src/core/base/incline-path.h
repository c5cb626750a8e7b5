/* What a file's name or path tells. */
#pragma once

#include <glib.h>

/* The part of `path` after its last slash. Borrowed from `path`. */
const char *incline_path_base(const char *path);

/* Whether `tail` is `path`, or its end from a slash on. */
gboolean incline_path_has_tail(const char *path, const char *tail);

/* Whether either is such a tail of the other, as a partly known path is of the whole one. */
gboolean incline_path_may_be_same(const char *a, const char *b);

/* The length of the whole parts in which both paths end; 0 if their last parts differ. */
gsize incline_path_shared_tail(const char *a, const char *b);

/* Whether its extension, in any case, is among `extensions`, which have no dots and end with NULL. */
gboolean incline_path_has_extension(const char *path, const char *const *extensions);

/* Whether the name is that of a file which is compiled. */
gboolean incline_path_is_source(const char *path);

/* Whether it is that, or the name of a file which is meant to be included. */
gboolean incline_path_is_code(const char *path);

/* The length of the folders in `path`, with their last slash. */
gsize incline_path_folder_length(const char *path);

/* The length of the folders that two paths share, with the last slash. `a` may be NULL. */
gsize incline_path_shared_folders(const char *a, const char *b);

/* The way to `path` from the folder that `start` lies in, climbing with "../" if it must. Both are absolute.
 * The caller frees it. */
char *incline_path_make_relative(const char *start, const char *path);

/* Orders paths by their folders alone. */
int incline_path_compare_folders(const char *a, const char *b);

/* Whether all of `path` fits `glob`, in which "*" and "?" stay within a folder and "**" crosses folders. */
gboolean incline_path_matches_glob(const char *path, const char *glob);

/* Whether one of `globs` (NULL-terminated, or NULL) names this file or folder, or a folder above it. A glob
 * without a slash names them at any depth. */
gboolean incline_path_is_excluded(const char *path, const char *const *globs);

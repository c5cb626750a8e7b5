/* Reading files that may be anything. */
#pragma once

#include "incline-base.h"

/* Reads a regular file of at most INCLINE_MAX_FILE_MIB, or only its first `most` bytes. A pipe or a device
 * is refused without blocking. Errors give the cause alone. */
GBytes *incline_file_read(const char *path, gsize most, GError **error);

/* The same for a whole file, but NULL also if the last part of `path` is a symbolic link. */
GBytes *incline_file_read_unless_link(const char *path);

/* Whether `path` exists and, with all symbolic links followed, lies in `real_folder`, which has none. */
gboolean incline_file_is_within(const char *path, const char *real_folder);

/* The absolute path without symbolic links, or NULL if nothing is there. The caller frees it. */
char *incline_file_follow_links(const char *path);

/* When it was last written, in nanoseconds; -1 if it is not there. */
gint64 incline_file_get_time(const char *path);

/* Whether a file or a folder of this name is in it. */
gboolean incline_file_exists_in(const char *folder, const char *name);

/* Gives each part of an absolute path the letter case that it has on the disk, as far as it is there. */
void incline_file_mend_case(char *path);

/* Sets the error for an `errno` value, and returns FALSE. */
gboolean incline_file_fail(int number, GError **error);

/* Puts the file's name before an error's cause. */
void incline_file_blame(const char *path, GError **error);

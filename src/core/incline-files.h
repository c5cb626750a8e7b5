/* Reading files that may be anything, and replacing files without loss. */
#pragma once

#include "incline-base.h"

/* Reads a regular file of at most INCLINE_MAX_FILE_MIB, or only its first `most` bytes. A pipe or a device
 * is refused without blocking. Errors give the cause alone. */
GBytes *incline_file_read(const char *path, gsize most, GError **error);

/* Whether `path` exists and, with all symbolic links followed, lies in `real_folder`, which has none. */
gboolean incline_file_is_within(const char *path, const char *real_folder);

/* Puts the file's name before an error's cause. */
void incline_file_blame(const char *path, GError **error);

/* A file being written. The target is untouched until incline_output_commit(); freeing discards. */
typedef struct InclineOutput InclineOutput;

/* `inputs` lists files that must not be replaced. */
InclineOutput *incline_output_open(const char *path, const char *const *inputs, GError **error);
GOutputStream *incline_output_get_stream(InclineOutput *output);
gboolean incline_output_commit(InclineOutput *output, GError **error);
void incline_output_free(InclineOutput *output);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineOutput, incline_output_free)

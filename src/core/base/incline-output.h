/* Replacing a file without loss. */
#pragma once

#include "incline-base.h"

/* A file being written. The target is untouched until incline_output_commit(); freeing discards. */
typedef struct InclineOutput InclineOutput;

/* `inputs` lists files that must not be replaced; it may be NULL. Links are followed, also to a file that
 * does not exist yet. "-" is standard output, and like /dev/stdout is written to as it stands. */
InclineOutput *incline_output_open(const char *path, const char *const *inputs, GError **error);
GOutputStream *incline_output_get_stream(InclineOutput *output);

/* Whether committing will take the place of a file that is there now. */
gboolean incline_output_replaces(const InclineOutput *output);

gboolean incline_output_commit(InclineOutput *output, GError **error);
void incline_output_free(InclineOutput *output);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineOutput, incline_output_free)

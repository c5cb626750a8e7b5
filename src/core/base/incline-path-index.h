/* A list of paths, looked up by their last parts. */
#pragma once

#include <glib.h>

typedef struct InclinePathIndex InclinePathIndex;

InclinePathIndex *incline_path_index_new(void);
void incline_path_index_free(InclinePathIndex *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclinePathIndex, incline_path_index_free)

/* `path` is borrowed. `number` is what the caller knows the file by. */
void incline_path_index_add(InclinePathIndex *self, const char *path, guint number);

/* The numbers (guint) of the files that have the same name as `path`, in whichever folder. Borrowed. */
const GArray *incline_path_index_get_namesakes(const InclinePathIndex *self, const char *path);

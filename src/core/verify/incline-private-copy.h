/* Runs the compiler on edited copies of a project's files, in a temporary folder.
 *
 * A copy stands for the whole file system: the project's files and their folders are real, and all else is a
 * link to the original. So every include finds what it would find there. Each thread gets a copy of its own.
 */
#pragma once

#include "incline-codebase.h"

typedef struct InclinePrivateCopy InclinePrivateCopy;

/* Borrows `codebase`. Freeing deletes the folder. */
InclinePrivateCopy *incline_private_copy_new(const InclineCodebase *codebase, GError **error);
void incline_private_copy_free(InclinePrivateCopy *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclinePrivateCopy, incline_private_copy_free)

/* Makes `edits`, which may be NULL, and runs the check's command with `task` as its last options. The rest is
 * as in incline_compiler_run(). What it prints does not tell which thread's copy was used. */
char *incline_private_copy_run(InclinePrivateCopy *self, InclineCheck check, const GArray *edits,
                               const char *const *task, GByteArray *text, GCancellable *cancellable,
                               GError **error);

typedef struct {
  const char *path; /* of the original, without links; interned. NULL if there is no such file. */
  guint node;       /* if it is one of the project's files; else INCLINE_NONE */
  gboolean is_copy; /* FALSE if the compiler found its way to the original */
} InclineOriginal;

/* The file behind a name that the check's compiler has printed. */
InclineOriginal incline_private_copy_find_original(InclinePrivateCopy *self, InclineCheck check,
                                                   const char *name);

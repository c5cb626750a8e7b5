/* Runs a compile database's commands as a preprocessor, and tells what each has read. */
#pragma once

#include "incline-compile-database.h"
#include "incline-directives.h"

#define INCLINE_MAX_PREPROCESSED_MIB 512
#define INCLINE_MAX_COMMAND_SECONDS 60

/* Runs a command's compiler with these arguments, unless it is not like gcc, and appends its standard output
 * to `text`. Returns what it wrote to standard error, in English, and sets `error` too if it failed. */
char *incline_compiler_run(const InclineCompileCommand *command, const char *directory,
                           const char *const *arguments, GByteArray *text, GCancellable *cancellable,
                           GError **error);

typedef struct {
  guint from, to;       /* positions in `files` */
  guint line;           /* 0 if unknown */
  const char *spelling; /* NULL for an include on the command line */
} InclineMeasuredInclude;

/* Its paths and spellings are interned, so equal ones are the same pointer and are never freed. */
typedef struct {
  GPtrArray *files; /* absolute paths: the compiled one, which may be a link, then the others without links */
  GArray *lines;    /* guint per file */
  GArray *includes; /* InclineMeasuredInclude, each pair once */
  char *failure; /* why the command failed, in which case the rest is what it had read until then; or NULL */
  char *command; /* a digest of what was run */
  guint64 stamp; /* of all its files, or 0 */
} InclineMeasurement;

/* Returns an InclineMeasurement for each of `commands` (InclineCompileCommand), or NULL if cancelled. Works
 * on all cores. One of `earlier`, which may be NULL, is taken instead of a run if none of its files has
 * changed. A command fails if it reads the sources that `relocation`, which may be NULL, has left behind. */
GPtrArray *incline_compiler_measure(const GPtrArray *commands, const GPtrArray *earlier,
                                    const InclineRelocation *relocation, InclineProgress *progress,
                                    GCancellable *cancellable);

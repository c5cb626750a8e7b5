/* A compile_commands.json. */
#pragma once

#include "incline-compile-command.h"

#define INCLINE_DATABASE_NAME "compile_commands.json"

typedef struct {
  char *path;
  char *folder;        /* of the build: where the file really lies */
  GPtrArray *commands; /* InclineCompileCommand, without those that precompile a header */
  guint n_malformed;   /* entries that were left out */
  GStringChunk *strings;
} InclineCompileDatabase;

/* Errors give the cause alone. */
InclineCompileDatabase *incline_compile_database_read(const char *path, GCancellable *cancellable,
                                                      GError **error);

/* The same for text that is at hand. `path` is absolute. */
InclineCompileDatabase *incline_compile_database_parse(GBytes *json, const char *path,
                                                       GCancellable *cancellable, GError **error);

void incline_compile_database_free(InclineCompileDatabase *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineCompileDatabase, incline_compile_database_free)

/* Whether a file starts as a compile database does. */
gboolean incline_compile_database_sniff(const char *path);

/* The path of the database in a folder, or in a build folder directly below it, or NULL. The caller frees it.
 */
char *incline_compile_database_find(const char *folder);

/* The folder of the sources that it builds, or NULL if none of them is there. The caller frees it. */
char *incline_compile_database_find_root(const InclineCompileDatabase *self);

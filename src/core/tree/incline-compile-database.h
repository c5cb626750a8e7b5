/* A compile_commands.json. */
#pragma once

#include "incline-compile-command.h"

#define INCLINE_DATABASE_NAME "compile_commands.json"

typedef struct {
  char *path;
  char *folder;        /* of the build: where the file really lies */
  GPtrArray *commands; /* InclineCompileCommand: only those that compile, and at least one */
  guint n_malformed;   /* entries that were left out */
  const char *recorded_sources, *recorded_build; /* the folders that CMake or Meson has noted, or NULL */
  InclineRelocation *relocation;                 /* what all its paths have been through, or NULL */
  GHashTable *files_read;                        /* a set of the paths that were read besides `path` */
  gboolean is_from_windows;
  GStringChunk *strings;
} InclineCompileDatabase;

/* Takes `relocation`, which may be NULL. Errors give the cause alone. */
InclineCompileDatabase *incline_compile_database_read(const char *path, InclineRelocation *relocation,
                                                      GCancellable *cancellable, GError **error);

/* The same for text that is at hand. `path` is absolute. */
InclineCompileDatabase *incline_compile_database_parse(GBytes *json, const char *path,
                                                       InclineRelocation *relocation,
                                                       GCancellable *cancellable, GError **error);

void incline_compile_database_free(InclineCompileDatabase *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineCompileDatabase, incline_compile_database_free)

/* Whether a file is meant as a compile database: it is named as JSON, and does not start as markup does. */
gboolean incline_compile_database_sniff(const char *path);

/* Whether the file is called compile_commands.json, in any letter case. */
gboolean incline_compile_database_has_name(const char *path);

/* The path of the database in a folder, or NULL. The caller frees it. */
char *incline_compile_database_find_in(const char *folder);

/* The same, or else that of one in a build folder directly below it. */
char *incline_compile_database_find(const char *folder);

/* The distinct programs that measuring it would start, sorted. The caller frees them. */
GStrv incline_compile_database_list_programs(const InclineCompileDatabase *self);

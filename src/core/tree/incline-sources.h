/* A source tree with its compile database, if it has one: which files are the project's, and how they are
 * named in its graph. */
#pragma once

#include "incline-compile-database.h"
#include "incline-project-builder.h"
#include "incline-tree.h"

typedef struct InclineSources {
  InclineTree *tree;
  InclineCompileDatabase *database; /* or NULL */
  GArray *file_of_command; /* guint per command: its file in the tree, or INCLINE_NONE if it is missing */
  GHashTable *compiled;    /* those files, plus one */
  GHashTable *own_folders; /* outside the root: the build folder, and those of compiled files */
  /* What makes the next reading of the includes as written quick; NULL in a measured tree. */
  InclineIncludeResolver *resolver;
  GPtrArray *answers; /* per file: an InclineResolution per directive, or NULL. NULL if they depend on include
                         paths. */
  GPtrArray *measurements; /* InclineMeasurement, if the compiler has run */
  /* The database's command for each measurement. Those of missing or excluded files are not measured. */
  GPtrArray *measured_commands;
} InclineSources;

/* Takes both. `database` may be NULL. */
InclineSources *incline_sources_new(InclineTree *tree, InclineCompileDatabase *database);
void incline_sources_free(InclineSources *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineSources, incline_sources_free)

/* Whether a file of the tree belongs to the project, rather than to the system or a library. */
gboolean incline_sources_owns(const InclineSources *self, guint file);

/* Makes a file the project's, with all in its folder. */
void incline_sources_claim(InclineSources *self, guint file);

/* The path of one of its own files in the graph, which climbs with "../" if it must. The caller frees it. */
char *incline_sources_get_path(const InclineSources *self, guint file);

/* Adds one of its own files. INCLINE_NONE if it is excluded. */
guint incline_sources_add_node(const InclineSources *self, guint file, InclineProjectBuilder *builder);

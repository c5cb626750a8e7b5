/* Opens whatever a user names: the one door through which both front ends read. */
#pragma once

#include "incline-graph.h"

/* All of it is borrowed, and zero is the default. */
typedef struct {
  const char *docs_folder;            /* where a map's pages are, instead of beside it */
  const char *sources_folder;         /* the source tree behind a map or a Doxygen folder */
  const char *const *include_folders; /* of a source tree; NULL-terminated */
  const char *const *excludes;        /* globs of paths to leave out; NULL-terminated */
  gboolean alone;                     /* read nothing but the map */
  gboolean as_tree;                   /* a folder is source code even if it holds Doxygen's output */
  gboolean run_compiler;              /* run the compile database's commands as a preprocessor */
  gboolean has_direction;             /* the user has said which way an include map runs */
  InclineDirection outward;
  InclineGraph *project; /* one that is open, whose reading a map of it may share */
} InclineInputOptions;

/* Blocks. `options` and `progress` may be NULL. An error names the input and the cause. */
InclineGraph *incline_input_open(const char *path, const InclineInputOptions *options,
                                 InclineProgress *progress, GCancellable *cancellable, GError **error);

/* Whether opening it would give a project rather than a map. Touches the disk, but is quick. */
gboolean incline_input_is_project(const char *path);

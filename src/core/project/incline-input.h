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
  gboolean quick; /* give a map at once; if the graph `is_provisional`, opening it without this tells more */
  gboolean as_tree;       /* a folder is source code even if it holds Doxygen's output */
  gboolean run_compiler;  /* run the compile database's commands as a preprocessor */
  gboolean has_direction; /* the user has said which way an include map runs */
  InclineDirection outward;
  InclineGraph *project;        /* one that is open, whose reading a map of it may share */
  const InclineGraph *previous; /* an earlier reading of a tree, of which all that has not changed is kept */
  const char *const *allowed_programs; /* if given, the compiler runs only if the commands start no others */
  const char *compared_with; /* another version: of two source folders, both or neither use their databases */
} InclineInputOptions;

typedef enum {
  INCLINE_INPUT_MAP,           /* or a page, or anything else that is none of the others */
  INCLINE_INPUT_DOCUMENTATION, /* Doxygen's HTML folder, or the one above it */
  INCLINE_INPUT_SOURCES,       /* any other folder: source code, or a build */
  INCLINE_INPUT_DATABASE,      /* a compile_commands.json */
} InclineInputKind;

/* Blocks. `options` and `progress` may be NULL. An option that does not apply to the input is refused. An
 * error names the input and the cause. */
InclineGraph *incline_input_open(const char *path, const InclineInputOptions *options,
                                 InclineProgress *progress, GCancellable *cancellable, GError **error);

/* Opens the version that `path` is compared with, under the options that are not about `path` alone. An
 * include folder within `path` stands for the same place within `other_path`. */
InclineGraph *incline_input_open_other_version(const char *other_path, const char *path,
                                               const InclineInputOptions *options, InclineProgress *progress,
                                               GCancellable *cancellable, GError **error);

/* Touches the disk, but is quick. */
InclineInputKind incline_input_classify(const char *path);

/* Whether opening it would give a project rather than a map. */
static inline gboolean incline_input_is_project(const char *path) {
  return incline_input_classify(path) != INCLINE_INPUT_MAP;
}

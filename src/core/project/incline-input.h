/* Opens whatever a user names: the one door through which both front ends read. */
#pragma once

#include "incline-read-options.h"

typedef enum {
  INCLINE_INPUT_MAP,           /* or a page, or anything else that is none of the others */
  INCLINE_INPUT_MAPS,          /* a folder of maps without Doxygen's pages */
  INCLINE_INPUT_DOCUMENTATION, /* Doxygen's HTML folder, or the one above it */
  INCLINE_INPUT_SOURCES,       /* any other folder: source code, or a build */
  INCLINE_INPUT_DATABASE,      /* a compile_commands.json */
} InclineInputKind;

/* Blocks. `options` and `progress` may be NULL. An option that does not apply to the input is refused. An
 * error names the input and the cause. */
InclineGraph *incline_input_open(const char *path, const InclineReadOptions *options,
                                 InclineProgress *progress, GCancellable *cancellable, GError **error);

/* Opens the version that `path` is compared with, under the options that are not about `path` alone. An
 * include folder within `path` stands for the same place within `other_path`. */
InclineGraph *incline_input_open_other_version(const char *other_path, const char *path,
                                               const InclineReadOptions *options, InclineProgress *progress,
                                               GCancellable *cancellable, GError **error);

/* Touches the disk, but is quick. */
InclineInputKind incline_input_classify(const char *path);

/* Whether all of these are maps without Doxygen's pages around them. Touches the disk, but is quick. */
gboolean incline_input_are_lone_maps(const char *const *paths);

/* Whether opening it would give a project rather than a map. */
static inline gboolean incline_input_is_project(const char *path) {
  return incline_input_classify(path) != INCLINE_INPUT_MAP;
}

/* The folder that a command runs in, from which its paths lead. */
#pragma once

#include "incline-compile-command.h"

typedef struct {
  const InclineCommandContext *context;
  const char *directory; /* as the database has it, with slashes */
  gboolean is_windows;
} InclineCommandPlace;

/* The strings that these return belong to the context. */

InclineCommandPlace incline_command_place_make(const InclineCommandContext *context, const char *directory);

/* As "cd" does. */
void incline_command_place_enter(InclineCommandPlace *self, const char *path);

/* The absolute path on this machine. */
const char *incline_command_place_locate(const InclineCommandPlace *self, const char *path);

/* An absolute path as it is written where relocations and commands meet: "C:\a" as "/C:/a". Any other path
 * stays as it is. The caller frees it. */
char *incline_path_from_windows(const char *path);

/* One word of a compiler's arguments. */
typedef struct {
  const char *text;
  const char *wrapper; /* the option that passes it on to a part of the compiler, such as -Xclang; or NULL */
} InclineArgument;

/* The arguments (InclineArgument) of a call, with response files opened and wrappers taken off. Sets
 * `is_damaged` if one of the files cannot be read. */
GArray *incline_command_place_expand(const InclineCommandPlace *self, const InclineCompilerCall *call,
                                     gboolean *is_damaged);

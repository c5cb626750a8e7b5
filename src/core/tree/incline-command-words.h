/* Takes a command line apart: into words, and those into the compiler's call and what stands around it. */
#pragma once

#include "incline-compiler-options.h"

/* Splits a command or a response file at blanks, with the quotes and backslashes of a POSIX shell or of
 * Windows, but expands nothing. The array owns its strings. */
GPtrArray *incline_command_split(const char *text, gboolean is_windows);

/* The part of a command line that starts a compiler, or may. Its words are borrowed from the line. */
typedef struct {
  InclineProgramKind kind;
  char *const *program; /* more than one word for "zig cc" */
  guint n_program_words;
  char *const *arguments;
  guint n_arguments;
  char *const *before; /* other commands, launchers and assignments to the environment */
  guint n_before;
  gboolean has_unknown_launcher; /* so the compiler's name may be a mere argument of another program */
} InclineCompilerCall;

/* Finds the first compiler in a list of commands, or else the last program. Without any, `program` is NULL.
 */
InclineCompilerCall incline_command_find_compiler(const GPtrArray *words);

/* The words of the command in "sh -c COMMAND" or "cmd /C COMMAND", or NULL for any other line. */
GPtrArray *incline_command_unwrap_shell(const GPtrArray *words, gboolean is_windows);

/* Whether it starts with a drive or a server. */
gboolean incline_path_is_of_windows(const char *path);

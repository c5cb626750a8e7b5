/* What one compile command says about preprocessing. All else in it is dropped, so that it can be run without
 * writing a file or loading a plug-in. */
#pragma once

#include "incline-base.h"

/* Paths are absolute. The strings belong to the chunk that it was parsed with. */
typedef struct {
  const char *directory, *file;
  const char *output;      /* or NULL */
  GPtrArray *program;      /* the words that start the compiler, without launchers such as ccache */
  GPtrArray *options;      /* those that may change what the preprocessor does */
  GPtrArray *folders;      /* that it searches, in its order, without the compiler's own */
  guint first_angled;      /* the folders before it serve only names in quotes */
  guint first_system;      /* those from it on are the system's */
  GPtrArray *forced;       /* names of the headers that are included first, as written */
  const char *precompiled; /* a header that is given only in its compiled form, or NULL */
  gboolean is_damaged;     /* a response file could not be read */
  gboolean is_microsoft;   /* cl or clang-cl, whose include paths are read but which is not run */
} InclineCompileCommand;

/* Splits a command or a response file at blanks, with a shell's quotes and backslashes, but expands nothing.
 */
GPtrArray *incline_command_split(const char *text);

/* `words` are strings. `directory` is absolute, and `file` may lead from it. Reads response files. */
InclineCompileCommand *incline_compile_command_parse(const GPtrArray *words, const char *directory,
                                                     const char *file, GStringChunk *strings);
void incline_compile_command_free(InclineCompileCommand *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineCompileCommand, incline_compile_command_free)

/* Its program with its leading words, as a user is shown it. The caller frees it. */
char *incline_compile_command_name_program(const InclineCompileCommand *self);

/* The arguments that make it print its search path on standard error, and on standard output the preprocessed
 * text with the #include lines. The caller frees them. */
GStrv incline_compile_command_as_preprocessor(const InclineCompileCommand *self);

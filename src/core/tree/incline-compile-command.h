/* What one compile command says about preprocessing. All else in it is dropped, so that it can be run without
 * writing a file or loading a plug-in. */
#pragma once

#include "incline-base.h"
#include "incline-command-words.h"
#include "incline-relocation.h"

typedef enum {
  INCLINE_STEP_COMPILES,
  INCLINE_STEP_PRECOMPILES, /* a header */
  /* A generator, a link step, another language, a compiler's own inner call, or a source's command that is
   * repeated for one of its headers. */
  INCLINE_STEP_OTHER,
} InclineBuildStep;

/* Paths are absolute. The strings belong to the context that it was parsed in. */
typedef struct {
  InclineBuildStep step;
  const char *directory, *file;
  const char *output;           /* or NULL */
  GPtrArray *program;           /* the words that start the compiler, without launchers such as ccache */
  GPtrArray *options;           /* those that may change what the preprocessor does */
  GPtrArray *warnings;          /* those that choose its warnings */
  GPtrArray *left_out;          /* options that may do so too, but are unknown or not safe to pass on */
  GPtrArray *folders;           /* that it searches, in its order, without the compiler's own */
  guint first_angled;           /* the folders before it serve only names in quotes */
  guint first_system;           /* those from it on are the system's */
  GPtrArray *frameworks;        /* folders in which <A/b.h> is A.framework/Headers/b.h */
  GPtrArray *forced;            /* names of the headers that are included first, as written */
  guint n_macro_files;          /* so many of those, at the start, give only their macros */
  const char *precompiled;      /* a header that is given only in its compiled form, or NULL */
  gboolean has_unknown_folders; /* it may find headers in ways that are not told here */
  gboolean skips_own_folder;    /* a name in quotes is not looked for beside its includer */
  gboolean is_damaged;          /* a response file could not be read */
  gboolean is_like_gcc;         /* no other program is ever run */
} InclineCompileCommand;

/* What the commands of one database share. */
typedef struct {
  GStringChunk *strings;
  InclineRelocation *relocation; /* or NULL */
  GHashTable *files_read;        /* a set, which gains the path of each response file; or NULL */
} InclineCommandContext;

/* `words` are strings. `directory` is absolute here or on Windows, and `file` may lead from it. Reads
 * response files. */
InclineCompileCommand *incline_compile_command_parse(const GPtrArray *words, const char *directory,
                                                     const char *file, const InclineCommandContext *context);
void incline_compile_command_free(InclineCompileCommand *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineCompileCommand, incline_compile_command_free)

/* Its program with its leading words, as a user is shown it. The caller frees it. */
char *incline_compile_command_name_program(const InclineCompileCommand *self);

/* Its program with its options and forced headers. The caller adds what to do, and to which file, and frees
 * them. */
GStrv incline_compile_command_list_words(const InclineCompileCommand *self);

/* The arguments that make it print its search path on standard error, and on standard output the preprocessed
 * text with the #include lines. The caller frees them. */
GStrv incline_compile_command_as_preprocessor(const InclineCompileCommand *self);

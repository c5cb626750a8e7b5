/* Reads what "gcc -E -dI" and "clang -E -dI" print. */
#pragma once

#include "incline-directives.h"

typedef struct {
  const char *name; /* as the compiler spells its path */
  guint lines;      /* that gave it something other than blanks, however often it was entered */
} InclineOutputFile;

/* An include that was active. */
typedef struct {
  guint from;
  guint to; /* INCLINE_NONE if the file was not entered, because a guard or "#pragma once" had closed it */
  /* Its line is 0 where #line has hidden it. Its spelling is NULL for an include on the command line. */
  InclineDirective directive;
} InclineOutputInclude;

typedef struct {
  GArray *files;    /* InclineOutputFile, the compiled one first; empty if the text is no preprocessor's */
  GArray *includes; /* InclineOutputInclude, in the order of the text */
  GStringChunk *strings;
} InclineCompilerOutput;

/* Takes any bytes. */
InclineCompilerOutput *incline_compiler_output_parse(const char *text, gsize length);

/* A line of preprocessed text that is not blank, or a piece of one. */
typedef struct {
  guint file, number;
  const char *text; /* not terminated */
  gsize length;
  gboolean is_macro; /* a #define or an #undef, as "-dD" prints them; it is not among the file's `lines` */
} InclineOutputLine;

typedef void (*InclineLineListener)(const InclineOutputLine *line, gpointer data);

/* The same, and tells `listener` of each line in turn. */
InclineCompilerOutput *incline_compiler_output_parse_lines(const char *text, gsize length,
                                                           InclineLineListener listener, gpointer data);
void incline_compiler_output_free(InclineCompilerOutput *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineCompilerOutput, incline_compiler_output_free)

/* What a compiler wrote to standard error, as a string without the codes for colours and links that it gives
 * a terminal. The caller frees it. */
char *incline_compiler_output_remove_colours(const char *text, gsize length);

/* The folders (strings) that "-v" lists on standard error, in the order of the search. */
GPtrArray *incline_compiler_output_list_folders(const char *messages, guint *first_angled);

/* The line of standard error that says best why the compiler failed, or NULL. The caller frees it. */
char *incline_compiler_output_find_error(const char *messages);

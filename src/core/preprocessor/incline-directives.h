/* Finds what a source text includes, reading it as a preprocessor does but evaluating no macros. */
#pragma once

#include "incline-graph.h"

#define INCLINE_MAX_CONDITION_DEPTH 10000

typedef enum {
  INCLINE_DIRECTIVE_INCLUDE,      /* #include, #import, or C++20's import of a header */
  INCLINE_DIRECTIVE_INCLUDE_NEXT, /* searches on from where the includer was found */
  INCLINE_DIRECTIVE_MODULE,       /* C++20's import of a module, or an implementation's "module NAME;" */
  INCLINE_DIRECTIVE_MACRO,        /* an #include whose file a macro names */
} InclineDirectiveKind;

typedef struct {
  /* A name with its quotes or angle brackets, a module's whole name ("shape:part"), or a macro's text. */
  const char *spelling;
  const char *condition;   /* the #ifs around it as one expression, or NULL; an include guard is none */
  const char *branch_path; /* see incline-branch-path.h; NULL if there is no #if, or too many */
  guint line;              /* from 1 */
  guint branch; /* directives of one text with the same number stand or fall together; 0 for no #if */
  InclineDirectiveKind kind;
} InclineDirective;

/* One block of memory, strings included: g_free() frees it. Strings are the text's bytes, not always UTF-8.
 */
typedef struct {
  const char *module;   /* the module or partition that others get by importing this file, or NULL */
  gboolean is_too_deep; /* its #ifs are nested beyond the limit, and then it has no items */
  gboolean is_ascii;    /* all its strings are */
  guint n_lines;
  guint n_branches; /* the highest `branch` there may be */
  guint length;
  InclineDirective items[]; /* in the order of the text, without those under "#if 0" */
} InclineDirectives;

/* Takes any bytes, with any line ends and byte order mark. Never returns NULL. */
InclineDirectives *incline_directives_scan(const char *text, gsize length);

/* Counts the line feeds in some lines of a text. Returns FALSE only if they surely hold no directive of those
 * that the scan gives, and declare no module. */
gboolean incline_directives_skim(const char *text, gsize length, guint *n_breaks);

/* The end of the logical line that starts at `at`: past comments, raw strings and continued lines. */
const char *incline_source_skip_line(const char *at, const char *end);

/* What an edge keeps of it. The strings are borrowed. */
static inline InclineEdgeDirective incline_directive_for_edge(const InclineDirective *directive) {
  return (InclineEdgeDirective){directive->line, directive->spelling, directive->condition,
                                directive->branch_path};
}

static inline gboolean incline_directive_is_angled(const InclineDirective *directive) {
  return directive->spelling[0] == '<';
}

/* The errors and warnings of gcc and clang. */
#pragma once

#include "incline-private-copy.h"

typedef struct {
  guint file; /* a node */
  guint line;
} InclineFileLine;

typedef struct {
  gboolean is_error;
  char *text; /* its first line, with the file named as the graph names it */
  char *full; /* with its notes, which may name the header to include */
  char *word; /* the name that it is about, or NULL */
  /* InclineFileLine: where it arose in the project, then the uses of a template that led there. */
  GArray *places;
} InclineDiagnostic;

/* The InclineDiagnostics in what a check's compiler wrote, in order. The caller owns the array. */
GPtrArray *incline_diagnostics_parse(const char *messages, const InclineCodebase *codebase,
                                     InclinePrivateCopy *copy, InclineCheck check);

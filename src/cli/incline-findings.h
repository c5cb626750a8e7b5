/* What `check` has found, as lines for an editor or as JSON. */
#pragma once

#include "incline-graph.h"
#include "incline-json.h"

typedef struct {
  const char *rule; /* "cycle", "growth", or the key of the project file */
  guint rule_line;  /* in the project file; 0 for a rule from elsewhere */
  guint edge;       /* or INCLINE_NONE, if no include is to blame */
  char *message;
} InclineFinding;

/* An array of InclineFinding that frees their messages. */
GArray *incline_findings_new(void);

/* "path:line: message". The caller frees it. */
char *incline_finding_locate(const InclineGraph *graph, guint edge, const char *message);

/* `input` stands before one that has no include. */
void incline_findings_print(const GArray *findings, const InclineGraph *graph, const char *input);

void incline_findings_add_json(const GArray *findings, const InclineGraph *graph, InclineJson *json);

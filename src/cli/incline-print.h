/* Output is UTF-8 whatever the locale. main() checks for failed writes. */
#pragma once

#include "incline-graph.h"

/* One line on standard output or error, with any control characters made visible. */
void incline_print_line(const char *format, ...) G_GNUC_PRINTF(1, 2);
void incline_print_complaint(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Text that is already safe, on standard output. */
void incline_print_raw(const GString *text);

/* A node's full name, or its id in brackets after "unnamed". */
char *incline_print_name(const InclineGraph *graph, guint node);

/* The names of `nodes` (guint) with `separator` between them. A closed list ends with its first name again.
 */
char *incline_print_join_names(const InclineGraph *graph, const GArray *nodes, const char *separator,
                               gboolean closed);

/* Why includes may be missing, as a line on standard output if there is a reason to give. */
void incline_print_gaps(const InclineGraph *graph);

/* If includes may be missing: the `consequence` of that and the reasons, as a line on standard error. */
void incline_print_complaint_of_gaps(const InclineGraph *graph, const char *consequence);

/* Adds " [probable]" if the edge is, and the `condition` in the same way unless that is NULL. */
void incline_print_append_marks(GString *line, const InclineEdge *edge, const char *condition);

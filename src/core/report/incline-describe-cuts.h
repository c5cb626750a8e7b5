/* The words in which both front ends speak of includes and of what cutting them saves. Translated and
 * printable. The caller frees what is not const. */
#pragma once

#include "incline-cuts.h"
#include "incline-cycles.h"
#include "incline-describe-numbers.h"

/* "12,345 lines" */
char *incline_describe_amount(guint64 amount, InclineSizeUnit unit);

/* "19%", or "0.4%" where it is small. */
char *incline_describe_share(guint64 part, guint64 total);

/* "12,345 of 65,000 lines (19%)" */
char *incline_describe_saving(InclineSaving saving);

/* What the figures count and what they leave out, in sentences. */
char *incline_describe_unit(const InclineGraph *graph, InclineSizeUnit unit);

/* That Incline does not know whether the code still compiles. */
const char *incline_describe_cut_caveat(void);

/* "src/a.h:12", or the path alone if the line is not known. */
char *incline_describe_location(const InclineGraph *graph, guint edge);

/* The directive as it is written, or failing that with the included file's name. */
char *incline_describe_directive(const InclineGraph *graph, guint edge);

/* "src/a.h:12: #include <b.h>" */
char *incline_describe_include(const InclineGraph *graph, guint edge);

/* One such line for each edge that the mask removes, as a checklist. */
char *incline_describe_checklist(const InclineGraph *graph, const InclineMask *mask);

/* "What if 3 includes were cut: saves 12,345 of 65,000 lines (19%)" */
char *incline_describe_what_if(guint n_cuts, InclineSaving saving);

/* The words before a cycle's breakers. */
const char *incline_describe_breakers(const InclineCycle *cycle);

/* The words in which both front ends speak of includes and of what cutting them saves. Translated and
 * printable. The caller frees what is not const. */
#pragma once

#include "incline-cuts.h"
#include "incline-cycles.h"
#include "incline-describe-numbers.h"

/* What a unit of size is called in each place. All but the fixed names are yet to be translated. */
typedef struct {
  const char *fixed; /* in JSON: "lines" */
  const char
      *fixed_rank;   /* the column of a rank's size in JSON and CSV, or NULL if that only repeats another */
  const char *saved; /* the title of a column of savings: "Lines saved" */
  const char *rank_title;     /* the same of a column of sizes, or NULL likewise */
  const char *rank_meaning;   /* a sentence on that column, or NULL */
  const char *saving_meaning; /* sentences on totals and savings */
} InclineUnitWords;

const InclineUnitWords *incline_describe_unit_words(InclineSizeUnit unit);

/* "12,345 lines" */
char *incline_describe_amount(guint64 amount, InclineSizeUnit unit);

/* "19%", or "0.4%" where it is small. */
char *incline_describe_share(guint64 part, guint64 total);

/* Takes `text`, and returns it with "about" before it if the figure is an estimate. */
char *incline_describe_figure(char *text, InclineFigure figure);

/* "12,345 of 65,000 lines (19%)", with "about" for an estimate. The saving must be known. */
char *incline_describe_saving(InclineSaving saving);

/* What the figures count and what they leave out, in sentences. */
char *incline_describe_unit(const InclineGraph *graph, const InclineMask *mask, InclineSizeUnit unit);

/* Why a graph gives no savings, and what would make them known. */
const char *incline_describe_unknown_savings(const InclineGraph *graph);

/* That Incline does not know whether the code still compiles. */
const char *incline_describe_cut_caveat(void);

/* "src/a.h:12", or the path alone if the line is not known. */
char *incline_describe_location(const InclineGraph *graph, guint edge);

/* "1, 3": the lines of all its directives; NULL if none is known. */
char *incline_describe_lines(const InclineEdge *edge);

/* One of its directives as it is written, or failing that with the included file's name. */
char *incline_describe_directive(const InclineGraph *graph, guint edge, guint index);

/* "src/a.h:12: #include <b.h>", with the lines of any further directives: "(also on line 15)". */
char *incline_describe_include(const InclineGraph *graph, guint edge);

/* One line for each directive of the edges that the mask removes, as a checklist. */
char *incline_describe_checklist(const InclineGraph *graph, const InclineMask *mask);

/* "What if 3 includes were cut: saves 12,345 of 65,000 lines (19%)" */
char *incline_describe_what_if(guint n_cuts, InclineSaving saving);

/* "(also on line 15)" after a space, or "" for an edge with one directive. */
char *incline_describe_further_lines(const InclineEdge *edge);

/* The words before a cycle's breakers. */
const char *incline_describe_breakers(const InclineCycle *cycle);

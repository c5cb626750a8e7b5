/* The words in which both front ends speak of a comparison. Translated. The caller frees what is not const.
 */
#pragma once

#include "incline-comparison.h"

/* The headings for what only this version has: "Added files", or between different roots "Only here". */
const char *incline_describe_own_files(const InclineComparison *comparison, InclineVersion version);
const char *incline_describe_own_outside_files(const InclineComparison *comparison, InclineVersion version);
const char *incline_describe_own_includes(const InclineComparison *comparison, InclineVersion version);
const char *incline_describe_own_cycles(InclineVersion version);

/* What a mark means in this graph; NULL for none. */
const char *incline_describe_mark(const InclineGraph *graph, InclineMark mark);

/* "+1,200 lines" */
char *incline_describe_resize(const InclineComparison *comparison, InclineResize resize);

/* "Total cost: 1,000 → 1,100 lines (+10%)" */
char *incline_describe_growth(const InclineComparison *comparison);

/* That includes which one side does not know are not counted as changes; NULL if both know all. */
const char *incline_describe_comparison_caveat(const InclineComparison *comparison);

/* The words in which both front ends tell what verifying has found. Translated and printable. The caller
 * frees what is not const. */
#pragma once

#include "incline-formats.h"
#include "incline-verdicts.h"

/* "removable", as JSON and CSV have it in every locale; NULL for no verdict. */
const char *incline_verdict_get_name(InclineVerdictKind kind);

/* "Removable"; NULL for no verdict. */
const char *incline_describe_verdict(InclineVerdictKind kind);

/* The reason, or which files get which include instead; or NULL. */
char *incline_describe_verdict_details(const InclineGraph *graph, const InclineVerdict *verdict);

/* The columns "verdict" and "details" of a table of cuts. They borrow `verdicts`. */
InclineCsvColumns incline_verdicts_get_csv_columns(const InclineVerdicts *verdicts);

/* "The patch removes 9 includes and adds 4. It saves 12,345 of 65,000 lines (19%)." */
char *incline_describe_patch(const InclineVerdicts *verdicts);

/* What the compiler has not proved. */
const char *incline_describe_patch_caveat(void);

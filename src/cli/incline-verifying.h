/* Verifies cuts from a terminal: with a line of progress, and so that Ctrl+C keeps what was found. */
#pragma once

#include "incline-verdicts.h"

/* `chosen` is as in InclineVerifySetup. Prints the notices on standard error. */
InclineVerdicts *incline_verifying_run(InclineGraph *graph, const GArray *chosen, gboolean *was_interrupted,
                                       GError **error);

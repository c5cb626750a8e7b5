/* Gives the files that relied on a cut include what they use. */
#pragma once

#include "incline-trials.h"

/* Looks for includes to add, so that the check passes with `edits`, which hold those of `cut`. Appends them
 * to `additions`. Returns NULL if it passes then, and otherwise the outcome that nothing would mend. Blocks.
 */
const InclineOutcome *incline_repair(InclineTrials *trials, const InclineCodebase *codebase,
                                     InclineCheck check, guint cut, const GArray *edits, GArray *additions);

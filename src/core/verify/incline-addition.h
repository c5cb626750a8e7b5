/* Spells and places a new include as its neighbours are. */
#pragma once

#include "incline-diagnostics.h"

/* Fills in the edit that makes a file include `target` somewhere before the line on which it is used. FALSE
 * if the file may not be edited, or has no include there that the new one could join. */
gboolean incline_addition_make(const InclineCodebase *codebase, guint cut, InclineFileLine use, guint target,
                               InclineEdit *edit);

/* Guesses which files the unnamed boxes are, from lists that do not quite reproduce the map. */
#pragma once

#include "incline-deduction.h"
#include "incline-lists.h"

/* Per file: its box, or INCLINE_NONE. The caller frees it. Without a deduction no unnamed box gets a file. */
guint *incline_lists_align(const InclineLists *lists, const InclineDeduction *deduction);

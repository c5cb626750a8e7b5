/* Spells and places a new include as its neighbours are. */
#pragma once

#include "incline-arrival.h"

typedef enum {
  INCLINE_ADDITION_MADE,
  INCLINE_ADDITION_IMPOSSIBLE, /* the file may not be edited, or has no include that the new one could join */
  INCLINE_ADDITION_CONDITIONAL, /* the header came under an #if that no include of the file stands under */
} InclineAdditionResult;

/* Fills in the edit that makes the user include the target: no earlier than it arrived, under the same #if,
 * and before `line_of_use`, which may be INCLINE_NONE. */
InclineAdditionResult incline_addition_make(const InclineCodebase *codebase, InclineReliance reliance,
                                            guint line_of_use, InclineEdit *edit);

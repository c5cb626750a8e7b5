/* What speaks for an unlinked file of the lists being one of the map's unnamed boxes, and against it. */
#pragma once

#include "incline-deduction.h"
#include "incline-lists.h"

typedef struct InclineNameClues InclineNameClues;

/* It borrows both. */
InclineNameClues *incline_name_clues_new(const InclineLists *lists, const InclineDeduction *deduction);
void incline_name_clues_free(InclineNameClues *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineNameClues, incline_name_clues_free)

/* How much likelier the map is if the file is the box than if both are something else. 0 if the name does not
 * fit the box, or no file that includes it can have an arrow there. */
double incline_name_clues_get_odds(const InclineNameClues *self, guint file, guint box);

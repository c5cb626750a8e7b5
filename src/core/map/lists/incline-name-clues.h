/* What speaks for a file of the lists that has no box being one of the map's unnamed boxes, and against it.
 */
#pragma once

#include "incline-deduction.h"
#include "incline-lists.h"

/* C++ has two names for each of C's headers, such as <stdio.h> and <cstdio>. A project that changes from one
 * to the other does so everywhere at once. */
typedef enum { INCLINE_SPELT_AS_LISTED, INCLINE_SPELT_AS_IN_CXX, INCLINE_SPELT_AS_IN_C } InclineSpelling;

typedef struct InclineNameClues InclineNameClues;

/* It borrows both. NULL if the lists have no name that this spelling would change, unless it is as listed. */
InclineNameClues *incline_name_clues_new(const InclineLists *lists, const InclineDeduction *deduction,
                                         InclineSpelling spelling);
void incline_name_clues_free(InclineNameClues *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineNameClues, incline_name_clues_free)

/* The name that a box of the file would bear, or NULL if no box includes it. Borrowed. */
const char *incline_name_clues_get_name(const InclineNameClues *self, guint file);

/* The file itself, or the one that it becomes by being respelt. Only that one has odds. */
guint incline_name_clues_get_stand_in(const InclineNameClues *self, guint file);

/* How much likelier the map is if the file is the box than if both are something else. 0 if the name does not
 * fit the box, or no file that includes it can have an arrow there. */
double incline_name_clues_get_odds(const InclineNameClues *self, guint file, guint box);

/* The order in which Doxygen's walk would meet the files of lists that are of another version than the map.
 */
#pragma once

#include "incline-deduction.h"
#include "incline-lists.h"

/* The linked boxes (guint) by their numbers, and between them each unlinked file where the lists first lead
 * to it. `stand_ins` gives, per file, the one that is met in its place. */
GArray *incline_lists_order_files(const InclineLists *lists, const InclineDeduction *deduction,
                                  const guint *stand_ins);

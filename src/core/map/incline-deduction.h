/* What the numbering, order and rows of a map's boxes say about its arrows. docs/deduction.md has the
 * reasoning. */
#pragma once

#include "incline-map.h"

typedef struct InclineDeduction InclineDeduction;

/* NULL if the boxes have no numbers, or no graph explains them. It borrows the map, which must have its root.
 */
InclineDeduction *incline_deduction_new(InclineMap *map);
void incline_deduction_free(InclineDeduction *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineDeduction, incline_deduction_free)

/* Whether the map may have an arrow from one box to another, as far as it shows no tangled cycles. */
gboolean incline_deduction_allows(const InclineDeduction *self, guint from, guint to);

/* Whether the one box stands in the row right above the other. */
gboolean incline_deduction_is_right_above(const InclineDeduction *self, guint upper, guint lower);

/* Whether the order allows `lister` to be the lowest-numbered includer of `box`. */
gboolean incline_deduction_may_list(const InclineDeduction *self, guint lister, guint box);

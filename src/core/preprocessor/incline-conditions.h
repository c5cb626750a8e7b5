/* Follows the #ifs of one text, and words the condition under which each place in it stands. */
#pragma once

#include "incline-base.h"

typedef struct InclineConditions InclineConditions;

InclineConditions *incline_conditions_new(void);
void incline_conditions_free(InclineConditions *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineConditions, incline_conditions_free)

/* Takes each directive in turn: its word ("ifdef"), and the rest without comments or blanks at its ends. */
void incline_conditions_take(InclineConditions *self, const char *word, const char *rest);

/* Tells of a line of code, which an include guard would enclose. */
void incline_conditions_take_code(InclineConditions *self);

/* Whether the text to come may still decide that an #ifndef is, or is not, an include guard. */
gboolean incline_conditions_await_guard(const InclineConditions *self);

/* The present place: 0 outside any #if, and INCLINE_NONE under "#if 0". */
guint incline_conditions_get_place(const InclineConditions *self);

/* How many #ifs are open. */
guint incline_conditions_get_depth(const InclineConditions *self);

guint incline_conditions_count_places(const InclineConditions *self);

/* Once the text is read: the condition of a place, or NULL. Borrowed. Places with the same condition because
 * only guards and "#if 1" lie between them get the same `branch`, which is 0 for none. */
const char *incline_conditions_describe(InclineConditions *self, guint place, guint *branch);

/* The branch path (see incline-branch-path.h) of a place that has been described, or NULL. Borrowed. */
const char *incline_conditions_get_branch_path(const InclineConditions *self, guint place);

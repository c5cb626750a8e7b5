/* The user's requests to change the what-if. That is the one of the project on show, or failing that of the
 * map, and each request shows its result. */
#pragma once

#include "incline-navigator.h"

/* Strikes an edge of that project or map out, or takes it back in. */
void incline_what_if_request_toggle(InclineNavigator *navigator, guint edge);

/* Strikes out all the includes behind an edge of the folders on show, unless they are too many. */
void incline_what_if_request_strike_out_dependency(InclineNavigator *navigator, guint edge);

/* As incline_what_if_replace(), for the project. */
void incline_what_if_request_replace(InclineNavigator *navigator, const GArray *cuts, const GArray *added);

void incline_what_if_request_reset(InclineNavigator *navigator);

gboolean incline_what_if_request_can_undo(InclineNavigator *navigator);
void incline_what_if_request_undo(InclineNavigator *navigator);

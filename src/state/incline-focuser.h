/* Switches a view state between its recorded map and Focus views, which are laid out in the background.
 * Emits "changed". */
#pragma once

#include "incline-view-state.h"

#define INCLINE_TYPE_FOCUSER (incline_focuser_get_type())
G_DECLARE_FINAL_TYPE(InclineFocuser, incline_focuser, INCLINE, FOCUSER, GObject)

InclineFocuser *incline_focuser_new(InclineViewState *state);

/* Shows a node and its neighbours. `view` is kept if it has a scale. A new document ends it. */
void incline_focuser_focus_on(InclineFocuser *self, guint centre, InclineView view);

/* Shows the files of a cycle, with its shortest loop traced. */
void incline_focuser_show_cycle(InclineFocuser *self, const InclineCycle *cycle);

/* Returns to the recorded map as it was left. */
void incline_focuser_leave(InclineFocuser *self);

void incline_focuser_set_depth(InclineFocuser *self, guint depth);

/* INCLINE_NONE while the recorded map is shown. */
guint incline_focuser_get_centre(InclineFocuser *self);
gboolean incline_focuser_shows_cycle(InclineFocuser *self);

/* What is shown, with any limit on its boxes; NULL while the recorded map is. */
const char *incline_focuser_get_caption(InclineFocuser *self);

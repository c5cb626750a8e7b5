/* The lines above the picture: what it is, where that needs saying, and the few controls that go with it. It
 * takes no room while there is nothing to say. */
#pragma once

#include "incline-view-state.h"

#include <gtk/gtk.h>

#define INCLINE_TYPE_VIEW_BAR (incline_view_bar_get_type())
G_DECLARE_FINAL_TYPE(InclineViewBar, incline_view_bar, INCLINE, VIEW_BAR, GtkBox)

void incline_view_bar_set_state(InclineViewBar *self, InclineViewState *state);

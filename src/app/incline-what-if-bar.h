/* The includes that are struck out, and what cutting them all would save. Hidden while there are none. */
#pragma once

#include "incline-view-state.h"

#include <gtk/gtk.h>

#define INCLINE_TYPE_WHAT_IF_BAR (incline_what_if_bar_get_type())
G_DECLARE_FINAL_TYPE(InclineWhatIfBar, incline_what_if_bar, INCLINE, WHAT_IF_BAR, GtkBox)

void incline_what_if_bar_set_state(InclineWhatIfBar *self, InclineViewState *state);

/* The panel's second page: the hierarchy as a tree that opens and closes, tied to the selection. */
#pragma once

#include "incline-view-state.h"

#include <gtk/gtk.h>

#define INCLINE_TYPE_OUTLINE (incline_outline_get_type())
G_DECLARE_FINAL_TYPE(InclineOutline, incline_outline, INCLINE, OUTLINE, GtkBox)

InclineOutline *incline_outline_new(InclineViewState *state);

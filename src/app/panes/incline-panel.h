/* The side panel: all that the canvas shows, in words. */
#pragma once

#include "incline-view-state.h"

#include <gtk/gtk.h>

#define INCLINE_TYPE_PANEL (incline_panel_get_type())
G_DECLARE_FINAL_TYPE(InclinePanel, incline_panel, INCLINE, PANEL, GtkWidget)

void incline_panel_set_state(InclinePanel *self, InclineViewState *state);

/* Whether it tells of what is shown now. In a large graph it follows a moment later. */
gboolean incline_panel_is_finished(InclinePanel *self);

/* Shows the search entry with the focus in it, and `typed` as its text unless that is NULL. */
void incline_panel_begin_search(InclinePanel *self, const char *typed);

/* FALSE if there was no search. */
gboolean incline_panel_end_search(InclinePanel *self);

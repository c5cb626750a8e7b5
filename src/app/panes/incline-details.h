/* The body of the panel: all that the canvas shows of the selection, in words and lists. */
#pragma once

#include "incline-view-state.h"

#include <gtk/gtk.h>

#define INCLINE_TYPE_DETAILS (incline_details_get_type())
G_DECLARE_FINAL_TYPE(InclineDetails, incline_details, INCLINE, DETAILS, GtkWidget)

InclineDetails *incline_details_new(InclineViewState *state);

/* Whether it tells of what is shown now. In a large graph it follows a moment later. */
gboolean incline_details_are_finished(InclineDetails *self);

/* Gives the focus to its first list. */
void incline_details_enter_list(InclineDetails *self);

/* Goes to the first file that is listed, if any. */
void incline_details_choose_first(InclineDetails *self);

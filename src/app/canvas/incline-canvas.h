/* The map itself: scrollable, zoomable and clickable. */
#pragma once

#include "incline-view-state.h"

#include <gtk/gtk.h>

#define INCLINE_TYPE_CANVAS (incline_canvas_get_type())
G_DECLARE_FINAL_TYPE(InclineCanvas, incline_canvas, INCLINE, CANVAS, GtkWidget)

void incline_canvas_set_state(InclineCanvas *self, InclineViewState *state);

/* Whether something laid over this part of the canvas would hide a name, or a highlighted box. */
gboolean incline_canvas_has_name_in(InclineCanvas *self, InclineRect area);

/* Whether boxes are on their way to a new layout. */
gboolean incline_canvas_is_gliding(InclineCanvas *self);

/* Whether what was last drawn was sharp and up to date. */
gboolean incline_canvas_is_finished(InclineCanvas *self);

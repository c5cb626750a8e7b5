/* The canvas with all that goes with it: tags, scrollbars, and a footer for the minimap and the zoom buttons,
 * where they cover no name. The buttons activate the window's actions "win.zoom-…".
 *
 * Property: "show-minimap". */
#pragma once

#include "incline-canvas.h"

#define INCLINE_TYPE_STAGE (incline_stage_get_type())
G_DECLARE_FINAL_TYPE(InclineStage, incline_stage, INCLINE, STAGE, GtkWidget)

void incline_stage_set_state(InclineStage *self, InclineViewState *state);

/* Borrowed. Giving the stage the focus gives it to this. */
InclineCanvas *incline_stage_get_canvas(InclineStage *self);

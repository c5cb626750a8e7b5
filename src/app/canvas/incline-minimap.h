/* The whole map in small, with the part in view marked. It shows itself only while some of the map is hidden.
 */
#pragma once

#include "incline-view-state.h"

#include <gtk/gtk.h>

#define INCLINE_TYPE_MINIMAP (incline_minimap_get_type())
G_DECLARE_FINAL_TYPE(InclineMinimap, incline_minimap, INCLINE, MINIMAP, GtkWidget)

void incline_minimap_set_state(InclineMinimap *self, InclineViewState *state);

/* The most room that it takes, in pixels. */
#define INCLINE_MINIMAP_WIDTH 240
#define INCLINE_MINIMAP_HEIGHT 110

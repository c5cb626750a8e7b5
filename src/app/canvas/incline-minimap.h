/* The whole map in small, with the part in view marked. It shows itself only while some of a recorded map is
 * hidden, keeps to the height of the stage's footer, and grows while the pointer is on it. */
#pragma once

#include "incline-view-state.h"

#include <gtk/gtk.h>

#define INCLINE_TYPE_MINIMAP (incline_minimap_get_type())
G_DECLARE_FINAL_TYPE(InclineMinimap, incline_minimap, INCLINE, MINIMAP, GtkWidget)

/* It stays away while it would cover `buttons`, which stand to its right and must outlive it. */
void incline_minimap_set_state(InclineMinimap *self, InclineViewState *state, GtkWidget *buttons);

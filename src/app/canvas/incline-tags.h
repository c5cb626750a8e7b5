/* Lies over the canvas, and shows a clickable tag at its border for each neighbour of the selection that is
 * off screen. A tag never covers a name. */
#pragma once

#include "incline-canvas.h"

#define INCLINE_TYPE_TAGS (incline_tags_get_type())
G_DECLARE_FINAL_TYPE(InclineTags, incline_tags, INCLINE, TAGS, GtkWidget)

/* `canvas` must outlive it. */
void incline_tags_set_state(InclineTags *self, InclineViewState *state, InclineCanvas *canvas);

/* Where the tag for a node is; FALSE if it has none. */
gboolean incline_tags_locate(InclineTags *self, guint node, InclineRect *rect);

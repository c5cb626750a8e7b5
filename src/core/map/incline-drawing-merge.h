/* Checks a drawing against a map, and adds what it shows to the draft. */
#pragma once

#include "incline-draft.h"
#include "incline-drawing.h"

/* FALSE, with the draft untouched, if the drawing is of another graph. Unless `same_layout` is set, its boxes
 * may stand elsewhere, as they do when another machine has laid the graph out; its routes are then dropped.
 */
gboolean incline_drawing_merge(const InclineDrawing *drawing, InclineDraft *draft, gboolean same_layout);

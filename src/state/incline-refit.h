/* Tells whether the picture on show still fits the canvas and the selection, and which place would. */
#pragma once

#include "incline-shown.h"

/* What a picture is to be laid out for now: the size, the depth and what is hidden. */
InclineLayoutSpec incline_refit_get_look(const InclineShown *shown);
gboolean incline_refit_look_has_changed(const InclineShown *shown);

gboolean incline_refit_picture_lacks_selection(const InclineShown *shown);

/* A picture of one file's surroundings moves on to a selection that has left it. This changes `place`, a copy
 * of the one on show, accordingly. FALSE if it stays, and has to make room instead. */
gboolean incline_refit_move_centre(const InclineShown *shown, InclinePlace *place);

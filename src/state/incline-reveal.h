/* Moves the viewport to what the user wants to see. */
#pragma once

#include "incline-shown.h"

/* Starts on the picture's scene, from the selection, the centre or the root. `view` replaces that first
 * screen if it has a scale. */
void incline_reveal_new_scene(const InclineShown *shown, InclineView view);

/* These do nothing if the picture lacks it, or if it is in view. */
void incline_reveal_selection(const InclineShown *shown);
void incline_reveal_a_match(const InclineShown *shown);

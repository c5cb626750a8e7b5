/* A map that comes as a patch, or with the marks of a merge conflict, holds two versions of its boxes. */
#pragma once

#include "incline-base.h"

/* The newer version's lines, or NULL if the text is no patch of a map. Sets `has_gaps` if the patch leaves
 * unchanged lines out between its parts. */
GBytes *incline_patch_take_new_side(GBytes *text, gboolean *has_gaps);

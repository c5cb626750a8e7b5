/* A map that comes as a diff, or with the marks of a merge conflict, holds two versions of its boxes. */
#pragma once

#include "incline-base.h"

/* The newer version's lines, or NULL if the text is no diff of a map. Sets `has_gaps` if the diff leaves
 * unchanged lines out between its parts. */
GBytes *incline_two_versions_take_newer(GBytes *text, gboolean *has_gaps);

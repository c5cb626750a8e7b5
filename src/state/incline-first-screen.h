/* Chooses the part of a large map that is seen first. */
#pragma once

#include "incline-scene.h"

/* The centre, among `centres`, of the view of this size that holds `anchor` and the most whole names. With an
 * empty anchor, a view near the top. All in map pixels. */
InclinePoint incline_first_screen_find(const InclineScene *scene, InclinePoint size, InclineRect centres,
                                       InclineRect anchor);

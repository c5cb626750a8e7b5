/* Routes the arrows that a Tree draws over its branches. An arrow leaves and reaches a box at one of its
 * ends, runs up or down a lane between the boxes, and changes lanes between two rows. So it hides no name. */
#pragma once

#include "incline-scene.h"

/* The points of the edge's route. The scene has its boxes, branches and box index. Thread-safe. The caller
 * owns the array. */
GArray *incline_lanes_route(const InclineScene *scene, guint edge);

/* What that route is sure to stay within. */
InclineRect incline_lanes_get_reach(const InclineScene *scene, guint edge);

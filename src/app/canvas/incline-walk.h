/* Where an arrow key leads in a picture. */
#pragma once

#include "incline-picture.h"

/* The box to begin with: the root if it is in view, or else the nearest to the view's middle. */
guint incline_walk_start(const InclinePicture *picture, InclineRect view);

/* The box next to that of `node` in a direction, which is a unit vector along an axis; or INCLINE_NONE. Up
 * and down follow an edge, and left and right stay in the row. Failing that, the nearest box that way will
 * do, so that every box can be reached.
 *
 * In a Tree, up and down go in reading order, left goes to the parent and right to the first child. */
guint incline_walk_from_node(const InclinePicture *picture, guint node, InclinePoint direction);

/* The end of an edge that lies farther in that direction. */
guint incline_walk_from_edge(const InclinePicture *picture, guint edge, InclinePoint direction);

/* The fold of a Tree's box that left closes or right opens, before it leads anywhere. Of kind
 * INCLINE_HIT_NOTHING if there is none. */
InclineHit incline_walk_find_fold(const InclinePicture *picture, guint node, InclinePoint direction);

/* What the canvas draws over the tiles of a matrix: headings that stay in view, and the row and the column
 * under the pointer. */
#pragma once

#include "incline-matrix-painter.h"
#include "incline-pixel-grid.h"
#include "incline-viewport.h"

/* How far the headings have moved from their places to stay in view, in map pixels. */
InclinePoint incline_matrix_overlay_get_shift(const InclineScene *scene, InclineViewport *viewport);

void incline_matrix_overlay_snapshot(GtkSnapshot *snapshot, const InclinePicture *picture,
                                     InclineViewport *viewport, const InclinePixelGrid *grid,
                                     InclineCrossing crossing);

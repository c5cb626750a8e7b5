/* Keeps a picture as tiles, which other threads paint. Panning paints only what comes into view, and a new
 * highlight is laid over the tiles that are already there. */
#pragma once

#include "incline-pixel-grid.h"
#include "incline-signs.h"

typedef struct InclineTiles InclineTiles;

/* `widget` is redrawn as tiles arrive, and must outlive the result. */
InclineTiles *incline_tiles_new(GtkWidget *widget);
void incline_tiles_free(InclineTiles *self);

/* Fills the widget. `signs` may be NULL, and must go with the picture and the scale. Waits part of a frame
 * for missing tiles; after a change of scale it shows the old ones scaled instead. */
void incline_tiles_snapshot(InclineTiles *self, GtkSnapshot *snapshot, const InclinePicture *picture,
                            InclineSigns *signs, const InclinePixelGrid *grid);

/* Whether the last snapshot was sharp and up to date. */
gboolean incline_tiles_are_finished(const InclineTiles *self);

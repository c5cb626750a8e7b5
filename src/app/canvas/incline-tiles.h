/* Keeps a picture as tiles, which other threads paint. Panning paints only what comes into view, and a new
 * highlight is laid over the tiles that are already there. */
#pragma once

#include "incline-painter.h"

#include <gtk/gtk.h>

typedef struct InclineTiles InclineTiles;

/* `widget` is redrawn as tiles arrive, and must outlive the result. */
InclineTiles *incline_tiles_new(GtkWidget *widget);
void incline_tiles_free(InclineTiles *self);

/* Fills the widget; a map point p lands at p × scale − origin, which is in whole pixels. Waits part of a
 * frame for missing tiles; after a change of scale it shows the old ones scaled instead. */
void incline_tiles_snapshot(InclineTiles *self, GtkSnapshot *snapshot, const InclinePicture *picture,
                            double scale, InclinePoint origin);

/* Whether the last snapshot was sharp and up to date. */
gboolean incline_tiles_are_finished(const InclineTiles *self);

/* The one painter, for the canvas, the minimap, exports and thumbnails. Thread-safe. */
#pragma once

#include "incline-frame.h"
#include "incline-picture.h"

/* All of the picture. */
void incline_paint(cairo_t *cr, const InclinePicture *picture, const InclineFrame *frame);

/* The same for an opaque picture in two steps, so that the first can be kept when the highlight changes. */
void incline_paint_base(cairo_t *cr, const InclinePicture *picture, const InclineFrame *frame);
void incline_paint_highlight(cairo_t *cr, const InclinePicture *picture, const InclineFrame *frame);

/* What the pointer is over: a box and its edges, drawn over the rest. Returns where it draws, in map pixels.
 */
InclineRect incline_hover_get_bounds(const InclinePicture *picture, guint node);
void incline_paint_hover(cairo_t *cr, const InclinePicture *picture, const InclineFrame *frame, guint node);

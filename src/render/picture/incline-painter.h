/* The one painter, for the canvas, the minimap, exports and thumbnails. Thread-safe. */
#pragma once

#include "incline-frame.h"
#include "incline-picture.h"
#include "incline-plotter.h"

/* All of the picture. */
void incline_plot(InclinePlotter *plotter, const InclinePicture *picture, const InclineFrame *frame);

/* The same on cairo for an opaque picture, in two steps, so that the first can be kept when the highlight
 * changes. */
void incline_paint_base(cairo_t *cr, const InclinePicture *picture, const InclineFrame *frame);
void incline_paint_highlight(cairo_t *cr, const InclinePicture *picture, const InclineFrame *frame);

/* What the pointer is over, drawn over the rest: a box with its arrows, a group or an arrow. The bounds are
 * where that draws, in map pixels. */
InclineRect incline_hover_get_bounds(const InclinePicture *picture, InclineHit hit);
void incline_paint_hover(cairo_t *cr, const InclinePicture *picture, const InclineFrame *frame,
                         InclineHit hit);

/* Just these nodes, each in a box other than its own, as while they glide. */
void incline_paint_nodes_at(cairo_t *cr, const InclinePicture *picture, const InclineFrame *frame,
                            const guint *nodes, const InclineRect *boxes, guint count);

/* A small plate with a node's name, for when its box is too small to read. The frame is any whose map pixels
 * are the screen's, and the size and the centre are in those. */
InclinePoint incline_sign_get_size(const InclinePicture *picture, guint node);
void incline_paint_sign(cairo_t *cr, const InclinePicture *picture, const InclineFrame *frame, guint node,
                        InclinePoint centre);

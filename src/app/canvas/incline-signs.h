/* Names for a picture that is seen from too far to read its boxes. As on a road map, the places that matter
 * most get theirs first, and the others where there is still room. Those that would hide other boxes stand
 * above and below the picture, as in a labelled drawing. Any thread may use them. */
#pragma once

#include "incline-painter.h"

/* In canvas pixels: no sign reaches farther above or below the picture, nor that of a highlighted box from
 * it. */
#define INCLINE_SIGNS_REACH 80

typedef struct InclineSigns InclineSigns;

/* Quick: they are placed when first needed. `scale` is canvas pixels for each map pixel. */
InclineSigns *incline_signs_new(const InclinePicture *picture, double scale);
InclineSigns *incline_signs_ref(InclineSigns *self);
void incline_signs_unref(InclineSigns *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineSigns, incline_signs_unref)

/* Those of the highlighted boxes, or else the others, which belong under the highlight. The frame's scale may
 * be a multiple of theirs, as on a fine screen. */
void incline_signs_paint(InclineSigns *self, cairo_t *cr, const InclineFrame *frame, gboolean highlighted);

/* A node whose sign overlaps a region of the map, or INCLINE_NONE. */
guint incline_signs_find(InclineSigns *self, InclineRect region);

/* Boxes on their way from where they were on the canvas to their places in another layout. */
#pragma once

#include "incline-painter.h"

/* A scene as it lies on the canvas: a map point p is at p × scale − origin. */
typedef struct {
  InclineScene *scene;
  double scale;
  InclinePoint origin;
} InclinePlacement;

typedef struct InclineGlide InclineGlide;

/* `size` is the canvas's. NULL if no box that is in view has anywhere to go. */
InclineGlide *incline_glide_new(const InclinePlacement *from, const InclinePlacement *to, InclinePoint size);
void incline_glide_free(InclineGlide *self);

/* Paints the boxes `share` of their way. The picture has the new scene. */
void incline_glide_paint(const InclineGlide *self, cairo_t *cr, const InclinePicture *picture,
                         const InclineFrame *frame, double share);

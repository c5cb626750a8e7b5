#pragma once

#include "incline-base.h"
#include "incline-geometry.h"

/* The part of a picture that lands on `cr`, whose units are pixels: a map point p is at p × scale − origin.
 */
typedef struct {
  double scale;
  InclinePoint origin;
  double width, height;
  gboolean draft;            /* detail that is too small to see may be left out */
  GCancellable *cancellable; /* ends the painting early; may be NULL */
} InclineFrame;

/* The map pixels that it covers. */
static inline InclineRect incline_frame_get_region(const InclineFrame *frame) {
  InclinePoint origin = frame->origin;
  return incline_rect_scale(
      (InclineRect){origin.x, origin.y, origin.x + frame->width, origin.y + frame->height}, 1 / frame->scale);
}

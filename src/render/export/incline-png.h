/* Writes a PNG of any size in bounded memory: strips are drawn and compressed on all cores. */
#pragma once

#include "incline-base.h"

#include <cairo.h>

typedef struct {
  guint width, height;
  gboolean has_alpha;
  /* Draws the part whose top left pixel is at (x, y), from any thread. It covers every pixel unless
   * `has_alpha` is set. */
  void (*draw)(cairo_t *cr, guint x, guint y, guint width, guint height, gconstpointer data);
  gconstpointer data;
  const char *software; /* what made it, in ASCII */
} InclinePngImage;

gboolean incline_png_write(const InclinePngImage *image, GOutputStream *stream, InclineProgress *progress,
                           GCancellable *cancellable, GError **error);

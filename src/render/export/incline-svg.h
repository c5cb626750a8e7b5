/* A plotter that writes SVG, with one element for each shape and with names as real text. */
#pragma once

#include "incline-base.h"
#include "incline-plotter.h"

typedef struct InclineSvg InclineSvg;

typedef struct {
  InclinePoint size; /* in pixels */
  double scale;      /* pixels for each of the plotter's */
  const char *software;
} InclineSvgPage;

/* Borrows the stream and the cancellable, which may be NULL. */
InclineSvg *incline_svg_new(const InclineSvgPage *page, GOutputStream *stream, GCancellable *cancellable);
void incline_svg_free(InclineSvg *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineSvg, incline_svg_free)

/* Borrowed. */
InclinePlotter *incline_svg_get_plotter(InclineSvg *self);

/* Writes the rest, and reports the first failure since the start. */
gboolean incline_svg_finish(InclineSvg *self, GError **error);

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

/* The live layer lies over `area` of the picture. Only a browser with a pointer shows anything of it, and it
 * needs no script. */
void incline_svg_begin_live_layer(InclineSvg *self, InclineRect area);
void incline_svg_end_live_layer(InclineSvg *self);

/* In that layer: what is plotted between the two shows, with the tooltip, while the pointer is in `rect`. */
void incline_svg_begin_hover(InclineSvg *self, InclineRect rect, const char *tooltip);
void incline_svg_end_hover(InclineSvg *self);

/* Covers all of `area` but the `holes` (InclineRect). */
void incline_svg_add_veil(InclineSvg *self, InclineRect area, const GArray *holes, InclineColour colour,
                          double opacity);

/* A bold border with a translucent filling. */
void incline_svg_add_tint(InclineSvg *self, InclineRect rect, double radius, InclineColour colour,
                          double opacity);

/* Writes the rest, and reports the first failure since the start. */
gboolean incline_svg_finish(InclineSvg *self, GError **error);

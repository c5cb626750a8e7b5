/* A font file's glyphs, which any number of threads may draw at any sizes.
 *
 * Cairo 1.16 can deadlock when one thread evicts from its glyph cache while another adds to it, and GTK uses
 * that cache on the main thread, where no lock of ours reaches. So pixels come from FreeType directly. */
#pragma once

#include <cairo.h>
#include <fontconfig/fontconfig.h>
#include <glib.h>

typedef struct InclineTypeface InclineTypeface;

/* Of a font that Fontconfig has matched. It lives as long as the program. NULL if it cannot be read. */
InclineTypeface *incline_typeface_get(FcPattern *font);

/* Draws glyphs in the source of `cr`, whose units are pixels. A PDF gets them as text. */
void incline_typeface_show(InclineTypeface *self, cairo_t *cr, double size, const cairo_glyph_t *glyphs,
                           guint n_glyphs);

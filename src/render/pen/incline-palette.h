/* The colours of a picture. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* 0xRRGGBB */
typedef guint32 InclineColour;

typedef struct {
  InclineColour fill, border, text;
} InclineBoxColours;

typedef struct {
  InclineColour background; /* fading must not round it to another colour, or tiles would show */
  InclineColour edge, cycle, warning;
  InclineColour calm_edge;   /* of arrows and borders in an Overview or a Focus, before they recede */
  InclineColour band, frame; /* behind a row, and round an open folder */
  InclineBoxColours linked, unlinked, root, folder;
  InclineBoxColours added, removed, moved;
  InclineBoxColours heavy; /* of a box through which all else comes; lighter ones fade from it */
  /* Blue and orange, which every common form of colour blindness tells apart. */
  InclineBoxColours outgoing, incoming;
  InclineBoxColours selected, chain, match;
  double calm;      /* how far an Overview's arrows and borders recede into the background */
  double calm_fade; /* `fade` for those, which need less of it */
  double fade;      /* the opacity of what is not highlighted */
} InclinePalette;

const InclinePalette *incline_palette_get(gboolean is_dark, gboolean high_contrast);

void incline_colour_use(cairo_t *cr, InclineColour colour, double opacity);

/* `share` of the way from `a` to `b`. */
InclineColour incline_colour_mix(InclineColour a, InclineColour b, double share);

/* Between the painter's types and those in which GTK draws. */
#pragma once

#include "incline-geometry.h"
#include "incline-palette.h"

#include <gtk/gtk.h>

GdkRGBA incline_colour_to_rgba(InclineColour colour, float alpha);

/* Shares the pixels of an ARGB32 image surface, which must not change afterwards. */
GdkTexture *incline_texture_new_for_surface(cairo_surface_t *surface);

graphene_rect_t incline_rect_to_graphene(InclineRect rect);

/* `at` is the top left corner. */
void incline_snapshot_append_layout(GtkSnapshot *snapshot, PangoLayout *layout, InclinePoint at,
                                    GdkRGBA colour);

/* Reading pictures back. */
#pragma once

#include "incline-geometry.h"
#include "incline-palette.h"

typedef cairo_surface_t Image;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Image, cairo_surface_destroy)

Image *image_read_png(const char *path);

/* 0xAARRGGBB */
guint32 image_get_pixel(Image *image, double x, double y);

/* The colour within a box, clear of its border and its label. */
InclineColour image_get_fill(Image *image, InclineRect box);

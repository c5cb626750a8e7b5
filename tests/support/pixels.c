#include "pixels.h"

Image *image_read_png(const char *path) {
  Image *image = cairo_image_surface_create_from_png(path);
  g_assert_cmpint(cairo_surface_status(image), ==, CAIRO_STATUS_SUCCESS);
  return image;
}

guint32 image_get_pixel(Image *image, double x, double y) {
  g_assert_true(x >= 0 && y >= 0 && x < cairo_image_surface_get_width(image) &&
                y < cairo_image_surface_get_height(image));
  cairo_surface_flush(image);
  const guint8 *row =
      cairo_image_surface_get_data(image) + (gsize)y * (gsize)cairo_image_surface_get_stride(image);
  return ((const guint32 *)row)[(gsize)x];
}

InclineColour image_get_fill(Image *image, InclineRect box) {
  return image_get_pixel(image, incline_rect_centre(box).x, box.y0 + incline_rect_height(box) / 7) & 0xffffff;
}

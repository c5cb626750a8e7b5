#include "incline-snapshot.h"

GdkRGBA incline_colour_to_rgba(InclineColour colour, float alpha) {
  return (GdkRGBA){(float)(colour >> 16 & 0xff) / 255, (float)(colour >> 8 & 0xff) / 255,
                   (float)(colour & 0xff) / 255, alpha};
}

GdkTexture *incline_texture_new_for_surface(cairo_surface_t *surface) {
  int height = cairo_image_surface_get_height(surface);
  gsize stride = (gsize)cairo_image_surface_get_stride(surface);
  cairo_surface_flush(surface);
  g_autoptr(GBytes) bytes =
      g_bytes_new_with_free_func(cairo_image_surface_get_data(surface), stride * (gsize)height,
                                 (GDestroyNotify)cairo_surface_destroy, cairo_surface_reference(surface));
  return gdk_memory_texture_new(cairo_image_surface_get_width(surface), height, GDK_MEMORY_DEFAULT, bytes,
                                stride);
}

graphene_rect_t incline_rect_to_graphene(InclineRect rect) {
  return GRAPHENE_RECT_INIT((float)rect.x0, (float)rect.y0, (float)incline_rect_width(rect),
                            (float)incline_rect_height(rect));
}

void incline_snapshot_append_layout(GtkSnapshot *snapshot, PangoLayout *layout, InclinePoint at,
                                    GdkRGBA colour) {
  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float)at.x, (float)at.y));
  gtk_snapshot_append_layout(snapshot, layout, &colour);
  gtk_snapshot_restore(snapshot);
}

#include "incline-pixel-grid.h"

#include "incline-snapshot.h"

/* Fractional scales, and the property that tells of them, came with GTK 4.12. */
static double get_factor(GdkSurface *surface) {
  double factor = gdk_surface_get_scale_factor(surface);
  if (g_object_class_find_property(G_OBJECT_GET_CLASS(surface), "scale"))
    g_object_get(surface, "scale", &factor, NULL);
  return factor;
}

InclinePixelGrid incline_pixel_grid_at(double factor, InclineRect area, double scale, InclinePoint origin) {
  InclinePoint first = {floor(area.x0 * factor), floor(area.y0 * factor)};
  return (InclinePixelGrid){.factor = factor,
                            .corner = {first.x / factor - area.x0, first.y / factor - area.y0},
                            .frame = {.scale = scale * factor,
                                      .origin = {round(origin.x * factor), round(origin.y * factor)},
                                      .width = ceil(area.x1 * factor) - first.x,
                                      .height = ceil(area.y1 * factor) - first.y,
                                      .draft = TRUE}};
}

InclinePixelGrid incline_pixel_grid_of(GtkWidget *widget, double scale, InclinePoint origin) {
  GtkNative *native = gtk_widget_get_native(widget);
  InclinePoint at = {0};
  graphene_point_t inside;
  gtk_native_get_surface_transform(native, &at.x, &at.y);
  if (gtk_widget_compute_point(widget, GTK_WIDGET(native), graphene_point_zero(), &inside))
    at = (InclinePoint){at.x + inside.x, at.y + inside.y};
  InclineRect area = {at.x, at.y, at.x + gtk_widget_get_width(widget), at.y + gtk_widget_get_height(widget)};
  return incline_pixel_grid_at(get_factor(gtk_native_get_surface(native)), area, scale, origin);
}

cairo_t *incline_pixel_grid_append_cairo(const InclinePixelGrid *grid, GtkSnapshot *snapshot,
                                         InclineRect area) {
  InclineRect pixels = incline_rect_scale(area, grid->factor);
  pixels = (InclineRect){floor(pixels.x0), floor(pixels.y0), ceil(pixels.x1), ceil(pixels.y1)};
  graphene_rect_t bounds = incline_rect_to_graphene(incline_rect_scale(pixels, 1 / grid->factor));
  graphene_rect_offset(&bounds, (float)grid->corner.x, (float)grid->corner.y);
  cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &bounds);
  cairo_translate(cr, grid->corner.x, grid->corner.y);
  cairo_scale(cr, 1 / grid->factor, 1 / grid->factor);
  return cr;
}

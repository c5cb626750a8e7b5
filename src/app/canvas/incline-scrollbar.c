#include "incline-scrollbar.h"

/* Of what is in view: how far a click on an arrow scrolls, and one on the trough. */
static const double step_share = 0.1, page_share = 0.9;

static const char viewport_key[] = "incline-viewport";

static gboolean is_horizontal(GtkScrollbar *bar) {
  return gtk_orientable_get_orientation(GTK_ORIENTABLE(bar)) == GTK_ORIENTATION_HORIZONTAL;
}

static void on_view_changed(GtkScrollbar *bar, InclineViewport *viewport);

static void on_scrolled(GtkScrollbar *bar, GtkAdjustment *adjustment) {
  InclineViewport *viewport = g_object_get_data(G_OBJECT(bar), viewport_key);
  InclineRect view = incline_viewport_get_visible(viewport);
  double distance = (gtk_adjustment_get_value(adjustment) - (is_horizontal(bar) ? view.x0 : view.y0)) *
                    incline_viewport_get_scale(viewport);
  g_signal_handlers_block_by_func(viewport, on_view_changed, bar);
  incline_viewport_pan(viewport, is_horizontal(bar) ? distance : 0, is_horizontal(bar) ? 0 : distance);
  g_signal_handlers_unblock_by_func(viewport, on_view_changed, bar);
}

/* The bar spans the picture and the view together, so that a drag past the picture's edge is no jump. */
static void on_view_changed(GtkScrollbar *bar, InclineViewport *viewport) {
  InclineRect view = incline_viewport_get_visible(viewport),
              all = incline_rect_union(view, incline_viewport_get_bounds(viewport));
  gboolean horizontal = is_horizontal(bar);
  double page = horizontal ? incline_rect_width(view) : incline_rect_height(view);
  double low = horizontal ? all.x0 : all.y0, high = horizontal ? all.x1 : all.y1;
  /* Newer GTK refuses a page that rounding has made longer than the range. */
  high = MAX(high, low + page);
  GtkAdjustment *adjustment = gtk_scrollbar_get_adjustment(bar);
  gboolean needed = page > 0 && (high - low - page) * incline_viewport_get_scale(viewport) > 1;
  g_signal_handlers_block_by_func(adjustment, on_scrolled, bar);
  gtk_adjustment_configure(adjustment, horizontal ? view.x0 : view.y0, low, high, page * step_share,
                           page * page_share, page);
  g_signal_handlers_unblock_by_func(adjustment, on_scrolled, bar);
  /* Not "visible": this runs during allocation, when no size may change. */
  gtk_widget_set_opacity(GTK_WIDGET(bar), needed);
  gtk_widget_set_can_target(GTK_WIDGET(bar), needed);
}

void incline_scrollbar_attach(GtkScrollbar *bar, InclineViewport *viewport) {
  g_return_if_fail(GTK_IS_SCROLLBAR(bar) && INCLINE_IS_VIEWPORT(viewport));
  g_object_set_data_full(G_OBJECT(bar), viewport_key, g_object_ref(viewport), g_object_unref);
  g_signal_connect_object(gtk_scrollbar_get_adjustment(bar), "value-changed", G_CALLBACK(on_scrolled), bar,
                          G_CONNECT_SWAPPED);
  incline_viewport_observe(viewport, G_CALLBACK(on_view_changed), bar);
  on_view_changed(bar, viewport);
}

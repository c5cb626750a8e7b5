/* Keeps the size of the window and the width of its panel from one run to the next. */
#include "incline-window-private.h"

/* Pixels. */
enum { NARROWEST_PANEL = 200, CRAMPED_CANVAS = 360 };

/* GtkPaned places its handle from the left, but it is the panel's width that the user chose. So the panel
 * asks for that width until the handle has found its place. */
static void free_panel_width(gpointer data) {
  InclineWindow *self = data;
  self->panel_source = 0;
  gtk_paned_set_position(self->map_panes, gtk_paned_get_position(self->map_panes));
  gtk_widget_set_size_request(GTK_WIDGET(self->panel), NARROWEST_PANEL, -1);
}

static void on_panes_placed(InclineWindow *self) {
  g_signal_handlers_disconnect_by_func(self->map_panes, on_panes_placed, self);
  /* Not an idle, which a run of frames would hold back. */
  self->panel_source = g_timeout_add_once(0, free_panel_width, self);
}

void incline_window_restore_geometry(InclineWindow *self) {
  int width = 0, height = 0;
  g_settings_get(self->settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size(GTK_WINDOW(self), width, height);
  if (g_settings_get_boolean(self->settings, "window-maximized"))
    gtk_window_maximize(GTK_WINDOW(self));
  gtk_widget_set_size_request(GTK_WIDGET(self->panel),
                              CLAMP(g_settings_get_int(self->settings, "panel-width"), NARROWEST_PANEL,
                                    MAX(width / 2, NARROWEST_PANEL)),
                              -1);
  g_signal_connect_swapped(self->map_panes, "notify::position", G_CALLBACK(on_panes_placed), self);
}

void incline_window_save_geometry(InclineWindow *self) {
  GtkWindow *window = GTK_WINDOW(self);
  int width = 0, height = 0, panel_width = gtk_widget_get_allocated_width(GTK_WIDGET(self->panel));
  gtk_window_get_default_size(window, &width, &height);
  g_settings_set(self->settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean(self->settings, "window-maximized", gtk_window_is_maximized(window));
  /* A width that a small window forced on the panel is not the user's choice. */
  if (panel_width >= NARROWEST_PANEL &&
      gtk_widget_get_allocated_width(GTK_WIDGET(self->canvas)) > CRAMPED_CANVAS)
    g_settings_set_int(self->settings, "panel-width", panel_width);
}

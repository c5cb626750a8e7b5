/* Puts the window's parts together, and takes them apart. */
#include "incline-window-private.h"

#include "incline-job.h"
#include "incline-resources.h"
#include "incline-scrollbar.h"
#include "incline-theme.h"

G_DEFINE_FINAL_TYPE(InclineWindow, incline_window, GTK_TYPE_APPLICATION_WINDOW)

static void on_settings_changed(InclineWindow *self, const char *key) {
  GSettings *settings = self->settings;
  if (!key || g_str_equal(key, "focus-depth"))
    incline_focuser_set_depth(self->focuser, g_settings_get_uint(settings, "focus-depth"));
  if (!key || g_str_equal(key, "transitive") || g_str_has_prefix(key, "hide-"))
    incline_view_state_set_options(self->state, g_settings_get_boolean(settings, "transitive"),
                                   g_settings_get_boolean(settings, "hide-system"),
                                   g_settings_get_boolean(settings, "hide-implied"));
}

static gboolean incline_window_close_request(GtkWindow *window) {
  InclineWindow *self = INCLINE_WINDOW(window);
  incline_window_save_geometry(self);
  incline_window_flush_recent(self);
  return GTK_WINDOW_CLASS(incline_window_parent_class)->close_request(window);
}

static void follow_theme(InclineWindow *self) {
  if (self->navigator)
    incline_view_state_set_palette(self->state, incline_theme_get_palette(GTK_WIDGET(self)));
}

static void incline_window_css_changed(GtkWidget *widget, GtkCssStyleChange *change) {
  GTK_WIDGET_CLASS(incline_window_parent_class)->css_changed(widget, change);
  follow_theme(INCLINE_WINDOW(widget));
}

static void incline_window_dispose(GObject *object) {
  InclineWindow *self = INCLINE_WINDOW(object);
  GObject *sources[] = {G_OBJECT(self->state), G_OBJECT(self->viewport), G_OBJECT(self->focuser),
                        G_OBJECT(self->navigator), G_OBJECT(self->settings)};
  for (guint i = 0; self->navigator && i < G_N_ELEMENTS(sources); i++)
    g_signal_handlers_disconnect_by_data(sources[i], self);
  if (self->navigator)
    incline_window_remove_actions(self);
  incline_job_cancel(&self->open_job);
  incline_job_cancel(&self->page_job);
  /* An export that is under way runs to its end, but has no window left to tell. */
  g_clear_object(&self->export_job);
  g_clear_handle_id(&self->present_source, g_source_remove);
  g_clear_handle_id(&self->panel_source, g_source_remove);
  g_clear_handle_id(&self->recent_source, g_source_remove);
  if (self->export_dialog)
    gtk_window_destroy(GTK_WINDOW(g_steal_pointer(&self->export_dialog)));
  g_clear_object(&self->navigator);
  g_clear_object(&self->focuser);
  gtk_widget_dispose_template(GTK_WIDGET(self), INCLINE_TYPE_WINDOW);
  G_OBJECT_CLASS(incline_window_parent_class)->dispose(object);
}

static void incline_window_finalize(GObject *object) {
  InclineWindow *self = INCLINE_WINDOW(object);
  g_object_unref(self->state);
  g_object_unref(self->settings);
  g_free(self->opened_path);
  G_OBJECT_CLASS(incline_window_parent_class)->finalize(object);
}

static void incline_window_class_init(InclineWindowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = incline_window_dispose;
  G_OBJECT_CLASS(class)->finalize = incline_window_finalize;
  GTK_WINDOW_CLASS(class)->close_request = incline_window_close_request;
  widget_class->css_changed = incline_window_css_changed;
  const GType parts[] = {INCLINE_TYPE_BANNER, INCLINE_TYPE_CANVAS, INCLINE_TYPE_MINIMAP, INCLINE_TYPE_PANEL,
                         INCLINE_TYPE_TAGS};
  for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
    g_type_ensure(parts[i]);
  gtk_widget_class_set_template_from_resource(widget_class, INCLINE_RESOURCE("window.ui"));
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, title);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, subtitle);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, empty_note);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, focus_caption);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, menu_button);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, zoom_label);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, horizontal_bar);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, vertical_bar);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, pages);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, project_panes);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, map_panes);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, map_tools);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, history_buttons);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, focus_bar);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, focus_depth);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, leave_focus_button);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, message);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, notices);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, index_progress);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, export_progress);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, canvas);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, tags);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, minimap);
  gtk_widget_class_bind_template_child(widget_class, InclineWindow, panel);
}

static void incline_window_init(InclineWindow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->state = incline_view_state_new();
  self->shown = incline_view_state_get(self->state);
  self->viewport = self->shown->viewport;
  self->focuser = incline_focuser_new(self->state);
  self->navigator = incline_navigator_new(self->state, self->focuser);
  incline_canvas_set_state(self->canvas, self->state);
  incline_scrollbar_attach(self->horizontal_bar, self->viewport);
  incline_scrollbar_attach(self->vertical_bar, self->viewport);
  incline_tags_set_state(self->tags, self->state, self->canvas);
  incline_minimap_set_state(self->minimap, self->state);
  incline_panel_set_state(self->panel, self->state);
  incline_menu_button_load_lazily(self->menu_button, "main_menu");
  incline_window_add_input(self);
  g_signal_connect_object(gtk_widget_get_settings(GTK_WIDGET(self)), "notify", G_CALLBACK(follow_theme), self,
                          G_CONNECT_SWAPPED);
}

InclineWindow *incline_window_new(GtkApplication *application, GSettings *settings) {
  InclineWindow *self = g_object_new(INCLINE_TYPE_WINDOW, "application", application, NULL);
  self->settings = g_object_ref(settings);
  incline_window_restore_geometry(self);
  incline_window_add_actions(self);
  g_settings_bind(settings, "show-minimap", self->minimap, "visible", G_SETTINGS_BIND_GET);
  g_signal_connect_swapped(settings, "changed", G_CALLBACK(on_settings_changed), self);
  on_settings_changed(self, NULL);
  incline_window_follow_state(self);
  incline_window_update_actions(self);
  return self;
}

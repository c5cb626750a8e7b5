#include "driver.h"

#include "incline-application.h"
#include "support.h"

#include <gdk/x11/gdkx.h>

static GtkApplication *application;

GtkApplication *driver_start(void) {
  application = GTK_APPLICATION(incline_application_new());
  g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, "gtk-cursor-blink", FALSE, NULL);
  return application;
}

gboolean driver_step(gint64 deadline) {
  if (!g_main_context_iteration(NULL, FALSE))
    g_usleep(200);
  return g_get_monotonic_time() < deadline;
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer ticked) {
  *(gboolean *)ticked = TRUE;
  return G_SOURCE_REMOVE;
}

void driver_wait_for_frame(GtkWidget *widget) {
  gboolean ticked = FALSE;
  wait_until(gtk_widget_get_mapped(widget));
  gtk_widget_add_tick_callback(widget, on_tick, &ticked, NULL);
  wait_until(ticked);
}

void driver_settle(InclineWindow *window) {
  wait_until(!incline_navigator_is_busy(window->navigator));
  /* A frame may give the canvas another size, and so start another layout. */
  const InclineScene *scene = NULL;
  do {
    scene = window->shown->picture.scene;
    wait_until(incline_panel_is_finished(window->panel));
    driver_wait_for_frame(GTK_WIDGET(window));
    driver_wait_for_frame(GTK_WIDGET(window));
    wait_until(!incline_navigator_is_busy(window->navigator));
  } while (scene != window->shown->picture.scene || !incline_panel_is_finished(window->panel));
  wait_until(!gtk_widget_get_mapped(GTK_WIDGET(window->canvas)) ||
             incline_canvas_is_finished(window->canvas));
}

InclineWindow *driver_open(const char *path) {
  g_autoptr(GFile) file = path ? g_file_new_for_path(path) : NULL;
  if (file)
    g_application_open(G_APPLICATION(application), &file, 1, "");
  else
    g_application_activate(G_APPLICATION(application));
  InclineWindow *window = gtk_application_get_windows(application)->data;
  driver_settle(window);
  wait_until(gtk_window_is_active(GTK_WINDOW(window)));
  return window;
}

void driver_close_and_keep_work(InclineWindow *window) {
  g_autoptr(GSettings) settings = g_object_ref(window->settings);
  gpointer state = window->state;
  g_object_add_weak_pointer(state, &state);
  gtk_window_close(GTK_WINDOW(window));
  wait_until(state == NULL);
  g_autoptr(GSettingsSchema) schema = NULL;
  g_object_get(settings, "settings-schema", &schema, NULL);
  g_auto(GStrv) keys = g_settings_schema_list_keys(schema);
  for (char **key = keys; *key; key++)
    g_settings_reset(settings, *key);
}

void driver_close(InclineWindow *window) {
  driver_close_and_keep_work(window);
  forget_stored_work();
}

static void on_exited(GObject *process, GAsyncResult *result, gpointer finished) {
  g_assert_true(g_subprocess_wait_check_finish(G_SUBPROCESS(process), result, NULL));
  *(gboolean *)finished = TRUE;
}

void driver_input(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *words = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_autofree char *line = g_strconcat("xdotool ", words, NULL);
  g_auto(GStrv) argv = NULL;
  g_assert_true(g_shell_parse_argv(line, NULL, &argv, NULL));
  g_autoptr(GSubprocess) process =
      g_subprocess_newv((const char *const *)argv, G_SUBPROCESS_FLAGS_NONE, NULL);
  g_assert_nonnull(process);
  gboolean finished = FALSE;
  g_subprocess_wait_check_async(process, NULL, on_exited, &finished);
  wait_until(finished);
  /* GTK holds pointer moves back until the next frame. */
  gdk_display_sync(gdk_display_get_default());
  for (gint64 end = g_get_monotonic_time() + 40 * G_TIME_SPAN_MILLISECOND;
       driver_step(end) || g_main_context_pending(NULL);)
    ;
}

void driver_point_at(gpointer widget, const InclinePoint *point) {
  g_assert_nonnull(widget);
  GtkNative *native = gtk_widget_get_native(widget);
  driver_wait_for_frame(widget);
  InclinePoint at =
      point ? *point
            : (InclinePoint){gtk_widget_get_width(widget) / 2.0, gtk_widget_get_height(widget) / 2.0};
  double left = 0, top = 0;
  g_assert_true(gtk_widget_translate_coordinates(widget, GTK_WIDGET(native), at.x, at.y, &at.x, &at.y));
  gtk_native_get_surface_transform(native, &left, &top);
  int factor = gtk_widget_get_scale_factor(widget);
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gulong id = gdk_x11_surface_get_xid(gtk_native_get_surface(native));
  G_GNUC_END_IGNORE_DEPRECATIONS
  driver_input("mousemove --window %lu %d %d", id, (int)(at.x + left) * factor, (int)(at.y + top) * factor);
}

void driver_click(gpointer widget) {
  driver_point_at(widget, NULL);
  driver_input("click 1");
}

InclinePoint driver_locate_box(InclineWindow *window, const char *name) {
  const InclineScene *scene = window->shown->picture.scene;
  return incline_rect_centre(
      incline_viewport_to_canvas(window->viewport, scene->boxes[node_named(scene->graph, name)]));
}

void driver_point_at_box(InclineWindow *window, const char *name) {
  InclinePoint at = driver_locate_box(window, name);
  driver_point_at(window->canvas, &at);
}

void driver_activate(InclineWindow *window, const char *detailed_action) {
  g_autofree char *name = NULL;
  g_autoptr(GVariant) target = NULL;
  g_assert_true(g_action_parse_detailed_name(detailed_action, &name, &target, NULL));
  g_assert_true(g_action_group_get_action_enabled(G_ACTION_GROUP(window), name));
  g_action_group_activate_action(G_ACTION_GROUP(window), name, target);
  driver_settle(window);
}

const char *driver_get_selected(InclineWindow *window) {
  return window->shown->selection.node == INCLINE_NONE
             ? ""
             : node_label(window->shown->document->graph, window->shown->selection.node);
}

static GtkWindow *find_dialog(InclineWindow *window) {
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  for (const GList *item = windows; item; item = item->next)
    if (gtk_window_get_transient_for(item->data) == GTK_WINDOW(window) && gtk_window_is_active(item->data))
      return item->data;
  return NULL;
}

GtkWindow *driver_wait_for_dialog(InclineWindow *window) {
  wait_until(find_dialog(window));
  return find_dialog(window);
}

static GtkWindow *find_chooser(void) {
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  for (const GList *item = windows; item; item = item->next)
    if (GTK_IS_FILE_CHOOSER(item->data) && gtk_widget_get_mapped(item->data))
      return item->data;
  return NULL;
}

void driver_choose_file(const char *path) {
  wait_until(find_chooser() && gtk_window_is_active(find_chooser()));
  gboolean saving =
      gtk_file_chooser_get_action(GTK_FILE_CHOOSER(find_chooser())) == GTK_FILE_CHOOSER_ACTION_SAVE;
  driver_input("key ctrl+%s", saving ? "a" : "l");
  gtk_editable_set_text(GTK_EDITABLE(gtk_window_get_focus(find_chooser())), path);
  /* The dialog ignores Enter until it has looked at the folder. */
  for (gint64 deadline = g_get_monotonic_time() + DRIVER_PATIENCE; find_chooser();) {
    g_assert_cmpint(g_get_monotonic_time(), <, deadline);
    gtk_widget_activate_default(GTK_WIDGET(find_chooser()));
    for (gint64 pause = g_get_monotonic_time() + G_TIME_SPAN_SECOND / 2;
         find_chooser() && driver_step(pause);)
      ;
  }
}

static void keep_result(GObject *source, GAsyncResult *result, gpointer kept) {
  *(GAsyncResult **)kept = g_object_ref(result);
}

GBytes *driver_read_clipboard(const char *mime_type) {
  g_autoptr(GSubprocess) process = g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "xclip", "-o",
                                                    "-selection", "clipboard", "-t", mime_type, NULL);
  g_autoptr(GAsyncResult) result = NULL;
  g_subprocess_communicate_async(process, NULL, NULL, keep_result, &result);
  wait_until(result);
  GBytes *bytes = NULL;
  g_assert_true(g_subprocess_communicate_finish(process, result, &bytes, NULL, NULL));
  return bytes;
}

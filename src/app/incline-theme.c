#include "incline-theme.h"

#include "incline-resources.h"

#include <string.h>

/* Plain GTK 4.8 does not ask the desktop for its colour scheme. */
static const char portal_name[] = "org.freedesktop.portal.Desktop",
                  portal_path[] = "/org/freedesktop/portal/desktop",
                  portal_interface[] = "org.freedesktop.portal.Settings",
                  scheme_namespace[] = "org.freedesktop.appearance", scheme_key[] = "color-scheme";
enum { SCHEME_PREFER_DARK = 1 };

static const char scheme_setting[] = "gtk-interface-color-scheme",
                  older_scheme_setting[] = "gtk-application-prefer-dark-theme";

static gboolean desktop_is_dark;

/* As settings.ini may say. GTK forgets that once the setting has been overridden. */
static gboolean gtk_started_dark;

/* From GTK 4.20 on, the scheme and the contrast are settings of their own, and no longer part of the theme's
 * name. NULL on an older one. */
static const GEnumValue *find_setting_value(GtkSettings *gtk, const char *setting, const char *nick) {
  GParamSpec *property = g_object_class_find_property(G_OBJECT_GET_CLASS(gtk), setting);
  return property ? g_enum_get_value_by_nick(G_PARAM_SPEC_ENUM(property)->enum_class, nick) : NULL;
}

static void apply(GSettings *settings) {
  static gboolean overridden;
  GtkSettings *gtk = gtk_settings_get_default();
  g_autofree char *choice = g_settings_get_string(settings, "theme");
  gboolean light = g_str_equal(choice, "light"),
           dark = g_str_equal(choice, "dark") || (!light && (desktop_is_dark || gtk_started_dark));
  const GEnumValue *scheme = find_setting_value(gtk, scheme_setting, dark ? "dark" : "light");
  /* Each change makes GTK parse its whole theme again. */
  if (overridden) {
    gtk_settings_reset_property(gtk, "gtk-theme-name");
    gtk_settings_reset_property(gtk, scheme ? scheme_setting : older_scheme_setting);
  }
  overridden = light || dark;
  g_autofree char *name = NULL;
  gboolean prefers_dark = FALSE;
  g_object_get(gtk, "gtk-theme-name", &name, older_scheme_setting, &prefers_dark, NULL);
  if (overridden && scheme)
    g_object_set(gtk, scheme_setting, scheme->value, NULL);
  if (overridden && prefers_dark != dark && (!scheme || prefers_dark))
    g_object_set(gtk, older_scheme_setting, dark, NULL);
  if (light && name && g_str_has_suffix(name, "-dark")) {
    name[strlen(name) - strlen("-dark")] = '\0';
    g_object_set(gtk, "gtk-theme-name", name, NULL);
  }
}

static void take_scheme(GSettings *settings, GVariant *value) {
  g_autoptr(GVariant) inner = g_variant_ref(value);
  while (g_variant_is_of_type(inner, G_VARIANT_TYPE_VARIANT)) {
    g_autoptr(GVariant) outer = inner;
    inner = g_variant_get_variant(outer);
  }
  gboolean dark =
      g_variant_is_of_type(inner, G_VARIANT_TYPE_UINT32) && g_variant_get_uint32(inner) == SCHEME_PREFER_DARK;
  if (dark != desktop_is_dark) {
    desktop_is_dark = dark;
    apply(settings);
  }
}

/* Without a portal there is no answer, and GTK's own settings stand. */
static void on_scheme_read(GObject *bus, GAsyncResult *result, gpointer data) {
  g_autoptr(GSettings) settings = data;
  g_autoptr(GVariant) reply = g_dbus_connection_call_finish(G_DBUS_CONNECTION(bus), result, NULL);
  g_autoptr(GVariant) value = reply ? g_variant_get_child_value(reply, 0) : NULL;
  if (value)
    take_scheme(settings, value);
}

static void on_setting_changed(GDBusConnection *bus, const char *sender, const char *path,
                               const char *interface, const char *signal, GVariant *parameters,
                               gpointer settings) {
  if (!g_variant_is_of_type(parameters, G_VARIANT_TYPE("(ssv)")))
    return;
  const char *key = NULL;
  g_autoptr(GVariant) value = NULL;
  g_variant_get(parameters, "(&s&sv)", NULL, &key, &value);
  if (g_str_equal(key, scheme_key))
    take_scheme(settings, value);
}

static void on_portal_appeared(GDBusConnection *bus, const char *name, const char *owner, gpointer settings) {
  g_dbus_connection_call(bus, portal_name, portal_path, portal_interface, "Read",
                         g_variant_new("(ss)", scheme_namespace, scheme_key), G_VARIANT_TYPE("(v)"),
                         G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL, on_scheme_read, g_object_ref(settings));
}

void incline_theme_start(GSettings *settings, GDBusConnection *bus) {
  g_autoptr(GtkCssProvider) style = gtk_css_provider_new();
  gtk_css_provider_load_from_resource(style, INCLINE_RESOURCE("style.css"));
  gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(style),
                                             GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  g_object_get(gtk_settings_get_default(), older_scheme_setting, &gtk_started_dark, NULL);
  g_signal_connect(settings, "changed::theme", G_CALLBACK(apply), NULL);
  apply(settings);
  if (!bus)
    return;
  g_dbus_connection_signal_subscribe(bus, portal_name, portal_interface, "SettingChanged", portal_path,
                                     scheme_namespace, G_DBUS_SIGNAL_FLAGS_NONE, on_setting_changed,
                                     g_object_ref(settings), g_object_unref);
  /* At the start of a session the portal may come after us. */
  g_bus_watch_name_on_connection(bus, portal_name, G_BUS_NAME_WATCHER_FLAGS_NONE, on_portal_appeared, NULL,
                                 g_object_ref(settings), g_object_unref);
}

static gboolean wants_more_contrast(GtkSettings *gtk) {
  const GEnumValue *more = find_setting_value(gtk, "gtk-interface-contrast", "more");
  int value = 0;
  if (more)
    g_object_get(gtk, "gtk-interface-contrast", &value, NULL);
  return more && value == more->value;
}

const InclinePalette *incline_theme_get_palette(GtkWidget *widget) {
  GdkRGBA text;
  gtk_style_context_get_color(gtk_widget_get_style_context(widget), &text);
  g_autofree char *setting = NULL;
  g_object_get(gtk_widget_get_settings(widget), "gtk-theme-name", &setting, NULL);
  const char *name = g_getenv("GTK_THEME");
  if (!name)
    name = setting ? setting : "";
  gboolean high_contrast = strstr(name, "HighContrast") || strstr(name, "-hc") || strstr(name, ":hc") ||
                           wants_more_contrast(gtk_widget_get_settings(widget));
  gboolean has_light_text = (text.red + text.green + text.blue) / 3 > 0.5F;
  return incline_palette_get(has_light_text, high_contrast);
}

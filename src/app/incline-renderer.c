#include "incline-renderer.h"

#include <gtk/gtk.h>

/* The names of those that the user had not set. */
static const char *own_variables[2];

static void set_variable(guint slot, const char *name, const char *value) {
  if (!g_getenv(name) && g_setenv(name, value, FALSE))
    own_variables[slot] = name;
}

static gboolean has_graphics_device(void) {
  static const char *const devices[] = {"/dev/dri", "/dev/nvidiactl", "/dev/dxg"};
  for (guint i = 0; i < G_N_ELEMENTS(devices); i++)
    if (g_file_test(devices[i], G_FILE_TEST_EXISTS))
      return TRUE;
  return FALSE;
}

/* Without a graphics device GTK would emulate OpenGL, which starts and draws several times slower than its
 * cairo renderer. */
void incline_renderer_choose(void) {
  if (g_getenv("GSK_RENDERER") || has_graphics_device())
    return;
  set_variable(0, "GSK_RENDERER", "cairo");
  /* GTK would still set OpenGL up when it opens the display. */
  if (gtk_get_minor_version() >= 16)
    set_variable(1, "GDK_DISABLE", "gl,vulkan");
  else
    set_variable(1, "GDK_DEBUG", "gl-disable");
}

/* With the automatic font rendering that GTK has had since 4.16, its cairo renderer draws the tops of letters
 * outside the area that it later clears, and they stay on the screen. */
void incline_renderer_set_up_text(void) {
  enum { MANUAL_FONT_RENDERING = 1 }; /* GTK_FONT_RENDERING_MANUAL, which older headers lack */
  if (gtk_get_minor_version() >= 16 && g_strcmp0(g_getenv("GSK_RENDERER"), "cairo") == 0)
    g_object_set(gtk_settings_get_default(), "gtk-font-rendering", MANUAL_FONT_RENDERING, NULL);
}

void incline_renderer_clean_environment(void) {
  for (guint i = 0; i < G_N_ELEMENTS(own_variables); i++)
    if (own_variables[i])
      g_unsetenv(g_steal_pointer(&own_variables[i]));
}

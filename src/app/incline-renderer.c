#include "incline-renderer.h"

#include <gtk/gtk.h>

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
  g_setenv("GSK_RENDERER", "cairo", FALSE);
  /* GTK would still set OpenGL up when it opens the display. */
  if (gtk_get_minor_version() >= 16)
    g_setenv("GDK_DISABLE", "gl,vulkan", FALSE);
  else
    g_setenv("GDK_DEBUG", "gl-disable", FALSE);
}

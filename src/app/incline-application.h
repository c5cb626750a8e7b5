#pragma once

#include <gtk/gtk.h>

#define INCLINE_TYPE_APPLICATION (incline_application_get_type())
G_DECLARE_FINAL_TYPE(InclineApplication, incline_application, INCLINE, APPLICATION, GtkApplication)

InclineApplication *incline_application_new(void);

/* Opens files that were chosen in a window or dropped on it. Lone maps open there together. Of anything else
 * the first does, and the rest in windows of their own. */
void incline_application_open_from(GtkApplicationWindow *window, GFile **files, guint n_files);

#pragma once

#include <gtk/gtk.h>

#define INCLINE_TYPE_APPLICATION (incline_application_get_type())
G_DECLARE_FINAL_TYPE(InclineApplication, incline_application, INCLINE, APPLICATION, GtkApplication)

InclineApplication *incline_application_new(void);

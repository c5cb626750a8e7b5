/* The page of a window with nothing open: what Incline is for, and the recent files. */
#pragma once

#include <gtk/gtk.h>

#define INCLINE_TYPE_WELCOME (incline_welcome_get_type())
G_DECLARE_FINAL_TYPE(InclineWelcome, incline_welcome, INCLINE, WELCOME, GtkBox)

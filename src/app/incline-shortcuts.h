/* The keys: which action each has, and the window that lists them. */
#pragma once

#include <gtk/gtk.h>

void incline_shortcuts_install(GtkApplication *application);
void incline_shortcuts_show(GtkWindow *parent);

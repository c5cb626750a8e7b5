/* The window that tells how to get the usual answers. Its text is part of the program, so it needs neither a
 * help viewer nor a network. */
#pragma once

#include <gtk/gtk.h>

void incline_help_show(GtkWindow *parent);

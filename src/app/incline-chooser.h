/* Asks the user for a file or a folder. */
#pragma once

#include <gtk/gtk.h>

/* Not called if the user cancels or the window goes. */
typedef void InclineChosen(GtkWidget *asker, GFile *file);

/* `near` is a path to start beside, or NULL. */
void incline_choose_map(GtkWidget *asker, const char *near, InclineChosen *chosen);
void incline_choose_folder(GtkWidget *asker, const char *title, const char *near, InclineChosen *chosen);
void incline_choose_target(GtkWidget *asker, const char *title, const char *name, InclineChosen *chosen);

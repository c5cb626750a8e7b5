/* Asks the user for a file or a folder. */
#pragma once

#include <gtk/gtk.h>

/* Not called if the user cancels, or if the asker, which is an object, goes. */
typedef void InclineChosen(gpointer asker, GFile *file);

/* `near` is a path to start beside, or NULL. */
void incline_choose_input(GtkWindow *parent, const char *title, const char *near, InclineChosen *chosen,
                          gpointer asker);
void incline_choose_folder(GtkWindow *parent, const char *title, InclineChosen *chosen, gpointer asker);
void incline_choose_target(GtkWindow *parent, const char *title, const char *name, InclineChosen *chosen,
                           gpointer asker);

/* The path of a chosen or dropped file, which the caller frees; NULL with an error if it has none. */
char *incline_file_get_local_path(GFile *file, GError **error);

/* The same as incline_choose_input() for one file or more, which are borrowed. */
typedef void InclineChosenSeveral(gpointer asker, GFile **files, guint n_files);
void incline_choose_inputs(GtkWindow *parent, const char *title, const char *near,
                           InclineChosenSeveral *chosen, gpointer asker);

#pragma once

#include <gtk/gtk.h>

#define INCLINE_TYPE_WINDOW (incline_window_get_type())
G_DECLARE_FINAL_TYPE(InclineWindow, incline_window, INCLINE, WINDOW, GtkApplicationWindow)

typedef struct {
  gboolean fit;
  const char *select_name, *docs_folder; /* may be NULL */
} InclineOpenOptions;

InclineWindow *incline_window_new(GtkApplication *application, GSettings *settings);

/* Opens a map or a folder. `options` may be NULL. */
void incline_window_open(InclineWindow *self, GFile *file, const InclineOpenOptions *options);

/* Presents the window as soon as what it is loading has arrived, or after a moment at the latest. */
void incline_window_present_when_ready(InclineWindow *self);

/* Whether it has, or is loading, this map or folder; for NULL, whether it has nothing. */
gboolean incline_window_holds(InclineWindow *self, GFile *file);

/* Sets the keys of the actions that all windows have. */
void incline_window_install_accelerators(GtkApplication *application);

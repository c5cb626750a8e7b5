#pragma once

#include "incline-navigator.h"

#include <gtk/gtk.h>

#define INCLINE_TYPE_WINDOW (incline_window_get_type())
G_DECLARE_FINAL_TYPE(InclineWindow, incline_window, INCLINE, WINDOW, GtkApplicationWindow)

InclineWindow *incline_window_new(GtkApplication *application, GSettings *settings);

/* Opens a map or a project. `options` may be NULL, and its reading lacks the path. If that is to run the
 * compiler, the user is asked first. */
void incline_window_open(InclineWindow *self, GFile *file, const InclineOpening *options);

/* Presents the window as soon as what it is loading has arrived, or after a moment at the latest. */
void incline_window_present_when_ready(InclineWindow *self);

/* Whether it has, or is loading, this map or project; for NULL, whether it has nothing. */
gboolean incline_window_holds(InclineWindow *self, GFile *file);

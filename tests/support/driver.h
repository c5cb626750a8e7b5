/* Runs the real window in this process, and works it with real pointer and key events from xdotool. */
#pragma once

#include "driver-text.h"
#include "incline-window-private.h"

/* Starts the application. */
GtkApplication *driver_start(void);

/* A new window with the focus, once it has drawn `path` (which may be NULL). */
InclineWindow *driver_open(const char *path);

/* Closes it, checks that it is finalized, and resets the settings. */
void driver_close_and_keep_work(InclineWindow *window);

/* The same, and no later window resumes its work. */
void driver_close(InclineWindow *window);

/* Runs the main loop for a moment. FALSE once `deadline` has passed. */
gboolean driver_step(gint64 deadline);

#define DRIVER_PATIENCE (20 * G_TIME_SPAN_SECOND)

#define wait_until(condition)                                                                                \
  G_STMT_START {                                                                                             \
    gint64 deadline_ = g_get_monotonic_time() + DRIVER_PATIENCE;                                             \
    while (!(condition)) /* NOLINT(bugprone-infinite-loop) */                                                \
      if (!driver_step(deadline_))                                                                           \
        g_error("%s: still not so: %s", G_STRLOC, #condition);                                               \
  }                                                                                                          \
  G_STMT_END

void driver_wait_for_frame(GtkWidget *widget);

/* Waits until nothing is loading and the canvas is drawn. */
void driver_settle(InclineWindow *window);

/* Runs xdotool with these arguments, and handles the events that come of it. */
void driver_input(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Moves the pointer to a point of a widget; NULL is its middle. */
void driver_point_at(gpointer widget, const InclinePoint *point);
void driver_click(gpointer widget);
InclinePoint driver_locate_box(InclineWindow *window, const char *name);
void driver_point_at_box(InclineWindow *window, const char *name);

/* The dialog that is about to appear over the window, once it has the focus. */
GtkWindow *driver_wait_for_dialog(InclineWindow *window);

void driver_activate(InclineWindow *window, const char *detailed_action);

/* The selection's name without folders, or "" if there is none. */
const char *driver_get_selected(InclineWindow *window);

/* Answers the file dialog that is about to appear. */
void driver_choose_file(const char *path);

/* What the clipboard holds in this format. */
GBytes *driver_read_clipboard(const char *mime_type);

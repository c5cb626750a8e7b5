/* Incline's entries among the desktop's recent files. */
#pragma once

#include <gtk/gtk.h>

void incline_recent_add(const char *path, gboolean is_folder);

/* The paths of at most `most` entries, the newest first. */
GPtrArray *incline_recent_list(guint most);

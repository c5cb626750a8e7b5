/* Incline's maps and projects among the desktop's recent files. */
#pragma once

#include "incline-navigator.h"

#include <gtk/gtk.h>

#define INCLINE_TYPE_RECENT (incline_recent_get_type())
G_DECLARE_FINAL_TYPE(InclineRecent, incline_recent, INCLINE, RECENT, GObject)

/* Notes each input that the user opens with this navigator: after a moment, or at the latest when it is
 * finalized. */
InclineRecent *incline_recent_new(InclineNavigator *navigator);

typedef struct {
  char *uri;
  char *name, *location; /* printable */
} InclineRecentItem;

/* At most `most` InclineRecentItem, the newest first. The caller owns the array. */
GArray *incline_recent_list(guint most);

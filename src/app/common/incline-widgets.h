/* What several widgets need and GTK lacks. */
#pragma once

#include <gtk/gtk.h>

/* For a GtkCustomLayout. Without it, GTK asks the children. */
static inline GtkSizeRequestMode incline_request_constant_size(GtkWidget *widget) {
  return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

/* Gives an entry the focus: to type on after `typed`, or if that is NULL over its old text. */
static inline void incline_entry_begin(GtkWidget *entry, const char *typed) {
  gtk_widget_grab_focus(entry);
  if (typed)
    gtk_editable_set_text(GTK_EDITABLE(entry), typed);
  gtk_editable_select_region(GTK_EDITABLE(entry), typed ? -1 : 0, -1);
}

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

/* Call before hiding a widget: GTK 4.8 never lets go of one that is hidden twice in a frame while the focus
 * is in it. Returns whether it was. */
static inline gboolean incline_widget_drop_focus(GtkWidget *widget) {
  GtkRoot *root = gtk_widget_get_root(widget);
  GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
  if (!focus || (focus != widget && !gtk_widget_is_ancestor(focus, widget)))
    return FALSE;
  gtk_root_set_focus(root, NULL);
  return TRUE;
}

/* Hides a widget safely even if it holds the focus. */
static inline void incline_set_visible(gpointer widget, gboolean visible) {
  if (!visible)
    incline_widget_drop_focus(widget);
  gtk_widget_set_visible(widget, visible);
}

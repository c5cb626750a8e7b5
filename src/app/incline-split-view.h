/* The middle of the window with a pane on either side. The left one folds away while the window is narrow,
 * unless the user asks for it then.
 *
 * Properties: "content" and "panel" (widgets), "shows-sidebar" and "shows-panel"; and, read-only, "narrow"
 * and "compact", which is narrower still. */
#pragma once

#include <gtk/gtk.h>

#define INCLINE_TYPE_SPLIT_VIEW (incline_split_view_get_type())
G_DECLARE_FINAL_TYPE(InclineSplitView, incline_split_view, INCLINE, SPLIT_VIEW, GtkWidget)

/* The left pane, or NULL for none. */
void incline_split_view_set_sidebar(InclineSplitView *self, GtkWidget *sidebar);

/* Folds the left pane away again if the window is narrow. */
void incline_split_view_make_room(InclineSplitView *self);

/* For content that has no use for the panel, whatever the user chose. */
void incline_split_view_suspend_panel(InclineSplitView *self, gboolean suspended);

/* Keep the widths of the panes from one run to the next. */
void incline_split_view_restore(InclineSplitView *self, GSettings *settings, int window_width);
void incline_split_view_save(InclineSplitView *self, GSettings *settings);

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

/* Whether the content has room and use for the panel, if the user has chosen to show it. */
typedef enum {
  INCLINE_PANEL_ALWAYS,
  INCLINE_PANEL_IF_ROOM, /* not beside the left pane in a narrow window */
  INCLINE_PANEL_NEVER,
} InclinePanelUse;

void incline_split_view_set_panel_use(InclineSplitView *self, InclinePanelUse use);

/* Keep the widths of the panes from one run to the next. */
void incline_split_view_restore(InclineSplitView *self, GSettings *settings, int window_width);
void incline_split_view_save(InclineSplitView *self, GSettings *settings);

#pragma once

#include "incline-banner.h"
#include "incline-canvas.h"
#include "incline-export-dialog.h"
#include "incline-minimap.h"
#include "incline-navigator.h"
#include "incline-panel.h"
#include "incline-rank-table.h"
#include "incline-sidebar.h"
#include "incline-tags.h"
#include "incline-window.h"

struct _InclineWindow {
  GtkApplicationWindow parent;
  GSettings *settings;
  InclineViewState *state;
  const InclineShown *shown; /* the state's */
  InclineViewport *viewport; /* the state's */
  InclineFocuser *focuser;
  InclineNavigator *navigator;

  GtkLabel *title, *subtitle, *empty_note, *focus_caption;
  GtkMenuButton *menu_button;
  GtkButton *zoom_label;
  GtkScrollbar *horizontal_bar, *vertical_bar;
  GtkStack *pages;
  GtkPaned *project_panes, *map_panes;
  GtkWidget *map_tools, *history_buttons, *focus_bar, *focus_depth, *leave_focus_button;
  InclineBanner *message, *notices, *index_progress, *export_progress;
  InclineCanvas *canvas;
  InclineTags *tags;
  InclineMinimap *minimap;
  InclinePanel *panel;

  /* Made when first wanted. */
  GtkWidget *welcome;
  InclineSidebar *sidebar;
  InclineRankTable *rank_table;
  InclineExportDialog *export_dialog;

  GCancellable *open_job, *page_job, *export_job;
  guint present_source, panel_source, recent_source;
  gboolean canvas_wants_focus; /* once the navigator has arrived */
  gboolean quick_open_pending; /* until the project has been read */
  char *opened_path;           /* the last that the user opened */
  gboolean recent_is_due;      /* it is to be noted once it has loaded */
};

void incline_window_add_actions(InclineWindow *self);
void incline_window_remove_actions(InclineWindow *self);
void incline_window_update_actions(InclineWindow *self);
void incline_window_add_input(InclineWindow *self);
void incline_window_follow_state(InclineWindow *self);

void incline_window_restore_geometry(InclineWindow *self);
void incline_window_save_geometry(InclineWindow *self);

void incline_window_note_recent_soon(InclineWindow *self);
void incline_window_flush_recent(InclineWindow *self);

/* In the picture or the table, whichever is on show. `typed` may be NULL. */
void incline_window_begin_search(InclineWindow *self, const char *typed);

/* "files", "headers" or "cycles" */
void incline_window_show_project_page(InclineWindow *self, const char *page);

void incline_window_focus_canvas(InclineWindow *self);
void incline_window_focus_here(InclineWindow *self);
gboolean incline_window_can_leave_focus(InclineWindow *self);
void incline_window_toggle_focus(InclineWindow *self);
void incline_window_open_includes(InclineWindow *self);
void incline_window_open_included_by(InclineWindow *self);
void incline_window_switch_direction(InclineWindow *self);
void incline_window_open_own_map(InclineWindow *self);

/* These take an index ("u") into the project's files or cycles. */
void incline_window_show_project_file(InclineWindow *self, GVariant *node);
void incline_window_trace_to_project_file(InclineWindow *self, GVariant *node);
void incline_window_show_cycle(InclineWindow *self, GVariant *index);

/* Saves the table instead while that is on show. */
void incline_window_show_export_dialog(InclineWindow *self);
void incline_window_save_picture(InclineWindow *self);
void incline_window_copy_picture(InclineWindow *self);
void incline_window_save_ranks(InclineWindow *self);

void incline_window_open_documentation(InclineWindow *self);

/* The path of a chosen or dropped file; NULL, with a message, if it has none. */
char *incline_window_get_local_path(InclineWindow *self, GFile *file);

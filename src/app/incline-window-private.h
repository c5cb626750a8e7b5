/* For the window's actions, and for tests. */
#pragma once

#include "incline-exporter.h"
#include "incline-launcher.h"
#include "incline-map-list.h"
#include "incline-panel.h"
#include "incline-recent.h"
#include "incline-resume.h"
#include "incline-sidebar.h"
#include "incline-split-view.h"
#include "incline-stage.h"
#include "incline-tables.h"
#include "incline-verifier.h"
#include "incline-view-bar.h"
#include "incline-what-if-bar.h"
#include "incline-window.h"

/* What is to happen once the navigator has arrived. */
typedef struct {
  gboolean focus_canvas, quick_open, measure, export;
  gboolean sum_up_sources;
} InclineAfterwards;

struct _InclineWindow {
  GtkApplicationWindow parent;
  GSettings *settings;
  InclineViewState *state;
  const InclineShown *shown;   /* the state's */
  InclineViewport *viewport;   /* the state's */
  InclineNavigator *navigator; /* NULL once it is disposed */
  InclineExporter *exporter;
  InclineLauncher *launcher;
  InclineRecent *recent;
  InclineResume *resume;
  InclineVerifier *verifier;

  GtkLabel *title, *subtitle;
  GtkMenuButton *menu_button, *layout_menu_button;
  GtkWidget *history_buttons, *sidebar_button, *tools;
  GtkBox *layout_switch;
  InclineBanner *notices, *offer, *resumed, *verify_notice, *message, *reading_progress, *export_progress;
  GtkWidget *messages; /* the last three of those; beneath `pages`, or in `over_views` */
  GtkOverlay *over_views;
  GtkStack *pages, *views;
  InclineSplitView *split_view;
  InclineViewBar *view_bar;
  InclineWhatIfBar *what_if_bar;
  InclineStage *stage;
  InclineCanvas *canvas; /* the stage's */
  InclinePanel *panel;

  /* Made when first wanted. */
  GtkWidget *welcome;
  InclineMapList *map_list; /* in the sidebar's place, or NULL */
  InclineSidebar *sidebar;
  InclineTables *tables;

  guint present_source;
  char *notice_text; /* as last shown, so that a dismissed one stays away */
  InclineAfterwards afterwards;
};

#pragma once

#include "incline-navigator.h"
#include "incline-watcher.h"

/* Why a load was started, which decides what becomes of the history when it arrives. */
typedef enum {
  INCLINE_TRIP_BACK = INCLINE_BACK,
  INCLINE_TRIP_FORWARD = INCLINE_FORWARD,
  INCLINE_TRIP_NEW,
  INCLINE_TRIP_RELOAD
} InclineTrip;

struct _InclineNavigator {
  GObject parent;
  InclineViewState *state;
  const InclineShown *shown; /* the state's */
  InclineFocuser *focuser;
  InclinePlace *here;       /* says what was loaded; its selection and view are not kept up */
  InclinePlace *map_behind; /* of a view from the project's index; or NULL */
  GQueue history[2];        /* InclinePlace by InclineHistory, the nearest first */

  GCancellable *job; /* finding or loading a map */
  InclinePlace *destination;
  InclineTrip trip;
  InclineWatcher *map_watcher;

  GCancellable *project_job;
  char *project_folder, *project_select_name;
  gboolean reindexing;
  InclineWatcher *project_watcher;
};

void incline_navigator_announce(InclineNavigator *self);
void incline_navigator_travel(InclineNavigator *self, const InclinePlace *place, InclineTrip trip);
void incline_navigator_reindex(InclineNavigator *self);
void incline_navigator_close_project(InclineNavigator *self);

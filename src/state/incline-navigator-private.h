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
  GFile *folder_being_read;
  InclinePlace *project_destination; /* in the project that is being read; or NULL */
  InclineTrip project_trip;
  gboolean reindexing;
  InclineWatcher *project_watcher;
};

void incline_navigator_announce(InclineNavigator *self);
void incline_navigator_travel(InclineNavigator *self, const InclinePlace *place, InclineTrip trip);
void incline_navigator_reindex(InclineNavigator *self);
gboolean incline_navigator_has_project(InclineNavigator *self, const char *folder);

/* On arriving at `document`: closes a project that is not its own, and reopens the one that `here` had. */
void incline_navigator_match_project(InclineNavigator *self, const InclineDocument *document,
                                     InclineTrip trip);

/* Stops reading a project that `map` does not lie in, which would otherwise take its place on arriving. */
void incline_navigator_abandon_other_project(InclineNavigator *self, const char *map);

/* Reads the project of `place`, which it takes, and then travels there. */
void incline_navigator_return_to_project(InclineNavigator *self, InclinePlace *place, InclineTrip trip);

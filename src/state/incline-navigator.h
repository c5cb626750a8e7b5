/* Takes a view state from place to place: opens the inputs that each needs, and keeps the history.
 *
 * Signals:
 *   "changed"    the history, the open inputs, or what is under way
 *   "opened"     what incline_navigator_open() was given is on show
 *   "outdated"   as for an open input
 */
#pragma once

#include "incline-view-state.h"
#include "incline-what-if.h"

#define INCLINE_TYPE_NAVIGATOR (incline_navigator_get_type())
G_DECLARE_FINAL_TYPE(InclineNavigator, incline_navigator, INCLINE, NAVIGATOR, GObject)

InclineNavigator *incline_navigator_new(InclineViewState *state);

/* These are borrowed. */
InclineViewState *incline_navigator_get_state(InclineNavigator *self);
InclineWhatIf *incline_navigator_get_what_if(InclineNavigator *self);

/* RECORDED or OVERVIEW: how maps open. */
void incline_navigator_set_map_kind(InclineNavigator *self, InclineShowingKind kind);

/* What the user asks for in opening an input. All but the reading's path may be zero. */
typedef struct {
  InclineReading reading; /* of a map or a project */
  const char *against;    /* the path of an old version to compare with */
  const char *select_name;
  const char *const *without; /* "FROM:TO" for each include to strike out */
  gboolean follows_probable, fit;
} InclineOpening;

/* If a trip fails, what is on show stays, and the state reports why. */
void incline_navigator_open(InclineNavigator *self, const InclineOpening *opening);

/* A project that is open stays so beside a map of its own, and so does a version that it is compared with. */
void incline_navigator_go(InclineNavigator *self, const InclinePlace *place);

/* The same without a step to go back from. */
void incline_navigator_replace(InclineNavigator *self, const InclinePlace *place);

/* Goes to a place that it takes the disk to find. The finder runs in a thread, and `data` is freed there or
 * afterwards. */
typedef InclinePlace *InclinePlaceFinder(gpointer data, GError **error);
void incline_navigator_find_and_go(InclineNavigator *self, InclinePlaceFinder *find, gpointer data,
                                   GDestroyNotify free_data);

/* Where the window is now, with its selection and view; NULL if nothing is open. The caller owns it. */
InclinePlace *incline_navigator_get_place(InclineNavigator *self);

/* Opens other folders or groups of the picture on show. */
void incline_navigator_set_opened(InclineNavigator *self, const char *const *opened);

typedef enum { INCLINE_BACK = -1, INCLINE_FORWARD = 1 } InclineStep;
gboolean incline_navigator_can_step(InclineNavigator *self, InclineStep step);
void incline_navigator_step(InclineNavigator *self, InclineStep step);

/* How an input is open; NULL if there is none. Borrowed. */
const InclineReading *incline_navigator_get_reading(InclineNavigator *self, InclineInputRole role);

/* Reads an open input in another way. What is on show stays meanwhile. */
void incline_navigator_reread(InclineNavigator *self, InclineInputRole role, const InclineReading *reading);

/* Reads them all again, without running the compiler. */
void incline_navigator_reload(InclineNavigator *self);

/* Opens the project of the map on show beside it. */
void incline_navigator_open_project(InclineNavigator *self);

void incline_navigator_end_comparison(InclineNavigator *self);

/* Whether this map or project is open or on its way; for NULL, whether nothing is. */
gboolean incline_navigator_holds(InclineNavigator *self, const char *path);

/* Whether an input is being read or a picture prepared; and whether anything at all is still worked out. */
gboolean incline_navigator_is_loading(InclineNavigator *self);
gboolean incline_navigator_is_busy(InclineNavigator *self);

/* What the user may be waiting for. Borrowed. */
typedef struct {
  const char *description;   /* NULL if there is nothing */
  InclineProgress *progress; /* a reference-counted box */
  GCancellable *cancellable;
} InclineWait;

InclineWait incline_navigator_get_wait(InclineNavigator *self);

/* Moves from place to place. It opens the inputs that a place needs, keeps the history and the what-if, and
 * hands the place and the inputs to the view state.
 *
 * Signals:
 *   "changed"                     what is under way, or the history, without the view state having changed
 *   "leaving"                     the place on show is about to give way to another
 *   "not-resumed" (const char *)  why a resumed place could not be reached; the opening goes on without it
 *   "opened" (InclineDocument *)  the map or project that incline_navigator_open() was given is arriving
 *   "outdated"                    as for an open input
 */
#pragma once

#include "incline-view-state.h"
#include "incline-what-if.h"

#define INCLINE_TYPE_NAVIGATOR (incline_navigator_get_type())
G_DECLARE_FINAL_TYPE(InclineNavigator, incline_navigator, INCLINE, NAVIGATOR, GObject)

InclineNavigator *incline_navigator_new(InclineViewState *state);

/* These are borrowed. Whoever changes the what-if calls incline_navigator_show_what_if(). */
InclineViewState *incline_navigator_get_state(InclineNavigator *self);
InclineWhatIf *incline_navigator_get_what_if(InclineNavigator *self);

/* The layout in which maps open. */
void incline_navigator_set_map_layout(InclineNavigator *self, InclineLayout layout);

/* What the user asks for in opening an input. All but the reading's path may be zero. */
typedef struct {
  InclineReading reading; /* of a map or a project */
  const char *against;    /* the path of an old version to compare with */
  const char *select_name;
  const char *const *without; /* "FROM:TO" for each include to strike out */
  InclineTrust trust;
  gboolean fit;
  gboolean has_layout;
  InclineLayout layout;   /* instead of the one in which maps open */
  gboolean awaits_resume; /* reading starts, but nothing is shown before incline_navigator_resume() */
} InclineOpening;

/* If a move fails, what is on show stays, and the state reports why. */
void incline_navigator_open(InclineNavigator *self, const InclineOpening *opening);

/* Lets an opening that awaits it go on: to `place` instead, or if that has no kind, with its reading instead.
 * `place` may be NULL. Nothing happens if the user has gone elsewhere meanwhile. */
void incline_navigator_resume(InclineNavigator *self, const InclinePlace *place);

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

/* Goes on with a changed copy of the present place. The selection and the view stay, and it is no step. */
void incline_navigator_adjust(InclineNavigator *self, const InclinePlace *place);

/* Follows a change of the what-if, in what is on show and in a move that is under way. */
void incline_navigator_show_what_if(InclineNavigator *self);

typedef enum { INCLINE_BACK = -1, INCLINE_FORWARD = 1 } InclineStep;
gboolean incline_navigator_can_step(InclineNavigator *self, InclineStep step);
void incline_navigator_step(InclineNavigator *self, InclineStep step);

/* How an input is open; NULL if there is none. Borrowed. */
const InclineReading *incline_navigator_get_reading(InclineNavigator *self, InclineInputRole role);

/* Reads an open input in another way. What is on show stays meanwhile. */
void incline_navigator_reread(InclineNavigator *self, InclineInputRole role, const InclineReading *reading);

/* Whether the files of the measured project have changed, and wait for the user to have them measured. */
gboolean incline_navigator_is_outdated(InclineNavigator *self);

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

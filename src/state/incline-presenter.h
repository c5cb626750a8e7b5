/* Makes presentations in the background and puts them into a view state: for each place that it is given, and
 * again whenever the canvas's size, what is hidden, the what-if or an input changes, or the selection leaves
 * the picture.
 *
 * Signals:
 *   "arriving"   the place that was given is about to be shown
 *   "arrived"    it is, or a later presentation of it
 */
#pragma once

#include "incline-view-state.h"
#include "incline-what-if.h"

#define INCLINE_TYPE_PRESENTER (incline_presenter_get_type())
G_DECLARE_FINAL_TYPE(InclinePresenter, incline_presenter, INCLINE, PRESENTER, GObject)

InclinePresenter *incline_presenter_new(InclineViewState *state, InclineWhatIf *what_if);

/* What has been read. References are kept, and the list is copied. */
typedef struct {
  InclineDocument *documents[INCLINE_N_OPEN]; /* a map, a project or both */
  GStrv excludes;                             /* of the project, or NULL */
} InclineInputs;

/* Takes the place of any that is still being prepared. A map opens as `map_kind` unless the place says how.
 * `progress` is a reference-counted box, or NULL. */
void incline_presenter_show(InclinePresenter *self, const InclinePlace *place, const InclineInputs *inputs,
                            InclineShowingKind map_kind, InclineProgress *progress);

/* Gives up a place that is still being prepared. */
void incline_presenter_stay(InclinePresenter *self);

/* Goes on with what is on show, from inputs that have been read again. */
void incline_presenter_renew(InclinePresenter *self, const InclineInputs *inputs);

/* Goes on with other folders or groups open. */
void incline_presenter_set_opened(InclinePresenter *self, const char *const *opened);

gboolean incline_presenter_is_busy(InclinePresenter *self);

/* The one object that publishes what a window shows. Widgets observe it and never call each other.
 *
 * A widget's request ends in one "changed". Whatever needs another picture starts the presentation job, whose
 * result is one "changed".
 *
 * Properties, all writable: "search" and "file-filter" (strings, "" for none); "transitive", "hide-system"
 * and "hide-implied"; "focus-depth".
 *
 * Signals:
 *   "changed" (InclineChange)
 *   "hovered"                          the pointer is on another box, and nothing else has changed
 *   "leaving"                          the user is about to move on from the present selection
 *   "arriving" (InclinePresentation *) that of a new place is about to be published
 *   "message" (const char *)           something went wrong that the user should be told
 */
#pragma once

#include "incline-shown.h"

#define INCLINE_TYPE_VIEW_STATE (incline_view_state_get_type())
G_DECLARE_FINAL_TYPE(InclineViewState, incline_view_state, INCLINE, VIEW_STATE, GObject)

typedef enum {
  INCLINE_CHANGE_DOCUMENT = 1 << 0, /* another graph, so other numbers for nodes and edges */
  INCLINE_CHANGE_PROJECT = 1 << 1,  /* the same of the project */
  INCLINE_CHANGE_SCENE = 1 << 2,
  INCLINE_CHANGE_HIGHLIGHT = 1 << 3, /* the selection, the chain or the search */
  INCLINE_CHANGE_LOOK = 1 << 4,      /* the palette, what is hidden or the depth of a Focus */
  INCLINE_CHANGE_SHOWING = 1 << 5,
  INCLINE_CHANGE_FILTER = 1 << 6,
  INCLINE_CHANGE_WHAT_IF = 1 << 7, /* the documents are new ones of the same inputs, under another what-if */
  INCLINE_CHANGE_CUTS = 1 << 8,    /* they have arrived, or are being worked out again */
  INCLINE_CHANGE_VERDICTS = 1 << 9,
} InclineChange;

InclineViewState *incline_view_state_new(void);
const InclineShown *incline_view_state_get(InclineViewState *self);

/* Calls `callback (observer, changes)` on every change, and keeps the state alive, until the observer is
 * finalized. Returns what is shown. */
const InclineShown *incline_view_state_observe(InclineViewState *self, GCallback callback, gpointer observer);

void incline_view_state_report(InclineViewState *self, const char *message);

/* The navigator's requests. Each copies what it is given. */

/* Shows a new place, instead of any that is still being prepared. The search is kept. `progress` is a
 * reference-counted box, or NULL. */
void incline_view_state_show(InclineViewState *self, const InclinePlace *place, const InclineInputs *inputs,
                             InclineProgress *progress);

/* Gives up a new place that is still being prepared. */
void incline_view_state_stay(InclineViewState *self);

/* Goes on with the place on show, from inputs that have been read again or are under another what-if. */
void incline_view_state_renew(InclineViewState *self, const InclineInputs *inputs);

/* Goes on with a changed copy of the place on show, as with other folders open. The selection and the view
 * stay. */
void incline_view_state_adjust(InclineViewState *self, const InclinePlace *place);

/* Keeps a reference, for as long as the project on show is the one that they are about. */
void incline_view_state_set_verdicts(InclineViewState *self, InclineVerdicts *verdicts);

/* Whether a presentation is being made; and whether that or a slow answer is. */
gboolean incline_view_state_is_preparing(InclineViewState *self);
gboolean incline_view_state_is_busy(InclineViewState *self);

/* The widgets' requests. */

void incline_view_state_set_lists_cycles(InclineViewState *self, gboolean lists_cycles);

typedef enum {
  INCLINE_SELECT_REVEAL = 1 << 0,  /* bring it into view */
  INCLINE_SELECT_TRACE = 1 << 1,   /* trace the chain between it and the present selection */
  INCLINE_SELECT_QUIETLY = 1 << 2, /* not a step to go back from */
} InclineSelectFlags;

/* INCLINE_NONE clears the selection and any chain. */
void incline_view_state_select(InclineViewState *self, guint node, InclineSelectFlags flags);

/* Selects an arrow instead of a box. */
void incline_view_state_select_edge(InclineViewState *self, guint edge, InclineSelectFlags flags);

/* Traces from the selection to whatever is selected next, until the selection is cleared. */
void incline_view_state_pin_anchor(InclineViewState *self);

void incline_view_state_set_hovered(InclineViewState *self, guint node);

/* A new text clears the selection; an empty one ends the search. */
void incline_view_state_set_search(InclineViewState *self, const char *text);
void incline_view_state_step_match(InclineViewState *self, int step);

void incline_view_state_set_palette(InclineViewState *self, const InclinePalette *palette);

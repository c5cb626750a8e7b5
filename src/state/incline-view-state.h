/* What one window is showing. The canvas, the panel and the rest share this and never call each other.
 *
 * Properties, all writable: "search" and "file-filter" (strings, "" for none); "transitive", "hide-system"
 * and "hide-implied"; "focus-depth".
 *
 * Signals:
 *   "changed" (InclineChange)
 *   "leaving"                  the user is about to move on from the present selection
 *   "message" (const char *)   something went wrong that the user should be told
 */
#pragma once

#include "incline-presentation.h"

#define INCLINE_TYPE_VIEW_STATE (incline_view_state_get_type())
G_DECLARE_FINAL_TYPE(InclineViewState, incline_view_state, INCLINE, VIEW_STATE, GObject)

typedef enum {
  INCLINE_CHANGE_DOCUMENT = 1 << 0, /* another graph, so other numbers for nodes and edges */
  INCLINE_CHANGE_PROJECT = 1 << 1,  /* the same of the project */
  INCLINE_CHANGE_SCENE = 1 << 2,
  INCLINE_CHANGE_HIGHLIGHT = 1 << 3, /* the selection, the chain or the search */
  INCLINE_CHANGE_LOOK = 1 << 4,      /* the palette, what is hidden or the depth of a Focus */
  INCLINE_CHANGE_HOVER = 1 << 5,
  INCLINE_CHANGE_SHOWING = 1 << 6,
  INCLINE_CHANGE_FILTER = 1 << 7,
  INCLINE_CHANGE_WHAT_IF = 1 << 8, /* the documents are new ones of the same graphs, under another mask */
  INCLINE_CHANGE_CUTS = 1 << 9,    /* they have arrived, or are being worked out again */
  INCLINE_CHANGE_SAVING = 1 << 10,
} InclineChange;

InclineViewState *incline_view_state_new(void);
const InclineShown *incline_view_state_get(InclineViewState *self);

/* Calls `callback (observer, changes)` on every change, and keeps the state alive, until the observer is
 * finalized. Returns what is shown. */
const InclineShown *incline_view_state_observe(InclineViewState *self, GCallback callback, gpointer observer);

void incline_view_state_report(InclineViewState *self, const char *message);

/* How a presentation follows on the one before. */
typedef enum {
  INCLINE_ARRIVAL_NEW,      /* with its own selection, from its first screen */
  INCLINE_ARRIVAL_REDIRECT, /* with the present selection, from its first screen */
  INCLINE_ARRIVAL_REFRESH,  /* with the present selection, zoom and position */
} InclineArrival;

/* `view` replaces the first screen if it has a scale. The search is kept. `excludes` may be NULL. */
void incline_view_state_present(InclineViewState *self, InclinePresentation *presentation,
                                InclineArrival arrival, InclineView view, const char *const *excludes);

/* The one on show, or NULL. Borrowed. */
InclinePresentation *incline_view_state_get_presentation(InclineViewState *self);

/* What is worked out in the background for the present basis, and for the selected edge. References are kept.
 * The saving is NULL without a what-if; `progress` is that of the cuts. */
void incline_view_state_set_saving(InclineViewState *self, const InclineSaving *saving,
                                   InclineProgress *progress);
void incline_view_state_set_cuts(InclineViewState *self, InclineCuts *cuts);
void incline_view_state_set_only_through(InclineViewState *self, GArray *nodes);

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

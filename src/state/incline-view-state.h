/* What one window is showing. The canvas, the panel and the rest share this and never call each other.
 *
 * Properties, all writable: "search" and "file-filter" (strings, "" for none).
 *
 * Signals:
 *   "changed" (InclineChange)
 *   "leaving"                  the user is about to move on from the present selection
 *   "message" (const char *)   something went wrong that the user should be told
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
  INCLINE_CHANGE_LOOK = 1 << 4,      /* the palette or what is hidden */
  INCLINE_CHANGE_HOVER = 1 << 5,
  INCLINE_CHANGE_SHOWING = 1 << 6,
  INCLINE_CHANGE_TABLE = INCLINE_CHANGE_SHOWING, /* going */
  INCLINE_CHANGE_FILTER = 1 << 7,
  INCLINE_CHANGE_WHAT_IF = 1 << 8, /* the documents are new ones of the same graphs, under another mask */
  INCLINE_CHANGE_CUTS = 1 << 9,    /* they have arrived, or are being worked out again */
} InclineChange;

InclineViewState *incline_view_state_new(void);
const InclineShown *incline_view_state_get(InclineViewState *self);

/* Calls `callback (observer, changes)` on every change, and keeps the state alive, until the observer is
 * finalized. Returns what is shown. */
const InclineShown *incline_view_state_observe(InclineViewState *self, GCallback callback, gpointer observer);

void incline_view_state_report(InclineViewState *self, const char *message);

/* Shows the recorded scene, opened on the selection. The search is kept. */
void incline_view_state_set_document(InclineViewState *self, InclineDocument *document, guint selected);
void incline_view_state_set_project(InclineViewState *self, InclineDocument *project);
void incline_view_state_set_shows_table(InclineViewState *self, gboolean shows_table);
void incline_view_state_set_file_filter(InclineViewState *self, const char *text);
void incline_view_state_set_scene(InclineViewState *self, InclineScene *scene);

typedef enum {
  INCLINE_SELECT_REVEAL = 1 << 0,  /* bring it into view */
  INCLINE_SELECT_TRACE = 1 << 1,   /* trace the chain between it and the present selection */
  INCLINE_SELECT_QUIETLY = 1 << 2, /* not a step to go back from */
} InclineSelectFlags;

/* INCLINE_NONE clears the selection and any chain. */
void incline_view_state_select(InclineViewState *self, guint node, InclineSelectFlags flags);

/* Selects an arrow instead of a box. */
void incline_view_state_select_edge(InclineViewState *self, guint edge, InclineSelectFlags flags);

/* Brings the selection into view if none of it is. */
void incline_view_state_find_selection(InclineViewState *self);

/* Traces from the selection to whatever is selected next, until the selection is cleared. */
void incline_view_state_pin_anchor(InclineViewState *self);

/* Traces from `anchor` to the selection. */
void incline_view_state_trace_from(InclineViewState *self, guint anchor);

/* `loop` is as in an InclineCycle. */
void incline_view_state_trace_loop(InclineViewState *self, const GArray *loop);

void incline_view_state_set_hovered(InclineViewState *self, guint node);

/* A new text clears the selection; an empty one ends the search. */
void incline_view_state_set_search(InclineViewState *self, const char *text);
void incline_view_state_step_match(InclineViewState *self, int step);

void incline_view_state_set_palette(InclineViewState *self, const InclinePalette *palette);
void incline_view_state_set_options(InclineViewState *self, gboolean transitive, gboolean hide_system,
                                    gboolean hide_implied);

/* What one window is showing. The canvas, the panel and the rest share this and never call each other.
 *
 * Signals:
 *   "changed" (InclineChange)
 *   "leaving"                  the user is about to move on from the present selection
 *   "message" (const char *)   something went wrong that the user should be told
 */
#pragma once

#include "incline-document.h"
#include "incline-painter.h"
#include "incline-viewport.h"

#define INCLINE_TYPE_VIEW_STATE (incline_view_state_get_type())
G_DECLARE_FINAL_TYPE(InclineViewState, incline_view_state, INCLINE, VIEW_STATE, GObject)

typedef enum {
  INCLINE_CHANGE_DOCUMENT = 1 << 0,
  INCLINE_CHANGE_PROJECT = 1 << 1,
  INCLINE_CHANGE_SCENE = 1 << 2,
  INCLINE_CHANGE_HIGHLIGHT = 1 << 3, /* the selection, the chain or the search */
  INCLINE_CHANGE_LOOK = 1 << 4,      /* the palette or what is hidden */
  INCLINE_CHANGE_HOVER = 1 << 5,
  INCLINE_CHANGE_TABLE = 1 << 6,
  INCLINE_CHANGE_FILTER = 1 << 7,
} InclineChange;

/* Read-only outside the state. */
typedef struct {
  InclineViewport *viewport;
  InclineDocument *document; /* NULL until something is open */
  InclineDocument *project;  /* or NULL */
  InclinePicture picture;    /* its scene is the document's, or a Focus view of it */
  guint selected, hovered;
  guint anchor;          /* where a traced chain starts instead of at the root */
  GArray *chain;         /* the one that is traced, or NULL */
  gboolean is_traced;    /* the user has asked for that chain, so it alone stands out */
  gboolean is_loop;      /* the chain is a cycle's, and ends where it starts */
  GArray *project_chain; /* of the project's nodes, where the map has no chain to show; or NULL */
  GArray *matches;       /* of the search; NULL without one */
  char *search;          /* its text, or NULL */
  char *file_filter;     /* narrows the project's list and table; or NULL */
  gboolean transitive;
  gboolean shows_table; /* the project's table of headers stands in place of the picture */
} InclineShown;

/* The project's node for the selected file, or INCLINE_NONE. */
guint incline_shown_find_in_project(const InclineShown *shown);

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

/* Somewhere that a window can go, or go back to. Nodes are named by their identities, so that a place
 * outlives the graph that it was seen in. */
#pragma once

#include "incline-reading.h"
#include "incline-shown.h"

/* The inputs that a window can have open at once. */
typedef enum {
  INCLINE_OPEN_MAP,
  INCLINE_OPEN_PROJECT,
  INCLINE_OPEN_OLD, /* the version that the map, or failing that the project, is compared with */
  INCLINE_N_OPEN
} InclineInputRole;

typedef struct InclinePlace InclinePlace;

/* Every pointer may be NULL. */
struct InclinePlace {
  InclineReading *readings[INCLINE_N_OPEN];
  InclineShowingKind kind; /* NOTHING for the picture that the inputs open on */
  char *centre;
  InclineDirection outward;
  GStrv opened;          /* folders or groups; NULL for those that are open at first */
  char *wanted_folder;   /* the path of one that is to be a box, and selected */
  gboolean compares;     /* a Focus is on the comparison */
  gboolean lists_cycles; /* the project's pane does, instead of its folders */

  char *selected;
  char *selected_target; /* with this, the selection is the arrow from `selected` to it */
  char *select_name;     /* as the user typed it; instead of `selected` */
  gboolean selects_root; /* likewise */
  char *anchor;          /* from which a chain is traced to the selection */
  InclineView view;

  InclinePlace *behind; /* where leaving a Focus, a cycle or a table leads; shared, so never changed */
};

/* A copy that owns its parts. */
InclinePlace *incline_place_copy(const InclinePlace *place);
void incline_place_unref(InclinePlace *place);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclinePlace, incline_place_unref)

/* What is on show with its selection and view, but no readings. */
InclinePlace *incline_place_new_for_shown(const InclineShown *shown);

/* These are for a copy, and copy what they are given, which may be NULL. */
void incline_place_set_reading(InclinePlace *place, InclineInputRole role, const InclineReading *reading);
void incline_place_set_selection(InclinePlace *place, const InclinePlace *other);

/* Somewhere that a window can go, or go back to. Nodes are named by their identities, so that a place
 * outlives the graph that it was seen in. */
#pragma once

#include "incline-reading.h"
#include "incline-selection.h"
#include "incline-viewport.h"

/* The inputs that a window can have open at once. */
typedef enum {
  INCLINE_OPEN_MAP,
  INCLINE_OPEN_PROJECT,
  INCLINE_OPEN_OLD, /* the version that the map, or failing that the project, is compared with */
  INCLINE_N_OPEN
} InclineInputRole;

/* What is shown, whatever its layout. Each says which document is on show meanwhile. */
typedef enum {
  INCLINE_SHOWING_NOTHING,
  INCLINE_SHOWING_MAP,        /* a whole map */
  INCLINE_SHOWING_FOCUS,      /* `centre` and its neighbours, in a map, the project or a comparison */
  INCLINE_SHOWING_CYCLE,      /* the cycle of `centre`, in the project */
  INCLINE_SHOWING_WAYS,       /* all the ways from `start` to `centre`, in a map or the project */
  INCLINE_SHOWING_FILE_GRAPH, /* all that `centre` reaches going `outward`, in the project */
  INCLINE_SHOWING_FOLDERS,    /* the project's graph of folders */
  INCLINE_SHOWING_COMPARISON, /* two versions in one graph */

  /* Tables, which stand in place of the picture. */
  INCLINE_SHOWING_HEADERS, /* of the project */
  INCLINE_SHOWING_CUTS,    /* of the project, or failing that of a map */
} InclineShowingKind;

static inline gboolean incline_showing_is_table(InclineShowingKind kind) {
  return kind >= INCLINE_SHOWING_HEADERS;
}

/* A close-up is laid out as a Focus, and has a whole picture behind it. */
static inline gboolean incline_showing_is_close_up(InclineShowingKind kind) {
  return kind == INCLINE_SHOWING_FOCUS || kind == INCLINE_SHOWING_CYCLE || kind == INCLINE_SHOWING_WAYS;
}

typedef struct InclinePlace InclinePlace;

/* Zero is a good value for every field. */
struct InclinePlace {
  InclineReading *readings[INCLINE_N_OPEN];
  InclineShowingKind kind; /* NOTHING for the picture that the inputs open on */
  InclineLayout layout;    /* of a whole picture. Recorded gives any but a map its usual layout. */
  char *centre;
  char *start; /* of all the ways */
  InclineDirection outward;
  GStrv opened;          /* folders or groups; NULL for those that are open at first */
  char *subsystem;       /* the folder to which the project is narrowed, or NULL */
  gboolean shows_tests;  /* among the folders */
  gboolean compares;     /* a Focus is on the comparison */
  gboolean lists_cycles; /* the project's pane does, instead of its folders */

  /* How it is on arrival. From then on the view state and its viewport hold these. */
  InclineSelectionNames selection;
  InclineView view;

  InclinePlace *behind; /* where leaving a close-up or a table leads; shared, so never changed */
};

/* A copy that owns its parts. */
InclinePlace *incline_place_copy(const InclinePlace *place);
void incline_place_unref(InclinePlace *place);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclinePlace, incline_place_unref)

/* These copy what they are given, which may be NULL. */
void incline_place_set_reading(InclinePlace *place, InclineInputRole role, const InclineReading *reading);
void incline_place_set_selection(InclinePlace *place, const InclineSelectionNames *selection);
void incline_place_set_opened(InclinePlace *place, const char *const *opened);
void incline_place_set_subsystem(InclinePlace *place, const char *subsystem);
void incline_place_set_centre(InclinePlace *place, const InclineNode *centre);

/* What must be so for one of the window's actions to be enabled. */
#pragma once

#include "incline-verifier.h"

typedef enum {
  INCLINE_NEEDS_NOTHING,
  INCLINE_NEEDS_DOCUMENT,
  INCLINE_NEEDS_PICTURE,
  INCLINE_NEEDS_TABLE, /* with its rows, which the cuts may keep waiting */
  INCLINE_NEEDS_FILES, /* the graph is about files */
  INCLINE_NEEDS_PROJECT,
  INCLINE_NEEDS_PROJECT_AT_HAND,  /* it is open, or lies around the map */
  INCLINE_NEEDS_UNOPENED_PROJECT, /* it lies around the map, and is not open */
  INCLINE_NEEDS_DOXYGEN,          /* an include map or a site, which other folders can add to */
  INCLINE_NEEDS_OFFER,
  INCLINE_NEEDS_IDLE_COMPILER,      /* there is a compile database, and no cuts are being verified */
  INCLINE_NEEDS_UNVERIFIED_WHAT_IF, /* likewise */
  INCLINE_NEEDS_PATCH,
  INCLINE_NEEDS_GUESSES, /* a source tree has many, or the user has given include paths against them */
  INCLINE_NEEDS_FLIPPABLE,
  INCLINE_NEEDS_TWO_WAYS,
  INCLINE_NEEDS_TWO_WAYS_AT_HAND, /* not on a lone map, where only the key and a double click still try */
  INCLINE_NEEDS_ROOT,
  INCLINE_NEEDS_FOCUSABLE,
  INCLINE_NEEDS_COMPARISON,
  INCLINE_NEEDS_PAST,
  INCLINE_NEEDS_FUTURE,
  INCLINE_NEEDS_WHAT_IF,
  INCLINE_NEEDS_UNDOABLE,

  /* Of the selection. */
  INCLINE_NEEDS_BOX,
  INCLINE_NEEDS_NAME,
  INCLINE_NEEDS_PAGE,
  INCLINE_NEEDS_OWN_GRAPH,
  INCLINE_NEEDS_CHAIN,
  INCLINE_NEEDS_WAYS,
  INCLINE_NEEDS_SOURCE,
  INCLINE_NEEDS_FOLDER,
  INCLINE_NEEDS_IN_FOLDER,
  INCLINE_NEEDS_INCLUDE,
  INCLINE_NEEDS_STRIKABLE,
  INCLINE_NEEDS_OPENABLE,
} InclineNeeds;

gboolean incline_needs_are_met(InclineNeeds needs, InclineNavigator *navigator, InclineVerifier *verifier);

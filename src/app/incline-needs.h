/* What must be so for one of the window's actions to be enabled. */
#pragma once

#include "incline-navigator.h"

typedef enum {
  INCLINE_NEEDS_NOTHING = 0,
  INCLINE_NEEDS_DOCUMENT = 1 << 0,
  INCLINE_NEEDS_PICTURE = 1 << 1,
  INCLINE_NEEDS_TABLE = 1 << 2,
  INCLINE_NEEDS_FILES = 1 << 3, /* the graph is about files */
  INCLINE_NEEDS_PROJECT = 1 << 4,
  INCLINE_NEEDS_PROJECT_AT_HAND = 1 << 5, /* it is open, or lies around the map */
  INCLINE_NEEDS_NO_PROJECT = 1 << 6,
  INCLINE_NEEDS_DOXYGEN = 1 << 7, /* an include map or a site, which other folders can add to */
  INCLINE_NEEDS_OFFER = 1 << 8,
  INCLINE_NEEDS_DATABASE = 1 << 9,
  INCLINE_NEEDS_FLIPPABLE = 1 << 10,
  INCLINE_NEEDS_TWO_WAYS = 1 << 11,
  INCLINE_NEEDS_ROOT = 1 << 12,
  INCLINE_NEEDS_FOCUSABLE = 1 << 13,
  INCLINE_NEEDS_COMPARISON = 1 << 14,
  INCLINE_NEEDS_PAST = 1 << 15,
  INCLINE_NEEDS_FUTURE = 1 << 16,
  INCLINE_NEEDS_WHAT_IF = 1 << 17,
  INCLINE_NEEDS_UNDOABLE = 1 << 18,

  /* Of the selection. */
  INCLINE_NEEDS_BOX = 1 << 19,
  INCLINE_NEEDS_NAME = 1 << 20,
  INCLINE_NEEDS_PAGE = 1 << 21,
  INCLINE_NEEDS_OWN_GRAPH = 1 << 22,
  INCLINE_NEEDS_CHAIN = 1 << 23,
  INCLINE_NEEDS_SOURCE = 1 << 24,
  INCLINE_NEEDS_FOLDER = 1 << 25,
  INCLINE_NEEDS_IN_FOLDER = 1 << 26,
  INCLINE_NEEDS_INCLUDE = 1 << 27,
  INCLINE_NEEDS_STRIKABLE = 1 << 28,
  INCLINE_NEEDS_OPENABLE = 1 << 29,
} InclineNeeds;

InclineNeeds incline_needs_get_met(const InclineShown *shown, InclineNavigator *navigator);

/* The sentences that say what a source tree has told a map. */
#pragma once

#include <glib.h>

typedef enum {
  INCLINE_SOURCES_DIFFER,
  INCLINE_SOURCES_MAY_FIT, /* nothing in the map speaks against them, but that does not prove them its own */
  INCLINE_SOURCES_FIT,
} InclineSourcesFit;

typedef struct {
  InclineSourcesFit fit;
  guint n_files, n_found; /* the map's linked boxes, and those whose file was found */
  guint n_names;          /* that were given to unnamed boxes */
  guint n_arrows;         /* that the files state */
  guint n_undrawn;        /* includes of those files for which no box was found */
} InclineSourcesSummary;

char *incline_sources_summary_describe(const InclineSourcesSummary *summary);

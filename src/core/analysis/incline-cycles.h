/* Groups of files that include each other. */
#pragma once

#include "incline-mask.h"

typedef struct {
  GArray *files;    /* guint nodes */
  GArray *shortest; /* each includes the next, and the last the first */
} InclineCycle;

/* One InclineCycle for each cyclic group, the largest first. */
GArray *incline_cycles_new(const InclineGraph *graph, const InclineMask *mask);

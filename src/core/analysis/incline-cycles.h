/* Groups of files that include each other. */
#pragma once

#include "incline-mask.h"

typedef struct {
  GArray *files;                 /* guint nodes, rising */
  GArray *shortest;              /* each includes the next, and the last the first */
  gboolean is_conditional;       /* it needs an include under an #if, or those of several compilations */
  GArray *breakers;              /* edges (guint) whose removal leaves no cycle among the files */
  gboolean one_breaker_suffices; /* any one of them does; otherwise it takes all */
} InclineCycle;

/* One InclineCycle for each cyclic group with a file of the project: the conditional ones last, and otherwise
 * the largest first. A conditional group may hold the files of others. The caller owns the array. */
GArray *incline_cycles_new(const InclineGraph *graph, const InclineMask *mask);

/* For a selection of them. */
GArray *incline_cycles_new_empty(void);
void incline_cycles_add_copy(GArray *cycles, const InclineCycle *cycle);

static inline gboolean incline_cycle_holds(const InclineCycle *cycle, guint node) {
  return g_array_binary_search(cycle->files, &node, incline_indices_compare, NULL);
}

/* Whether it fails a command. */
static inline gboolean incline_cycle_counts(const InclineCycle *cycle, const InclineMask *mask) {
  return !cycle->is_conditional || incline_mask_get_trust(mask) == INCLINE_TRUST_PROBABLE;
}

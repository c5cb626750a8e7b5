/* Chooses the few nodes that a Focus view shows. */
#pragma once

#include "incline-analysis.h"
#include "incline-cycles.h"

#define INCLINE_NEIGHBOURHOOD_LIMIT 60

typedef struct {
  GArray *nodes;   /* guint: the centre first, and at most INCLINE_NEIGHBOURHOOD_LIMIT */
  guint n_wanted;  /* how many there would be without that limit */
  guint8 *skipped; /* per edge, or NULL: it is hidden, and so leads nowhere */
} InclineNeighbourhood;

void incline_neighbourhood_clear(InclineNeighbourhood *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(InclineNeighbourhood, incline_neighbourhood_clear)

typedef struct {
  guint centre, depth;
  const GArray *traced; /* a chain to or from the centre, or NULL */
  gboolean hide_system, hide_implied;
} InclineNeighbourhoodSpec;

/* The traced chain, or else in a project the centre's origin, since it has no recorded map to see that in;
 * then the nodes within `depth` steps up and down, nearest first. */
InclineNeighbourhood incline_neighbourhood_of_node(const InclineAnalysis *analysis,
                                                   InclineNeighbourhoodSpec spec);

/* The shortest loop, then the rest of the group. */
InclineNeighbourhood incline_neighbourhood_of_cycle(const InclineGraph *graph, const InclineCycle *cycle);

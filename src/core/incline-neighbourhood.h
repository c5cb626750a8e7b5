/* Chooses the few nodes that a Focus view shows. */
#pragma once

#include "incline-cycles.h"

#define INCLINE_NEIGHBOURHOOD_LIMIT 60

typedef struct {
  GArray *nodes;  /* guint: the centre first, and at most INCLINE_NEIGHBOURHOOD_LIMIT */
  guint n_wanted; /* how many there would be without that limit */
} InclineNeighbourhood;

void incline_neighbourhood_clear(InclineNeighbourhood *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(InclineNeighbourhood, incline_neighbourhood_clear)

/* The nodes of `chain` (which may be NULL), then those within `depth` steps up and down, nearest first. */
InclineNeighbourhood incline_neighbourhood_of_node(const InclineGraph *graph, guint centre,
                                                   const GArray *chain, guint depth, gboolean hide_system);

/* The shortest loop, then the rest of the group. */
InclineNeighbourhood incline_neighbourhood_of_cycle(const InclineGraph *graph, const InclineCycle *cycle);

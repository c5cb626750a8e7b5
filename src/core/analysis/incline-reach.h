/* What a file leads to, and what leads to it. Each question takes linear time. The caller owns the arrays. */
#pragma once

#include "incline-mask.h"

typedef struct {
  InclineDirection direction;
  InclineFollow follow;
  guint depth; /* the most steps; 0 for any number */
} InclineSpread;

/* Breadth first from `start`, never entering a node whose `previous` is not INCLINE_NONE. Sets `previous` for
 * each node that it reaches, and returns those (guint) in order, `start` first. */
GArray *incline_reach_spread(const InclineGraph *graph, const InclineMask *mask, guint start,
                             InclineSpread how, guint *previous);

/* The nodes (guint) that `start` reaches, nearest first, without itself. */
GArray *incline_reach_list(const InclineGraph *graph, const InclineMask *mask, guint start,
                           InclineSpread how);

/* The nodes that the root reaches only through `node`: those that it dominates. */
GArray *incline_reach_only_through(const InclineGraph *graph, const InclineMask *mask, guint node);

/* Routes arrows between boxes that stand on lines, through the gaps, so that none touches a box that it only
 * passes. Arrows with an end in common run together where they can. It serves every layout. */
#pragma once

#include "incline-lineup.h"

typedef struct InclineRouter InclineRouter;

/* Copies the stops. Routes stay within `bounds`, and are in proportion to `text_size`. Sideways, the lines
 * are upright and follow each other from the left. */
InclineRouter *incline_router_new(const InclineStop *stops, guint n_stops, InclineRect bounds,
                                  double text_size, gboolean is_sideways);
void incline_router_free(InclineRouter *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineRouter, incline_router_free)

/* Fills in each arrow's route, and appends its points to `points`. The arrows pass each line in the order of
 * `lineup`, which has them all threaded; or, if that is NULL, through the gaps nearest their straight way. */
void incline_router_route(const InclineRouter *self, InclineArrow *arrows, guint n_arrows,
                          const InclineLineup *lineup, GArray *points);

/* The points of one more route, which takes no notice of the others. Thread-safe. The caller owns the array.
 */
GArray *incline_router_route_late(const InclineRouter *self, guint from, guint to, gboolean is_dashed);

/* What that route is sure to stay within. */
InclineRect incline_router_get_reach(const InclineRouter *self, guint from, guint to);

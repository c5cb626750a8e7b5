/* Finds where an arrow passes the lines of a lineup at the least cost. Costs are in crossings: going
 * sideways and passing a line are each worth a part of one. */
#pragma once

#include "incline-lineup.h"

typedef struct InclineThreader InclineThreader;

/* Borrows the lineup. */
InclineThreader *incline_threader_new(InclineLineup *lineup);
void incline_threader_free(InclineThreader *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineThreader, incline_threader_free)

/* Gives an arrow that is not threaded, and whose stops are on their lines, its beads. */
void incline_threader_thread(InclineThreader *self, guint arrow);

/* A line of n beads has n + 1 openings, the first before them all. For each opening of `line`, adds to
 * `costs` what an arrow from `stop`, on another line, would cost if it ended there at `xs`. */
void incline_threader_add_costs(InclineThreader *self, guint stop, guint line, const float *xs, float *costs);

/* The x nearest to `wanted` at which something of this width stands in an opening. */
double incline_threader_find_x(const InclineThreader *self, guint line, guint opening, double wanted,
                               double width);

/* The cost of all threaded arrows between two lines. */
double incline_threader_measure(InclineThreader *self, guint first_line, guint last_line);

/* What follows from knowing, for every file at once, all that it reaches over certain edges. */
#pragma once

#include "incline-components.h"

/* Per edge: whether another include of the same file leads to the same target. Edges within a cycle, and ways
 * through the target's own cycle, do not count, so that hiding all marked edges disconnects nothing. */
guint8 *incline_closure_find_implied(const InclineGraph *graph, const InclineComponents *components);

/* A file does not count as reaching itself. */
typedef struct {
  guint node;
  guint included_by; /* directly */
  guint rebuilds;    /* source files that reach it */
  guint pulls_in;    /* files that it reaches */
  guint64 weight;    /* rebuilds × (pulls_in + 1) */
} InclineRank;

/* An InclineRank for every node, the highest weight first. */
GArray *incline_closure_rank(const InclineGraph *graph, const InclineComponents *components);

/* The ranks as a table with a header line. */
GString *incline_closure_rank_to_csv(const InclineGraph *graph, const GArray *ranks);

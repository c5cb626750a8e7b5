/* What a change to each file costs, in file counts. */
#pragma once

#include "incline-mask.h"

/* A file does not count as reaching itself. */
typedef struct {
  guint node;
  guint included_by; /* directly */
  guint rebuilds;    /* source files that reach it */
  guint pulls_in;    /* files that it reaches */
  guint64 weight;    /* rebuilds × (pulls_in + 1) */
} InclineRank;

/* An InclineRank for every node, the highest weight first. */
GArray *incline_ranks_new(const InclineGraph *graph, const InclineMask *mask);

/* The same for one node, in linear time. */
InclineRank incline_rank_of(const InclineGraph *graph, const InclineMask *mask, guint node);

/* The ranks as a table with a header line. */
GString *incline_ranks_to_csv(const InclineGraph *graph, const GArray *ranks);

/* What a change to each file costs. On a map that lacks arrows, the counts use all that is known of which
 * box leads to which. */
#pragma once

#include "incline-cost.h"

/* A file does not count as reaching itself. */
typedef struct {
  guint node;
  guint included_by; /* directly */
  guint rebuilds;    /* source files that reach it */
  guint pulls_in;    /* files that it reaches */
  guint64 size;      /* of those, in the unit of incline_cost_get_unit() */
  guint64 weight;    /* rebuilds × (pulls_in + 1) */
} InclineRank;

/* An InclineRank for every node, the highest weight first. The caller owns the array. */
GArray *incline_ranks_new(const InclineGraph *graph, const InclineMask *mask);

/* The same for one node, in linear time. */
InclineRank incline_rank_of(const InclineGraph *graph, const InclineMask *mask, guint node);

/* The hierarchy in brief. */
enum { INCLINE_SUMMARY_LENGTH = 5 };
typedef struct {
  guint depth; /* the includes in the longest chain that has no file twice */
  /* There are cycles. No quick method finds the longest chain through those, so `depth` is that of a long
   * one. */
  gboolean may_be_deeper;
  /* Headers, the highest figure first. One whose figure is 0 ends the list early. */
  InclineRank most_included[INCLINE_SUMMARY_LENGTH], most_pulling[INCLINE_SUMMARY_LENGTH];
} InclineSummary;

/* `ranks` are those of the graph. */
InclineSummary incline_ranks_summarise(const InclineGraph *graph, const InclineMask *mask,
                                       const GArray *ranks);

/* Answers as CSV and DOT, for other programs. The same in every locale. The caller owns the text. */
#pragma once

#include "incline-cuts.h"
#include "incline-rank.h"

/* `ranks` (InclineRank) in their order, under a header line. */
GString *incline_ranks_to_csv(const InclineGraph *graph, const GArray *ranks);

/* Further columns. Each title and each field has a comma before it. */
typedef struct {
  const char *titles;
  void (*append_fields)(GString *csv, guint edge, gconstpointer data);
  gconstpointer data;
} InclineCsvColumns;

/* `edges` (guint) in their order, under a header line. `more` may be NULL. */
GString *incline_cuts_to_csv(const InclineGraph *graph, const InclineCuts *cuts, const GArray *edges,
                             const InclineCsvColumns *more);

/* Probable edges are dashed, and conditional ones dotted. */
GString *incline_graph_to_dot(const InclineGraph *graph, const InclineMask *mask);

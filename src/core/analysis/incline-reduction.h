/* Makes the flow of a graph smaller without changing what any single cut saves, so that shapes which would
 * take sources × files steps take far fewer:
 *
 * - The files of a cycle that no single cut can part become one file.
 * - A file with one includer and no includes joins that includer, again and again.
 * - Sources that include the same files are walked from once. */
#pragma once

#include "incline-shared-lines.h"

/* A file that has joined its includer. */
typedef struct {
  guint file, includer, edge;
  guint64 size; /* with all that had joined it */
} InclineLeaf;

/* A file of the flow at which some sources start. */
typedef struct {
  guint file, n_sources;
} InclineStart;

typedef struct {
  InclineFlow flow; /* its files are the graph's nodes, then those of shared lines; one that has joined
                       another is not reached */
  GArray *leaves;   /* InclineLeaf, each before its includer */
  GArray *starts;   /* InclineStart, group by group */
  /* guint: where each group is in `starts`, and one more. The steps of a group's files lead to the same files
   * in the same order. */
  GArray *groups;
  guint64 own_size; /* of the sources themselves */
} InclineReduction;

/* The graph is not measured. */
InclineReduction incline_reduction_new(const InclineGraph *graph, const InclineMask *mask,
                                       const InclineSharedLines *shared, InclineSizeUnit unit);
void incline_reduction_clear(InclineReduction *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(InclineReduction, incline_reduction_clear)

/* One #include line makes several edges if it means different files in different commands. Cutting an edge
 * deletes its lines, and so takes with it every edge that has no other line. */
#pragma once

#include "incline-flow.h"

/* The edges (guint) that go when this one is cut, itself first. The caller owns the array. */
GArray *incline_shared_lines_list_cut_with(const InclineGraph *graph, guint edge);

/* The same for several cuts (guint), with each edge once. */
GArray *incline_shared_lines_list_all_gone(const InclineGraph *graph, const GArray *cuts);

/* The reverse: those of `edges` (guint) that do not go with another of them. The caller owns the array. */
GArray *incline_shared_lines_list_cuts(const InclineGraph *graph, const GArray *edges);

/* Edges with just the same lines are one cut, for which the first of them stands. Both arrays are NULL if no
 * line is shared. */
typedef struct {
  guint *cut_of;    /* per edge; INCLINE_NONE if it shares no line */
  guint *wider_cut; /* per edge that stands for a cut: the next that has all of its lines and more, or
                       INCLINE_NONE */
  guint n_cuts;
  guint no_edge; /* the number of edges, for steps that cannot be cut */
} InclineSharedLines;

/* Among the edges that counts follow. */
InclineSharedLines incline_shared_lines_find(const InclineGraph *graph, const InclineMask *mask);
void incline_shared_lines_clear(InclineSharedLines *self);

/* Makes each cut one step, to a new file of no size from which steps of `no_edge` lead on to all that its
 * lines mean. */
void incline_shared_lines_join_steps(const InclineSharedLines *self, InclineFlow *flow);

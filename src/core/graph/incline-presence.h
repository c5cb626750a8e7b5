/* Which compilations have each edge. They are taken in batches, so that a set of them is one word. A graph
 * that was not measured has one batch, and every edge is in all of it.
 *
 * A preprocessor does not tell all: it leaves the imports of modules alone, and its command may fail. One
 * further compilation, after the graph's own, stands in for that. It has the edges that no other has, and all
 * that lead to them or on from them. */
#pragma once

#include "incline-graph.h"

/* A bit for each compilation of a batch. Compilation `i` is bit `i % INCLINE_BATCH_SIZE` of batch
 * `i / INCLINE_BATCH_SIZE`. */
typedef guint64 InclineCompilationSet;

enum { INCLINE_BATCH_SIZE = 64 };
#define INCLINE_ALL_COMPILATIONS G_MAXUINT64

static inline guint incline_presence_count_batches(const InclineGraph *graph) {
  return graph->n_compilations / INCLINE_BATCH_SIZE + 1;
}

static inline InclineCompilationSet incline_presence_set_of(guint compilation) {
  return (InclineCompilationSet)1 << compilation % INCLINE_BATCH_SIZE;
}

/* The compilations of this batch that have the edge. */
InclineCompilationSet incline_presence_get(const InclineGraph *graph, guint batch, guint edge);

/* For the graph itself, once its edges are indexed. */
InclinePresence *incline_presence_new(const InclineGraph *graph);
void incline_presence_free(InclinePresence *self);

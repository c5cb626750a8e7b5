/* The search behind every question about reach. It is breadth first, and follows only chains that a single
 * compilation has, for one batch of compilations at a time (see incline-presence.h). Most callers want
 * incline-reach.h or incline-chain.h, which are built on it.
 *
 *   for (guint batch = 0; batch < incline_presence_count_batches(graph); batch++) {
 *     incline_sweep_begin(&sweep, batch);
 *     incline_sweep_add_start(&sweep, node, INCLINE_ALL_COMPILATIONS);
 *     incline_sweep_run(&sweep);
 *     …
 *   } */
#pragma once

#include "incline-mask.h"
#include "incline-presence.h"

typedef struct {
  InclineDirection direction;
  InclineFollow follow;
  guint depth; /* the most steps; 0 for any number */
} InclineSpread;

/* A node as it was reached in some compilations for the first time. Others may reach it later. */
typedef struct {
  guint node, depth;
  guint previous; /* the arrival that it came from, or INCLINE_NONE at a start */
  InclineCompilationSet compilations;
} InclineSweepArrival;

typedef struct {
  const InclineGraph *graph; /* borrowed, like the mask */
  const InclineMask *mask;
  InclineSpread how;
  guint batch;
  GArray *arrivals;                  /* InclineSweepArrival, nearest first */
  InclineCompilationSet *reached_in; /* per node */
} InclineSweep;

InclineSweep incline_sweep_new(const InclineGraph *graph, const InclineMask *mask, InclineSpread how);
void incline_sweep_clear(InclineSweep *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(InclineSweep, incline_sweep_clear)

/* Forgets what has been reached. */
void incline_sweep_begin(InclineSweep *self, guint batch);
void incline_sweep_add_start(InclineSweep *self, guint node, InclineCompilationSet compilations);
void incline_sweep_run(InclineSweep *self);

/* All three, from one node in all compilations of the batch. */
void incline_sweep_run_from(InclineSweep *self, guint batch, guint start);

/* The compilations of the batch in which it would follow this edge. */
InclineCompilationSet incline_sweep_follows(const InclineSweep *self, guint edge);

static inline const InclineSweepArrival *incline_sweep_get_arrival(const InclineSweep *self, guint index) {
  return &g_array_index(self->arrivals, InclineSweepArrival, index);
}

/* The nodes (guint) from the nearest arrival at `node` back to its start, or NULL. The caller owns the array.
 */
GArray *incline_sweep_trace_back(const InclineSweep *self, guint node);

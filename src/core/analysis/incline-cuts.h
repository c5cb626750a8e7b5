/* What removing each include would save: exactly, by dominators for each compiled file. */
#pragma once

#include "incline-cost.h"

/* Immutable. */
typedef struct {
  InclineSizeUnit unit;
  InclineFigure figure; /* if unknown, no edge saves anything */
  guint64 total;        /* as incline_cost_get_total() gives it */
  guint64 *saves;       /* per edge: how far the total falls without it, and all that go with its lines */
  guint *sources;       /* per edge: how many compiled files gain */
  /* The edges (guint) in the project's own files that save anything, most first. Of several that have the
   * same lines, only the first is here. */
  GArray *ranked;
} InclineCuts;

/* Blocks, and works on all cores. `progress` may be NULL. NULL if it was cancelled. */
InclineCuts *incline_cuts_new(const InclineGraph *graph, const InclineMask *mask, InclineProgress *progress,
                              GCancellable *cancellable);
/* The same in a unit that is no finer than the graph's own. */
InclineCuts *incline_cuts_new_in_unit(const InclineGraph *graph, const InclineMask *mask,
                                      InclineSizeUnit unit, InclineProgress *progress,
                                      GCancellable *cancellable);

InclineCuts *incline_cuts_ref(InclineCuts *cuts);
void incline_cuts_unref(InclineCuts *cuts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineCuts, incline_cuts_unref)

static inline InclineSaving incline_cuts_get_saving(const InclineCuts *cuts, guint edge) {
  return (InclineSaving){cuts->unit, cuts->saves[edge], cuts->total, cuts->figure};
}

/* Per node: its own size, and that of all that `start` gets only through it; 0 if it is not reached. For a
 * file that is compiled several times, the most in any compilation. The caller frees it. */
guint64 *incline_cuts_weigh_files(const InclineGraph *graph, const InclineMask *mask, guint start);

/* Sorts edges (guint) by what they save, most first. */
void incline_cuts_sort(const InclineCuts *cuts, GArray *edges);

/* The files (guint) that some compiled file gets only through this edge, nearest first. The caller owns the
 * array. */
GArray *incline_cuts_list_only_through(const InclineGraph *graph, const InclineMask *mask, guint edge);

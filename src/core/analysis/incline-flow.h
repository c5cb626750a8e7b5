/* The includes that a preprocessor may follow, packed for being walked many times.  */
#pragma once

#include "incline-cost.h"

typedef struct {
  guint n_files;
  guint *first_step; /* per file, and one more */
  guint *targets;    /* per step */
  guint *edges;      /* per step: the graph's */
  guint64 *sizes;    /* per file */
} InclineFlow;

typedef struct {
  guint from, to; /* files */
  guint edge;
} InclineFlowStep;

/* Of these InclineFlowSteps, which keep their order within each file. All sizes are 0. */
InclineFlow incline_flow_of_steps(guint n_files, const GArray *steps);

/* Its InclineFlowSteps. The caller owns the array. */
GArray *incline_flow_list_steps(const InclineFlow *flow);

/* Its files are the graph's nodes. */
InclineFlow incline_flow_of_graph(const InclineGraph *graph, const InclineMask *mask, InclineSizeUnit unit);

/* Its files are the compilation's, so the compiled one is 0. */
InclineFlow incline_flow_of_compilation(const InclineGraph *graph, const InclineMask *mask,
                                        const InclineCompilation *compilation, InclineSizeUnit unit);

void incline_flow_clear(InclineFlow *flow);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(InclineFlow, incline_flow_clear)

/* The size of all that `start` reaches. */
guint64 incline_flow_weigh(const InclineFlow *flow, guint start);

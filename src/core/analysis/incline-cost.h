/* What compiling costs: the size of all that each compiled file reaches. */
#pragma once

#include "incline-mask.h"

typedef enum {
  INCLINE_SIZE_FILES,
  INCLINE_SIZE_LINES,        /* a file of unknown size counts 0 */
  INCLINE_SIZE_PREPROCESSED, /* non-blank lines, for each compile command on its own */
} InclineSizeUnit;

/* How far a figure can be relied on. */
typedef enum {
  INCLINE_FIGURE_EXACT,    /* it follows only certain edges */
  INCLINE_FIGURE_ESTIMATE, /* it follows probable ones too, and is given as "about" */
  INCLINE_FIGURE_UNKNOWN,  /* so many edges are missing that it would mislead, and it is not given */
} InclineFigure;

/* Of counts, which are never unknown: at worst they are too low, and can say so. */
InclineFigure incline_cost_judge_counts(const InclineGraph *graph, const InclineMask *mask);

/* Of savings, which a missing edge makes too high. */
InclineFigure incline_cost_judge_savings(const InclineGraph *graph, const InclineMask *mask);

/* The best that the graph knows. */
InclineSizeUnit incline_cost_get_unit(const InclineGraph *graph);

static inline gboolean incline_size_unit_is_lines(InclineSizeUnit unit) {
  return unit == INCLINE_SIZE_LINES || unit == INCLINE_SIZE_PREPROCESSED;
}

/* The size of each node. The caller frees it. */
guint *incline_cost_list_sizes(const InclineGraph *graph, InclineSizeUnit unit);

/* The nodes (guint) that are taken to be compiled: the root of a map of includes; else the compiled files; or
 * where there are none, the files that nothing includes. The caller owns the array. */
GArray *incline_cost_list_sources(const InclineGraph *graph, const InclineMask *mask);

/* The part of the total that no known edge leads to: a map's root may be known to reach a box all the same.
 */
guint64 incline_cost_get_unexplained(const InclineGraph *graph, const InclineMask *mask,
                                     InclineSizeUnit unit);

/* Sums, over the sources, the size of all that each reaches. A file does not reach itself. */
guint64 incline_cost_get_total(const InclineGraph *graph, const InclineMask *mask, InclineSizeUnit unit);

/* How far that total falls, in the graph's own unit, without all the edges that the mask removes. */
typedef struct {
  InclineSizeUnit unit;
  guint64 saves, total; /* the total is that before */
  InclineFigure figure;
} InclineSaving;

InclineSaving incline_cost_get_joint_saving(const InclineGraph *graph, const InclineMask *mask);

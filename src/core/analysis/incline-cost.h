/* What compiling costs: the size of all that each compiled file reaches. */
#pragma once

#include "incline-mask.h"

typedef enum {
  INCLINE_SIZE_FILES,
  INCLINE_SIZE_LINES,        /* a file of unknown size counts 0 */
  INCLINE_SIZE_PREPROCESSED, /* non-blank lines, for each compile command on its own */
} InclineSizeUnit;

/* The best that the graph knows. */
InclineSizeUnit incline_cost_get_unit(const InclineGraph *graph);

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
} InclineSaving;

InclineSaving incline_cost_get_joint_saving(const InclineGraph *graph, const InclineMask *mask);

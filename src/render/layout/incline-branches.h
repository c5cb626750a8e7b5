/* The lines of a Tree. A trunk runs down beside a column of boxes, and an elbow leads from it to each. The
 * trunk is shared, so only the elbow has the look of its include. */
#pragma once

#include "incline-chain-tree.h"
#include "incline-rect-index.h"

/* The rows that all boxes of a Tree stand in. In map pixels. */
typedef struct {
  double text_size;
  double top, pitch, box_height;
  double right; /* of the picture */
} InclineGrid;

typedef struct {
  InclineRoute route;   /* in the scene's points */
  guint parent;         /* the node that it comes from */
  gboolean is_probable; /* as all includes are that it still leads to */
} InclineTrunk;

typedef struct {
  InclineChainTree *chains;
  InclineGrid grid;
  GArray *order;       /* the nodes (guint) that have a box, as one would read them */
  GArray *unfolded_to; /* the spec's `found`, if a branch is open only for those; else NULL */
  GArray *trunks;      /* InclineTrunk */
  InclineRectIndex *trunk_index;
} InclineBranches;

/* The route of a branch leads from the parent to the child, whichever way its edge does, and has no
 * arrowhead. So many of its last points are its elbow. */
enum { INCLINE_ELBOW_LENGTH = 8 };

/* Takes the tree and the order. */
InclineBranches *incline_branches_new(InclineChainTree *chains, GArray *order, InclineGrid grid);
void incline_branches_free(InclineBranches *self);

/* Adds the lines from a box to its children, which are in their order. `routes` is per edge, and they and the
 * trunks index `points`. */
void incline_branches_add(InclineBranches *self, const InclineGraph *graph, const InclineRect *boxes,
                          const guint *children, guint n_children, InclineRoute *routes, GArray *points);

/* Once all are added. */
void incline_branches_finish(InclineBranches *self, const GArray *points);

/* Whether a box hangs from this edge. */
static inline gboolean incline_branches_have(const InclineBranches *self, const InclineGraph *graph,
                                             guint edge) {
  const guint *steps = self->chains->steps;
  return steps[graph->edges[edge].to] == edge || steps[graph->edges[edge].from] == edge;
}

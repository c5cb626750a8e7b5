/* What a Tree holds before anything has a place: each file beneath its parent, what its box says, and which
 * branches are open. Its packing's items are the graph's nodes. */
#pragma once

#include "incline-layout.h"
#include "incline-packing.h"

/* Of the children of a box. The later ones are harder to find a name in, but pack more tightly. */
typedef enum {
  INCLINE_ORDER_AS_WRITTEN, /* or by name; system headers after the project's own */
  INCLINE_ORDER_WIDEST_FIRST,
  INCLINE_ORDER_LARGEST_FIRST,
} InclineSiblingOrder;

typedef struct {
  InclineScene *scene; /* unfinished; borrowed */
  InclineChainTree *chains;
  InclinePacking *packing;
  InclineSiblingOrder order;
  GArray *nodes;              /* guint: those that can have a box, each after its parent */
  guint *children;            /* the storage of the items' lists */
  guint *n_beneath;           /* per node: the files whose chains come through it */
  InclineAnnotation *if_open; /* per node: what its box says while its branch is not closed */

  /* A root with a crowd of children can close too, but keeps its largest branches in sight. */
  guint8 *is_in_crowd; /* per node: it is one of the other children, which come last */
  guint crowd_size;    /* how many those are */
  gboolean shows_crowd;
} InclineHierarchy;

/* All branches are closed. `widest` is in the packing's steps. */
InclineHierarchy *incline_hierarchy_new(InclineScene *scene, const InclineLayoutSpec *spec, guint widest);
void incline_hierarchy_free(InclineHierarchy *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineHierarchy, incline_hierarchy_free)

/* The shapes of all that is shown. Borrowed, until a branch opens or closes. */
const GArray *incline_hierarchy_get_shapes(const InclineHierarchy *self);

/* Any order but the first needs the shapes that all have with their branches open. Shapes are out of date
 * afterwards, until the branches are set. */
void incline_hierarchy_sort(InclineHierarchy *self, InclineSiblingOrder order);

/* Opens just the branches for which `is_open` (per node) is set. The root's closes only over its crowd. */
void incline_hierarchy_set_open(InclineHierarchy *self, const guint8 *is_open);

/* Opens as many branches as fit into `room`, the large and heavy ones near the root first. Returns which, per
 * node. The caller frees that. */
guint8 *incline_hierarchy_open_what_fits(InclineHierarchy *self, InclineShape room);

/* Whether that share of the boxes could fit into `room` if no space were wasted. Far quicker than packing. */
gboolean incline_hierarchy_may_fit(const InclineHierarchy *self, InclineShape room, double share);

/* The share of `nodes` that has a box as the branches are now. */
double incline_hierarchy_get_shown_share(const InclineHierarchy *self);

/* Gives the scene its annotations, and tells it where each file without a box is folded into. */
void incline_hierarchy_note_folds(const InclineHierarchy *self);

/* The strongly connected groups of the edges that a question follows. Immutable. */
#pragma once

#include "incline-mask.h"

typedef struct {
  const InclineGraph *graph; /* borrowed, like the mask */
  const InclineMask *mask;
  InclineFollow follow;
  guint count;
  guint *group_of;     /* per node. An edge never leads to a group with a higher number. */
  guint *members;      /* nodes, group by group */
  guint *position;     /* per node: in `members` */
  guint *first_member; /* per group, and one more */
  guint8 *cyclic;      /* per group: it has several files, or one that includes itself */
  /* Per edge, or NULL: it closes a loop only with edges of other compilations, and so is not firm. */
  guint8 *is_ignored;
} InclineComponents;

InclineComponents *incline_components_new(const InclineGraph *graph, const InclineMask *mask,
                                          InclineFollow follow);
void incline_components_free(InclineComponents *components);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineComponents, incline_components_free)

static inline gboolean incline_components_node_is_cyclic(const InclineComponents *components, guint node) {
  return components->cyclic[components->group_of[node]];
}

static inline gboolean incline_components_follow(const InclineComponents *components,
                                                 const InclineEdge *edge) {
  guint index = (guint)(edge - components->graph->edges);
  if (components->is_ignored && components->is_ignored[index])
    return FALSE;
  return incline_mask_follows(components->mask, components->graph, index, components->follow);
}

static inline gboolean incline_components_edge_is_cyclic(const InclineComponents *components,
                                                         const InclineEdge *edge) {
  return components->group_of[edge->from] == components->group_of[edge->to] &&
         incline_components_follow(components, edge);
}

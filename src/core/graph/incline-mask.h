/* Which edges a question ignores. Immutable. NULL is the usual mask: nothing is left out, and counts follow
 * certain edges only. */
#pragma once

#include "incline-graph.h"

typedef struct {
  GArray *removed;           /* edges (guint) that are taken not to exist, in the order given, each once */
  guint8 *is_removed;        /* per edge */
  gboolean follows_probable; /* counts, cuts and cycles follow probable edges too */
} InclineMask;

/* `removed` (guint edges) may be NULL; it is copied. */
InclineMask *incline_mask_new(const InclineGraph *graph, const GArray *removed, gboolean follows_probable);

/* A new mask like `mask` that also removes `edge`. */
InclineMask *incline_mask_new_without(const InclineGraph *graph, const InclineMask *mask, guint edge);

InclineMask *incline_mask_ref(InclineMask *mask);
void incline_mask_unref(InclineMask *mask);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineMask, incline_mask_unref)

static inline gboolean incline_mask_removes(const InclineMask *mask, guint edge) {
  return mask && mask->is_removed[edge];
}

/* Whether the answers are those to a what-if. */
static inline gboolean incline_mask_removes_any(const InclineMask *mask) {
  return mask && mask->removed->len > 0;
}

/* How sure an edge must be for a question to follow it. */
typedef enum {
  INCLINE_FOLLOW_FIRM,    /* counted, and under no #if: cycles and implied includes */
  INCLINE_FOLLOW_COUNTED, /* certain, unless the mask takes probable ones too: counts and savings */
  INCLINE_FOLLOW_ALL,     /* pictures and lists */
} InclineFollow;

static inline gboolean incline_mask_follows(const InclineMask *mask, const InclineGraph *graph, guint edge,
                                            InclineFollow follow) {
  const InclineEdge *it = &graph->edges[edge];
  if (incline_mask_removes(mask, edge))
    return FALSE;
  /* In a comparison, counts and cycles are the new version's. */
  return follow == INCLINE_FOLLOW_ALL ||
         ((incline_edge_is_certain(it) || (mask && mask->follows_probable)) &&
          it->mark != INCLINE_MARK_REMOVED && (follow == INCLINE_FOLLOW_COUNTED || !it->condition));
}

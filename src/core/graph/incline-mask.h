/* Which edges a question ignores. Immutable. NULL is the usual mask, which leaves nothing out and has the
 * usual trust. */
#pragma once

#include "incline-graph.h"

/* How far the answers rely on probable edges. */
typedef enum {
  INCLINE_TRUST_USUAL,    /* counts follow them, since that is the best estimate; checks do not */
  INCLINE_TRUST_PROBABLE, /* checks do too, and conditional cycles fail */
  INCLINE_TRUST_CERTAIN,  /* neither does */
} InclineTrust;

typedef struct {
  GArray *removed;    /* edges (guint) that are taken not to exist, in the order given, each once */
  guint8 *is_removed; /* per edge */
  InclineTrust trust;
} InclineMask;

/* `removed` (guint edges) may be NULL; it is copied. */
InclineMask *incline_mask_new(const InclineGraph *graph, const GArray *removed, InclineTrust trust);

/* A new mask like `mask` that also removes `edge`. */
InclineMask *incline_mask_new_without(const InclineGraph *graph, const InclineMask *mask, guint edge);

/* The same for several edges (guint). */
InclineMask *incline_mask_new_without_all(const InclineGraph *graph, const InclineMask *mask,
                                          const GArray *edges);

InclineMask *incline_mask_ref(InclineMask *mask);
void incline_mask_unref(InclineMask *mask);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineMask, incline_mask_unref)

static inline InclineTrust incline_mask_get_trust(const InclineMask *mask) {
  return mask ? mask->trust : INCLINE_TRUST_USUAL;
}

static inline gboolean incline_mask_removes(const InclineMask *mask, guint edge) {
  return mask && mask->is_removed[edge];
}

/* Whether the answers are those to a what-if. */
static inline gboolean incline_mask_removes_any(const InclineMask *mask) {
  return mask && mask->removed->len > 0;
}

/* How sure an edge must be for a question to follow it. */
typedef enum {
  INCLINE_FOLLOW_FIRM,    /* trusted, and under no #if: cycles and implied includes */
  INCLINE_FOLLOW_TRUSTED, /* certain, unless the mask trusts probable ones: rules, changes, the best chain */
  INCLINE_FOLLOW_COUNTED, /* probable ones too, unless the mask keeps to certain ones: counts and savings */
  INCLINE_FOLLOW_ALL,     /* pictures and lists */
} InclineFollow;

/* Whether probable edges are followed. */
static inline gboolean incline_mask_follows_probable(const InclineMask *mask, InclineFollow follow) {
  if (follow == INCLINE_FOLLOW_COUNTED)
    return incline_mask_get_trust(mask) != INCLINE_TRUST_CERTAIN;
  return follow == INCLINE_FOLLOW_ALL || incline_mask_get_trust(mask) == INCLINE_TRUST_PROBABLE;
}

static inline gboolean incline_mask_follows(const InclineMask *mask, const InclineGraph *graph, guint edge,
                                            InclineFollow follow) {
  const InclineEdge *it = &graph->edges[edge];
  if (incline_mask_removes(mask, edge))
    return FALSE;
  if (follow == INCLINE_FOLLOW_ALL)
    return TRUE;
  /* In a comparison, counts and cycles are the new version's. */
  if (it->mark == INCLINE_MARK_REMOVED || (follow == INCLINE_FOLLOW_FIRM && it->condition))
    return FALSE;
  return incline_edge_is_certain(it) || incline_mask_follows_probable(mask, follow);
}

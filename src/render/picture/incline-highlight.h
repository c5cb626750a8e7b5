/* Which boxes and edges stand out, and as what. Immutable. */
#pragma once

#include "incline-mask.h"

typedef enum {
  INCLINE_ROLE_NONE,
  INCLINE_ROLE_OUTGOING,
  INCLINE_ROLE_INCOMING,
  INCLINE_ROLE_DEPENDENT, /* it comes in only through the selected edge */
  INCLINE_ROLE_CHAIN,
  INCLINE_ROLE_MATCH,
  INCLINE_ROLE_SELECTED,
} InclineRole;

typedef struct {
  guint selected;          /* or INCLINE_NONE */
  gboolean transitive;     /* everything reachable rather than direct neighbours */
  const GArray *chain;     /* nodes (guint) to trace, or NULL */
  gboolean chain_only;     /* the chain is the subject: leave the neighbours dark */
  const GArray *matches;   /* nodes (guint), or NULL */
  const InclineMask *mask; /* or NULL */
} InclineHighlightSpec;

typedef struct {
  guint selected;                  /* or INCLINE_NONE */
  guint selected_edge;             /* or INCLINE_NONE */
  guint8 *node_roles, *edge_roles; /* InclineRole */
  guint8 *is_own_edge;             /* per edge: it stands out as one of the selected node's own */
  GArray *nodes, *edges;           /* those (guint) that have a role */
} InclineHighlight;

/* NULL if nothing stands out. */
InclineHighlight *incline_highlight_new(const InclineGraph *graph, const InclineHighlightSpec *spec);

/* An edge, its ends, and the nodes (guint) that come in only through it, which may be NULL. */
InclineHighlight *incline_highlight_new_for_edge(const InclineGraph *graph, guint edge,
                                                 const GArray *only_through);

InclineHighlight *incline_highlight_ref(InclineHighlight *highlight);
void incline_highlight_unref(InclineHighlight *highlight);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineHighlight, incline_highlight_unref)

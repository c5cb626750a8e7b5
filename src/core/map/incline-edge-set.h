/* A set of edges, as pairs of nodes: how two accounts of one graph are compared. */
#pragma once

#include "incline-graph.h"

typedef struct InclineEdgeSet InclineEdgeSet;

/* Of `edges` (InclineEdge), those with at least this evidence. */
InclineEdgeSet *incline_edge_set_new(const GArray *edges, InclineEvidence weakest);
void incline_edge_set_free(InclineEdgeSet *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineEdgeSet, incline_edge_set_free)

/* How many different pairs it has. */
guint incline_edge_set_count(const InclineEdgeSet *self);

gboolean incline_edge_set_has(const InclineEdgeSet *self, guint from, guint to);

/* Whether it has every certain one of `edges` (InclineEdge); with `either_way`, in either direction. */
gboolean incline_edge_set_covers(const InclineEdgeSet *self, const GArray *edges, gboolean either_way);

#include "incline-edge-set.h"

#include <stdlib.h>

struct InclineEdgeSet {
  gsize length;
  guint64 pairs[]; /* sorted */
};

static guint64 pair_of(guint from, guint to) {
  return (guint64)from << 32 | to;
}

static int compare_pairs(const void *a, const void *b) {
  return INCLINE_COMPARE(*(const guint64 *)a, *(const guint64 *)b);
}

InclineEdgeSet *incline_edge_set_new(const GArray *edges, InclineEvidence weakest) {
  InclineEdgeSet *self = g_malloc0(sizeof *self + edges->len * sizeof(guint64));
  for (guint i = 0; i < edges->len; i++) {
    const InclineEdge *edge = &g_array_index(edges, InclineEdge, i);
    if (edge->evidence <= weakest)
      self->pairs[self->length++] = pair_of(edge->from, edge->to);
  }
  qsort(self->pairs, self->length, sizeof(guint64), compare_pairs);
  return self;
}

void incline_edge_set_free(InclineEdgeSet *self) {
  g_free(self);
}

guint incline_edge_set_count(const InclineEdgeSet *self) {
  guint count = 0;
  for (gsize i = 0; i < self->length; i++)
    count += i == 0 || self->pairs[i] != self->pairs[i - 1];
  return count;
}

gboolean incline_edge_set_has(const InclineEdgeSet *self, guint from, guint to) {
  guint64 pair = pair_of(from, to);
  return bsearch(&pair, self->pairs, self->length, sizeof pair, compare_pairs) != NULL;
}

gboolean incline_edge_set_covers(const InclineEdgeSet *self, const GArray *edges, gboolean either_way) {
  for (guint i = 0; i < edges->len; i++) {
    const InclineEdge *edge = &g_array_index(edges, InclineEdge, i);
    if (incline_edge_is_certain(edge) && !incline_edge_set_has(self, edge->from, edge->to) &&
        !(either_way && incline_edge_set_has(self, edge->to, edge->from)))
      return FALSE;
  }
  return TRUE;
}

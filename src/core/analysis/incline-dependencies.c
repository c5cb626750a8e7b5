#include "incline-dependencies.h"

typedef struct {
  guint from, to;
} Pair;

static guint hash_pair(gconstpointer key) {
  const guint large_prime = 2654435761U;
  return ((const Pair *)key)->from * large_prime + ((const Pair *)key)->to;
}

static gboolean pairs_are_equal(gconstpointer left, gconstpointer right) {
  const Pair *a = left, *b = right;
  return a->from == b->from && a->to == b->to;
}

InclineDependencies *incline_dependencies_new(void) {
  InclineDependencies *self = g_new(InclineDependencies, 1);
  self->list = g_array_new(FALSE, FALSE, sizeof(InclineDependency));
  self->by_pair = g_hash_table_new_full(hash_pair, pairs_are_equal, g_free, NULL);
  return self;
}

void incline_dependencies_free(InclineDependencies *self) {
  g_array_unref(self->list);
  g_hash_table_unref(self->by_pair);
  g_free(self);
}

InclineDependency *incline_dependencies_get(InclineDependencies *self, guint from, guint to) {
  Pair pair = {from, to};
  guint index = incline_index_table_get(self->by_pair, &pair);
  if (index == INCLINE_NONE) {
    InclineDependency dependency = {.from = from, .to = to};
    index = self->list->len;
    g_array_append_val(self->list, dependency);
    incline_index_table_set(self->by_pair, g_memdup2(&pair, sizeof pair), index);
  }
  return &g_array_index(self->list, InclineDependency, index);
}

int incline_dependencies_compare(gconstpointer left, gconstpointer right) {
  const InclineDependency *a = left, *b = right;
  return a->from != b->from ? INCLINE_COMPARE(a->from, b->from) : INCLINE_COMPARE(a->to, b->to);
}

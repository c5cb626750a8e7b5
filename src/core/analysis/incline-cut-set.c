#include "incline-cut-set.h"

#include "incline-min-cut.h"
#include "incline-sweep.h"

/* How many edges the search for a smaller set may visit in all. That takes a few hundredths of a second. */
enum { SEARCH_BUDGET = 5000000 };

/* Of dropping needless edges. Each sweeps the whole graph, and two or three are nearly always enough. */
enum { MOST_ROUNDS = 200 };

typedef struct {
  const InclineGraph *graph;
  const InclineMask *mask;
  const guint8 *uses;
  const GArray *files;
  guint header;
  guint n_searches_left;
} Problem;

/* What holds for an edge of a set in some compilation, while the whole set is cut. */
enum {
  LEADS_TO_HEADER = 1 << 0,
  IS_REACHED = 1 << 1, /* from the files */
  IS_NEEDED = 1 << 2,  /* both, in the same compilation */
};

/* Those flags, per edge. */
static guint8 *find_roles(const Problem *self, const GArray *set) {
  g_autoptr(InclineMask) without = incline_mask_new_without_all(self->graph, self->mask, set);
  g_auto(InclineSweep) down =
      incline_sweep_new(self->graph, without, (InclineSpread){INCLINE_OUT, INCLINE_FOLLOW_COUNTED});
  g_auto(InclineSweep) up =
      incline_sweep_new(self->graph, without, (InclineSpread){INCLINE_IN, INCLINE_FOLLOW_COUNTED});
  guint8 *roles = g_new0(guint8, self->graph->n_edges + 1);
  for (guint batch = 0; batch < incline_presence_count_batches(self->graph); batch++) {
    incline_sweep_begin(&down, batch);
    for (guint i = 0; i < self->files->len; i++)
      incline_sweep_add_start(&down, g_array_index(self->files, guint, i), INCLINE_ALL_COMPILATIONS);
    incline_sweep_run(&down);
    incline_sweep_run_from(&up, batch, self->header);
    for (guint i = 0; i < set->len; i++) {
      guint edge = g_array_index(set, guint, i);
      const InclineEdge *it = &self->graph->edges[edge];
      InclineCompilationSet present = incline_presence_get(self->graph, batch, edge);
      InclineCompilationSet leading = present & up.reached_in[it->to],
                            reached = present & down.reached_in[it->from];
      roles[edge] |=
          (leading ? LEADS_TO_HEADER : 0) | (reached ? IS_REACHED : 0) | (leading & reached ? IS_NEEDED : 0);
    }
  }
  return roles;
}

/* Drops the first edges that lack a role, at most `most`. Returns whether there were any. */
static gboolean drop_lacking(GArray *set, const guint8 *roles, guint role, guint most) {
  guint *edges = (guint *)set->data, n_dropped = 0;
  for (guint i = 0; i < set->len; i++)
    if (n_dropped < most && !(roles[edges[i]] & role))
      n_dropped++;
    else
      edges[i - n_dropped] = edges[i];
  g_array_set_size(set, set->len - n_dropped);
  return n_dropped > 0;
}

/* All that do not lead to the header can go at once, as can all that are not reached. Other needless edges go
 * one at a time, since either of two may be needless only while the other is cut. */
static void drop_needless(const Problem *self, GArray *set) {
  for (guint round = 0; round < MOST_ROUNDS; round++) {
    g_autofree guint8 *roles = find_roles(self, set);
    if (!drop_lacking(set, roles, LEADS_TO_HEADER, set->len) &&
        !drop_lacking(set, roles, IS_REACHED, set->len) && !drop_lacking(set, roles, IS_NEEDED, 1))
      return;
  }
}

/* The nodes (guint) of a chain from a file to the header that is left without `set`, or NULL. */
static GArray *find_remaining_chain(const Problem *self, const GArray *set) {
  g_autoptr(InclineMask) without = incline_mask_new_without_all(self->graph, self->mask, set);
  g_auto(InclineSweep) up =
      incline_sweep_new(self->graph, without, (InclineSpread){INCLINE_IN, INCLINE_FOLLOW_COUNTED});
  for (guint batch = 0; batch < incline_presence_count_batches(self->graph); batch++) {
    incline_sweep_run_from(&up, batch, self->header);
    for (guint i = 0; i < self->files->len; i++)
      if (up.reached_in[g_array_index(self->files, guint, i)])
        return incline_sweep_trace_back(&up, g_array_index(self->files, guint, i));
  }
  return NULL;
}

/* Tries to make `set` do the job with at most `size` edges. Any chain that is left must lose one of its
 * edges. NOLINTNEXTLINE(misc-no-recursion): no deeper than `size`, or than there are searches left */
static gboolean complete_set(Problem *self, GArray *set, guint size) {
  if (self->n_searches_left == 0)
    return FALSE;
  self->n_searches_left--;
  g_autoptr(GArray) chain = find_remaining_chain(self, set);
  if (!chain)
    return TRUE;
  for (guint step = chain->len - 1; step > 0 && set->len < size; step--) {
    guint edge = incline_graph_find_step(self->graph, chain, step);
    if (self->uses[edge] != INCLINE_EDGE_CUTTABLE)
      continue;
    g_array_append_val(set, edge);
    if (complete_set(self, set, size))
      return TRUE;
    g_array_set_size(set, set->len - 1);
  }
  return FALSE;
}

static GArray *list_cuttable(const Problem *self) {
  GArray *edges = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint edge = 0; edge < self->graph->n_edges; edge++)
    if (self->uses[edge] == INCLINE_EDGE_CUTTABLE)
      g_array_append_val(edges, edge);
  return edges;
}

GArray *incline_cut_set_find(const InclineGraph *graph, const InclineMask *mask, const guint8 *uses,
                             const GArray *files, guint header) {
  g_return_val_if_fail(uses && files && header < graph->n_nodes, NULL);
  GArray *best = incline_min_cut_find(graph, uses, files, header);
  if (!incline_graph_is_measured(graph))
    return best;
  guint64 cost_of_search = (guint64)(graph->n_edges + graph->n_nodes) * incline_presence_count_batches(graph);
  Problem self = {graph, mask, uses, files, header, (guint)(SEARCH_BUDGET / cost_of_search)};
  /* Spared edges of different compilations may seem to make a chain. */
  if (!best)
    best = list_cuttable(&self);
  drop_needless(&self, best);
  while (best->len > 1) {
    g_autoptr(GArray) smaller = g_array_new(FALSE, FALSE, sizeof(guint));
    if (!complete_set(&self, smaller, best->len - 1))
      break;
    g_array_unref(best);
    best = g_steal_pointer(&smaller);
    drop_needless(&self, best);
  }
  return best;
}

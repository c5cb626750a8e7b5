#include "incline-cycles.h"

#include "incline-exceptions.h"
#include "incline-feedback.h"
#include "incline-reach.h"

typedef struct {
  const InclineComponents *components;
  const InclineGraph *graph;
  guint *next, *length; /* per node: the way to the start, and how many nodes are on it */
  guint *queue;
  guint *arrivals, *departures; /* per node: edges from and to the members that are left */
  guint8 *removed;
} LoopSearch;

static gboolean is_open_edge(const LoopSearch *self, const InclineEdge *edge) {
  return incline_components_edge_is_cyclic(self->components, edge) && !self->removed[edge->from] &&
         !self->removed[edge->to];
}

/* Replaces `best` if a shorter loop passes through `start`. */
static void find_loop_through(LoopSearch *self, guint start, GArray *best) {
  guint count = 1;
  self->queue[0] = start;
  self->length[start] = 1;
  for (guint head = 0; head < count && (best->len == 0 || self->length[self->queue[head]] < best->len);
       head++) {
    guint node = self->queue[head];
    InclineEdgeList list = incline_graph_edges_of(self->graph, node, INCLINE_IN);
    for (guint i = 0; i < list.length; i++) {
      const InclineEdge *edge = &self->graph->edges[list.edges[i]];
      if (!is_open_edge(self, edge))
        continue;
      if (edge->from == start) {
        g_array_append_val(g_array_set_size(best, 0), start);
        for (guint on = node; on != start; on = self->next[on])
          g_array_append_val(best, on);
      } else if (self->length[edge->from] == 0) {
        self->length[edge->from] = self->length[node] + 1;
        self->next[edge->from] = node;
        self->queue[count++] = edge->from;
      }
    }
  }
  for (guint i = 0; i < count; i++)
    self->length[self->queue[i]] = 0;
}

/* Drops a node that has been searched from, and those that then lie on no loop; one long ring costs one
 * search. */
static void remove_node(LoopSearch *self, guint start) {
  guint count = 1;
  self->queue[0] = start;
  self->removed[start] = TRUE;
  for (guint head = 0; head < count; head++)
    for (InclineDirection direction = INCLINE_OUT; direction <= INCLINE_IN; direction++) {
      InclineEdgeList list = incline_graph_edges_of(self->graph, self->queue[head], direction);
      guint *remaining = direction == INCLINE_OUT ? self->arrivals : self->departures;
      for (guint i = 0; i < list.length; i++) {
        const InclineEdge *edge = &self->graph->edges[list.edges[i]];
        guint other = incline_edge_end(edge, direction);
        if (!incline_components_edge_is_cyclic(self->components, edge) || self->removed[other])
          continue;
        remaining[other]--;
        if (remaining[other] == 0) {
          self->removed[other] = TRUE;
          self->queue[count++] = other;
        }
      }
    }
}

static void cycle_clear(gpointer data) {
  InclineCycle *cycle = data;
  g_array_unref(cycle->files);
  g_array_unref(cycle->shortest);
  g_array_unref(cycle->breakers);
}

static int compare_cycles(gconstpointer left, gconstpointer right) {
  const InclineCycle *a = left, *b = right;
  if (a->is_conditional != b->is_conditional)
    return a->is_conditional - b->is_conditional;
  return a->files->len != b->files->len ? INCLINE_COMPARE(b->files->len, a->files->len)
                                        : incline_indices_compare(a->files->data, b->files->data);
}

static InclineCycle describe_group(LoopSearch *self, guint group) {
  const InclineComponents *components = self->components;
  InclineCycle cycle = {.files = g_array_new(FALSE, FALSE, sizeof(guint)),
                        .shortest = g_array_new(FALSE, FALSE, sizeof(guint))};
  guint first = components->first_member[group];
  g_array_append_vals(cycle.files, components->members + first, components->first_member[group + 1] - first);
  g_array_sort(cycle.files, incline_indices_compare);
  for (guint i = 0; i < cycle.files->len; i++) {
    guint node = g_array_index(cycle.files, guint, i);
    if (self->removed[node])
      continue;
    find_loop_through(self, node, cycle.shortest);
    remove_node(self, node);
  }
  cycle.breakers = incline_feedback_find_single(components, group, cycle.shortest);
  cycle.one_breaker_suffices = cycle.breakers->len > 0;
  if (!cycle.one_breaker_suffices) {
    g_array_unref(cycle.breakers);
    cycle.breakers = incline_feedback_find_set(components, group);
  }
  return cycle;
}

/* A cycle among outside headers, which the system's have too, is not the project's to mend. */
static gboolean has_own_file(const InclineComponents *components, guint group) {
  for (guint m = components->first_member[group]; m < components->first_member[group + 1]; m++)
    if (!incline_graph_is_outside(components->graph, components->members[m]))
      return TRUE;
  return FALSE;
}

/* Adds the groups for which `wanted` has an edge, or if that is NULL all cyclic ones. */
static void add_groups(GArray *cycles, const InclineComponents *components, const guint *wanted) {
  const InclineGraph *graph = components->graph;
  gsize n = graph->n_nodes + 1;
  g_autofree guint *scratch = g_new0(guint, 5 * n);
  g_autofree guint8 *removed = g_new0(guint8, n);
  LoopSearch self = {.components = components,
                     .graph = graph,
                     .next = scratch,
                     .length = scratch + n,
                     .queue = scratch + 2 * n,
                     .arrivals = scratch + 3 * n,
                     .departures = scratch + 4 * n,
                     .removed = removed};
  for (guint e = 0; e < graph->n_edges; e++)
    if (is_open_edge(&self, &graph->edges[e])) {
      self.departures[graph->edges[e].from]++;
      self.arrivals[graph->edges[e].to]++;
    }
  for (guint group = 0; group < components->count; group++) {
    gboolean is_wanted = wanted ? wanted[group] != INCLINE_NONE : components->cyclic[group];
    if (is_wanted && (graph->kind != INCLINE_KIND_PROJECT || has_own_file(components, group))) {
      InclineCycle cycle = describe_group(&self, group);
      g_array_append_val(cycles, cycle);
    }
  }
}

static gboolean is_firm_loop(const InclineComponents *firm, const GArray *loop) {
  const InclineGraph *graph = firm->graph;
  for (guint i = 0; i < loop->len; i++) {
    guint edge = incline_graph_find_edge(graph, g_array_index(loop, guint, i),
                                         g_array_index(loop, guint, (i + 1) % loop->len));
    if (!incline_components_follow(firm, &graph->edges[edge]))
      return FALSE;
  }
  return TRUE;
}

/* The loop stays as it is if no single compilation has one through the edge. */
static void show_loop_through(InclineCycle *cycle, const InclineComponents *components, guint edge) {
  GArray *loop = incline_reach_find_loop(components->graph, components->mask, components->follow, edge);
  if (!loop)
    return;
  g_array_unref(cycle->shortest);
  cycle->shortest = g_array_remove_index(loop, 0);
}

static void add_conditional_groups(GArray *cycles, const InclineComponents *firm) {
  const InclineGraph *graph = firm->graph;
  g_autoptr(InclineComponents) all = incline_components_new(graph, firm->mask, INCLINE_FOLLOW_TRUSTED);
  /* Per group: a conditional edge that makes it more than a firm cycle. */
  g_autofree guint *closer = incline_indices_new(all->count);
  for (guint e = 0; e < graph->n_edges; e++) {
    const InclineEdge *edge = &graph->edges[e];
    gboolean is_within_firm_cycle = firm->group_of[edge->from] == firm->group_of[edge->to] &&
                                    incline_components_node_is_cyclic(firm, edge->to);
    if (incline_components_edge_is_cyclic(all, edge) && !incline_components_follow(firm, edge) &&
        !is_within_firm_cycle)
      closer[all->group_of[edge->from]] = e;
  }
  guint first = cycles->len;
  add_groups(cycles, all, closer);
  for (guint i = first; i < cycles->len; i++) {
    InclineCycle *cycle = &g_array_index(cycles, InclineCycle, i);
    cycle->is_conditional = TRUE;
    if (is_firm_loop(firm, cycle->shortest))
      show_loop_through(cycle, all, closer[all->group_of[g_array_index(cycle->files, guint, 0)]]);
  }
}

GArray *incline_cycles_new_empty(void) {
  GArray *cycles = g_array_new(FALSE, FALSE, sizeof(InclineCycle));
  g_array_set_clear_func(cycles, cycle_clear);
  return cycles;
}

void incline_cycles_add_copy(GArray *cycles, const InclineCycle *cycle) {
  g_array_ref(cycle->files);
  g_array_ref(cycle->shortest);
  g_array_ref(cycle->breakers);
  g_array_append_vals(cycles, cycle, 1);
}

GArray *incline_cycles_new(const InclineGraph *graph, const InclineMask *mask) {
  g_return_val_if_fail(graph, NULL);
  g_autoptr(InclineMask) unexcused = incline_exceptions_make_mask(graph, mask);
  g_autoptr(InclineComponents) firm = incline_components_new(graph, unexcused, INCLINE_FOLLOW_FIRM);
  GArray *cycles = incline_cycles_new_empty();
  add_groups(cycles, firm, NULL);
  add_conditional_groups(cycles, firm);
  g_array_sort(cycles, compare_cycles);
  return cycles;
}

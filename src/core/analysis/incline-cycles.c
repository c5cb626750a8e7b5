#include "incline-cycles.h"

#include "incline-components.h"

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
        if (incline_components_edge_is_cyclic(self->components, edge) && !self->removed[other] &&
            --remaining[other] == 0) {
          self->removed[other] = TRUE;
          self->queue[count++] = other;
        }
      }
    }
}

static void cycle_clear(gpointer data) {
  g_array_unref(((InclineCycle *)data)->files);
  g_array_unref(((InclineCycle *)data)->shortest);
}

static int compare_cycles(gconstpointer left, gconstpointer right) {
  const GArray *a = ((const InclineCycle *)left)->files, *b = ((const InclineCycle *)right)->files;
  return a->len != b->len ? INCLINE_COMPARE(b->len, a->len) : incline_indices_compare(a->data, b->data);
}

GArray *incline_cycles_new(const InclineGraph *graph, const InclineMask *mask) {
  g_autoptr(InclineComponents) components = incline_components_new(graph, mask, INCLINE_FOLLOW_FIRM);
  gsize n = graph->n_nodes + 1;
  g_autofree guint *scratch = g_new0(guint, 5 * n);
  g_autofree guint8 *removed = g_new0(guint8, n);
  LoopSearch self = {components,      graph,           scratch,         scratch + n,
                     scratch + 2 * n, scratch + 3 * n, scratch + 4 * n, removed};
  for (guint e = 0; e < graph->n_edges; e++)
    if (is_open_edge(&self, &graph->edges[e])) {
      self.departures[graph->edges[e].from]++;
      self.arrivals[graph->edges[e].to]++;
    }

  GArray *cycles = g_array_new(FALSE, FALSE, sizeof(InclineCycle));
  g_array_set_clear_func(cycles, cycle_clear);
  for (guint group = 0; group < components->count; group++) {
    if (!components->cyclic[group])
      continue;
    InclineCycle cycle = {g_array_new(FALSE, FALSE, sizeof(guint)), g_array_new(FALSE, FALSE, sizeof(guint))};
    guint first = components->first_member[group];
    g_array_append_vals(cycle.files, components->members + first,
                        components->first_member[group + 1] - first);
    g_array_sort(cycle.files, incline_indices_compare);
    for (guint i = 0; i < cycle.files->len; i++) {
      guint node = g_array_index(cycle.files, guint, i);
      if (removed[node])
        continue;
      find_loop_through(&self, node, cycle.shortest);
      remove_node(&self, node);
    }
    g_array_append_val(cycles, cycle);
  }
  g_array_sort(cycles, compare_cycles);
  return cycles;
}

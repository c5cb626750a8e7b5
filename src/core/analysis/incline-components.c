#include "incline-components.h"

#include "incline-reach.h"

typedef struct {
  guint node, next_edge;
} Frame;

/* Tarjan's algorithm, with its recursion in `frames`. */
typedef struct {
  const InclineGraph *graph;
  InclineComponents *result;
  guint *order, *low, *open;
  Frame *frames;
  guint visited, n_open, n_frames, n_members;
} Tarjan;

static void enter(Tarjan *self, guint node) {
  self->order[node] = self->low[node] = self->visited++;
  self->open[self->n_open++] = node;
  self->frames[self->n_frames++] = (Frame){node, 0};
}

static void leave(Tarjan *self, guint node) {
  InclineComponents *result = self->result;
  self->n_frames--;
  if (self->n_frames > 0) {
    guint parent = self->frames[self->n_frames - 1].node;
    self->low[parent] = MIN(self->low[parent], self->low[node]);
  }
  if (self->low[node] != self->order[node])
    return;
  for (guint member = INCLINE_NONE; member != node;) {
    member = self->open[--self->n_open];
    result->group_of[member] = result->count;
    result->position[member] = self->n_members;
    result->members[self->n_members++] = member;
  }
  result->first_member[++result->count] = self->n_members;
}

static void visit(Tarjan *self, guint start) {
  for (enter(self, start); self->n_frames > 0;) {
    Frame *frame = &self->frames[self->n_frames - 1];
    InclineEdgeList list = incline_graph_edges_of(self->graph, frame->node, INCLINE_OUT);
    if (frame->next_edge == list.length) {
      leave(self, frame->node);
      continue;
    }
    const InclineEdge *edge = &self->graph->edges[list.edges[frame->next_edge++]];
    if (self->result->group_of[edge->to] != INCLINE_NONE || !incline_components_follow(self->result, edge))
      continue;
    if (self->order[edge->to] == INCLINE_NONE)
      enter(self, edge->to);
    else
      self->low[frame->node] = MIN(self->low[frame->node], self->order[edge->to]);
  }
}

/* Takes `is_ignored`. */
static InclineComponents *find_groups(const InclineGraph *graph, const InclineMask *mask,
                                      InclineFollow follow, guint8 *is_ignored) {
  guint n = graph->n_nodes;
  InclineComponents *result = g_new(InclineComponents, 1);
  *result = (InclineComponents){.graph = graph,
                                .mask = mask,
                                .follow = follow,
                                .group_of = incline_indices_new(n),
                                .members = incline_indices_new(n),
                                .position = incline_indices_new(n),
                                .first_member = g_new0(guint, n + 1),
                                .cyclic = g_new0(guint8, n + 1)};
  result->is_ignored = is_ignored;
  g_autofree guint *order = incline_indices_new(n);
  g_autofree guint *low = incline_indices_new(n);
  g_autofree guint *open = incline_indices_new(n);
  g_autofree Frame *frames = g_new(Frame, n + 1);
  Tarjan self = {
      .graph = graph, .result = result, .order = order, .low = low, .open = open, .frames = frames};
  for (guint node = 0; node < n; node++)
    if (order[node] == INCLINE_NONE)
      visit(&self, node);
  for (guint e = 0; e < graph->n_edges; e++)
    if (incline_components_edge_is_cyclic(result, &graph->edges[e]))
      result->cyclic[result->group_of[graph->edges[e].from]] = TRUE;
  return result;
}

/* Per edge: whether it is within a group, although no compilation has a loop through it. NULL if none is. */
static guint8 *find_mixed_loops(const InclineComponents *components) {
  const InclineGraph *graph = components->graph;
  guint8 *is_mixed = NULL;
  for (guint e = 0; e < graph->n_edges; e++) {
    if (!incline_components_edge_is_cyclic(components, &graph->edges[e]))
      continue;
    g_autoptr(GArray) loop = incline_reach_find_loop(graph, components->mask, components->follow, e);
    if (loop)
      continue;
    if (!is_mixed)
      is_mixed = g_new0(guint8, graph->n_edges);
    is_mixed[e] = TRUE;
  }
  return is_mixed;
}

InclineComponents *incline_components_new(const InclineGraph *graph, const InclineMask *mask,
                                          InclineFollow follow) {
  g_return_val_if_fail(graph, NULL);
  g_autoptr(InclineComponents) components = find_groups(graph, mask, follow, NULL);
  gboolean needs_one_compilation = follow == INCLINE_FOLLOW_FIRM && incline_graph_is_measured(graph);
  guint8 *is_mixed = needs_one_compilation ? find_mixed_loops(components) : NULL;
  return is_mixed ? find_groups(graph, mask, follow, is_mixed) : g_steal_pointer(&components);
}

void incline_components_free(InclineComponents *components) {
  g_free(components->is_ignored);
  g_free(components->group_of);
  g_free(components->members);
  g_free(components->position);
  g_free(components->first_member);
  g_free(components->cyclic);
  g_free(components);
}

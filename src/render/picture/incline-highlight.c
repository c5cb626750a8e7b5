#include "incline-highlight.h"

#include "incline-reach.h"
#include "incline-scope.h"

/* The first role that an item is given stays. */
static void give_role(guint8 *roles, GArray *list, guint item, InclineRole role) {
  if (roles[item] != INCLINE_ROLE_NONE)
    return;
  roles[item] = (guint8)role;
  g_array_append_val(list, item);
}

static InclineRole get_role_of(InclineDirection direction) {
  return direction == INCLINE_OUT ? INCLINE_ROLE_OUTGOING : INCLINE_ROLE_INCOMING;
}

static void light_neighbours(InclineHighlight *self, const InclineGraph *graph, const InclineMask *mask,
                             InclineDirection direction) {
  InclineEdgeList list = incline_graph_edges_of(graph, self->selected, direction);
  for (guint i = 0; i < list.length; i++) {
    guint edge = list.edges[i];
    give_role(self->edge_roles, self->edges, edge, get_role_of(direction));
    self->is_own_edge[edge] = TRUE;
    if (!incline_mask_removes(mask, edge))
      give_role(self->node_roles, self->nodes, incline_edge_end(&graph->edges[edge], direction),
                get_role_of(direction));
  }
}

/* The edges are taken in the order of their numbers, so that each tile reads the tables of a large graph from
 * end to end, which is several times as quick as at random. */
static void light_ways(InclineHighlight *self, const InclineGraph *graph, const InclineMask *mask,
                       InclineDirection direction) {
  g_autoptr(GArray) selected = g_array_append_val(g_array_new(FALSE, FALSE, sizeof(guint)), self->selected);
  /* Only with compilations may a file be reached and yet some of its includes not be. */
  g_autofree guint8 *is_on_way = NULL;
  if (incline_graph_is_measured(graph))
    is_on_way =
        incline_reach_find_ways(graph, mask, INCLINE_FOLLOW_ALL, direction == INCLINE_OUT ? selected : NULL,
                                direction == INCLINE_IN ? selected : NULL);
  g_autoptr(GArray) reached =
      incline_reach_list(graph, mask, self->selected, (InclineSpread){direction, INCLINE_FOLLOW_ALL});
  for (guint i = 0; i < reached->len; i++)
    give_role(self->node_roles, self->nodes, g_array_index(reached, guint, i), get_role_of(direction));
  g_autofree guint8 *is_reached = incline_scope_mark_nodes(graph, reached);
  for (guint edge = 0; edge < graph->n_edges; edge++)
    if (is_reached[incline_edge_end(&graph->edges[edge], incline_direction_reverse(direction))] &&
        (!is_on_way || is_on_way[edge] || incline_mask_removes(mask, edge)))
      give_role(self->edge_roles, self->edges, edge, get_role_of(direction));
}

static void light_selection(InclineHighlight *self, const InclineGraph *graph,
                            const InclineHighlightSpec *spec) {
  for (InclineDirection direction = INCLINE_OUT; direction <= INCLINE_IN; direction++)
    light_neighbours(self, graph, spec->mask, direction);
  for (InclineDirection direction = INCLINE_OUT; direction <= INCLINE_IN && spec->transitive; direction++)
    light_ways(self, graph, spec->mask, direction);
}

static void light_chain(InclineHighlight *self, const InclineGraph *graph, const GArray *chain) {
  for (guint i = 0; i < chain->len; i++) {
    guint node = g_array_index(chain, guint, i);
    give_role(self->node_roles, self->nodes, node, INCLINE_ROLE_CHAIN);
    if (i > 0)
      give_role(self->edge_roles, self->edges, incline_graph_find_step(graph, chain, i), INCLINE_ROLE_CHAIN);
  }
}

static InclineHighlight *highlight_new(const InclineGraph *graph) {
  InclineHighlight *self = g_atomic_rc_box_new0(InclineHighlight);
  *self = (InclineHighlight){.selected = INCLINE_NONE,
                             .selected_edge = INCLINE_NONE,
                             .node_roles = g_new0(guint8, graph->n_nodes + 1),
                             .edge_roles = g_new0(guint8, graph->n_edges + 1),
                             .is_own_edge = g_new0(guint8, graph->n_edges + 1),
                             .nodes = g_array_new(FALSE, FALSE, sizeof(guint)),
                             .edges = g_array_new(FALSE, FALSE, sizeof(guint))};
  return self;
}

InclineHighlight *incline_highlight_new(const InclineGraph *graph, const InclineHighlightSpec *spec) {
  g_return_val_if_fail(graph && spec, NULL);
  if (spec->selected == INCLINE_NONE && !spec->chain && !spec->matches)
    return NULL;
  InclineHighlight *self = highlight_new(graph);
  self->selected = spec->selected;
  if (spec->selected != INCLINE_NONE)
    give_role(self->node_roles, self->nodes, spec->selected, INCLINE_ROLE_SELECTED);
  for (guint i = 0; spec->matches && i < spec->matches->len; i++)
    give_role(self->node_roles, self->nodes, g_array_index(spec->matches, guint, i), INCLINE_ROLE_MATCH);
  /* An includer on the chain keeps the colour of the panel's list that it is in. */
  if (spec->selected != INCLINE_NONE && !spec->chain_only)
    light_selection(self, graph, spec);
  if (spec->chain)
    light_chain(self, graph, spec->chain);
  return self;
}

InclineHighlight *incline_highlight_new_for_edge(const InclineGraph *graph, guint edge,
                                                 const GArray *only_through) {
  g_return_val_if_fail(graph && edge < graph->n_edges, NULL);
  InclineHighlight *self = highlight_new(graph);
  self->selected_edge = edge;
  give_role(self->edge_roles, self->edges, edge, INCLINE_ROLE_SELECTED);
  give_role(self->node_roles, self->nodes, graph->edges[edge].from, INCLINE_ROLE_INCOMING);
  guint count = only_through ? only_through->len : 0;
  for (guint i = 0; i < count; i++)
    give_role(self->node_roles, self->nodes, g_array_index(only_through, guint, i), INCLINE_ROLE_DEPENDENT);
  give_role(self->node_roles, self->nodes, graph->edges[edge].to, INCLINE_ROLE_OUTGOING);
  for (guint i = 0; i < count; i++) {
    InclineEdgeList list = incline_graph_edges_of(graph, g_array_index(only_through, guint, i), INCLINE_OUT);
    for (guint k = 0; k < list.length; k++)
      if (self->node_roles[graph->edges[list.edges[k]].to] == INCLINE_ROLE_DEPENDENT)
        give_role(self->edge_roles, self->edges, list.edges[k], INCLINE_ROLE_DEPENDENT);
  }
  return self;
}

InclineHighlight *incline_highlight_ref(InclineHighlight *highlight) {
  return g_atomic_rc_box_acquire(highlight);
}

static void highlight_clear(gpointer data) {
  InclineHighlight *self = data;
  g_free(self->node_roles);
  g_free(self->edge_roles);
  g_free(self->is_own_edge);
  g_array_unref(self->nodes);
  g_array_unref(self->edges);
}

void incline_highlight_unref(InclineHighlight *highlight) {
  g_atomic_rc_box_release_full(highlight, highlight_clear);
}

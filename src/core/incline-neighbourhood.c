#include "incline-neighbourhood.h"

#include "incline-query.h"

void incline_neighbourhood_clear(InclineNeighbourhood *self) {
  g_clear_pointer(&self->nodes, g_array_unref);
}

static void add_node(InclineNeighbourhood *self, guint8 *taken, guint node) {
  if (taken[node])
    return;
  taken[node] = TRUE;
  if (++self->n_wanted <= INCLINE_NEIGHBOURHOOD_LIMIT)
    g_array_append_val(self->nodes, node);
}

static void add_nodes(InclineNeighbourhood *self, guint8 *taken, const GArray *nodes) {
  for (guint i = 0; nodes && i < nodes->len; i++)
    add_node(self, taken, g_array_index(nodes, guint, i));
}

InclineNeighbourhood incline_neighbourhood_of_node(const InclineGraph *graph, guint centre,
                                                   const GArray *chain, guint depth, gboolean hide_system) {
  InclineNeighbourhood self = {g_array_new(FALSE, FALSE, sizeof(guint)), 0};
  g_autofree guint8 *taken = g_new0(guint8, graph->n_nodes);
  add_node(&self, taken, centre);
  /* From the centre's end, so that a chain which is cut short still hangs together. */
  gboolean ends_at_centre = chain && g_array_index(chain, guint, 0) != centre;
  for (guint i = 0; chain && i < chain->len; i++)
    add_node(&self, taken, g_array_index(chain, guint, ends_at_centre ? chain->len - 1 - i : i));
  g_autoptr(GArray) down = incline_query_reach(graph, centre, INCLINE_OUT, depth, INCLINE_PROBABLE);
  g_autoptr(GArray) up = incline_query_reach(graph, centre, INCLINE_IN, depth, INCLINE_PROBABLE);
  /* Taking from both sides in turn shares the limit between them. */
  for (guint i = 0; i < 2 * MAX(down->len, up->len); i++) {
    const GArray *side = i % 2 ? up : down;
    guint node = i / 2 < side->len ? g_array_index(side, guint, i / 2) : centre;
    if (!hide_system || !incline_graph_is_system(graph, node))
      add_node(&self, taken, node);
  }
  return self;
}

InclineNeighbourhood incline_neighbourhood_of_cycle(const InclineGraph *graph, const InclineCycle *cycle) {
  InclineNeighbourhood self = {g_array_new(FALSE, FALSE, sizeof(guint)), 0};
  g_autofree guint8 *taken = g_new0(guint8, graph->n_nodes);
  add_nodes(&self, taken, cycle->shortest);
  add_nodes(&self, taken, cycle->files);
  return self;
}

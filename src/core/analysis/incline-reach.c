#include "incline-reach.h"

/* Without compilations, whatever lies beyond a marked node is marked too, so it need not be entered. That
 * keeps many spreads into one array linear. */
static GArray *spread_to_unmarked(const InclineGraph *graph, const InclineMask *mask, guint start,
                                  InclineSpread how, guint *previous) {
  GArray *reached = g_array_new(FALSE, FALSE, sizeof(guint));
  g_array_append_val(reached, start);
  guint level_end = 1, depth = 0;
  for (guint head = 0; head < reached->len && (how.depth == 0 || depth < how.depth); head++) {
    guint node = g_array_index(reached, guint, head);
    InclineEdgeList list = incline_graph_edges_of(graph, node, how.direction);
    for (guint i = 0; i < list.length; i++) {
      guint next = incline_edge_end(&graph->edges[list.edges[i]], how.direction);
      if (previous[next] == INCLINE_NONE && incline_mask_follows(mask, graph, list.edges[i], how.follow)) {
        previous[next] = node;
        g_array_append_val(reached, next);
      }
    }
    if (head + 1 == level_end) {
      level_end = reached->len;
      depth++;
    }
  }
  return reached;
}

static int compare_depths(gconstpointer a, gconstpointer b, gpointer depths) {
  return INCLINE_COMPARE(((guint *)depths)[*(const guint *)a], ((guint *)depths)[*(const guint *)b]);
}

static GArray *spread_by_compilation(const InclineGraph *graph, const InclineMask *mask, guint start,
                                     InclineSpread how, guint *previous) {
  GArray *reached = g_array_new(FALSE, FALSE, sizeof(guint));
  g_array_append_val(reached, start);
  g_autofree guint *depths = g_new0(guint, graph->n_nodes); /* 0 for a node that was marked before */
  g_auto(InclineSweep) sweep = incline_sweep_new(graph, mask, how);
  for (guint batch = 0; batch < incline_presence_count_batches(graph); batch++) {
    incline_sweep_run_from(&sweep, batch, start);
    for (guint i = 1; i < sweep.arrivals->len; i++) {
      const InclineSweepArrival *arrival = incline_sweep_get_arrival(&sweep, i);
      gboolean is_new = previous[arrival->node] == INCLINE_NONE;
      if (is_new)
        g_array_append_val(reached, arrival->node);
      if (is_new || arrival->depth < depths[arrival->node]) {
        depths[arrival->node] = arrival->depth;
        previous[arrival->node] = incline_sweep_get_arrival(&sweep, arrival->previous)->node;
      }
    }
  }
  g_array_sort_with_data(reached, compare_depths, depths);
  return reached;
}

GArray *incline_reach_spread(const InclineGraph *graph, const InclineMask *mask, guint start,
                             InclineSpread how, guint *previous) {
  g_return_val_if_fail(start < graph->n_nodes, NULL);
  previous[start] = start;
  return incline_graph_is_measured(graph) ? spread_by_compilation(graph, mask, start, how, previous)
                                          : spread_to_unmarked(graph, mask, start, how, previous);
}

GArray *incline_reach_list(const InclineGraph *graph, const InclineMask *mask, guint start,
                           InclineSpread how) {
  g_return_val_if_fail(start < graph->n_nodes, NULL);
  g_autofree guint *previous = incline_indices_new(graph->n_nodes);
  return g_array_remove_index(incline_reach_spread(graph, mask, start, how, previous), 0);
}

GArray *incline_reach_only_through(const InclineGraph *graph, const InclineMask *mask, guint node) {
  g_return_val_if_fail(node < graph->n_nodes, NULL);
  InclineSpread how = {incline_kind_outward(graph->kind), INCLINE_FOLLOW_ALL};
  g_autofree guint *previous = incline_indices_new(graph->n_nodes);
  previous[node] = node;
  /* Only a map has a root, and no map is measured. */
  if (graph->root != INCLINE_NONE && graph->root != node) {
    previous[graph->root] = graph->root;
    g_array_unref(spread_to_unmarked(graph, mask, graph->root, how, previous));
  }
  /* What the root reaches by other ways is marked by now, and so is not entered again. */
  return g_array_remove_index(incline_reach_spread(graph, mask, node, how, previous), 0);
}

static void sweep_from_all(InclineSweep *sweep, guint batch, const GArray *nodes) {
  incline_sweep_begin(sweep, batch);
  for (guint i = 0; nodes && i < nodes->len; i++)
    incline_sweep_add_start(sweep, g_array_index(nodes, guint, i), INCLINE_ALL_COMPILATIONS);
  incline_sweep_run(sweep);
}

/* Marks the edges that `near` followed and from whose further end `far`, which may be NULL, was reached. */
static void mark_ways(const InclineSweep *near, const InclineSweep *far, guint8 *is_on_way) {
  for (guint a = 0; a < near->arrivals->len; a++) {
    const InclineSweepArrival *arrival = incline_sweep_get_arrival(near, a);
    InclineEdgeList list = incline_graph_edges_of(near->graph, arrival->node, near->how.direction);
    for (guint i = 0; i < list.length; i++) {
      guint edge = list.edges[i], next = incline_edge_end(&near->graph->edges[edge], near->how.direction);
      InclineCompilationSet onward = far ? far->reached_in[next] : INCLINE_ALL_COMPILATIONS;
      if (!is_on_way[edge] && (arrival->compilations & onward & incline_sweep_follows(near, edge)))
        is_on_way[edge] = TRUE;
    }
  }
}

guint8 *incline_reach_find_ways(const InclineGraph *graph, const InclineMask *mask, InclineFollow follow,
                                const GArray *starts, const GArray *ends) {
  g_return_val_if_fail(graph && (starts || ends), NULL);
  guint8 *is_on_way = g_new0(guint8, graph->n_edges + 1);
  g_auto(InclineSweep) down = incline_sweep_new(graph, mask, (InclineSpread){INCLINE_OUT, follow});
  g_auto(InclineSweep) up = incline_sweep_new(graph, mask, (InclineSpread){INCLINE_IN, follow});
  for (guint batch = 0; batch < incline_presence_count_batches(graph); batch++) {
    sweep_from_all(&down, batch, starts);
    sweep_from_all(&up, batch, ends);
    if (starts)
      mark_ways(&down, ends ? &up : NULL, is_on_way);
    else
      mark_ways(&up, NULL, is_on_way);
  }
  return is_on_way;
}

/* Unless `beside` is INCLINE_NONE, only the compilations that have that edge count. */
static GArray *find_shortest(const InclineGraph *graph, const InclineMask *mask, InclineFollow follow,
                             guint from, guint to, guint beside) {
  /* Searching backwards leaves a trace that leads forwards. */
  g_auto(InclineSweep) sweep = incline_sweep_new(graph, mask, (InclineSpread){INCLINE_IN, follow});
  GArray *shortest = NULL;
  for (guint batch = 0; batch < incline_presence_count_batches(graph); batch++) {
    incline_sweep_begin(&sweep, batch);
    incline_sweep_add_start(&sweep, to,
                            beside == INCLINE_NONE ? INCLINE_ALL_COMPILATIONS
                                                   : incline_sweep_follows(&sweep, beside));
    incline_sweep_run(&sweep);
    g_autoptr(GArray) chain = incline_sweep_trace_back(&sweep, from);
    if (chain && (!shortest || chain->len < shortest->len)) {
      g_clear_pointer(&shortest, g_array_unref);
      shortest = g_steal_pointer(&chain);
      /* Only a shorter one is of use from now on. */
      sweep.how.depth = shortest->len - 1;
    }
  }
  return shortest;
}

GArray *incline_reach_find_shortest(const InclineGraph *graph, const InclineMask *mask, InclineFollow follow,
                                    guint from, guint to) {
  g_return_val_if_fail(from < graph->n_nodes && to < graph->n_nodes, NULL);
  return find_shortest(graph, mask, follow, from, to, INCLINE_NONE);
}

GArray *incline_reach_find_loop(const InclineGraph *graph, const InclineMask *mask, InclineFollow follow,
                                guint edge) {
  g_return_val_if_fail(edge < graph->n_edges, NULL);
  GArray *way_back = find_shortest(graph, mask, follow, graph->edges[edge].to, graph->edges[edge].from, edge);
  return way_back ? g_array_prepend_val(way_back, graph->edges[edge].from) : NULL;
}

#include "incline-flow.h"

/* Takes `sizes`. */
static InclineFlow allocate(guint n_files, guint n_steps, guint *sizes) {
  return (InclineFlow){.n_files = n_files,
                       .first_step = g_new0(guint, n_files + 2),
                       .targets = g_new0(guint, n_steps + 1),
                       .edges = g_new0(guint, n_steps + 1),
                       .sizes = sizes};
}

InclineFlow incline_flow_of_graph(const InclineGraph *graph, const InclineMask *mask, InclineSizeUnit unit) {
  guint *sizes = incline_cost_list_sizes(graph, unit);
  InclineFlow flow = allocate(graph->n_nodes, graph->n_edges, sizes);
  guint n_steps = 0;
  for (guint node = 0; node < graph->n_nodes; node++) {
    InclineEdgeList list = incline_graph_edges_of(graph, node, INCLINE_OUT);
    for (guint i = 0; i < list.length; i++) {
      guint to = graph->edges[list.edges[i]].to;
      gboolean brings_nothing = sizes[to] == 0 && incline_graph_edges_of(graph, to, INCLINE_OUT).length == 0;
      if (!brings_nothing && incline_mask_follows(mask, graph, list.edges[i], INCLINE_FOLLOW_COUNTED)) {
        flow.targets[n_steps] = to;
        flow.edges[n_steps++] = list.edges[i];
      }
    }
    flow.first_step[node + 1] = n_steps;
  }
  return flow;
}

InclineFlow incline_flow_of_compilation(const InclineGraph *graph, const InclineMask *mask,
                                        const InclineCompilation *compilation, InclineSizeUnit unit) {
  guint *sizes = g_new(guint, compilation->n_files);
  for (guint file = 0; file < compilation->n_files; file++)
    sizes[file] = unit == INCLINE_SIZE_FILES ? 1 : compilation->lines[file];
  InclineFlow flow = allocate(compilation->n_files, compilation->n_includes, sizes);
  g_autofree guint *edges = g_new0(guint, compilation->n_includes + 1);
  /* A counting sort, shifted by one so that filling the steps leaves each start in its place. */
  for (gsize i = 0; i < compilation->n_includes; i++) {
    guint from = compilation->includes[i].from, to = compilation->includes[i].to;
    guint edge = incline_graph_find_edge(graph, compilation->files[from], compilation->files[to]);
    edges[i] = edge == INCLINE_NONE || incline_mask_removes(mask, edge) ? INCLINE_NONE : edge;
    flow.first_step[from + 2] += edges[i] != INCLINE_NONE;
  }
  for (guint file = 2; file < compilation->n_files + 2; file++)
    flow.first_step[file] += flow.first_step[file - 1];
  for (gsize i = 0; i < compilation->n_includes; i++)
    if (edges[i] != INCLINE_NONE) {
      guint step = flow.first_step[compilation->includes[i].from + 1]++;
      flow.targets[step] = compilation->includes[i].to;
      flow.edges[step] = edges[i];
    }
  return flow;
}

void incline_flow_clear(InclineFlow *flow) {
  g_free(flow->first_step);
  g_free(flow->targets);
  g_free(flow->edges);
  g_free(flow->sizes);
}

guint64 incline_flow_weigh(const InclineFlow *flow, guint start) {
  g_autofree guint8 *seen = g_new0(guint8, flow->n_files);
  g_autofree guint *queue = g_new(guint, flow->n_files);
  guint64 size = 0;
  queue[0] = start;
  seen[start] = TRUE;
  for (guint head = 0, count = 1; head < count; head++)
    for (guint step = flow->first_step[queue[head]]; step < flow->first_step[queue[head] + 1]; step++)
      if (!seen[flow->targets[step]]) {
        seen[flow->targets[step]] = TRUE;
        size += flow->sizes[flow->targets[step]];
        queue[count++] = flow->targets[step];
      }
  return size;
}

#include "incline-flow.h"

InclineFlow incline_flow_of_steps(guint n_files, const GArray *steps) {
  InclineFlow flow = {.n_files = n_files,
                      .first_step = g_new0(guint, n_files + 2),
                      .targets = g_new0(guint, steps->len + 1),
                      .edges = g_new0(guint, steps->len + 1),
                      .sizes = g_new0(guint64, n_files + 1)};
  const InclineFlowStep *all = (InclineFlowStep *)steps->data;
  /* A counting sort, shifted by one so that filling the steps leaves each start in its place. */
  for (guint i = 0; i < steps->len; i++)
    flow.first_step[all[i].from + 2]++;
  for (guint file = 2; file < n_files + 2; file++)
    flow.first_step[file] += flow.first_step[file - 1];
  for (guint i = 0; i < steps->len; i++) {
    guint step = flow.first_step[all[i].from + 1]++;
    flow.targets[step] = all[i].to;
    flow.edges[step] = all[i].edge;
  }
  return flow;
}

GArray *incline_flow_list_steps(const InclineFlow *flow) {
  GArray *steps = g_array_sized_new(FALSE, FALSE, sizeof(InclineFlowStep), flow->first_step[flow->n_files]);
  for (guint file = 0; file < flow->n_files; file++)
    for (guint step = flow->first_step[file]; step < flow->first_step[file + 1]; step++)
      g_array_append_val(steps, ((InclineFlowStep){file, flow->targets[step], flow->edges[step]}));
  return steps;
}

InclineFlow incline_flow_of_graph(const InclineGraph *graph, const InclineMask *mask, InclineSizeUnit unit) {
  g_autofree guint *sizes = incline_cost_list_sizes(graph, unit);
  g_autoptr(GArray) steps = g_array_sized_new(FALSE, FALSE, sizeof(InclineFlowStep), graph->n_edges);
  for (guint e = 0; e < graph->n_edges; e++) {
    InclineFlowStep step = {graph->edges[e].from, graph->edges[e].to, e};
    gboolean brings_nothing =
        sizes[step.to] == 0 && incline_graph_edges_of(graph, step.to, INCLINE_OUT).length == 0;
    if (!brings_nothing && incline_mask_follows(mask, graph, e, INCLINE_FOLLOW_COUNTED))
      g_array_append_val(steps, step);
  }
  InclineFlow flow = incline_flow_of_steps(graph->n_nodes, steps);
  for (guint node = 0; node < graph->n_nodes; node++)
    flow.sizes[node] = sizes[node];
  return flow;
}

InclineFlow incline_flow_of_compilation(const InclineGraph *graph, const InclineMask *mask,
                                        const InclineCompilation *compilation, InclineSizeUnit unit) {
  g_autoptr(GArray) steps = g_array_sized_new(FALSE, FALSE, sizeof(InclineFlowStep), compilation->n_includes);
  for (guint i = 0; i < compilation->n_includes; i++) {
    InclineFlowStep step = {compilation->includes[i].from, compilation->includes[i].to};
    step.edge = incline_graph_find_edge(graph, compilation->files[step.from], compilation->files[step.to]);
    if (step.edge != INCLINE_NONE && !incline_mask_removes(mask, step.edge))
      g_array_append_val(steps, step);
  }
  InclineFlow flow = incline_flow_of_steps(compilation->n_files, steps);
  for (guint file = 0; file < compilation->n_files; file++)
    flow.sizes[file] = unit == INCLINE_SIZE_FILES ? 1 : compilation->lines[file];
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

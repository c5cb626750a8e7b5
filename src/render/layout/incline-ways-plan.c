#include "incline-ways-plan.h"

static InclineWays *find_ways_without_what_if(const InclineAnalysis *analysis, InclineWays *ways) {
  if (!incline_mask_removes_any(analysis->mask))
    return incline_ways_ref(ways);
  g_autoptr(InclineMask) mask =
      incline_mask_new(analysis->graph, NULL, incline_mask_get_trust(analysis->mask));
  return incline_ways_new(analysis->graph, mask, ways->file, ways->header);
}

GArray *incline_ways_plan_begin(InclinePlan *plan) {
  InclineScene *scene = plan->scene;
  InclineWays *ways = plan->spec->ways;
  guint n_edges = scene->graph->n_edges;
  scene->ways = incline_ways_ref(ways);
  scene->centre = INCLINE_NONE;
  scene->directions = 1U << INCLINE_OUT;
  scene->is_to_cut = g_new0(guint8, n_edges + 1);
  for (guint i = 0; i < ways->cuts->len; i++)
    scene->is_to_cut[g_array_index(ways->cuts, guint, i)] = TRUE;

  g_autoptr(InclineWays) drawn = find_ways_without_what_if(scene->analysis, ways);
  plan->is_quiet = memset(g_new(guint8, n_edges + 1), TRUE, n_edges + 1);
  for (guint i = 0; i < drawn->edges->len; i++)
    plan->is_quiet[g_array_index(drawn->edges, guint, i)] = FALSE;
  GArray *nodes = g_array_copy(drawn->nodes);
  if (nodes->len > 0)
    return nodes;
  /* The last way has gone since the picture was asked for, so the two ends stand alone. */
  if (ways->file != INCLINE_NONE)
    g_array_append_val(nodes, ways->file);
  return g_array_append_val(nodes, ways->header);
}

/* The header is the centre only now, because the rows would have begun with it. */
void incline_ways_plan_end(InclinePlan *plan) {
  plan->scene->centre = plan->spec->ways->header;
  plan->scene->directions = 1U << INCLINE_IN;
}

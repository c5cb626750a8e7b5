#include "incline-scope.h"

#include "incline-reach.h"

guint8 *incline_scope_mark_nodes(const InclineGraph *graph, const GArray *nodes) {
  guint8 *is_listed = g_new0(guint8, graph->n_nodes + 1);
  for (guint i = 0; nodes && i < nodes->len; i++)
    is_listed[g_array_index(nodes, guint, i)] = TRUE;
  return is_listed;
}

/* NULL for all. */
static GArray *list_asked_for(InclineScene *scene, const InclineLayoutSpec *spec) {
  if (spec->nodes) {
    scene->centre = INCLINE_NONE;
    scene->directions = 1U << INCLINE_OUT;
    return g_array_ref(spec->nodes);
  }
  if (spec->scope == INCLINE_SCOPE_ALL)
    return NULL;
  InclineDirection outward = spec->scope == INCLINE_SCOPE_INCLUDES ? INCLINE_OUT : INCLINE_IN;
  scene->centre = spec->centre;
  scene->directions = 1U << outward;
  GArray *reached = incline_reach_list(scene->graph, NULL, spec->centre,
                                       (InclineSpread){.direction = outward, .follow = INCLINE_FOLLOW_ALL});
  return g_array_append_val(reached, spec->centre);
}

GArray *incline_scope_list_nodes(InclineScene *scene, const InclineLayoutSpec *spec) {
  const InclineGraph *graph = scene->graph;
  g_autoptr(GArray) asked_for = list_asked_for(scene, spec);
  g_autofree guint8 *is_asked_for = incline_scope_mark_nodes(graph, asked_for);
  g_autofree guint8 *is_kept = incline_scope_mark_nodes(graph, spec->kept);
  GArray *nodes = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint node = 0; node < graph->n_nodes; node++) {
    gboolean is_hidden =
        spec->hide_system && incline_graph_is_outside(graph, node) && !is_kept[node] && node != scene->centre;
    if ((!asked_for || is_asked_for[node]) && !is_hidden)
      g_array_append_val(nodes, node);
  }
  return nodes;
}

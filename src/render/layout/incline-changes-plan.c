#include "incline-changes-plan.h"

#include "incline-arrows.h"
#include "incline-scope.h"

/* So many are always drawn. */
enum { FEW_BOXES = 40, FEW_ARROWS = 24 };

/* Square pixels for each box of a large comparison, whose bold arrows would bury boxes that stood closer. */
static const double room_per_change = 6000;

static gboolean joins(const guint8 *is_shown, const InclineEdge *edge) {
  return is_shown[edge->from] && is_shown[edge->to];
}

/* Among all nodes if `is_shown` is NULL. */
static guint count_changes(const InclineGraph *graph, const guint8 *is_shown) {
  guint count = 0;
  for (guint node = 0; node < graph->n_nodes; node++)
    count += (!is_shown || is_shown[node]) && graph->nodes[node].mark != INCLINE_MARK_NONE;
  for (const InclineEdge *edge = graph->edges; edge < graph->edges + graph->n_edges; edge++)
    count += (!is_shown || joins(is_shown, edge)) && edge->mark != INCLINE_MARK_NONE;
  return count;
}

/* With them go the files that have no other change to show. FALSE if that would leave all, or none. */
static gboolean drop_outside_headers(const InclinePlan *plan, GArray *nodes, guint8 *is_shown) {
  const InclineGraph *graph = plan->scene->graph;
  g_autofree guint8 *stays = g_new0(guint8, graph->n_nodes + 1);
  gboolean any_outside = FALSE, any_stays = FALSE;
  for (const InclineEdge *edge = graph->edges; edge < graph->edges + graph->n_edges; edge++)
    if (joins(is_shown, edge) && edge->mark != INCLINE_MARK_NONE &&
        !incline_graph_is_outside(graph, edge->from) && !incline_graph_is_outside(graph, edge->to))
      stays[edge->from] = stays[edge->to] = TRUE;
  for (guint i = 0; i < nodes->len; i++) {
    guint node = g_array_index(nodes, guint, i);
    gboolean is_outside = incline_graph_is_outside(graph, node);
    stays[node] |= !is_outside && graph->nodes[node].mark != INCLINE_MARK_NONE;
    any_outside |= is_outside;
    any_stays |= stays[node];
  }
  if (!any_outside || !any_stays)
    return FALSE;
  guint count = 0;
  for (guint i = 0; i < nodes->len; i++) {
    guint node = g_array_index(nodes, guint, i);
    is_shown[node] = stays[node] || plan->is_kept[node];
    if (is_shown[node])
      g_array_index(nodes, guint, count++) = node;
  }
  g_array_set_size(nodes, count);
  return TRUE;
}

/* Lower is better at holding a box that has no arrow yet: first those between files that came or went
 * together, then the other changes. */
static int get_rank(const InclineGraph *graph, const InclineEdge *edge) {
  return edge->mark == INCLINE_MARK_NONE ? 2 : edge->mark != graph->nodes[edge->to].mark;
}

static void quieten_arrows(InclinePlan *plan, const guint8 *is_shown) {
  enum { N_RANKS = 3 };
  const InclineGraph *graph = plan->scene->graph;
  g_autofree guint8 *is_held = g_new0(guint8, graph->n_nodes + 1);
  plan->least_area = room_per_change;
  plan->is_quiet = g_new0(guint8, graph->n_edges + 1);
  for (guint e = 0; e < graph->n_edges; e++) {
    const InclineEdge *edge = &graph->edges[e];
    plan->is_quiet[e] = !incline_arrows_is_notable(plan, e);
    if (joins(is_shown, edge) && !plan->is_quiet[e])
      is_held[edge->from] = is_held[edge->to] = TRUE;
  }
  for (int rank = 0; rank < N_RANKS; rank++)
    for (guint e = 0; e < graph->n_edges; e++) {
      const InclineEdge *edge = &graph->edges[e];
      if (!joins(is_shown, edge) || get_rank(graph, edge) != rank ||
          (is_held[edge->from] && is_held[edge->to]))
        continue;
      plan->is_quiet[e] = FALSE;
      is_held[edge->from] = is_held[edge->to] = TRUE;
    }
}

void incline_changes_plan_reduce(InclinePlan *plan, GArray *nodes) {
  const InclineGraph *graph = plan->scene->graph;
  g_autofree guint8 *is_shown = incline_scope_mark_nodes(graph, nodes);
  if (!incline_kind_is_about_files(graph->kind) || count_changes(graph, is_shown) == 0)
    return;
  /* What the user has hidden is told of elsewhere. */
  g_autofree guint8 *is_offered = g_new0(guint8, graph->n_nodes + 1);
  for (guint node = 0; node < graph->n_nodes; node++)
    is_offered[node] = is_shown[node] || incline_plan_hides_node(plan, node);
  if (count_changes(graph, is_offered) < count_changes(graph, NULL))
    incline_scene_note_omission(plan->scene, _("Only some of the changes are drawn."));
  if (nodes->len > FEW_BOXES && drop_outside_headers(plan, nodes, is_shown))
    incline_scene_note_omission(
        plan->scene, _("System headers are left out, as are files in which only those have changed."));
  guint n_arrows = 0;
  for (guint e = 0; e < graph->n_edges; e++)
    n_arrows += joins(is_shown, &graph->edges[e]);
  if (n_arrows > FEW_ARROWS)
    quieten_arrows(plan, is_shown);
}

#include "incline-plan-routes.h"

#include "incline-arrows.h"
#include "incline-counts.h"
#include "incline-untangler.h"

/* The looks of a line and the shapes of a head, which a mark multiplies. */
enum { LINE_PLAIN, LINE_PROBABLE, LINE_CONDITIONAL, LINE_CYCLIC, N_LINES };
enum { HEAD_PLAIN, HEAD_IMPLIED, HEAD_CYCLIC, N_HEADS };

static guint get_line(const InclineEdge *edge, gboolean is_cyclic) {
  if (!incline_edge_is_certain(edge))
    return LINE_PROBABLE;
  if (edge->condition)
    return LINE_CONDITIONAL;
  return is_cyclic ? LINE_CYCLIC : LINE_PLAIN;
}

static InclineArrow make_arrow(const InclinePlan *plan, guint e) {
  const InclineAnalysis *analysis = plan->scene->analysis;
  const InclineEdge *edge = &analysis->graph->edges[e];
  InclineArrow arrow = {.from = plan->item_of[edge->from],
                        .to = plan->item_of[edge->to],
                        .look = incline_edge_is_certain(edge) ? LINE_PLAIN : LINE_PROBABLE,
                        .is_dashed = !incline_edge_is_certain(edge)};
  /* The arrow of a closed group shows nothing else of the one edge that it is drawn for. */
  if (incline_scene_get_group_of_edge(plan->scene, e) != INCLINE_NONE)
    return arrow;
  gboolean is_between_files = edge->count == 0;
  gboolean is_cyclic = is_between_files && incline_components_edge_is_cyclic(analysis->components, edge);
  gboolean runs_alone = edge->mark == INCLINE_MARK_AGAINST_LAYERS || incline_mask_removes(analysis->mask, e);
  guint acyclic_head = analysis->implied[e] ? HEAD_IMPLIED : HEAD_PLAIN;
  arrow.look = runs_alone ? INCLINE_NONE : get_line(edge, is_cyclic) + N_LINES * edge->mark;
  if (is_between_files)
    arrow.head = (is_cyclic ? HEAD_CYCLIC : acyclic_head) + N_HEADS * edge->mark;
  arrow.starts_alone = incline_arrows_has_count(analysis->graph, e);
  return arrow;
}

/* Appends the drawn edges that the plan itself has made quiet, or the others. */
static void list_drawn(const InclinePlan *plan, const guint8 *states, gboolean were_quiet, GArray *edges) {
  for (guint e = 0; e < plan->scene->graph->n_edges; e++)
    if (states[e] == INCLINE_ARROW_DRAWN && (plan->is_quiet && plan->is_quiet[e]) == were_quiet)
      g_array_append_val(edges, e);
}

static gboolean has_counts(const InclineGraph *graph) {
  for (guint e = 0; e < graph->n_edges; e++)
    if (incline_arrows_has_count(graph, e))
      return TRUE;
  return FALSE;
}

static void settle_boxes(InclinePlan *plan) {
  InclineScene *scene = plan->scene;
  for (guint i = 0; i < plan->items->len; i++) {
    const InclineItem *item = incline_plan_get_item(plan, i);
    if (item->node != INCLINE_NONE)
      scene->boxes[item->node] = plan->stops[i].box;
    else
      scene->groups[item->group].box = plan->stops[i].box;
  }
  scene->router =
      incline_router_new(plan->stops, plan->items->len, scene->bounds, scene->text_size, plan->is_sideways);
  scene->stop_of = g_memdup2(plan->item_of, scene->graph->n_nodes * sizeof(guint));
}

static void transpose_if_sideways(InclinePlan *plan) {
  for (guint i = 0; plan->is_sideways && i < plan->items->len; i++)
    plan->stops[i].box = incline_rect_transpose(plan->stops[i].box);
}

/* Moves the plan's stops. The caller owns the result. */
static InclineLineup *untangle(InclinePlan *plan, const InclineArrow *arrows, guint n_arrows,
                               guint n_settling) {
  transpose_if_sideways(plan);
  InclineLineup *lineup =
      incline_lineup_new(plan->stops, plan->items->len, arrows, n_arrows, plan->scene->text_size);
  incline_untangle(lineup, n_settling);
  transpose_if_sideways(plan);
  return lineup;
}

void incline_plan_route(InclinePlan *plan, const guint8 *states) {
  InclineScene *scene = plan->scene;
  scene->quiet = g_new0(guint8, scene->graph->n_edges + 1);
  for (guint e = 0; e < scene->graph->n_edges; e++)
    scene->quiet[e] = states[e] == INCLINE_ARROW_QUIET;
  g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(guint));
  list_drawn(plan, states, FALSE, edges);
  guint n_settling = edges->len, n_stops = plan->items->len;
  list_drawn(plan, states, TRUE, edges);
  g_autofree InclineArrow *arrows = g_new0(InclineArrow, edges->len + 1);
  for (guint i = 0; i < edges->len; i++)
    arrows[i] = make_arrow(plan, g_array_index(edges, guint, i));
  /* Counts need the room between the arrows that untangling takes away. */
  gboolean with_counts = has_counts(scene->graph);
  g_autoptr(InclineLineup) lineup = NULL;
  if (!with_counts && !plan->spec->is_trial &&
      incline_untangler_can_afford(plan->stops, n_stops, arrows, n_settling))
    lineup = untangle(plan, arrows, edges->len, n_settling);
  settle_boxes(plan);
  incline_router_route(scene->router, arrows, edges->len, lineup, scene->own_points);
  for (guint i = 0; i < edges->len; i++)
    scene->routes[g_array_index(edges, guint, i)] = arrows[i].route;
  if (with_counts) {
    g_autoptr(GArray) ranked = incline_arrows_rank(plan, states);
    incline_counts_place(plan, ranked);
  }
}

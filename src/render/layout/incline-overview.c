#include "incline-overview.h"

#include "incline-calm.h"
#include "incline-changes-plan.h"
#include "incline-folds.h"
#include "incline-layers.h"
#include "incline-scope.h"
#include "incline-ways-plan.h"

/* Map pixels: boxes whose middles are no farther apart are in one row; and the widest void that is kept. */
static const double row_tolerance = 14, widest_void = 30;

typedef struct {
  guint node;
  InclineRect box;
} Recorded;

static int compare_lefts(gconstpointer a, gconstpointer b) {
  return INCLINE_COMPARE(((const Recorded *)a)->box.x0, ((const Recorded *)b)->box.x0);
}

static int compare_heights(gconstpointer a, gconstpointer b) {
  return INCLINE_COMPARE(incline_rect_centre(((const Recorded *)a)->box).y,
                         incline_rect_centre(((const Recorded *)b)->box).y);
}

static int compare_middles(gconstpointer a, gconstpointer b, gpointer unused) {
  return INCLINE_COMPARE(incline_rect_centre(((const Recorded *)a)->box).x,
                         incline_rect_centre(((const Recorded *)b)->box).x);
}

/* In map pixels, with some leeway for rounding. */
static gboolean are_level(double a, double b) {
  const double rounding = 2;
  return fabs(a - b) <= rounding;
}

/* As call graphs and old include graphs do, whose ranks are columns. No arrow runs within a rank. */
static gboolean runs_sideways(const InclineGraph *graph) {
  gboolean any_level = FALSE;
  gint64 rightwards = 0, count = 0;
  for (const InclineEdge *edge = graph->edges; edge < graph->edges + graph->n_edges; edge++) {
    InclinePoint a = incline_rect_centre(graph->nodes[edge->from].box),
                 b = incline_rect_centre(graph->nodes[edge->to].box);
    if (edge->from == edge->to || !incline_edge_is_certain(edge))
      continue;
    if (are_level(a.x, b.x))
      return FALSE;
    any_level |= are_level(a.y, b.y);
    rightwards += INCLINE_COMPARE(b.x, a.x);
    count++;
  }
  gboolean nearly_all_run_one_way = 4 * ABS(rightwards) >= 3 * count;
  if (any_level && nearly_all_run_one_way)
    return TRUE;
  g_autoptr(GHashTable) columns = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) rows = g_hash_table_new(NULL, NULL);
  for (guint node = 0; node < graph->n_nodes; node++) {
    InclinePoint centre = incline_rect_centre(graph->nodes[node].box);
    g_hash_table_add(columns, GINT_TO_POINTER((int)(centre.x / row_tolerance)));
    g_hash_table_add(rows, GINT_TO_POINTER((int)(centre.y / row_tolerance)));
  }
  return g_hash_table_size(columns) < g_hash_table_size(rows);
}

/* Takes out the upright strips in which no box stands, as where boxes are hidden. */
static void close_voids(GArray *boxes, double widest) {
  g_array_sort(boxes, compare_lefts);
  double reached = INFINITY, shift = 0;
  for (guint i = 0; i < boxes->len; i++) {
    InclineRect *box = &g_array_index(boxes, Recorded, i).box;
    shift += MAX(box->x0 - reached - widest, 0);
    reached = i == 0 ? box->x1 : MAX(reached, box->x1);
    box->x0 -= shift;
    box->x1 -= shift;
  }
}

static void keep_rows(InclinePlan *plan, const GArray *nodes) {
  const InclineGraph *graph = plan->scene->graph;
  plan->is_sideways = runs_sideways(graph);
  g_autoptr(GArray) boxes = g_array_sized_new(FALSE, FALSE, sizeof(Recorded), nodes->len);
  for (guint i = 0; i < nodes->len; i++) {
    Recorded it = {g_array_index(nodes, guint, i), graph->nodes[g_array_index(nodes, guint, i)].box};
    if (plan->is_sideways)
      it.box = (InclineRect){INCLINE_SIDEWAYS_STRETCH * it.box.y0, it.box.x0,
                             INCLINE_SIDEWAYS_STRETCH * it.box.y1, it.box.x1};
    g_array_append_val(boxes, it);
  }
  close_voids(boxes, plan->is_sideways ? INCLINE_SIDEWAYS_STRETCH * widest_void : widest_void);
  g_array_sort(boxes, compare_heights);
  Recorded *all = (Recorded *)boxes->data;
  for (guint first = 0, end = 0; first < boxes->len; first = end) {
    double limit = incline_rect_centre(all[first].box).y + row_tolerance;
    while (end < boxes->len && incline_rect_centre(all[end].box).y <= limit)
      end++;
    g_qsort_with_data(all + first, (int)(end - first), sizeof(Recorded), compare_middles, NULL);
    incline_plan_begin_row(plan, FALSE);
    for (guint i = first; i < end; i++)
      incline_plan_add_node(plan, all[i].node, incline_rect_centre(all[i].box).x);
  }
}

static int compare_layers(gconstpointer a, gconstpointer b, gpointer layer_of) {
  return INCLINE_COMPARE(((guint *)layer_of)[*(const guint *)a], ((guint *)layer_of)[*(const guint *)b]);
}

/* As in Doxygen's maps the centre is at the top, also where the arrows point to it. */
static void find_rows(InclinePlan *plan, GArray *nodes) {
  const InclineScene *scene = plan->scene;
  const InclineGraph *graph = scene->graph;
  InclineDirection outward = incline_scene_get_outward(scene);
  g_array_sort_with_data(nodes, incline_plan_compare_paths, (gpointer)graph);
  g_autofree guint *index_of = incline_indices_new(graph->n_nodes);
  for (guint i = 0; i < nodes->len; i++)
    index_of[g_array_index(nodes, guint, i)] = i;
  g_autoptr(GArray) arcs = g_array_new(FALSE, FALSE, sizeof(InclineArc));
  for (const InclineEdge *edge = graph->edges; edge < graph->edges + graph->n_edges; edge++) {
    InclineArc arc = {.upper = index_of[incline_edge_end(edge, incline_direction_reverse(outward))],
                      .lower = index_of[incline_edge_end(edge, outward)],
                      .weight = 1};
    if (arc.upper != INCLINE_NONE && arc.lower != INCLINE_NONE &&
        !(plan->is_quiet && plan->is_quiet[edge - graph->edges]))
      g_array_append_val(arcs, arc);
  }
  guint top = scene->centre == INCLINE_NONE ? INCLINE_NONE : index_of[scene->centre];
  g_autofree guint *layers = incline_layers_assign(nodes->len, arcs, top, G_MAXUINT);
  guint *layer_of = index_of;
  for (guint i = 0; i < nodes->len; i++)
    layer_of[g_array_index(nodes, guint, i)] = layers[i];
  g_array_sort_with_data(nodes, compare_layers, layer_of);
  for (guint i = 0; i < nodes->len; i++) {
    guint node = g_array_index(nodes, guint, i);
    if (layer_of[node] == plan->rows->len)
      incline_plan_begin_row(plan, FALSE);
    incline_plan_add_node(plan, node, 0);
  }
}

static void plan_ways(InclinePlan *plan) {
  g_autoptr(GArray) nodes = incline_ways_plan_begin(plan);
  find_rows(plan, nodes);
  incline_ways_plan_end(plan);
  incline_plan_measure(plan);
  incline_plan_sort_rows(plan);
}

void incline_overview_plan(InclinePlan *plan) {
  if (plan->spec->ways) {
    plan_ways(plan);
    return;
  }
  g_autoptr(GArray) nodes = incline_scope_list_nodes(plan->scene, plan->spec);
  if (plan->spec->nodes)
    incline_changes_plan_reduce(plan, nodes);
  else
    incline_folds_fold_unnamed(plan->scene, plan->spec, NULL, nodes);
  gboolean is_whole_map = incline_layout_is_recorded(plan->scene->graph) && !plan->spec->nodes &&
                          plan->spec->scope == INCLINE_SCOPE_ALL;
  if (is_whole_map)
    keep_rows(plan, nodes);
  else
    find_rows(plan, nodes);
  /* In a picture of chosen files, as of a cycle, the arrows between them are the point. */
  if (incline_kind_is_about_files(plan->scene->graph->kind) && !plan->spec->nodes)
    incline_calm_plan(plan);
  incline_plan_measure(plan);
  if (!is_whole_map)
    incline_plan_sort_rows(plan);
}

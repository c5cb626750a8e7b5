#include "incline-arrows.h"

#include "incline-curve.h"
#include "incline-pen.h"
#include "incline-straightener.h"

/* So many arrows are always drawn; fewer where each has a count beside it. */
enum {
  FEW_ARROWS = 320,
  FEW_COUNTED_ARROWS = 28,
  MOST_AGAINST_LAYERS = 14,
  MOST_NOTABLE = 150,
  MOST_COUNTS = 400,
  MOST_STRAIGHTENED = 12000
};

/* The lengths of all drawn arrows, in sizes of the text, which bounds the time to route them. */
static const double length_budget = 1.5e6;

guint8 *incline_arrows_list(const InclinePlan *plan) {
  const InclineGraph *graph = plan->scene->graph;
  guint8 *arrows = g_new0(guint8, graph->n_edges + 1);
  for (guint e = 0; e < graph->n_edges; e++)
    if (plan->item_of[graph->edges[e].from] != INCLINE_NONE &&
        plan->item_of[graph->edges[e].to] != INCLINE_NONE)
      arrows[e] = incline_plan_hides_edge(plan, e) ? INCLINE_ARROW_QUIET : INCLINE_ARROW_DRAWN;
  return arrows;
}

gboolean incline_arrows_follows_its_file(const InclineGraph *graph, guint edge) {
  const InclineEdge *it = &graph->edges[edge];
  return it->mark != INCLINE_MARK_NONE && it->mark == graph->nodes[it->from].mark;
}

gboolean incline_arrows_is_notable(const InclinePlan *plan, guint edge) {
  const InclineAnalysis *analysis = plan->scene->analysis;
  const InclineEdge *it = &analysis->graph->edges[edge];
  return (it->mark != INCLINE_MARK_NONE && !incline_arrows_follows_its_file(analysis->graph, edge)) ||
         incline_mask_removes(analysis->mask, edge) || (plan->is_kept[it->from] && plan->is_kept[it->to]) ||
         (it->count == 0 && incline_components_edge_is_cyclic(analysis->components, it));
}

typedef struct {
  guint edge;
  double worth, length;
} Candidate;

static int compare_worth(gconstpointer a, gconstpointer b) {
  return INCLINE_COMPARE(((const Candidate *)b)->worth, ((const Candidate *)a)->worth);
}

/* Short arrows show the layers. Between folders the heavy ones count, and between files those that no other
 * implies. `rise` and `run` are in sizes of the text. */
static double get_worth(const InclineScene *scene, guint e, double rise, double run) {
  const InclineEdge *edge = &scene->graph->edges[e];
  if (edge->count == 0)
    return 1 / (2 + rise + run / 4) + (scene->analysis->implied[e] ? 0 : 0.5) +
           incline_mask_removes(scene->analysis->mask, e);
  return edge->mark != INCLINE_MARK_NONE ? edge->count
                                         : pow(edge->count, 0.7) / (4 + (rise < 1 ? 16 : rise) + run / 4);
}

/* The best first. */
static GArray *rank_arrows(const InclinePlan *plan, const guint8 *arrows) {
  const InclineScene *scene = plan->scene;
  GArray *candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
  for (guint e = 0; e < scene->graph->n_edges; e++) {
    const InclineEdge *edge = &scene->graph->edges[e];
    if (arrows[e] != INCLINE_ARROW_DRAWN)
      continue;
    InclinePoint from = incline_rect_centre(plan->stops[plan->item_of[edge->from]].box),
                 to = incline_rect_centre(plan->stops[plan->item_of[edge->to]].box);
    double length = fabs(from.y - to.y) / scene->text_size;
    Candidate candidate = {e, get_worth(scene, e, length, fabs(from.x - to.x) / scene->text_size), length};
    g_array_append_val(candidates, candidate);
  }
  g_array_sort(candidates, compare_worth);
  return candidates;
}

/* Each box keeps its best arrow towards the centre, so that the picture still hangs together. Then come the
 * notable ones, and the best of the rest. */
gboolean incline_arrows_thin_out(const InclinePlan *plan, guint8 *arrows) {
  const InclineScene *scene = plan->scene;
  g_autoptr(GArray) ranked = rank_arrows(plan, arrows);
  gboolean has_counts =
      ranked->len > 0 && scene->graph->edges[g_array_index(ranked, Candidate, 0).edge].count > 0;
  guint few = has_counts ? CLAMP(3 * plan->items->len / 2, FEW_COUNTED_ARROWS, 2 * FEW_COUNTED_ARROWS)
                         : FEW_ARROWS,
        n_drawn = 0;
  if (ranked->len <= few)
    return FALSE;
  for (guint i = 0; i < ranked->len; i++)
    arrows[g_array_index(ranked, Candidate, i).edge] = INCLINE_ARROW_QUIET;
  /* A folder's most telling arrow is to what it uses most. */
  InclineDirection outward =
      has_counts || !(scene->directions & 1U << INCLINE_OUT) ? INCLINE_IN : INCLINE_OUT;
  g_autofree guint8 *is_held = g_new0(guint8, scene->graph->n_nodes + 1);
  guint n_notable = 0;
  double length = 0;
  for (int pass = 0; pass < 2; pass++)
    for (guint i = 0; i < ranked->len; i++) {
      Candidate it = g_array_index(ranked, Candidate, i);
      guint outer = incline_edge_end(&scene->graph->edges[it.edge], outward);
      gboolean is_notable = incline_arrows_is_notable(plan, it.edge);
      gboolean wanted =
          pass == 1 ? !is_notable && n_drawn < few && (has_counts || !scene->analysis->implied[it.edge])
          : is_notable && n_notable++ < (has_counts ? MOST_AGAINST_LAYERS : MOST_NOTABLE)
              ? TRUE
              : !is_held[outer] && (!has_counts || (!is_notable && n_drawn < few));
      if (!wanted || arrows[it.edge] == INCLINE_ARROW_DRAWN || length + it.length > length_budget)
        continue;
      arrows[it.edge] = INCLINE_ARROW_DRAWN;
      is_held[outer] |= !is_notable || n_notable > MOST_NOTABLE;
      length += it.length;
      n_drawn++;
    }
  return n_drawn < ranked->len;
}

static gboolean is_free(const GArray *taken, InclineRect rect) {
  for (guint i = 0; i < taken->len; i++)
    if (incline_rect_overlaps(g_array_index(taken, InclineRect, i), rect))
      return FALSE;
  return TRUE;
}

/* How many of the other arrows pass under a count there, so that it might be taken for theirs. */
static guint count_rivals(const InclineScene *scene, const GArray *edges, guint edge, InclinePoint point) {
  const InclinePoint *points = (InclinePoint *)scene->own_points->data;
  double reach = 0.6 * scene->text_size;
  guint n_rivals = 0;
  for (guint i = 0; i < edges->len; i++) {
    guint other = g_array_index(edges, Candidate, i).edge;
    InclineRoute route = scene->routes[other];
    n_rivals += other != edge &&
                incline_curve_measure_distance(points + route.start, route.length, point, reach) < reach;
  }
  return n_rivals;
}

static void place_count(InclineScene *scene, const GArray *edges, guint edge, GArray *taken) {
  enum { PLACES = 23 };
  InclineRoute route = scene->routes[edge];
  guint fewest = G_MAXUINT;
  for (int i = 0; i < PLACES && fewest > 0; i++) {
    /* Back from a third of the way, and then on from there. */
    int step = i < PLACES / 3 ? PLACES / 3 - i : i + 1;
    InclinePoint point = incline_curve_find_point(
        &g_array_index(scene->own_points, InclinePoint, route.start), route.length, step / (PLACES + 1.0));
    InclineRect rect = incline_pen_measure_tally(scene->text_size, point, scene->graph->edges[edge].count);
    guint n_rivals = is_free(taken, rect) ? count_rivals(scene, edges, edge, point) : G_MAXUINT;
    if (n_rivals < fewest)
      scene->counts[edge] = rect;
    fewest = MIN(fewest, n_rivals);
  }
  g_array_append_val(taken, scene->counts[edge]);
}

static void place_counts(InclinePlan *plan, const guint8 *arrows) {
  InclineScene *scene = plan->scene;
  g_autoptr(GArray) edges = rank_arrows(plan, arrows);
  g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(InclineRect));
  for (guint i = 0; i < plan->items->len; i++)
    g_array_append_val(taken, plan->stops[i].box);
  scene->counts = g_new(InclineRect, scene->graph->n_edges + 1);
  for (guint e = 0; e < scene->graph->n_edges; e++)
    scene->counts[e] = INCLINE_RECT_EMPTY;
  for (guint i = 0; i < MIN(edges->len, MOST_COUNTS); i++)
    if (incline_arrows_has_count(scene->graph, g_array_index(edges, Candidate, i).edge))
      place_count(scene, edges, g_array_index(edges, Candidate, i).edge, taken);
}

gboolean incline_arrows_has_count(const InclineGraph *graph, guint edge) {
  const InclineEdge *it = &graph->edges[edge];
  return it->count > 0 && (graph->nodes[it->from].type == INCLINE_NODE_FOLDER ||
                           graph->nodes[it->to].type == INCLINE_NODE_FOLDER);
}

static InclineStrand make_strand(const InclinePlan *plan, guint e) {
  const InclineAnalysis *analysis = plan->scene->analysis;
  const InclineEdge *edge = &analysis->graph->edges[e];
  if (incline_scene_get_group_of_edge(plan->scene, e) != INCLINE_NONE)
    return (InclineStrand){.from = plan->item_of[edge->from],
                           .to = plan->item_of[edge->to],
                           .look = !incline_edge_is_certain(edge)};
  gboolean runs_alone = edge->mark == INCLINE_MARK_AGAINST_LAYERS || incline_mask_removes(analysis->mask, e);
  guint is_cyclic = edge->count == 0 && incline_components_edge_is_cyclic(analysis->components, edge);
  guint look = !incline_edge_is_certain(edge) ? 1 : edge->condition ? 2 : 3 * is_cyclic;
  return (InclineStrand){.from = plan->item_of[edge->from],
                         .to = plan->item_of[edge->to],
                         .look = runs_alone ? INCLINE_NONE : look + 4 * edge->mark,
                         .head =
                             edge->count > 0 ? 0 : (is_cyclic ? 2 : analysis->implied[e]) + 3 * edge->mark,
                         .starts_alone = incline_arrows_has_count(analysis->graph, e)};
}

/* How often an arrow meets a line. */
static gsize count_passages(const InclinePlan *plan, const GArray *strands) {
  gsize count = 0;
  for (guint i = 0; i < strands->len; i++) {
    const InclineStrand *strand = &g_array_index(strands, InclineStrand, i);
    guint from = plan->stops[strand->from].line, to = plan->stops[strand->to].line;
    count += 1 + MAX(from, to) - MIN(from, to);
  }
  return count;
}

static void settle_boxes(InclinePlan *plan, const GArray *strands, gboolean has_counts) {
  InclineScene *scene = plan->scene;
  guint n_items = plan->items->len;
  /* Counts need the room that straightening takes away. */
  if (!has_counts && !plan->is_sideways && n_items + count_passages(plan, strands) <= MOST_STRAIGHTENED)
    incline_straighten(plan->stops, n_items, (InclineStrand *)strands->data, strands->len, scene->bounds,
                       scene->text_size);
  for (guint i = 0; i < n_items; i++) {
    const InclineItem *item = incline_plan_get_item(plan, i);
    *(item->node != INCLINE_NONE ? &scene->boxes[item->node] : &scene->groups[item->group].box) =
        plan->stops[i].box;
  }
  scene->weaver =
      incline_weaver_new(plan->stops, n_items, scene->bounds, scene->text_size, plan->is_sideways);
  scene->stop_of = g_memdup2(plan->item_of, scene->graph->n_nodes * sizeof(guint));
}

void incline_arrows_route(InclinePlan *plan, const guint8 *arrows) {
  InclineScene *scene = plan->scene;
  g_autoptr(GArray) strands = g_array_new(FALSE, FALSE, sizeof(InclineStrand));
  gboolean has_counts = FALSE;
  scene->quiet = g_new0(guint8, scene->graph->n_edges + 1);
  for (guint e = 0; e < scene->graph->n_edges; e++) {
    scene->quiet[e] = arrows[e] == INCLINE_ARROW_QUIET;
    has_counts |= incline_arrows_has_count(scene->graph, e);
    if (arrows[e] == INCLINE_ARROW_DRAWN) {
      InclineStrand strand = make_strand(plan, e);
      g_array_append_val(strands, strand);
    }
  }
  settle_boxes(plan, strands, has_counts);
  incline_weaver_route(scene->weaver, (InclineStrand *)strands->data, strands->len, scene->own_points);
  for (guint e = 0, i = 0; e < scene->graph->n_edges; e++)
    if (arrows[e] == INCLINE_ARROW_DRAWN)
      scene->routes[e] = g_array_index(strands, InclineStrand, i++).route;
  if (has_counts)
    place_counts(plan, arrows);
}

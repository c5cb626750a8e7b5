#include "incline-walk.h"

/* Rows are long and close together, so the next row is worth a wide step aside. */
static const double weight_across = 0.25;

/* How far `other` is from `box` for a step in this direction; infinite if it does not lie that way. */
static double step_length(InclineRect box, InclineRect other, InclinePoint direction) {
  InclinePoint a = incline_rect_centre(box), b = incline_rect_centre(other);
  double along = (b.x - a.x) * direction.x + (b.y - a.y) * direction.y;
  double across = fabs((b.x - a.x) * direction.y) + fabs((b.y - a.y) * direction.x);
  double half_depth = (direction.x != 0 ? incline_rect_width(box) : incline_rect_height(box)) / 2;
  return along > half_depth ? along + weight_across * across : INFINITY;
}

typedef struct {
  const InclinePicture *picture;
  InclineRect from;
  InclinePoint direction;
  guint best;
  double length;
} Step;

static void consider(Step *step, guint node) {
  double length = incline_picture_shows_node(step->picture, node)
                      ? step_length(step->from, step->picture->scene->boxes[node], step->direction)
                      : INFINITY;
  if (length < step->length) {
    step->best = node;
    step->length = length;
  }
}

static void consider_region(Step *step, InclineRect region) {
  g_autoptr(GArray) nodes = incline_rect_index_query(step->picture->scene->box_index, region);
  for (guint i = 0; i < nodes->len; i++)
    consider(step, g_array_index(nodes, guint, i));
}

static void consider_neighbours(Step *step, guint node) {
  const InclineGraph *graph = step->picture->scene->graph;
  for (InclineDirection direction = INCLINE_OUT; direction <= INCLINE_IN; direction++) {
    InclineEdgeList list = incline_graph_edges_of(graph, node, direction);
    for (guint i = 0; i < list.length; i++)
      consider(step, incline_edge_end(&graph->edges[list.edges[i]], direction));
  }
}

guint incline_walk_start(const InclinePicture *picture, InclineRect view) {
  const InclineScene *scene = picture->scene;
  guint root = scene->branches ? scene->centre : scene->graph->root;
  return incline_scene_shows(scene, root) && incline_rect_overlaps(view, scene->boxes[root])
             ? root
             : incline_rect_index_nearest(scene->box_index, incline_rect_centre(view),
                                          4 * INCLINE_MAX_COORDINATE);
}

static guint walk_tree(const InclineBranches *branches, guint node, InclinePoint direction) {
  const GArray *order = branches->order;
  if (direction.x < 0)
    return branches->chains->parents[node];
  guint place = 0;
  while (g_array_index(order, guint, place) != node)
    place++;
  if (direction.y < 0)
    return place > 0 ? g_array_index(order, guint, place - 1) : INCLINE_NONE;
  if (place + 1 == order->len)
    return INCLINE_NONE;
  guint next = g_array_index(order, guint, place + 1);
  return direction.y > 0 || branches->chains->parents[next] == node ? next : INCLINE_NONE;
}

InclineHit incline_walk_find_fold(const InclinePicture *picture, guint node, InclinePoint direction) {
  const InclineScene *scene = picture->scene;
  InclineHit none = {INCLINE_HIT_NOTHING, INCLINE_NONE};
  if (!scene->branches || !incline_scene_shows(scene, node) || direction.x == 0)
    return none;
  const InclineAnnotation *annotation = incline_scene_get_annotation(scene, node);
  InclineFold changeable = direction.x > 0 ? INCLINE_FOLD_CLOSED : INCLINE_FOLD_OPEN;
  if (annotation->branch == changeable)
    return (InclineHit){INCLINE_HIT_BRANCH, node};
  return annotation->count == changeable ? (InclineHit){INCLINE_HIT_UNNAMED, node} : none;
}

guint incline_walk_from_node(const InclinePicture *picture, guint node, InclinePoint direction) {
  g_return_val_if_fail(incline_scene_shows(picture->scene, node), INCLINE_NONE);
  const InclineScene *scene = picture->scene;
  if (scene->branches)
    return walk_tree(scene->branches, node, direction);
  Step step = {.picture = picture,
               .from = scene->boxes[node],
               .direction = direction,
               .best = INCLINE_NONE,
               .length = INFINITY};
  double middle = incline_rect_centre(step.from).y;
  if (direction.x != 0)
    consider_region(&step, (InclineRect){scene->bounds.x0, middle, scene->bounds.x1, middle});
  if (step.best == INCLINE_NONE)
    consider_neighbours(&step, node);
  if (step.best == INCLINE_NONE)
    consider_region(&step, scene->bounds);
  return step.best;
}

guint incline_walk_from_edge(const InclinePicture *picture, guint edge, InclinePoint direction) {
  g_return_val_if_fail(edge < picture->scene->graph->n_edges, INCLINE_NONE);
  const InclineScene *scene = picture->scene;
  const InclineEdge *it = &scene->graph->edges[edge];
  if (!incline_scene_shows(scene, it->from) || !incline_scene_shows(scene, it->to))
    return it->from;
  InclinePoint from = incline_rect_centre(scene->boxes[it->from]),
               to = incline_rect_centre(scene->boxes[it->to]);
  return (to.x - from.x) * direction.x + (to.y - from.y) * direction.y > 0 ? it->to : it->from;
}

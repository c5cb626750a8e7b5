#include "incline-lanes.h"

#include "incline-corners.h"

#include <string.h>

/* In sizes of the text. Arrows that go down keep to one side of a lane and those that go up to the other, so
 * that a box's includers and includes never share a line. They leave a box below where they arrive. */
static const double lane_width = 0.3, side_of_lane = 0.13, clearance = 0.42, trunk_clearance = 0.4,
                    head_length = 0.55, head_room = 0.95, left_room = 1.15, side_of_gap = 0.1,
                    exit_drop = 0.32, entry_rise = 0.26, corner_radius = 0.45;

/* Costs, in lanes crossed. A change of lanes is cheapest next to the arrow's head, so that the arrows from
 * one box share a lane, and those to one box share the last stretch. Of equal lanes the leftmost wins. A
 * box's left end is taken only to save a detour, since its elbow is there. */
static const double turn_cost = 14, early_change_factor = 1.1, trunk_cost = 12, left_end_cost = 16,
                    rightward_cost = 0.002;

/* Beyond so many rows times lanes, an arrow takes the margin without a search, which would take too long for
 * the thousands that a box can have. */
enum { MOST_CELLS = 40000 };

typedef enum { LANE_FREE, LANE_ON_TRUNK, LANE_BLOCKED } LaneState;

typedef struct {
  const InclineScene *scene;
  const InclineGrid *grid;
  InclineRect from, to;
  int first_row, direction; /* the row of `from`, and 1 for down or -1 for up */
  guint n_gaps;             /* between the rows that it passes; one even if it stays in its row */
  guint n_lanes;
} Journey;

static int get_row(const InclineGrid *grid, InclineRect box) {
  return (int)round((box.y0 - grid->top) / grid->pitch);
}

static double get_row_middle(const Journey *self, int row) {
  return self->grid->top + row * self->grid->pitch + self->grid->box_height / 2;
}

/* Where the arrow runs within a gap, and within a lane. */
static double get_track_y(const Journey *self, guint gap) {
  double distance = (gap + 0.5) * self->grid->pitch + side_of_gap * self->grid->text_size;
  return get_row_middle(self, self->first_row) + self->direction * distance;
}

static double get_track_x(const Journey *self, guint lane) {
  return (lane * lane_width - self->direction * side_of_lane) * self->grid->text_size;
}

/* The first at or after `x`, which may be one past the last. */
static guint find_lane(const Journey *self, double x) {
  return (guint)CLAMP(ceil(x / (lane_width * self->grid->text_size)), 0, self->n_lanes);
}

static void mark_lanes(const Journey *self, guint8 *states, double left, double right, LaneState state) {
  guint first = find_lane(self, left);
  memset(states + first, state, find_lane(self, right) - first);
}

static void survey_row(const Journey *self, int row, guint8 *states) {
  const InclineScene *scene = self->scene;
  double y = get_row_middle(self, row), em = self->grid->text_size;
  InclineRect strip = {0, y - self->grid->box_height / 2, self->grid->right, y};
  memset(states, LANE_FREE, self->n_lanes);
  g_autoptr(GArray) trunks = incline_rect_index_query(scene->branches->trunk_index, strip);
  for (guint i = 0; i < trunks->len; i++) {
    InclineRoute route =
        g_array_index(scene->branches->trunks, InclineTrunk, g_array_index(trunks, guint, i)).route;
    double x = g_array_index(scene->own_points, InclinePoint, route.start + route.length - 1).x;
    mark_lanes(self, states, x - trunk_clearance * em, x + trunk_clearance * em, LANE_ON_TRUNK);
  }
  g_autoptr(GArray) nodes = incline_rect_index_query(scene->box_index, strip);
  for (guint i = 0; i < nodes->len; i++) {
    InclineRect box = scene->boxes[g_array_index(nodes, guint, i)];
    mark_lanes(self, states, box.x0 - clearance * em, box.x1 + clearance * em, LANE_BLOCKED);
  }
}

static double get_passing_cost(guint8 state, guint lane) {
  if (state == LANE_BLOCKED)
    return INFINITY;
  return (state == LANE_ON_TRUNK ? trunk_cost : 0) + lane * rightward_cost;
}

/* What it costs to reach the lanes from `first` on, going `step` at a time, until the next box. */
static void note_costs_beside_box(const Journey *self, const guint8 *states, guint first, int step,
                                  double start, double *costs) {
  for (guint lane = first; lane < self->n_lanes && states[lane] != LANE_BLOCKED; lane += (guint)step) {
    costs[lane] = start + get_passing_cost(states[lane], lane);
    start += early_change_factor;
  }
}

/* Adds what it costs to reach each lane from an end of the box, leaving `room` beside that. */
static void add_costs_from_box(const Journey *self, InclineRect box, double room, guint8 *states,
                               double *costs) {
  double em = self->grid->text_size;
  g_autofree double *own = g_new0(double, self->n_lanes);
  for (guint lane = 0; lane < self->n_lanes; lane++)
    own[lane] = INFINITY;
  survey_row(self, get_row(self->grid, box), states);
  guint right = MIN(find_lane(self, box.x1 + room * em), self->n_lanes - 1);
  /* The gap between two columns always has this one. */
  states[right] = MIN(states[right], LANE_ON_TRUNK);
  note_costs_beside_box(self, states, right, 1, 0, own);
  note_costs_beside_box(self, states, find_lane(self, box.x0 - left_room * em) - 1, -1, left_end_cost, own);
  for (guint lane = 0; lane < self->n_lanes; lane++)
    costs[lane] += own[lane];
}

/* Lowers the cost of each lane that is cheaper to reach from another, and notes from which. */
static void change_lanes(const Journey *self, double factor, double *costs, guint *origins) {
  g_autofree double *before = g_memdup2(costs, self->n_lanes * sizeof(double));
  for (guint lane = 0; lane < self->n_lanes; lane++)
    origins[lane] = lane;
  for (int sweep = 0; sweep < 2; sweep++) {
    double carried = INFINITY;
    for (guint i = 0, origin = 0; i < self->n_lanes; i++) {
      guint lane = sweep == 0 ? i : self->n_lanes - 1 - i;
      carried += factor;
      if (carried < costs[lane]) {
        costs[lane] = carried;
        origins[lane] = origin;
      }
      if (before[lane] + turn_cost < carried) {
        carried = before[lane] + turn_cost;
        origin = lane;
      }
    }
  }
}

/* Fills in the lane before each gap, and that after the last. */
static void search_lanes(const Journey *self, guint *lanes) {
  g_autofree guint8 *states = g_new0(guint8, self->n_lanes);
  g_autofree double *costs = g_new0(double, self->n_lanes);
  g_autofree guint *origins = g_new(guint, (gsize)self->n_gaps * self->n_lanes);
  add_costs_from_box(self, self->from, clearance + side_of_lane, states, costs);
  for (guint gap = 0; gap < self->n_gaps; gap++) {
    gboolean is_last = gap + 1 == self->n_gaps;
    change_lanes(self, is_last ? 1 : early_change_factor, costs, origins + (gsize)gap * self->n_lanes);
    if (is_last)
      break;
    survey_row(self, self->first_row + self->direction * (int)(gap + 1), states);
    for (guint lane = 0; lane < self->n_lanes; lane++)
      costs[lane] += get_passing_cost(states[lane], lane);
  }
  add_costs_from_box(self, self->to, head_room, states, costs);
  guint best = 0;
  for (guint lane = 1; lane < self->n_lanes; lane++)
    best = costs[lane] < costs[best] ? lane : best;
  lanes[self->n_gaps] = best;
  for (guint gap = self->n_gaps; gap-- > 0;)
    lanes[gap] = origins[(gsize)gap * self->n_lanes + lanes[gap + 1]];
}

static void take_margin(const Journey *self, guint *lanes) {
  double em = self->grid->text_size;
  for (guint gap = 1; gap < self->n_gaps; gap++)
    lanes[gap] = self->n_lanes - 1;
  lanes[0] = find_lane(self, self->from.x1 + (clearance + side_of_lane) * em);
  lanes[self->n_gaps] = find_lane(self, self->to.x1 + head_room * em);
}

static Journey plan_journey(const InclineScene *scene, guint edge) {
  const InclineGrid *grid = &scene->branches->grid;
  Journey self = {.scene = scene,
                  .grid = grid,
                  .from = scene->boxes[scene->graph->edges[edge].from],
                  .to = scene->boxes[scene->graph->edges[edge].to],
                  .n_lanes = (guint)(grid->right / (lane_width * grid->text_size)) - 1};
  self.first_row = get_row(grid, self.from);
  int drop = get_row(grid, self.to) - self.first_row;
  self.direction = drop < 0 ? -1 : 1;
  self.n_gaps = (guint)MAX(ABS(drop), 1);
  return self;
}

/* At the end of the box that faces the lane. `drop` is from its middle, in sizes of the text. */
static InclinePoint find_port(const Journey *self, InclineRect box, guint lane, double drop) {
  InclinePoint middle = incline_rect_centre(box);
  return (InclinePoint){get_track_x(self, lane) < middle.x ? box.x0 : box.x1,
                        middle.y + drop * self->grid->text_size};
}

static void add_corner(GArray *corners, double x, double y) {
  InclinePoint corner = {x, y};
  g_array_append_val(corners, corner);
}

GArray *incline_lanes_route(const InclineScene *scene, guint edge) {
  g_return_val_if_fail(scene && scene->branches, NULL);
  Journey self = plan_journey(scene, edge);
  g_autofree guint *lanes = g_new0(guint, self.n_gaps + 1);
  if ((guint64)self.n_gaps * self.n_lanes <= MOST_CELLS)
    search_lanes(&self, lanes);
  else
    take_margin(&self, lanes);
  double em = self.grid->text_size;
  InclinePoint tail = find_port(&self, self.from, lanes[0], exit_drop),
               tip = find_port(&self, self.to, lanes[self.n_gaps], -entry_rise);
  g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(InclinePoint));
  add_corner(corners, tail.x, tail.y);
  add_corner(corners, get_track_x(&self, lanes[0]), tail.y);
  for (guint gap = 0; gap < self.n_gaps; gap++)
    if (lanes[gap] != lanes[gap + 1]) {
      add_corner(corners, get_track_x(&self, lanes[gap]), get_track_y(&self, gap));
      add_corner(corners, get_track_x(&self, lanes[gap + 1]), get_track_y(&self, gap));
    }
  double last_x = get_track_x(&self, lanes[self.n_gaps]);
  add_corner(corners, last_x, tip.y);
  add_corner(corners, tip.x + copysign(head_length * em, last_x - tip.x), tip.y);
  GArray *points = g_array_new(FALSE, FALSE, sizeof(InclinePoint));
  incline_corners_round((InclinePoint *)corners->data, corners->len, corner_radius * em, points);
  add_corner(points, tip.x, tip.y);
  return points;
}

InclineRect incline_lanes_get_reach(const InclineScene *scene, guint edge) {
  const InclineEdge *it = &scene->graph->edges[edge];
  InclineRect both = incline_rect_union(scene->boxes[it->from], scene->boxes[it->to]);
  return (InclineRect){0, both.y0, scene->branches->grid.right, both.y1 + scene->branches->grid.pitch};
}

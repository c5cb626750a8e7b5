#include "incline-branches.h"

#include "incline-annotation.h"
#include "incline-corners.h"

/* In sizes of the text. It must be less than an elbow's reach, or the elbow would lack its straight end. */
static const double corner_radius = 0.4;

InclineBranches *incline_branches_new(InclineChainTree *chains, GArray *order, InclineGrid grid) {
  InclineBranches *self = g_new(InclineBranches, 1);
  *self = (InclineBranches){.chains = chains,
                            .grid = grid,
                            .order = order,
                            .trunks = g_array_new(FALSE, FALSE, sizeof(InclineTrunk))};
  return self;
}

void incline_branches_free(InclineBranches *self) {
  incline_chain_tree_free(self->chains);
  g_array_unref(self->order);
  g_clear_pointer(&self->unfolded_to, g_array_unref);
  g_array_unref(self->trunks);
  g_clear_pointer(&self->trunk_index, incline_rect_index_free);
  g_free(self);
}

/* A line one pixel wide is sharp only if it runs through the middles of pixels. */
static double snap(double coordinate) {
  return floor(coordinate) + 0.5;
}

/* The lines from one box. */
typedef struct {
  InclineBranches *branches;
  const InclineGraph *graph;
  const InclineRect *boxes;
  GArray *points;
  guint parent;
  const guint *children;
  guint n_children;
  InclinePoint start; /* beneath the parent's triangle */
  double rail;        /* the y at which the line to the further columns runs */
  double radius;
} Family;

static double get_trunk_x(const Family *self, guint child) {
  double x = self->boxes[self->children[child]].x0;
  return self->start.x + x - self->boxes[self->children[0]].x0;
}

static double get_elbow_y(const Family *self, guint child) {
  return snap(incline_rect_centre(self->boxes[self->children[child]]).y);
}

static guint get_edge(const Family *self, guint child) {
  return self->branches->chains->steps[self->children[child]];
}

/* One more than the last of these children whose include is certain; `first` if none is. */
static guint find_end_of_certain(const Family *self, guint first, guint end) {
  while (end > first && !incline_edge_is_certain(&self->graph->edges[get_edge(self, end - 1)]))
    end--;
  return end;
}

static InclineRoute add_route(const Family *self, const InclinePoint *corners, guint n_corners) {
  InclineRoute route = {.start = self->points->len};
  incline_corners_round(corners, n_corners, self->radius, self->points);
  g_array_append_val(self->points, corners[n_corners - 1]);
  route.length = self->points->len - route.start;
  return route;
}

static void add_trunk(const Family *self, const InclinePoint *corners, guint n_corners,
                      gboolean is_probable) {
  InclineTrunk trunk = {add_route(self, corners, n_corners), self->parent, is_probable};
  g_array_append_val(self->branches->trunks, trunk);
}

/* It is solid as far as it leads to a certain include. */
static void add_column_trunk(const Family *self, guint first, guint end) {
  double x = get_trunk_x(self, first);
  guint end_of_certain = find_end_of_certain(self, first, end);
  InclinePoint corners[3] = {self->start};
  guint n_corners = 1;
  if (first > 0) {
    corners[0] = (InclinePoint){x - self->radius, self->rail};
    corners[n_corners++] = (InclinePoint){x, self->rail};
  }
  if (end_of_certain > first) {
    corners[n_corners] = (InclinePoint){x, get_elbow_y(self, end_of_certain - 1) - self->radius};
    add_trunk(self, corners, n_corners + 1, FALSE);
    corners[0] = corners[n_corners];
    n_corners = 1;
  }
  if (end_of_certain < end) {
    corners[n_corners] = (InclinePoint){x, get_elbow_y(self, end - 1) - self->radius};
    add_trunk(self, corners, n_corners + 1, TRUE);
  }
}

/* From the column before, to the one that begins with `first`. */
static void add_rail(const Family *self, guint first) {
  double before = get_trunk_x(self, first - 1);
  InclinePoint end = {get_trunk_x(self, first) - self->radius, self->rail};
  gboolean is_probable = find_end_of_certain(self, first, self->n_children) == first;
  if (before == self->start.x)
    add_trunk(self, (InclinePoint[]){self->start, {before, self->rail}, end}, 3, is_probable);
  else
    add_trunk(self, (InclinePoint[]){{before - self->radius, self->rail}, end}, 2, is_probable);
}

static InclineRoute add_branch(const Family *self, guint child) {
  double x = get_trunk_x(self, child), y = get_elbow_y(self, child);
  InclinePoint bend = {x, y}, end = {self->boxes[self->children[child]].x0, y};
  if (x == self->start.x)
    return add_route(self, (InclinePoint[]){self->start, bend, end}, 3);
  return add_route(self,
                   (InclinePoint[]){self->start, {self->start.x, self->rail}, {x, self->rail}, bend, end}, 5);
}

void incline_branches_add(InclineBranches *self, const InclineGraph *graph, const InclineRect *boxes,
                          const guint *children, guint n_children, InclineRoute *routes, GArray *points) {
  g_return_if_fail(n_children > 0);
  const InclineGrid *grid = &self->grid;
  guint parent = self->chains->parents[children[0]];
  InclineRect box = boxes[parent];
  Family family = {.branches = self,
                   .graph = graph,
                   .boxes = boxes,
                   .points = points,
                   .parent = parent,
                   .children = children,
                   .n_children = n_children,
                   .start = {snap(box.x0 + INCLINE_ANNOTATION_TRIANGLE_INSET * grid->text_size), box.y1},
                   .rail = snap(box.y1 + (grid->pitch - grid->box_height) / 2),
                   .radius = round(corner_radius * grid->text_size)};
  for (guint first = 0, end = 0; first < n_children; first = end) {
    while (end < n_children && get_trunk_x(&family, end) == get_trunk_x(&family, first))
      end++;
    if (first > 0)
      add_rail(&family, first);
    add_column_trunk(&family, first, end);
  }
  for (guint i = 0; i < n_children; i++)
    routes[get_edge(&family, i)] = add_branch(&family, i);
}

void incline_branches_finish(InclineBranches *self, const GArray *points) {
  g_autofree InclineRect *bounds = g_new(InclineRect, self->trunks->len + 1);
  for (guint i = 0; i < self->trunks->len; i++) {
    InclineRoute route = g_array_index(self->trunks, InclineTrunk, i).route;
    bounds[i] = incline_rect_around(&g_array_index(points, InclinePoint, route.start), route.length);
  }
  self->trunk_index = incline_rect_index_new(bounds, self->trunks->len);
}

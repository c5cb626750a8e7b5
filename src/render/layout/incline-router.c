/* Each arrow first gets a gap in every line that it passes. Then the gaps are divided into lanes, and a
 * spline is fitted through what each arrow was given. All are worked from the top down. */
#include "incline-router.h"

#include "incline-ports.h"
#include "incline-spline.h"

/* All of these are in sizes of the text. */
static const double head_length = 0.5;

/* Beside a column: how far out the trunks of solid and of dashed arrows run, and the radius of their turns to
 * a box. */
static const double solid_hook = 0.8, dashed_hook = 1.12, head_turn = 0.45, tail_turn = 0.63;

/* Between arrows that pass side by side; and the widest gap that they pass upright rather than at a slant. */
static const double lane_spacing = 0.36, narrow_gap = 2.2;

/* How far arrows keep from the sides of a box, at least and at most, and from its top and bottom. */
static const double least_clearance = 0.25, most_clearance = 0.7, line_clearance = 0.25;

/* How far an arrow between two boxes of one line hangs below it: at least, at most, and how much deeper for
 * each size that it spans. */
static const double least_swing = 1.3, deepest_swing = 2.2, swing_per_span = 0.05;

/* Costs in the search for gaps, as lengths sideways: the reward for joining one's bundle, and the most that
 * the others in a gap add. */
static const double bundle_reward = 0.6, most_crowding = 4;

/* How much a long run sideways costs beyond its length, which spreads it over several steps. */
static const double flatness_cost = 0.006;

/* So many gaps around the straight way are tried in each line. */
enum { CHOICES = 6 };

/* Where arrows may pass a line. */
typedef struct {
  double low, high;
} Gap;

typedef struct {
  double top, bottom;
  guint first_gap, n_gaps;
} Line;

struct InclineRouter {
  InclineStop *stops;
  guint n_stops;
  GArray *lines, *gaps;
  InclineRect bounds;
  double em;
  gboolean is_sideways; /* all else in here has x and y swapped */
};

typedef struct {
  guint stop;
  gboolean below; /* it leaves its line downwards */
  gboolean is_head;
  double x;
} End;

/* What is settled of an arrow's route before it has any points. */
typedef struct {
  End ends[2]; /* the upper one first */
  guint64 bundle;
  guint first_pass, n_passes; /* one for each line between its ends */
  gboolean goes_round;        /* then it has no passes */
} Course;

typedef struct {
  guint gap;
  guint64 bundle;
  double x; /* roughly; it orders the lanes */
  Gap lane;
} Pass;

static const Line *get_line(const InclineRouter *self, guint line) {
  return &g_array_index(self->lines, Line, line);
}

static const Gap *get_gap(const InclineRouter *self, guint gap) {
  return &g_array_index(self->gaps, Gap, gap);
}

static const Line *line_of(const InclineRouter *self, const End *end) {
  return get_line(self, self->stops[end->stop].line);
}

/* The empty height below or above a line. */
static double get_channel(const InclineRouter *self, const Line *line, gboolean below) {
  if (below)
    return (line == get_line(self, self->lines->len - 1) ? self->bounds.y1 : line[1].top) - line->bottom;
  return line->top - (line == get_line(self, 0) ? self->bounds.y0 : line[-1].bottom);
}

static InclineRect turn(const InclineRouter *self, InclineRect r) {
  return self->is_sideways ? incline_rect_transpose(r) : r;
}

static int compare_stops(gconstpointer left, gconstpointer right) {
  const InclineStop *a = left, *b = right;
  return a->line != b->line ? INCLINE_COMPARE(a->line, b->line) : INCLINE_COMPARE(a->box.x0, b->box.x0);
}

/* A wide gap keeps its arrows farther from the boxes than a narrow one can: by a fifth of its width. */
static void add_gap(InclineRouter *self, Line *line, double low, double high) {
  double clearance = CLAMP((high - low) / 5, least_clearance * self->em, most_clearance * self->em);
  Gap gap = {MIN(low + clearance, (low + high) / 2), MAX(high - clearance, (low + high) / 2)};
  g_array_append_val(self->gaps, gap);
  line->n_gaps++;
}

InclineRouter *incline_router_new(const InclineStop *stops, guint n_stops, InclineRect bounds,
                                  double text_size, gboolean is_sideways) {
  InclineRouter *self = g_new(InclineRouter, 1);
  *self = (InclineRouter){.stops = g_memdup2(stops, n_stops * sizeof(InclineStop)),
                          .n_stops = n_stops,
                          .lines = g_array_new(FALSE, FALSE, sizeof(Line)),
                          .gaps = g_array_new(FALSE, FALSE, sizeof(Gap)),
                          .em = text_size,
                          .is_sideways = is_sideways};
  self->bounds = bounds = turn(self, bounds);
  for (guint i = 0; i < n_stops; i++)
    self->stops[i].box = turn(self, stops[i].box);
  g_autoptr(GArray) sorted =
      g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(InclineStop)), self->stops, n_stops);
  g_array_sort(sorted, compare_stops);
  const InclineStop *all = (InclineStop *)sorted->data;
  for (guint i = 0; i < n_stops;) {
    Line line = {.top = INFINITY, .bottom = -INFINITY, .first_gap = self->gaps->len};
    double taken = bounds.x0;
    for (; i < n_stops && all[i].line == self->lines->len; i++) {
      double hook = all[i].in_column ? dashed_hook * text_size : 0;
      if (line.n_gaps == 0 || all[i].box.x0 > taken)
        add_gap(self, &line, taken, MAX(all[i].box.x0 - hook, taken));
      taken = MAX(taken, all[i].box.x1 + hook);
      line.top = MIN(line.top, all[i].box.y0);
      line.bottom = MAX(line.bottom, all[i].box.y1);
    }
    add_gap(self, &line, taken, MAX(bounds.x1, taken));
    g_array_append_val(self->lines, line);
  }
  return self;
}

void incline_router_free(InclineRouter *self) {
  g_free(self->stops);
  g_array_unref(self->lines);
  g_array_unref(self->gaps);
  g_free(self);
}

/* In a column, arrows from above come down its left side, and those from below up its right side. */
static double find_end_x(const InclineRouter *self, guint stop, gboolean on_left, gboolean is_dashed) {
  InclineRect box = self->stops[stop].box;
  double hook = (is_dashed ? dashed_hook : solid_hook) * self->em;
  if (!self->stops[stop].in_column)
    return incline_rect_centre(box).x;
  return on_left ? box.x0 - hook : box.x1 + hook;
}

static Course make_course(const InclineRouter *self, const InclineArrow *arrow) {
  guint from_line = self->stops[arrow->from].line, to_line = self->stops[arrow->to].line;
  gboolean rises = to_line < from_line;
  End tail = {
      .stop = arrow->from, .below = !rises, .x = find_end_x(self, arrow->from, rises, arrow->is_dashed)};
  End head = {.stop = arrow->to,
              .below = from_line >= to_line,
              .is_head = TRUE,
              .x = find_end_x(self, arrow->to, !rises, arrow->is_dashed)};
  guint n_between = incline_arrow_count_passes(arrow, self->stops);
  return (Course){.ends = {rises ? head : tail, rises ? tail : head},
                  .n_passes = arrow->goes_round ? 0 : n_between,
                  .goes_round = arrow->goes_round && n_between > 0};
}

static Pass *get_pass(const GArray *passes, const Course *course, guint index) {
  return &g_array_index(passes, Pass, course->first_pass + index);
}

/* The gaps that one step of a search may choose from, and the best way to each. */
typedef struct {
  guint first_gap, count;
  double x[CHOICES], cost[CHOICES];
  guint8 previous[CHOICES];
} Step;

static void list_choices(const InclineRouter *self, const Line *line, double x, Step *step) {
  guint low = 0, high = line->n_gaps;
  while (low < high) {
    guint middle = (low + high) / 2;
    if (get_gap(self, line->first_gap + middle)->high < x)
      low = middle + 1;
    else
      high = middle;
  }
  step->count = MIN(line->n_gaps, CHOICES);
  step->first_gap = line->first_gap + MIN(MAX(low, CHOICES / 2) - CHOICES / 2, line->n_gaps - step->count);
  for (guint i = 0; i < step->count; i++)
    step->x[i] = CLAMP(x, get_gap(self, step->first_gap + i)->low, get_gap(self, step->first_gap + i)->high);
}

/* Sideways is dearer where there is little height to do it in, and any bend costs up to a size of the text.
 */
static double get_move_cost(const InclineRouter *self, double dx, double dy) {
  double height = MAX(dy, 1);
  return fabs(dx) * (1 + self->em / height) + MIN(fabs(dx), self->em) + flatness_cost * dx * dx / height;
}

/* Who passes through each gap so far. */
typedef struct {
  guint *n_lanes;
  guint64 *last_bundle;
} Traffic;

static double get_gap_cost(const InclineRouter *self, const Traffic *traffic, guint gap, guint64 bundle) {
  if (!traffic)
    return 0;
  if (traffic->last_bundle[gap] == bundle)
    return -bundle_reward * self->em;
  double room = 1 + (get_gap(self, gap)->high - get_gap(self, gap)->low) / (lane_spacing * self->em);
  return self->em * MIN(traffic->n_lanes[gap] / room, most_crowding);
}

static guint8 find_best_way_to(const InclineRouter *self, const Step *before, double x, double dy,
                               double *cost) {
  guint8 best = 0;
  *cost = INFINITY;
  for (guint i = 0; i < before->count; i++) {
    double through = before->cost[i] + get_move_cost(self, x - before->x[i], dy);
    best = through < *cost ? (guint8)i : best;
    *cost = MIN(*cost, through);
  }
  return best;
}

/* Fills in the course's passes. `traffic` may be NULL. */
static void choose_gaps(const InclineRouter *self, const Course *course, Traffic *traffic, GArray *passes) {
  if (course->n_passes == 0)
    return;
  guint first = self->stops[course->ends[0].stop].line, last = self->stops[course->ends[1].stop].line;
  InclinePoint start = {course->ends[0].x, get_line(self, first)->bottom},
               goal = {course->ends[1].x, get_line(self, last)->top};
  g_autofree Step *steps = g_new0(Step, course->n_passes + 1);
  steps[0] = (Step){.count = 1, .x = {start.x}};
  for (guint k = 1; k <= course->n_passes; k++) {
    const Line *line = get_line(self, first + k);
    double share = ((line->top + line->bottom) / 2 - start.y) / (goal.y - start.y);
    list_choices(self, line, incline_point_between(start, goal, share).x, &steps[k]);
    for (guint i = 0; i < steps[k].count; i++) {
      steps[k].previous[i] = find_best_way_to(self, &steps[k - 1], steps[k].x[i], line->top - line[-1].bottom,
                                              &steps[k].cost[i]);
      steps[k].cost[i] += get_gap_cost(self, traffic, steps[k].first_gap + i, course->bundle);
    }
  }
  double cost = 0, next_x = goal.x;
  guint8 choice = find_best_way_to(self, &steps[course->n_passes], goal.x,
                                   goal.y - get_line(self, last - 1)->bottom, &cost);
  for (guint k = course->n_passes; k > 0; k--) {
    guint gap = steps[k].first_gap + choice;
    double last_x = steps[k - 1].x[steps[k].previous[choice]];
    *get_pass(passes, course, k - 1) =
        (Pass){.gap = gap, .bundle = course->bundle, .x = (last_x + next_x) / 2};
    next_x = steps[k].x[choice];
    choice = steps[k].previous[choice];
    if (traffic) {
      traffic->n_lanes[gap] += traffic->last_bundle[gap] != course->bundle;
      traffic->last_bundle[gap] = course->bundle;
    }
  }
}

static gboolean is_narrow(const InclineRouter *self, guint gap) {
  return get_gap(self, gap)->high - get_gap(self, gap)->low < narrow_gap * self->em;
}

static int compare_passes(gconstpointer left, gconstpointer right) {
  const Pass *a = *(Pass *const *)left, *b = *(Pass *const *)right;
  if (a->gap != b->gap)
    return INCLINE_COMPARE(a->gap, b->gap);
  return a->x != b->x ? INCLINE_COMPARE(a->x, b->x) : INCLINE_COMPARE(a->bundle, b->bundle);
}

/* `passes` are those of one gap, from left to right. Neighbours of one bundle share a lane. */
static void divide_gap(const InclineRouter *self, Pass **passes, guint count) {
  const Gap *gap = get_gap(self, passes[0]->gap);
  guint n_steps = 0;
  for (guint i = 1; i < count; i++)
    n_steps += passes[i]->bundle != passes[i - 1]->bundle;
  double step = MIN(lane_spacing * self->em, (gap->high - gap->low) / MAX(n_steps, 1));
  gboolean narrow = is_narrow(self, passes[0]->gap);
  double slack = narrow ? (gap->high - gap->low - step * n_steps) / 2 : 0;
  for (guint i = 0, lane = 0; i < count; i++) {
    lane += i > 0 && passes[i]->bundle != passes[i - 1]->bundle;
    double low = gap->low + slack + lane * step;
    /* In a wide gap each may slant as it likes, but they keep apart where they hug a box. */
    passes[i]->lane = (Gap){low, narrow ? low : MAX(low, gap->high - (n_steps - lane) * step)};
  }
}

/* `sorted` has the passes gap by gap, and from left to right. */
static void divide_gaps(const InclineRouter *self, const GPtrArray *sorted) {
  Pass **all = (Pass **)sorted->pdata;
  for (guint first = 0, end = 0; first < sorted->len; first = end) {
    while (end < sorted->len && all[end]->gap == all[first]->gap)
      end++;
    divide_gap(self, all + first, end - first);
  }
}

static int compare_bundles(gconstpointer a, gconstpointer b) {
  return INCLINE_COMPARE((*(Course *const *)a)->bundle, (*(Course *const *)b)->bundle);
}

/* Bundle by bundle, so that each arrow finds the gaps that those before it took. */
static void find_own_lanes(const InclineRouter *self, Course *courses, guint n_courses, GArray *passes) {
  g_autoptr(GPtrArray) by_bundle = g_ptr_array_sized_new(n_courses);
  for (guint i = 0; i < n_courses; i++)
    g_ptr_array_add(by_bundle, &courses[i]);
  g_ptr_array_sort(by_bundle, compare_bundles);
  g_autofree guint *n_lanes = g_new0(guint, self->gaps->len + 1);
  g_autofree guint64 *last_bundle = g_new0(guint64, self->gaps->len + 1);
  g_autofree Pass **leaders = g_new0(Pass *, self->gaps->len + 1);
  g_autoptr(GPtrArray) sorted = g_ptr_array_sized_new(passes->len);
  for (guint i = 0; i < n_courses; i++) {
    const Course *course = by_bundle->pdata[i];
    choose_gaps(self, course, &(Traffic){n_lanes, last_bundle}, passes);
    /* All of a bundle pass a gap where the first of them does. */
    for (guint k = 0; k < course->n_passes; k++) {
      Pass *pass = get_pass(passes, course, k);
      if (!leaders[pass->gap] || leaders[pass->gap]->bundle != pass->bundle)
        leaders[pass->gap] = pass;
      pass->x = leaders[pass->gap]->x;
      g_ptr_array_add(sorted, pass);
    }
  }
  g_ptr_array_sort(sorted, compare_passes);
  divide_gaps(self, sorted);
}

/* Arrows that slant through one wide gap must not change places there, so each keeps to its own side of the
 * middle between them. */
static void keep_apart(const InclineRouter *self, const GPtrArray *sorted) {
  Pass **all = (Pass **)sorted->pdata;
  double half_lane = lane_spacing * self->em / 2;
  for (guint first = 0, end = 1; first < sorted->len; first = end++) {
    while (end < sorted->len && all[end]->gap == all[first]->gap && all[end]->bundle == all[first]->bundle)
      end++;
    Gap lane = all[first]->lane;
    if (first > 0 && all[first - 1]->gap == all[first]->gap)
      lane.low = CLAMP((all[first - 1]->x + all[first]->x) / 2 + half_lane, lane.low, lane.high);
    if (end < sorted->len && all[end]->gap == all[first]->gap)
      lane.high = CLAMP((all[end - 1]->x + all[end]->x) / 2 - half_lane, lane.low, lane.high);
    for (guint i = first; i < end; i++)
      all[i]->lane = lane;
  }
}

/* Each box or column of a lineup ends one gap of its line. */
static void follow_lineup(const InclineRouter *self, const InclineLineup *lineup, const Course *courses,
                          GArray *passes) {
  g_autoptr(GPtrArray) sorted = g_ptr_array_sized_new(passes->len);
  for (guint line = 0; line < lineup->n_lines; line++)
    for (guint place = 0, gap = get_line(self, line)->first_gap; place < lineup->lines[line]->len; place++) {
      const InclineBead *bead = incline_lineup_get_bead(lineup, line, place);
      if (bead->stop != INCLINE_NONE) {
        gap++;
        continue;
      }
      const Course *course = &courses[bead->arrow];
      Pass *pass = get_pass(passes, course, line - self->stops[course->ends[0].stop].line - 1);
      *pass = (Pass){.gap = gap, .bundle = course->bundle, .x = bead->x};
      g_ptr_array_add(sorted, pass);
    }
  divide_gaps(self, sorted);
  keep_apart(self, sorted);
}

static guint get_port_kind(const InclineArrow *arrow, const End *end) {
  if (arrow->look == INCLINE_NONE || (arrow->starts_alone && !end->is_head))
    return INCLINE_NONE;
  guint shape = end->is_head ? 1 + arrow->head : 0;
  return 2 * shape + (arrow->is_dashed ? 1 : 0);
}

/* Where the arrow meets the line next to its upper (0) or its lower (1) end. */
static double find_heading(const InclineRouter *self, const Course *course, const GArray *passes, guint end) {
  if (course->goes_round)
    return self->bounds.x1;
  if (course->n_passes == 0)
    return course->ends[1 - end].x;
  const Pass *pass = get_pass(passes, course, end == 0 ? 0 : course->n_passes - 1);
  return CLAMP(pass->x, pass->lane.low, pass->lane.high);
}

static void place_ports(const InclineRouter *self, const InclineArrow *arrows, Course *courses,
                        guint n_courses, const GArray *passes) {
  g_autoptr(GArray) ports = g_array_sized_new(FALSE, FALSE, sizeof(InclinePort), 2 * n_courses);
  for (guint i = 0; i < n_courses; i++)
    for (guint k = 0; k < 2; k++) {
      End *end = &courses[i].ends[k];
      InclinePort port = {.stop = end->stop,
                          .below = end->below,
                          .kind = get_port_kind(&arrows[i], end),
                          .towards = find_heading(self, &courses[i], passes, k),
                          .x = &end->x};
      if (!self->stops[end->stop].in_column)
        g_array_append_val(ports, port);
    }
  incline_ports_place(ports, self->stops, self->em);
}

static void add_point(GArray *points, double x, double y) {
  g_array_append_vals(points, &(InclinePoint){x, y}, 1);
}

static void reverse_points(GArray *points, guint start) {
  InclinePoint *all = (InclinePoint *)points->data;
  for (guint a = start, b = points->len - 1; a < b; a++, b--) {
    InclinePoint kept = all[a];
    all[a] = all[b];
    all[b] = kept;
  }
}

/* Where the line of an arrow begins, at the top or the bottom of a box or beyond the arrowhead there. In a
 * narrow channel the head is shorter, so that the curve before it stays out of the next line. */
static double get_base_y(const InclineRouter *self, const End *end) {
  InclineRect box = self->stops[end->stop].box;
  double channel = get_channel(self, line_of(self, end), end->below);
  const double most_of_channel = 0.7;
  double head = end->is_head ? MIN(head_length * self->em, most_of_channel * channel) : 0;
  return end->below ? box.y1 + head : box.y0 - head;
}

/* Where the curve proper begins, clear of all boxes of the line. */
static double get_end_y(const InclineRouter *self, const End *end) {
  const Line *line = line_of(self, end);
  if (self->stops[end->stop].in_column)
    return end->below ? line->bottom : line->top;
  return end->below ? MAX(get_base_y(self, end), line->bottom) : MIN(get_base_y(self, end), line->top);
}

static void add_upright_piece(GArray *points, double x, double from_y, double to_y) {
  add_point(points, x, from_y);
  add_point(points, x, to_y);
  add_point(points, x, to_y);
}

/* From the side of a box in a column round to the trunk beside it. An arrowhead leaves less room to turn. */
static void add_hook(const InclineRouter *self, const End *end, GArray *points) {
  InclineRect box = self->stops[end->stop].box;
  double y = get_end_y(self, end), middle = incline_rect_centre(box).y;
  double side = end->x < box.x0 ? box.x0 : box.x1;
  double base = side + (end->is_head ? copysign(head_length * self->em, end->x - side) : 0);
  double turned = middle + copysign((end->is_head ? head_turn : tail_turn) * self->em, y - middle);
  if (end->is_head)
    add_point(points, side, middle);
  add_point(points, base, middle);
  add_point(points, (base + 2 * end->x) / 3, middle);
  add_point(points, end->x, (2 * middle + turned) / 3);
  add_point(points, end->x, turned);
  add_upright_piece(points, end->x, turned, y);
}

/* From the box to where the curve proper begins: a head's tip, a start, and any pieces. */
static void add_stub(const InclineRouter *self, const End *end, GArray *points) {
  const InclineStop *stop = &self->stops[end->stop];
  if (stop->in_column) {
    add_hook(self, end, points);
    return;
  }
  if (end->is_head)
    add_point(points, end->x, end->below ? stop->box.y1 : stop->box.y0);
  double base = get_base_y(self, end);
  add_point(points, end->x, base);
  if (base != get_end_y(self, end))
    add_upright_piece(points, end->x, base, get_end_y(self, end));
}

/* Both ends are on one line: the arrow hangs below it. */
static void add_swing(const InclineRouter *self, const Course *course, GArray *points) {
  const Line *line = line_of(self, &course->ends[0]);
  double from = course->ends[0].x, to = course->ends[1].x;
  double depth = MIN(least_swing * self->em + swing_per_span * fabs(to - from), deepest_swing * self->em);
  double y = line->bottom + MIN(depth, get_channel(self, line, TRUE));
  add_point(points, from, y);
  add_point(points, to, y);
  add_point(points, to, get_end_y(self, &course->ends[1]));
}

/* A slanting arrow is in its lane a little before and after the line. An upright one may begin to turn beside
 * the box's round corner. */
static InclineGate make_gate(const InclineRouter *self, const Line *line, gboolean below, Gap lane) {
  double clearance = MIN(line_clearance * self->em, get_channel(self, line, below) / 4);
  if (lane.low == lane.high)
    clearance = 0;
  return (InclineGate){below ? line->bottom + clearance : line->top - clearance, lane.low, lane.high};
}

static void add_descent(const InclineRouter *self, const Course *course, const GArray *passes,
                        GArray *points) {
  const End *upper = &course->ends[0], *lower = &course->ends[1];
  g_autofree InclineGate *gates = g_new(InclineGate, 2 * course->n_passes + 4);
  guint n_gates = 0;
  gates[n_gates++] = (InclineGate){get_end_y(self, upper), upper->x, upper->x};
  if (course->goes_round) {
    Gap margin = {self->bounds.x1, self->bounds.x1};
    gates[n_gates++] = make_gate(self, line_of(self, upper) + 1, FALSE, margin);
    gates[n_gates++] = make_gate(self, line_of(self, lower) - 1, TRUE, margin);
  }
  for (guint k = 0; k < course->n_passes; k++) {
    gates[n_gates++] =
        make_gate(self, line_of(self, upper) + 1 + k, FALSE, get_pass(passes, course, k)->lane);
    gates[n_gates++] = make_gate(self, line_of(self, upper) + 1 + k, TRUE, get_pass(passes, course, k)->lane);
  }
  gates[n_gates++] = (InclineGate){get_end_y(self, lower), lower->x, lower->x};
  incline_spline_fit(gates, n_gates, points);
}

static InclineRoute draw_course(const InclineRouter *self, const Course *course, const GArray *passes,
                                GArray *points) {
  guint start = points->len;
  add_stub(self, &course->ends[0], points);
  if (course->ends[1].below)
    add_swing(self, course, points);
  else
    add_descent(self, course, passes, points);
  /* The other stub, backwards, ends in that same point. */
  guint joint = g_array_set_size(points, points->len - 1)->len;
  add_stub(self, &course->ends[1], points);
  reverse_points(points, joint);
  if (course->ends[0].is_head)
    reverse_points(points, start);
  for (guint i = start; self->is_sideways && i < points->len; i++) {
    InclinePoint *point = &g_array_index(points, InclinePoint, i);
    *point = (InclinePoint){point->y, point->x};
  }
  return (InclineRoute){start, points->len - start};
}

void incline_router_route(const InclineRouter *self, InclineArrow *arrows, guint n_arrows,
                          const InclineLineup *lineup, GArray *points) {
  g_autofree guint64 *bundles = incline_arrows_find_bundles(arrows, n_arrows, self->stops, self->n_stops);
  g_autofree Course *courses = g_new0(Course, n_arrows + 1);
  guint n_passes = 0;
  for (guint i = 0; i < n_arrows; i++) {
    courses[i] = make_course(self, &arrows[i]);
    courses[i].bundle = bundles[i];
    courses[i].first_pass = n_passes;
    n_passes += courses[i].n_passes;
  }
  g_autoptr(GArray) passes = g_array_set_size(g_array_new(FALSE, FALSE, sizeof(Pass)), n_passes);
  if (lineup)
    follow_lineup(self, lineup, courses, passes);
  else
    find_own_lanes(self, courses, n_arrows, passes);
  place_ports(self, arrows, courses, n_arrows, passes);
  for (guint i = 0; i < n_arrows; i++)
    arrows[i].route = draw_course(self, &courses[i], passes, points);
}

GArray *incline_router_route_late(const InclineRouter *self, guint from, guint to, gboolean is_dashed) {
  g_return_val_if_fail(from < self->n_stops && to < self->n_stops, NULL);
  Course course = make_course(self, &(InclineArrow){.from = from, .to = to, .is_dashed = is_dashed});
  g_autoptr(GArray) passes = g_array_set_size(g_array_new(FALSE, FALSE, sizeof(Pass)), course.n_passes);
  choose_gaps(self, &course, NULL, passes);
  for (guint i = 0; i < passes->len; i++) {
    Pass *pass = &g_array_index(passes, Pass, i);
    divide_gap(self, &pass, 1);
  }
  GArray *points = g_array_new(FALSE, FALSE, sizeof(InclinePoint));
  draw_course(self, &course, passes, points);
  return points;
}

InclineRect incline_router_get_reach(const InclineRouter *self, guint from, guint to) {
  InclineRect ends = incline_rect_union(self->stops[from].box, self->stops[to].box);
  if (self->stops[from].line == self->stops[to].line)
    ends.y1 = get_line(self, self->stops[to].line)->bottom + deepest_swing * self->em;
  return turn(self, (InclineRect){self->bounds.x0, ends.y0, self->bounds.x1, ends.y1});
}

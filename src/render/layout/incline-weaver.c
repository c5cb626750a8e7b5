/* Each arrow first chooses a gap in every line that it crosses. Then the narrow gaps are divided into lanes,
 * and a spline is fitted through what each arrow was given. All are worked from the top down. */
#include "incline-weaver.h"

#include "incline-spline.h"

/* In sizes of the text. */
static const double head_length = 0.5, hook_width = 0.95, hook_radius = 0.45, port_spacing = 0.8,
                    lane_spacing = 0.32, narrow_gap = 2.2, line_clearance = 0.25, deepest_swing = 2.2;

/* So many gaps around the straight way are tried in each line. */
enum { CHOICES = 6 };

/* Where arrows may cross a line. */
typedef struct {
  double low, high;
} Gap;

typedef struct {
  double top, bottom;
  guint first_gap, n_gaps;
} Line;

struct InclineWeaver {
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

typedef struct {
  End ends[2]; /* the upper one first */
  guint64 bundle;
  guint first_crossing, n_crossings;
} Way;

typedef struct {
  guint gap;
  guint64 bundle;
  double drift; /* where it comes from and goes to, which orders the lanes */
  Gap lane;
} Crossing;

static const Line *get_line(const InclineWeaver *self, guint line) {
  return &g_array_index(self->lines, Line, line);
}

static const Gap *get_gap(const InclineWeaver *self, guint gap) {
  return &g_array_index(self->gaps, Gap, gap);
}

static const Line *line_of(const InclineWeaver *self, const End *end) {
  return get_line(self, self->stops[end->stop].line);
}

static InclineRect turn(const InclineWeaver *self, InclineRect r) {
  return self->is_sideways ? (InclineRect){r.y0, r.x0, r.y1, r.x1} : r;
}

static int compare_stops(gconstpointer left, gconstpointer right) {
  const InclineStop *a = left, *b = right;
  return a->line != b->line ? INCLINE_COMPARE(a->line, b->line) : INCLINE_COMPARE(a->box.x0, b->box.x0);
}

/* A wide gap keeps its arrows farther from the boxes than a narrow one can. */
static void add_gap(InclineWeaver *self, Line *line, double low, double high) {
  double clearance = MIN(MAX((high - low) / 5, 0.25 * self->em), 0.7 * self->em);
  Gap gap = {MIN(low + clearance, (low + high) / 2), MAX(high - clearance, (low + high) / 2)};
  g_array_append_val(self->gaps, gap);
  line->n_gaps++;
}

InclineWeaver *incline_weaver_new(const InclineStop *stops, guint n_stops, InclineRect bounds,
                                  double text_size, gboolean is_sideways) {
  InclineWeaver *self = g_new(InclineWeaver, 1);
  *self = (InclineWeaver){.stops = g_memdup2(stops, n_stops * sizeof(InclineStop)),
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
      double hook = all[i].in_column ? hook_width * text_size : 0;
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

void incline_weaver_free(InclineWeaver *self) {
  g_free(self->stops);
  g_array_unref(self->lines);
  g_array_unref(self->gaps);
  g_free(self);
}

/* In a column, arrows from above come down its left side, and those from below up its right side. */
static End make_end(const InclineWeaver *self, guint stop, gboolean below, gboolean is_head,
                    gboolean on_left) {
  InclineRect box = self->stops[stop].box;
  double beside = on_left ? box.x0 - hook_width * self->em : box.x1 + hook_width * self->em;
  return (End){.stop = stop,
               .below = below,
               .is_head = is_head,
               .x = self->stops[stop].in_column ? beside : incline_rect_centre(box).x};
}

static Way make_way(const InclineWeaver *self, guint from, guint to) {
  guint from_line = self->stops[from].line, to_line = self->stops[to].line;
  End tail = make_end(self, from, to_line >= from_line, FALSE, to_line < from_line);
  End head = make_end(self, to, from_line >= to_line, TRUE, from_line <= to_line);
  return to_line >= from_line ? (Way){.ends = {tail, head}} : (Way){.ends = {head, tail}};
}

/* Where the curve proper begins, beyond the arrowhead or the column. */
static double get_end_y(const InclineWeaver *self, const End *end) {
  double room = end->is_head && !self->stops[end->stop].in_column ? head_length * self->em : 0;
  return end->below ? line_of(self, end)->bottom + room : line_of(self, end)->top - room;
}

typedef struct {
  End *end;
  guint kind; /* ends of one kind share a port, unless it is INCLINE_NONE */
  double towards;
} Port;

static int compare_ports(gconstpointer left, gconstpointer right) {
  const Port *a = left, *b = right;
  if (a->end->stop != b->end->stop)
    return INCLINE_COMPARE(a->end->stop, b->end->stop);
  if (a->end->below != b->end->below)
    return a->end->below - b->end->below;
  return a->kind != b->kind ? INCLINE_COMPARE(a->kind, b->kind) : INCLINE_COMPARE(a->towards, b->towards);
}

static gboolean share_a_side(const Port *a, const Port *b) {
  return a->end->stop == b->end->stop && a->end->below == b->end->below;
}

static gboolean share_a_port(const Port *a, const Port *b) {
  return share_a_side(a, b) && a->kind == b->kind && a->kind != INCLINE_NONE;
}

static int compare_headings(gconstpointer left, gconstpointer right) {
  const Port *a = left, *b = right;
  return share_a_side(a, b) && a->towards != b->towards ? INCLINE_COMPARE(a->towards, b->towards)
                                                        : compare_ports(a, b);
}

/* Along each side, by where the arrows of each port lead on average. */
static void order_ports(GArray *ports) {
  g_array_sort(ports, compare_ports);
  Port *all = (Port *)ports->data;
  for (guint first = 0, end = 1; first < ports->len; first = end++) {
    double sum = all[first].towards;
    for (; end < ports->len && share_a_port(&all[first], &all[end]); end++)
      sum += all[end].towards;
    for (guint i = first; i < end; i++)
      all[i].towards = sum / (end - first);
  }
  g_array_sort(ports, compare_headings);
}

static void place_ports(const InclineWeaver *self, const InclineStrand *strands, Way *ways, guint n_ways) {
  g_autoptr(GArray) ports = g_array_sized_new(FALSE, FALSE, sizeof(Port), 2 * n_ways);
  for (guint i = 0; i < 2 * n_ways; i++) {
    End *end = &ways[i / 2].ends[i % 2];
    const InclineStrand *strand = &strands[i / 2];
    gboolean is_own = strand->look == INCLINE_NONE || (strand->starts_alone && !end->is_head);
    guint kind = is_own ? INCLINE_NONE : end->is_head ? 1 + strand->head : 0;
    if (!self->stops[end->stop].in_column)
      g_array_append_vals(ports, &(Port){end, kind, ways[i / 2].ends[1 - i % 2].x}, 1);
  }
  order_ports(ports);
  const Port *all = (Port *)ports->data;
  for (guint first = 0, end = 0; first < ports->len; first = end) {
    guint n_steps = 0;
    for (end = first + 1; end < ports->len && share_a_side(&all[first], &all[end]); end++)
      n_steps += !share_a_port(&all[end - 1], &all[end]);
    InclineRect box = self->stops[all[first].end->stop].box;
    double step = MIN(port_spacing * self->em, (incline_rect_width(box) - 0.8 * self->em) / MAX(n_steps, 1));
    double x = incline_rect_centre(box).x - step * n_steps / 2;
    for (guint i = first; i < end; i++) {
      x += i > first && !share_a_port(&all[i - 1], &all[i]) ? step : 0;
      all[i].end->x = floor(x) + 0.5;
    }
  }
}

/* The gaps that one step of a search may choose from, and the best way to each. */
typedef struct {
  guint first_gap, count;
  double x[CHOICES], cost[CHOICES];
  guint8 previous[CHOICES];
} Step;

static void list_choices(const InclineWeaver *self, const Line *line, double x, Step *step) {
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

/* Sideways is dearer where there is little height to do it in. */
static double get_move_cost(const InclineWeaver *self, double dx, double dy) {
  return fabs(dx) * (1 + self->em / MAX(dy, 1)) + MIN(fabs(dx), self->em) + 0.006 * dx * dx / MAX(dy, 1);
}

/* Who crosses each gap so far. */
typedef struct {
  guint *n_lanes;
  guint64 *last_bundle;
} Traffic;

static double get_gap_cost(const InclineWeaver *self, const Traffic *traffic, guint gap, guint64 bundle) {
  if (!traffic)
    return 0;
  if (traffic->last_bundle[gap] == bundle)
    return -0.6 * self->em;
  double room = 1 + (get_gap(self, gap)->high - get_gap(self, gap)->low) / (lane_spacing * self->em);
  return self->em * MIN(traffic->n_lanes[gap] / room, 4);
}

static guint8 find_best_way_to(const InclineWeaver *self, const Step *before, double x, double dy,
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

/* Appends the way's crossings. `traffic` may be NULL. */
static void choose_gaps(const InclineWeaver *self, Way *way, Traffic *traffic, GArray *crossings) {
  guint first = self->stops[way->ends[0].stop].line, last = self->stops[way->ends[1].stop].line;
  way->first_crossing = crossings->len;
  way->n_crossings = MAX(last - first, 1) - 1;
  if (way->n_crossings == 0)
    return;
  InclinePoint start = {way->ends[0].x, get_line(self, first)->bottom},
               goal = {way->ends[1].x, get_line(self, last)->top};
  g_autofree Step *steps = g_new0(Step, way->n_crossings + 1);
  steps[0] = (Step){.count = 1, .x = {start.x}};
  for (guint k = 1; k <= way->n_crossings; k++) {
    const Line *line = get_line(self, first + k);
    double share = ((line->top + line->bottom) / 2 - start.y) / (goal.y - start.y);
    list_choices(self, line, incline_point_between(start, goal, share).x, &steps[k]);
    for (guint i = 0; i < steps[k].count; i++) {
      steps[k].previous[i] = find_best_way_to(self, &steps[k - 1], steps[k].x[i], line->top - line[-1].bottom,
                                              &steps[k].cost[i]);
      steps[k].cost[i] += get_gap_cost(self, traffic, steps[k].first_gap + i, way->bundle);
    }
  }
  double cost = 0, next_x = goal.x;
  guint8 choice = find_best_way_to(self, &steps[way->n_crossings], goal.x,
                                   goal.y - get_line(self, last - 1)->bottom, &cost);
  g_array_set_size(crossings, crossings->len + way->n_crossings);
  for (guint k = way->n_crossings; k > 0; choice = steps[k--].previous[choice]) {
    guint gap = steps[k].first_gap + choice;
    g_array_index(crossings, Crossing, way->first_crossing + k - 1) =
        (Crossing){.gap = gap,
                   .bundle = way->bundle,
                   .drift = next_x + steps[k - 1].x[steps[k].previous[choice]],
                   .lane = *get_gap(self, gap)};
    next_x = steps[k].x[choice];
    if (traffic) {
      traffic->n_lanes[gap] += traffic->last_bundle[gap] != way->bundle;
      traffic->last_bundle[gap] = way->bundle;
    }
  }
}

static gboolean is_narrow(const InclineWeaver *self, guint gap) {
  return get_gap(self, gap)->high - get_gap(self, gap)->low < narrow_gap * self->em;
}

static int compare_crossings(gconstpointer left, gconstpointer right) {
  const Crossing *a = *(Crossing *const *)left, *b = *(Crossing *const *)right;
  if (a->gap != b->gap)
    return INCLINE_COMPARE(a->gap, b->gap);
  return a->drift != b->drift ? INCLINE_COMPARE(a->drift, b->drift) : INCLINE_COMPARE(a->bundle, b->bundle);
}

/* `crossings` are those of one gap, with each bundle's together. */
static void divide_gap(const InclineWeaver *self, Crossing **crossings, guint count) {
  const Gap *gap = get_gap(self, crossings[0]->gap);
  guint n_steps = 0;
  for (guint i = 1; i < count; i++)
    n_steps += crossings[i]->bundle != crossings[i - 1]->bundle;
  double step = MIN(lane_spacing * self->em, (gap->high - gap->low) / MAX(n_steps, 1));
  gboolean narrow = is_narrow(self, crossings[0]->gap);
  double slack = narrow ? (gap->high - gap->low - step * n_steps) / 2 : 0;
  for (guint i = 0, lane = 0; i < count; i++) {
    lane += i > 0 && crossings[i]->bundle != crossings[i - 1]->bundle;
    double low = gap->low + slack + lane * step;
    /* In a wide gap each may slant as it likes, but they keep apart where they hug a box. */
    crossings[i]->lane = (Gap){low, narrow ? low : MAX(low, gap->high - (n_steps - lane) * step)};
  }
}

/* Each bundle's crossings follow each other in `crossings`. */
static void assign_lanes(const InclineWeaver *self, GArray *crossings) {
  g_autoptr(GPtrArray) sorted = g_ptr_array_sized_new(crossings->len);
  g_autofree Crossing **leader = g_new0(Crossing *, self->gaps->len + 1);
  for (guint i = 0; i < crossings->len; i++) {
    Crossing *crossing = &g_array_index(crossings, Crossing, i);
    if (!leader[crossing->gap] || leader[crossing->gap]->bundle != crossing->bundle)
      leader[crossing->gap] = crossing;
    crossing->drift = leader[crossing->gap]->drift;
    g_ptr_array_add(sorted, crossing);
  }
  g_ptr_array_sort(sorted, compare_crossings);
  Crossing **all = (Crossing **)sorted->pdata;
  for (guint first = 0, end = 0; first < sorted->len; first = end) {
    while (end < sorted->len && all[end]->gap == all[first]->gap)
      end++;
    divide_gap(self, all + first, end - first);
  }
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

/* From the box to where the curve proper begins: a head's tip, a start, and any pieces. */
static void add_stub(const InclineWeaver *self, const End *end, GArray *points) {
  const InclineStop *stop = &self->stops[end->stop];
  double y = get_end_y(self, end);
  if (!stop->in_column) {
    if (end->is_head)
      add_point(points, end->x, end->below ? stop->box.y1 : stop->box.y0);
    add_point(points, end->x, y);
    return;
  }
  double side = end->x < stop->box.x0 ? stop->box.x0 : stop->box.x1,
         middle = incline_rect_centre(stop->box).y;
  double base = side + (end->is_head ? copysign(head_length * self->em, end->x - side) : 0);
  double turned = middle + copysign((end->is_head ? 1 : 1.4) * hook_radius * self->em, y - middle);
  if (end->is_head)
    add_point(points, side, middle);
  InclinePoint hook[] = {{base, middle},
                         {(base + 2 * end->x) / 3, middle},
                         {end->x, (2 * middle + turned) / 3},
                         {end->x, turned},
                         {end->x, turned},
                         {end->x, y},
                         {end->x, y}};
  g_array_append_vals(points, hook, G_N_ELEMENTS(hook));
}

/* Both ends are on one line: the arrow hangs below it. */
static void add_swing(const InclineWeaver *self, const Way *way, GArray *points) {
  const Line *line = line_of(self, &way->ends[0]);
  double next = line == get_line(self, self->lines->len - 1) ? self->bounds.y1 : line[1].top;
  double from = way->ends[0].x, to = way->ends[1].x;
  double depth = MIN(1.3 * self->em + fabs(to - from) / 20, deepest_swing * self->em);
  double y = MIN(line->bottom + depth, next);
  add_point(points, from, y);
  add_point(points, to, y);
  add_point(points, to, get_end_y(self, &way->ends[1]));
}

static void add_descent(const InclineWeaver *self, const Way *way, const GArray *crossings, GArray *points) {
  g_autofree InclineGate *gates = g_new(InclineGate, 2 * way->n_crossings + 2);
  guint n_gates = 0;
  gates[n_gates++] = (InclineGate){get_end_y(self, &way->ends[0]), way->ends[0].x, way->ends[0].x};
  for (guint k = 0; k < way->n_crossings; k++) {
    const Line *line = line_of(self, &way->ends[0]) + 1 + k;
    Gap lane = g_array_index(crossings, Crossing, way->first_crossing + k).lane;
    /* An upright arrow may begin to turn beside the box's round corner. */
    double clearance = lane.low == lane.high ? 0 : line_clearance * self->em;
    gates[n_gates++] = (InclineGate){line->top - clearance, lane.low, lane.high};
    gates[n_gates++] = (InclineGate){line->bottom + clearance, lane.low, lane.high};
  }
  gates[n_gates++] = (InclineGate){get_end_y(self, &way->ends[1]), way->ends[1].x, way->ends[1].x};
  incline_spline_fit(gates, n_gates, points);
}

static InclineRoute draw_way(const InclineWeaver *self, const Way *way, const GArray *crossings,
                             GArray *points) {
  guint start = points->len;
  add_stub(self, &way->ends[0], points);
  if (way->ends[1].below)
    add_swing(self, way, points);
  else
    add_descent(self, way, crossings, points);
  /* The other stub, backwards, ends in that same point. */
  guint joint = g_array_set_size(points, points->len - 1)->len;
  add_stub(self, &way->ends[1], points);
  reverse_points(points, joint);
  if (way->ends[0].is_head)
    reverse_points(points, start);
  for (guint i = start; self->is_sideways && i < points->len; i++) {
    InclinePoint *point = &g_array_index(points, InclinePoint, i);
    *point = (InclinePoint){point->y, point->x};
  }
  return (InclineRoute){start, points->len - start};
}

static int compare_bundles(gconstpointer a, gconstpointer b) {
  return INCLINE_COMPARE((*(Way *const *)a)->bundle, (*(Way *const *)b)->bundle);
}

/* An arrow runs with the others of its busier end. */
static void find_bundles(const InclineWeaver *self, const InclineStrand *strands, Way *ways, guint n_ways) {
  g_autofree guint *n_ends = g_new0(guint, 2 * self->n_stops + 1);
  for (guint i = 0; i < n_ways; i++) {
    n_ends[(gsize)2 * strands[i].from]++;
    n_ends[2 * strands[i].to + 1]++;
  }
  for (guint i = 0; i < n_ways; i++) {
    guint tail = 2 * strands[i].from, head = 2 * strands[i].to + 1;
    guint owner = strands[i].look == INCLINE_NONE                           ? i
                  : n_ends[tail] > n_ends[head] && !strands[i].starts_alone ? tail
                                                                            : head;
    ways[i].bundle = (guint64)(owner + 1) << 32 | strands[i].look;
  }
}

/* A way for each strand, and their crossings. */
typedef struct {
  Way *ways;
  GPtrArray *by_bundle;
  GArray *crossings;
} Weave;

static void weave_clear(Weave *weave) {
  g_free(weave->ways);
  g_ptr_array_unref(weave->by_bundle);
  g_array_unref(weave->crossings);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Weave, weave_clear)

static Weave make_weave(const InclineWeaver *self, const InclineStrand *strands, guint n_strands) {
  Weave weave = {.ways = g_new0(Way, n_strands + 1),
                 .by_bundle = g_ptr_array_sized_new(n_strands),
                 .crossings = g_array_new(FALSE, FALSE, sizeof(Crossing))};
  for (guint i = 0; i < n_strands; i++) {
    weave.ways[i] = make_way(self, strands[i].from, strands[i].to);
    g_ptr_array_add(weave.by_bundle, &weave.ways[i]);
  }
  place_ports(self, strands, weave.ways, n_strands);
  find_bundles(self, strands, weave.ways, n_strands);
  g_ptr_array_sort(weave.by_bundle, compare_bundles);
  g_autofree guint *n_lanes = g_new0(guint, self->gaps->len + 1);
  g_autofree guint64 *last_bundle = g_new0(guint64, self->gaps->len + 1);
  for (guint i = 0; i < n_strands; i++)
    choose_gaps(self, weave.by_bundle->pdata[i], &(Traffic){n_lanes, last_bundle}, weave.crossings);
  assign_lanes(self, weave.crossings);
  return weave;
}

void incline_weaver_route(const InclineWeaver *self, InclineStrand *strands, guint n_strands,
                          GArray *points) {
  g_auto(Weave) weave = make_weave(self, strands, n_strands);
  for (guint i = 0; i < n_strands; i++)
    strands[i].route = draw_way(self, &weave.ways[i], weave.crossings, points);
}

GArray *incline_weaver_list_passages(const InclineWeaver *self, const InclineStrand *strands,
                                     guint n_strands) {
  g_auto(Weave) weave = make_weave(self, strands, n_strands);
  GArray *passages = g_array_new(FALSE, FALSE, sizeof(InclinePassage));
  for (guint i = 0; i < n_strands; i++) {
    const Way *way = weave.by_bundle->pdata[i];
    for (guint k = 0; k < way->n_crossings + 2; k++) {
      InclinePassage it = {
          .stop = INCLINE_NONE, .gap = INCLINE_NONE, .bundle = way->bundle, .is_first = k == 0};
      if (k == 0 || k > way->n_crossings) {
        it.stop = way->ends[k > 0].stop;
        it.line = self->stops[it.stop].line;
        it.at.x = way->ends[k > 0].x;
      } else {
        const Crossing *crossing = &g_array_index(weave.crossings, Crossing, way->first_crossing + k - 1);
        it.gap = crossing->gap;
        it.line = self->stops[way->ends[0].stop].line + k;
        it.at.x = CLAMP(crossing->drift / 2, crossing->lane.low, crossing->lane.high);
      }
      it.at.y = (get_line(self, it.line)->top + get_line(self, it.line)->bottom) / 2;
      g_array_append_val(passages, it);
    }
  }
  return passages;
}

GArray *incline_weaver_route_late(const InclineWeaver *self, guint from, guint to) {
  g_return_val_if_fail(from < self->n_stops && to < self->n_stops, NULL);
  Way way = make_way(self, from, to);
  g_autoptr(GArray) crossings = g_array_new(FALSE, FALSE, sizeof(Crossing));
  choose_gaps(self, &way, NULL, crossings);
  for (guint i = 0; i < crossings->len; i++) {
    Crossing *crossing = &g_array_index(crossings, Crossing, i);
    divide_gap(self, &crossing, 1);
  }
  GArray *points = g_array_new(FALSE, FALSE, sizeof(InclinePoint));
  draw_way(self, &way, crossings, points);
  return points;
}

InclineRect incline_weaver_get_reach(const InclineWeaver *self, guint from, guint to) {
  InclineRect ends = incline_rect_union(self->stops[from].box, self->stops[to].box);
  if (self->stops[from].line == self->stops[to].line)
    ends.y1 = get_line(self, self->stops[to].line)->bottom + deepest_swing * self->em;
  return turn(self, (InclineRect){self->bounds.x0, ends.y0, self->bounds.x1, ends.y1});
}

/* The search goes from line to line, and keeps the cheapest way to each opening. */
#include "incline-threader.h"

/* Tuned by eye on Arm NN's maps in a new window. An arrow that goes `sideways_per_crossing` sizes of the text
 * sideways is as hard to follow as one that crosses another. The same distance is twice as bad when it goes
 * as far as `flat_run` between two lines, since the arrow then lies nearly level. */
static const float sideways_per_crossing = 12, flat_run = 25;

/* Each line that an arrow passes. This draws a box to the line of its row that is nearest its neighbours. */
static const float pass_cost = 0.4F;

/* A way that is so much dearer than the cheapest on its line is given up, which saves most of the search. */
static const float hopeless = 8;

/* The cheapest way to an opening. */
typedef struct {
  float cost, x;
  guint previous; /* its opening on the line before */
} Arrival;

struct InclineThreader {
  InclineLineup *lineup;
  double left, right; /* of all lines */
  GArray **arrivals;  /* per line: an Arrival for each opening */
  GArray *spans;      /* InclineSpan */
  GArray *crossed;    /* gint per opening */
};

InclineThreader *incline_threader_new(InclineLineup *lineup) {
  InclineThreader *self = g_new(InclineThreader, 1);
  *self = (InclineThreader){.lineup = lineup,
                            .left = INFINITY,
                            .right = -INFINITY,
                            .arrivals = g_new0(GArray *, lineup->n_lines + 1),
                            .spans = g_array_new(FALSE, FALSE, sizeof(InclineSpan)),
                            .crossed = g_array_new(FALSE, FALSE, sizeof(gint))};
  for (guint line = 0; line < lineup->n_lines; line++)
    self->arrivals[line] = g_array_new(FALSE, FALSE, sizeof(Arrival));
  for (const InclineStop *stop = lineup->stops; stop < lineup->stops + lineup->n_stops; stop++) {
    gboolean slides = stop->low < stop->high;
    self->left = MIN(self->left, slides ? stop->low : stop->box.x0);
    self->right = MAX(self->right, slides ? stop->high : stop->box.x1);
  }
  return self;
}

void incline_threader_free(InclineThreader *self) {
  for (guint line = 0; line < self->lineup->n_lines; line++)
    g_array_unref(self->arrivals[line]);
  g_free(self->arrivals);
  g_array_unref(self->spans);
  g_array_unref(self->crossed);
  g_free(self);
}

double incline_threader_find_x(const InclineThreader *self, guint line, guint opening, double wanted,
                               double width) {
  const GArray *beads = self->lineup->lines[line];
  const InclineBead *all = (InclineBead *)beads->data;
  double low = opening > 0 ? all[opening - 1].x + all[opening - 1].width / 2 : self->left;
  double high = opening < beads->len ? all[opening].x - all[opening].width / 2 : self->right;
  if (high - low < width)
    return (low + high) / 2;
  return CLAMP(wanted, low + width / 2, high - width / 2);
}

/* `run` is in sizes of the text. */
static inline float get_sideways_cost(float run) {
  return run * (1 / sideways_per_crossing) * (1 + run * (1 / flat_run));
}

static Arrival *get_arrivals(const InclineThreader *self, guint line) {
  return (Arrival *)self->arrivals[line]->data;
}

/* Returns the line's arrivals, none of which is reached yet, each as near to `x` as it can be. */
static Arrival *reset_arrivals(InclineThreader *self, guint line, double x) {
  g_array_set_size(self->arrivals[line], self->lineup->lines[line]->len + 1);
  Arrival *arrivals = get_arrivals(self, line);
  for (guint i = 0; i < self->arrivals[line]->len; i++)
    arrivals[i] = (Arrival){.cost = INFINITY, .x = (float)incline_threader_find_x(self, line, i, x, 0)};
  return arrivals;
}

/* One step of a search, between neighbouring lines. Arrows that share a bead with the new one do not cross
 * it, so each line has the place of the bead that it starts or ends at, or INCLINE_NONE. */
typedef struct {
  guint from_line, to_line;
  guint start, end;
} Step;

/* Leaves the spans that the step may cross in `spans`, with `upper` on the line that it comes from. */
static void list_obstacles(InclineThreader *self, Step step) {
  incline_lineup_list_spans(self->lineup, MIN(step.from_line, step.to_line), self->spans);
  InclineSpan *spans = (InclineSpan *)self->spans->data;
  guint count = 0;
  for (guint i = 0; i < self->spans->len; i++) {
    InclineSpan span =
        step.from_line < step.to_line ? spans[i] : (InclineSpan){spans[i].lower, spans[i].upper};
    if (span.upper != step.start && span.lower != step.end)
      spans[count++] = span;
  }
  g_array_set_size(self->spans, count);
}

/* Per opening of the next line: how many spans the way there from `opening` crosses. */
static const gint *count_crossed(InclineThreader *self, guint opening, guint n_next) {
  gint *crossed = (gint *)self->crossed->data;
  memset(crossed, 0, n_next * sizeof(gint));
  /* The changes from each opening to the next are summed up afterwards. */
  gint sum = 0;
  const InclineSpan *spans = (InclineSpan *)self->spans->data;
  for (const InclineSpan *span = spans; span < spans + self->spans->len; span++) {
    gint starts_to_the_left = span->upper < opening;
    sum += starts_to_the_left;
    crossed[span->lower + 1] += 1 - 2 * starts_to_the_left;
  }
  for (guint i = 0; i < n_next; i++) {
    sum += crossed[i];
    crossed[i] = sum;
  }
  return crossed;
}

static void take_step(InclineThreader *self, Step step) {
  list_obstacles(self, step);
  const Arrival *before = get_arrivals(self, step.from_line);
  Arrival *next = get_arrivals(self, step.to_line);
  guint n_before = self->arrivals[step.from_line]->len, n_next = self->arrivals[step.to_line]->len;
  g_array_set_size(self->crossed, n_next);
  float cheapest = INFINITY, per_pixel = (float)(1 / self->lineup->text_size);
  for (guint i = 0; i < n_before; i++)
    cheapest = MIN(cheapest, before[i].cost);
  for (guint i = 0; i < n_before; i++) {
    if (before[i].cost > cheapest + hopeless)
      continue;
    const gint *crossed = count_crossed(self, i, n_next);
    Arrival from = before[i];
    for (guint k = 0; k < n_next; k++) {
      float cost = from.cost + pass_cost + (float)crossed[k] +
                   get_sideways_cost(fabsf(next[k].x - from.x) * per_pixel);
      next[k].previous = cost < next[k].cost ? i : next[k].previous;
      next[k].cost = MIN(cost, next[k].cost);
    }
  }
}

/* Searches from a stop up to the line before `goal_line`, keeping as near to `x` as it can. Returns the last
 * step, which is yet to be taken. */
static Step approach(InclineThreader *self, guint stop, guint goal_line, double x) {
  const InclineLineup *lineup = self->lineup;
  guint line = lineup->stops[stop].line, start = incline_lineup_find_stop(lineup, stop);
  reset_arrivals(self, line, 0)[start] =
      (Arrival){.x = (float)incline_lineup_get_bead(lineup, line, start)->x};
  for (;;) {
    Step step = {line, line < goal_line ? line + 1 : line - 1, start, INCLINE_NONE};
    if (step.to_line == goal_line)
      return step;
    reset_arrivals(self, step.to_line, x);
    take_step(self, step);
    line = step.to_line;
    start = INCLINE_NONE;
  }
}

void incline_threader_add_costs(InclineThreader *self, guint stop, guint line, const float *xs,
                                float *costs) {
  Step last = approach(self, stop, line, incline_lineup_get_x(self->lineup, stop));
  Arrival *arrivals = reset_arrivals(self, line, 0);
  for (guint i = 0; i < self->arrivals[line]->len; i++)
    arrivals[i].x = xs[i];
  take_step(self, last);
  for (guint i = 0; i < self->arrivals[line]->len; i++)
    costs[i] += arrivals[i].cost;
}

void incline_threader_thread(InclineThreader *self, guint arrow) {
  InclineLineup *lineup = self->lineup;
  guint upper = lineup->arrows[arrow].from, lower = lineup->arrows[arrow].to;
  if (lineup->stops[upper].line > lineup->stops[lower].line) {
    upper = lineup->arrows[arrow].to;
    lower = lineup->arrows[arrow].from;
  }
  guint first_line = lineup->stops[upper].line, last_line = lineup->stops[lower].line;
  if (last_line > first_line + 1) {
    double goal = incline_lineup_get_x(lineup, lower);
    Step last = approach(self, upper, last_line, (incline_lineup_get_x(lineup, upper) + goal) / 2);
    last.end = incline_lineup_find_stop(lineup, lower);
    reset_arrivals(self, last_line, goal)[last.end].x = (float)goal;
    take_step(self, last);
    for (guint line = last_line - 1, opening = last.end; line > first_line; line--) {
      opening = get_arrivals(self, line + 1)[opening].previous;
      InclineBead bead = {.stop = INCLINE_NONE, .arrow = arrow, .x = get_arrivals(self, line)[opening].x};
      g_array_insert_val(lineup->lines[line], opening, bead);
    }
  }
  lineup->is_threaded[arrow] = TRUE;
}

double incline_threader_measure(InclineThreader *self, guint first_line, guint last_line) {
  const InclineLineup *lineup = self->lineup;
  double cost = 0;
  for (guint line = first_line; line < last_line; line++) {
    incline_lineup_list_spans(lineup, line, self->spans);
    const InclineSpan *spans = (InclineSpan *)self->spans->data;
    guint n_crossings = 0;
    for (guint i = 0; i < self->spans->len; i++) {
      double run = incline_lineup_get_bead(lineup, line, spans[i].upper)->x -
                   incline_lineup_get_bead(lineup, line + 1, spans[i].lower)->x;
      cost += pass_cost + get_sideways_cost((float)(fabs(run) / lineup->text_size));
      for (guint k = 0; k < i; k++)
        n_crossings += spans[k].lower < spans[i].lower && spans[k].upper > spans[i].upper;
    }
    cost += n_crossings;
  }
  return cost;
}

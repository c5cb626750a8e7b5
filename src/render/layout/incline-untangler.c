/* A box is lifted off its line with its arrows, and put back wherever those cost least. A box cannot go far
 * while others hang from it, so those are lifted with it and follow it. A move that does harm is undone. */
#include "incline-untangler.h"

#include "incline-straightener.h"
#include "incline-threader.h"

/* Threading an arrow through a line takes time by the square of the line's beads, and this bounds the sum of
 * that over all arrows and rounds: some tens of milliseconds. Moving a box is some work even on a short line.
 */
static const double most_work = 4e6, work_per_box = 2000;

/* On Arm NN's maps, thirty rounds leave only a twentieth fewer crossings than these. A larger branch seldom
 * finds a better place. The sweeps are the straightener's. */
enum { MOST_ROUNDS = 3, MOST_LIFTED = 12, SWEEPS_PER_ROUND = 4, LAST_SWEEPS = 30 };

/* What a box adds to the cost, in crossings, if it fills its line to the brim and leaves arrows no room. */
static const double full_line_cost = 3;

/* For each pixel between a box and the middle of its neighbours, so that the nearest of equal openings wins.
 */
static const double tie_breaker = 1e-4;

typedef struct {
  InclineLineup *lineup;
  InclineThreader *threader;
  guint n_settling;
  guint8 *is_lifted;    /* per stop */
  GArray *lifted;       /* stops (guint), in the order in which they are put back */
  GArray *xs, *costs;   /* float per opening */
  GArray **saved_lines; /* per line, for undoing a move */
} Untangler;

static guint get_other_end(const InclineLineup *lineup, guint arrow, guint stop) {
  return lineup->arrows[arrow].from == stop ? lineup->arrows[arrow].to : lineup->arrows[arrow].from;
}

/* Whether the arrow has a say, and leads from the stop to another that is on its line. */
static gboolean is_anchored(const Untangler *self, guint arrow, guint stop) {
  guint other = get_other_end(self->lineup, arrow, stop);
  return arrow < self->n_settling && other != stop && !self->is_lifted[other];
}

static void lift(Untangler *self, guint stop) {
  InclineLineup *lineup = self->lineup;
  guint count = 0;
  const guint *arrows = incline_lineup_get_arrows_of(lineup, stop, &count);
  for (guint i = 0; i < count; i++)
    incline_lineup_unthread(lineup, arrows[i]);
  g_array_remove_index(lineup->lines[lineup->stops[stop].line], incline_lineup_find_stop(lineup, stop));
}

/* The share of a line's room that its boxes and this stop's would take. */
static double measure_fullness(const InclineLineup *lineup, guint line, const InclineStop *stop) {
  double taken = incline_rect_width(stop->box);
  for (guint i = 0; i < lineup->lines[line]->len; i++)
    if (incline_lineup_get_bead(lineup, line, i)->stop != INCLINE_NONE)
      taken += incline_lineup_get_bead(lineup, line, i)->width + stop->gap;
  return taken / (stop->high - stop->low + 1);
}

static double find_wanted_x(const Untangler *self, guint stop) {
  guint count = 0, n_anchors = 0;
  const guint *arrows = incline_lineup_get_arrows_of(self->lineup, stop, &count);
  double sum = 0;
  for (guint i = 0; i < count; i++)
    if (is_anchored(self, arrows[i], stop)) {
      sum += incline_lineup_get_x(self->lineup, get_other_end(self->lineup, arrows[i], stop));
      n_anchors++;
    }
  return n_anchors > 0 ? sum / n_anchors : incline_rect_centre(self->lineup->stops[stop].box).x;
}

typedef struct {
  guint line, opening;
  double x, cost;
} Spot;

static Spot find_spot_on(Untangler *self, guint stop, guint line, double wanted_x) {
  const InclineLineup *lineup = self->lineup;
  double fullness = measure_fullness(lineup, line, &lineup->stops[stop]);
  Spot best = {.cost = INFINITY};
  if (fullness > 1)
    return best;
  double crowding = full_line_cost * pow(fullness, 4); /* next to nothing until the line is half full */
  guint n_openings = lineup->lines[line]->len + 1, count = 0;
  float *xs = (float *)g_array_set_size(self->xs, n_openings)->data,
        *costs = (float *)g_array_set_size(self->costs, n_openings)->data;
  for (guint i = 0; i < n_openings; i++) {
    xs[i] = (float)incline_threader_find_x(self->threader, line, i, wanted_x,
                                           incline_rect_width(lineup->stops[stop].box));
    costs[i] = (float)(crowding + tie_breaker * fabs(xs[i] - wanted_x));
  }
  const guint *arrows = incline_lineup_get_arrows_of(lineup, stop, &count);
  for (guint i = 0; i < count; i++) {
    guint other = get_other_end(lineup, arrows[i], stop);
    if (is_anchored(self, arrows[i], stop) && lineup->stops[other].line != line)
      incline_threader_add_costs(self->threader, other, line, xs, costs);
  }
  for (guint i = 0; i < n_openings; i++)
    if (costs[i] < best.cost)
      best = (Spot){line, i, xs[i], costs[i]};
  return best;
}

/* An arrow within a row would change its course if one of its ends changed lines. */
static gboolean may_change_lines(const InclineLineup *lineup, guint stop) {
  guint count = 0;
  const guint *arrows = incline_lineup_get_arrows_of(lineup, stop, &count);
  for (guint i = 0; i < count; i++) {
    const InclineStop *other = &lineup->stops[get_other_end(lineup, arrows[i], stop)];
    if (other->n_lines > 0 && other->first_line == lineup->stops[stop].first_line)
      return FALSE;
  }
  return TRUE;
}

/* FALSE if the others have left it no room. */
static gboolean put_back(Untangler *self, guint stop) {
  InclineLineup *lineup = self->lineup;
  InclineStop *it = &lineup->stops[stop];
  double wanted_x = find_wanted_x(self, stop);
  gboolean is_free = may_change_lines(lineup, stop);
  Spot best = {.cost = INFINITY};
  for (guint line = it->first_line; line < it->first_line + it->n_lines; line++) {
    if (!is_free && line != it->line)
      continue;
    Spot spot = find_spot_on(self, stop, line, wanted_x);
    best = spot.cost < best.cost ? spot : best;
  }
  if (isinf(best.cost))
    return FALSE;
  InclineBead bead = {stop, INCLINE_NONE, best.x, incline_rect_width(it->box)};
  g_array_insert_val(lineup->lines[best.line], best.opening, bead);
  it->line = best.line;
  self->is_lifted[stop] = FALSE;
  incline_straightener_make_room(lineup, best.line);
  guint count = 0;
  const guint *arrows = incline_lineup_get_arrows_of(lineup, stop, &count);
  for (guint i = 0; i < count; i++)
    if (is_anchored(self, arrows[i], stop))
      incline_threader_thread(self->threader, arrows[i]);
  return TRUE;
}

/* Whether all arrows from the lines above the stop come from lifted ones. */
static gboolean hangs_from_lifted(const Untangler *self, guint stop) {
  const InclineLineup *lineup = self->lineup;
  guint count = 0;
  const guint *arrows = incline_lineup_get_arrows_of(lineup, stop, &count);
  for (guint i = 0; i < count; i++)
    if (is_anchored(self, arrows[i], stop) &&
        lineup->stops[get_other_end(lineup, arrows[i], stop)].line < lineup->stops[stop].line)
      return FALSE;
  return TRUE;
}

/* Lists the stop and what hangs from it in `lifted`, the nearest first. */
static void list_branch(Untangler *self, guint top, guint most) {
  const InclineLineup *lineup = self->lineup;
  g_array_append_val(g_array_set_size(self->lifted, 0), top);
  self->is_lifted[top] = TRUE;
  for (guint i = 0; i < self->lifted->len; i++) {
    guint stop = g_array_index(self->lifted, guint, i), count = 0;
    const guint *arrows = incline_lineup_get_arrows_of(lineup, stop, &count);
    for (guint k = 0; k < count && self->lifted->len < most; k++) {
      guint other = get_other_end(lineup, arrows[k], stop);
      if (is_anchored(self, arrows[k], stop) && lineup->stops[other].n_lines > 0 &&
          lineup->stops[other].line > lineup->stops[stop].line && hangs_from_lifted(self, other)) {
        self->is_lifted[other] = TRUE;
        g_array_append_val(self->lifted, other);
      }
    }
  }
}

/* The lines from `first` to `last`. */
typedef struct {
  guint first, last;
} Stretch;

/* All lines whose arrows a move of the lifted stops can change. */
static Stretch find_stretch(const Untangler *self) {
  const InclineLineup *lineup = self->lineup;
  Stretch stretch = {G_MAXUINT, 0};
  for (guint i = 0; i < self->lifted->len; i++) {
    guint stop = g_array_index(self->lifted, guint, i), count = 0;
    const InclineStop *it = &lineup->stops[stop];
    stretch.first = MIN(stretch.first, MAX(it->first_line, 1) - 1);
    stretch.last = MAX(stretch.last, MIN(it->first_line + it->n_lines, lineup->n_lines - 1));
    const guint *arrows = incline_lineup_get_arrows_of(lineup, stop, &count);
    for (guint k = 0; k < count; k++) {
      guint line = lineup->stops[get_other_end(lineup, arrows[k], stop)].line;
      stretch = (Stretch){MIN(stretch.first, line), MAX(stretch.last, line)};
    }
  }
  return stretch;
}

static void copy_lines(GArray **to, GArray *const *from, Stretch stretch) {
  for (guint line = stretch.first; line <= stretch.last; line++)
    g_array_append_vals(g_array_set_size(to[line], 0), from[line]->data, from[line]->len);
}

static void undo(Untangler *self, Stretch stretch) {
  InclineLineup *lineup = self->lineup;
  copy_lines(lineup->lines, self->saved_lines, stretch);
  for (guint line = stretch.first; line <= stretch.last; line++)
    for (guint i = 0; i < lineup->lines[line]->len; i++) {
      guint stop = incline_lineup_get_bead(lineup, line, i)->stop;
      if (stop != INCLINE_NONE) {
        lineup->stops[stop].line = line;
        self->is_lifted[stop] = FALSE;
      }
    }
  memset(lineup->is_threaded, TRUE, self->n_settling);
}

static gboolean has_empty_line(const InclineLineup *lineup, Stretch stretch) {
  for (guint line = stretch.first; line <= stretch.last; line++) {
    guint n_boxes = 0;
    for (guint i = 0; i < lineup->lines[line]->len; i++)
      n_boxes += incline_lineup_get_bead(lineup, line, i)->stop != INCLINE_NONE;
    if (n_boxes == 0)
      return TRUE;
  }
  return FALSE;
}

/* Moves the stop with what hangs from it, `most` boxes in all. Returns what that gained. */
static double move_branch(Untangler *self, guint top, guint most) {
  list_branch(self, top, most);
  /* A lone box gets a move of its own. */
  if (most > 1 && self->lifted->len == 1) {
    self->is_lifted[top] = FALSE;
    return 0;
  }
  Stretch stretch = find_stretch(self);
  double before = incline_threader_measure(self->threader, stretch.first, stretch.last);
  copy_lines(self->saved_lines, self->lineup->lines, stretch);
  for (guint i = 0; i < self->lifted->len; i++)
    lift(self, g_array_index(self->lifted, guint, i));
  gboolean fits = TRUE;
  for (guint i = 0; fits && i < self->lifted->len; i++)
    fits = put_back(self, g_array_index(self->lifted, guint, i));
  if (fits && !has_empty_line(self->lineup, stretch)) {
    double gain = before - incline_threader_measure(self->threader, stretch.first, stretch.last);
    if (gain >= 0)
      return gain;
  }
  undo(self, stretch);
  return 0;
}

static int compare_lengths(gconstpointer a, gconstpointer b, gpointer data) {
  const InclineLineup *lineup = data;
  return INCLINE_COMPARE(incline_arrow_count_passes(&lineup->arrows[*(const guint *)a], lineup->stops),
                         incline_arrow_count_passes(&lineup->arrows[*(const guint *)b], lineup->stops));
}

/* The short ones first, which have the least choice. */
static void thread_arrows(Untangler *self, guint first, guint end) {
  g_autofree guint *order = g_new(guint, end - first + 1);
  for (guint i = first; i < end; i++)
    order[i - first] = i;
  g_qsort_with_data(order, (int)(end - first), sizeof(guint), compare_lengths, self->lineup);
  for (guint i = 0; i < end - first; i++) {
    incline_lineup_unthread(self->lineup, order[i]);
    incline_threader_thread(self->threader, order[i]);
  }
}

static double estimate_work(const InclineStop *stops, guint n_stops, const InclineArrow *arrows,
                            guint n_arrows) {
  /* No more lines than stops, since none is empty. `changes` are in the number of arrows below a line. */
  g_autofree guint *n_boxes = g_new0(guint, n_stops + 1);
  g_autofree gint *changes = g_new0(gint, n_stops + 1);
  for (guint i = 0; i < n_stops; i++)
    n_boxes[stops[i].line]++;
  for (const InclineArrow *arrow = arrows; arrow < arrows + n_arrows; arrow++) {
    changes[MIN(stops[arrow->from].line, stops[arrow->to].line)]++;
    changes[MAX(stops[arrow->from].line, stops[arrow->to].line)]--;
  }
  double work = work_per_box * n_stops, n_spans = 0;
  for (guint line = 0; line < n_stops; line++) {
    n_spans += changes[line];
    work += (n_spans + n_boxes[line]) * pow(n_spans + n_boxes[line], 2);
  }
  return work;
}

gboolean incline_untangler_can_afford(const InclineStop *stops, guint n_stops, const InclineArrow *arrows,
                                      guint n_arrows) {
  return estimate_work(stops, n_stops, arrows, n_arrows) <= most_work;
}

/* Rounds end when they gain less than a crossing, and are fewer in a picture that is much work. */
static void move_boxes(Untangler *self) {
  InclineLineup *lineup = self->lineup;
  double work = estimate_work(lineup->stops, lineup->n_stops, lineup->arrows, self->n_settling);
  guint n_rounds = (guint)CLAMP(most_work / MAX(work, 1), 1, MOST_ROUNDS);
  double gain = INFINITY;
  for (guint round = 0; round < n_rounds && gain >= 1; round++) {
    gain = 0;
    for (guint stop = 0; stop < lineup->n_stops; stop++) {
      if (lineup->stops[stop].n_lines == 0)
        continue;
      gain += move_branch(self, stop, MOST_LIFTED);
      gain += move_branch(self, stop, 1);
    }
    incline_straighten(lineup, SWEEPS_PER_ROUND);
  }
}

static void place_boxes(const InclineLineup *lineup) {
  for (guint line = 0; line < lineup->n_lines; line++)
    for (guint i = 0; i < lineup->lines[line]->len; i++) {
      const InclineBead *bead = incline_lineup_get_bead(lineup, line, i);
      if (bead->stop == INCLINE_NONE || lineup->stops[bead->stop].in_column)
        continue;
      double left = round(bead->x - bead->width / 2), top = lineup->tops[line];
      InclineRect *box = &lineup->stops[bead->stop].box;
      *box = (InclineRect){left, top, left + bead->width, top + incline_rect_height(*box)};
    }
}

void incline_untangle(InclineLineup *lineup, guint n_settling) {
  g_autoptr(InclineThreader) threader = incline_threader_new(lineup);
  g_autofree guint8 *is_lifted = g_new0(guint8, lineup->n_stops + 1);
  g_autoptr(GArray) lifted = g_array_new(FALSE, FALSE, sizeof(guint));
  g_autoptr(GArray) xs = g_array_new(FALSE, FALSE, sizeof(float));
  g_autoptr(GArray) costs = g_array_new(FALSE, FALSE, sizeof(float));
  g_autoptr(GPtrArray) saved_lines = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  for (guint line = 0; line < lineup->n_lines; line++)
    g_ptr_array_add(saved_lines, g_array_new(FALSE, FALSE, sizeof(InclineBead)));
  Untangler self = {.lineup = lineup,
                    .threader = threader,
                    .n_settling = n_settling,
                    .is_lifted = is_lifted,
                    .lifted = lifted,
                    .xs = xs,
                    .costs = costs,
                    .saved_lines = (GArray **)saved_lines->pdata};
  thread_arrows(&self, 0, n_settling);
  move_boxes(&self);
  thread_arrows(&self, 0, lineup->n_arrows);
  incline_straighten(lineup, LAST_SWEEPS);
  place_boxes(lineup);
}

/* Springs join each arrow's beads, another holds each box to its place, and the lines are relaxed in turn. */
#include "incline-straightener.h"

#include "incline-spacing.h"

/* In sizes of the text: the room that a passing arrow gets, the room between boxes where a line has enough,
 * and how far beyond the boxes' limits an arrow may pass. */
static const double lane_width = 0.45, roomy_gap = 1.3, lane_overhang = 0.5;

/* How hard a box is held to its place, against 1 for the pull of an arrow that passes. One that may change
 * places is only drawn gently to the middle of its line, and a lane is hardly held at all. */
static const double fixed_hold = 0.5, free_hold = 0.01, lane_hold = 1e-3;

/* An arrow pulls less at its own boxes, where it may fan out, than where it passes others. */
static const double end_pull = 0.35;

/* In sizes of the text: a spring between lines so far apart has strength 1, and has lost half of that when it
 * goes so far sideways. */
static const double usual_step = 3;

typedef struct {
  InclineBead *upper, *lower;
  guint upper_index, lower_index; /* among all beads */
  double strength;
} Spring;

/* What acts on a bead: the springs' strengths, and their far ends weighted by those. */
typedef struct {
  double strength, weighted_x;
} Pull;

typedef struct {
  InclineLineup *lineup;
  guint *first_bead; /* per line, and one more: its index among all beads */
  GArray *springs;
  Pull *pulls; /* per bead */
} Straightener;

static const InclineStop *find_any_stop(const InclineLineup *lineup, guint line) {
  for (guint i = 0; i < lineup->lines[line]->len; i++)
    if (incline_lineup_get_bead(lineup, line, i)->stop != INCLINE_NONE)
      return &lineup->stops[incline_lineup_get_bead(lineup, line, i)->stop];
  return NULL;
}

/* Whether the bead is an arrow's that runs together with the one before it. */
static gboolean shares_a_lane(const InclineLineup *lineup, const InclineBead *beads, guint place) {
  return place > 0 && beads[place].arrow != INCLINE_NONE && beads[place - 1].arrow != INCLINE_NONE &&
         lineup->bundles[beads[place].arrow] == lineup->bundles[beads[place - 1].arrow];
}

/* Puts the beads near the centres of `slots`, whose widths it fills in. Where a line is too full, first the
 * gaps and then the lanes are narrowed. */
static void space_line(InclineLineup *lineup, guint line, InclineSlot *slots) {
  const InclineStop *stop = find_any_stop(lineup, line);
  if (!stop || stop->low >= stop->high)
    return;
  InclineBead *beads = (InclineBead *)lineup->lines[line]->data;
  guint count = lineup->lines[line]->len, n_boxes = 0, n_lanes = 0;
  double em = lineup->text_size, overhang = MAX(lane_overhang * em, stop->gap / 2);
  double spare = stop->high - stop->low + 2 * overhang;
  for (guint i = 0; i < count; i++) {
    spare -= beads[i].width;
    n_boxes += beads[i].stop != INCLINE_NONE;
    n_lanes += beads[i].stop == INCLINE_NONE && !shares_a_lane(lineup, beads, i);
  }
  double gap = MAX(MIN((spare - n_lanes * lane_width * em) / n_boxes, roomy_gap * em), stop->gap);
  double lane = CLAMP((spare - n_boxes * gap) / MAX(n_lanes, 1), 0, lane_width * em);
  for (guint i = 0; i < count; i++) {
    double own_lane = shares_a_lane(lineup, beads, i) ? 0 : lane;
    slots[i].width = beads[i].stop != INCLINE_NONE ? beads[i].width + gap : own_lane;
  }
  incline_space_out(slots, count, 0, stop->low - overhang, stop->high + overhang);
  for (guint i = 0; i < count; i++)
    beads[i].x = slots[i].centre;
}

void incline_straightener_make_room(InclineLineup *lineup, guint line) {
  g_autofree InclineSlot *slots = g_new0(InclineSlot, lineup->lines[line]->len + 1);
  for (guint i = 0; i < lineup->lines[line]->len; i++)
    slots[i].centre = incline_lineup_get_bead(lineup, line, i)->x;
  space_line(lineup, line, slots);
}

static double get_pull_at(const InclineBead *bead) {
  return bead->stop != INCLINE_NONE ? end_pull : 1;
}

/* A short step sideways is a sharp bend, so short springs are stiff. */
static void list_springs(Straightener *self) {
  const InclineLineup *lineup = self->lineup;
  g_autoptr(GArray) spans = g_array_new(FALSE, FALSE, sizeof(InclineSpan));
  for (guint line = 0; line + 1 < lineup->n_lines; line++) {
    double step = lineup->tops[line + 1] - lineup->tops[line];
    double stiffness = pow(usual_step * lineup->text_size / step, 2);
    incline_lineup_list_spans(lineup, line, spans);
    for (guint i = 0; i < spans->len; i++) {
      InclineSpan span = g_array_index(spans, InclineSpan, i);
      Spring spring = {.upper = incline_lineup_get_bead(lineup, line, span.upper),
                       .lower = incline_lineup_get_bead(lineup, line + 1, span.lower),
                       .upper_index = self->first_bead[line] + span.upper,
                       .lower_index = self->first_bead[line + 1] + span.lower};
      spring.strength = stiffness * get_pull_at(spring.upper) * get_pull_at(spring.lower);
      g_array_append_val(self->springs, spring);
    }
  }
}

static Pull get_hold(const InclineLineup *lineup, const InclineBead *bead) {
  if (bead->stop == INCLINE_NONE)
    return (Pull){lane_hold, lane_hold * bead->x};
  const InclineStop *stop = &lineup->stops[bead->stop];
  if (stop->n_lines > 0)
    return (Pull){free_hold, free_hold * (stop->low + stop->high) / 2};
  return (Pull){fixed_hold, fixed_hold * incline_rect_centre(stop->box).x};
}

static void add_pull(Pull *pull, double strength, double x) {
  pull->strength += strength;
  pull->weighted_x += strength * x;
}

static void sum_pulls(const Straightener *self) {
  const InclineLineup *lineup = self->lineup;
  for (guint line = 0; line < lineup->n_lines; line++)
    for (guint i = 0; i < lineup->lines[line]->len; i++)
      self->pulls[self->first_bead[line] + i] = get_hold(lineup, incline_lineup_get_bead(lineup, line, i));
  for (guint i = 0; i < self->springs->len; i++) {
    const Spring *spring = &g_array_index(self->springs, Spring, i);
    /* An arrow that must go far sideways anyway does not drag all its neighbours along. */
    double run = fabs(spring->upper->x - spring->lower->x) / (usual_step * lineup->text_size);
    double strength = spring->strength / (1 + run);
    add_pull(&self->pulls[spring->upper_index], strength, spring->lower->x);
    add_pull(&self->pulls[spring->lower_index], strength, spring->upper->x);
  }
}

static void relax_line(const Straightener *self, guint line, InclineSlot *slots) {
  for (guint i = 0; i < self->lineup->lines[line]->len; i++) {
    Pull pull = self->pulls[self->first_bead[line] + i];
    slots[i] = (InclineSlot){.centre = pull.weighted_x / pull.strength, .stiffness = pull.strength};
  }
  space_line(self->lineup, line, slots);
}

void incline_straighten(InclineLineup *lineup, guint n_sweeps) {
  g_autofree guint *first_bead = g_new0(guint, lineup->n_lines + 1);
  for (guint line = 0; line < lineup->n_lines; line++)
    first_bead[line + 1] = first_bead[line] + lineup->lines[line]->len;
  g_autoptr(GArray) springs = g_array_new(FALSE, FALSE, sizeof(Spring));
  g_autofree Pull *pulls = g_new0(Pull, first_bead[lineup->n_lines] + 1);
  g_autofree InclineSlot *slots = g_new0(InclineSlot, first_bead[lineup->n_lines] + 1);
  Straightener self = {.lineup = lineup, .first_bead = first_bead, .springs = springs, .pulls = pulls};
  list_springs(&self);
  /* Even and odd lines take turns, or neighbours would swap places for ever. */
  for (guint turn = 0; turn < 2 * n_sweeps; turn++) {
    sum_pulls(&self);
    for (guint line = turn % 2; line < lineup->n_lines; line += 2)
      relax_line(&self, line, slots);
  }
}

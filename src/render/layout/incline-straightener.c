/* The arrows are woven on trial, and each lane that they take becomes a bead on its line, between the boxes.
 * Springs join each arrow's beads, another holds each box to its place, and the lines are relaxed in turn. */
#include "incline-straightener.h"

#include "incline-spacing.h"

/* In sizes of the text. */
static const double box_margin = 0.45, lane_width = 0.3, lane_overhang = 0.5;

/* How hard a box is held, and how hard its own arrows pull, against 1 for an arrow that passes. */
static const double hold = 0.5, end_pull = 0.35;

enum { ROUNDS = 3, SWEEPS = 12 };

typedef struct {
  guint line;
  guint stop; /* or INCLINE_NONE for a lane */
  guint64 bundle;
  double x, width;
  double pull, pulled_to; /* the springs' strengths, and their far ends weighted by those */
} Bead;

typedef struct {
  guint upper, lower; /* beads */
  double strength;
} Spring;

typedef struct {
  InclineStop *stops;
  const double *homes; /* per stop */
  guint n_stops;
  double em;
  GArray *beads, *springs; /* the stops' beads come first */
} Straightener;

static Bead *get_bead(const Straightener *self, guint bead) {
  return &g_array_index(self->beads, Bead, bead);
}

/* Arrows that run together share a bead. */
static guint find_lane(Straightener *self, GHashTable *lanes, const InclinePassage *passage) {
  guint other = incline_index_table_get(lanes, GUINT_TO_POINTER(passage->gap));
  if (other != INCLINE_NONE && get_bead(self, other)->bundle == passage->bundle)
    return other;
  Bead bead = {.line = passage->line,
               .stop = INCLINE_NONE,
               .bundle = passage->bundle,
               .x = passage->at.x,
               .width = lane_width * self->em};
  incline_index_table_set(lanes, GUINT_TO_POINTER(passage->gap), self->beads->len);
  return g_array_append_val(self->beads, bead)->len - 1;
}

/* A short step sideways is a sharp bend, so short springs are stiff. */
static void thread_beads(Straightener *self, const GArray *passages) {
  g_autoptr(GHashTable) lanes = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < self->n_stops; i++) {
    InclineRect box = self->stops[i].box;
    Bead bead = {.line = self->stops[i].line,
                 .stop = i,
                 .x = incline_rect_centre(box).x,
                 .width = incline_rect_width(box) + 2 * box_margin * self->em};
    g_array_append_val(self->beads, bead);
  }
  guint last = INCLINE_NONE;
  for (guint i = 0; i < passages->len; i++) {
    const InclinePassage *it = &g_array_index(passages, InclinePassage, i);
    guint bead = it->stop != INCLINE_NONE ? it->stop : find_lane(self, lanes, it);
    if (!it->is_first && it[-1].line < it->line) {
      double share = (it->stop != INCLINE_NONE ? end_pull : 1) * (it[-1].stop != INCLINE_NONE ? end_pull : 1);
      Spring spring = {last, bead, share * pow(3 * self->em / (it->at.y - it[-1].at.y), 2)};
      g_array_append_val(self->springs, spring);
    }
    last = bead;
  }
}

static void sum_pulls(const Straightener *self) {
  for (guint i = 0; i < self->beads->len; i++) {
    Bead *bead = get_bead(self, i);
    bead->pull = bead->stop != INCLINE_NONE ? hold : 1e-3;
    bead->pulled_to = bead->pull * (bead->stop != INCLINE_NONE ? self->homes[bead->stop] : bead->x);
  }
  for (guint i = 0; i < self->springs->len; i++) {
    const Spring *spring = &g_array_index(self->springs, Spring, i);
    Bead *upper = get_bead(self, spring->upper), *lower = get_bead(self, spring->lower);
    /* An arrow that must go far sideways anyway does not drag all its neighbours along. */
    double strength = spring->strength / (1 + fabs(upper->x - lower->x) / (3 * self->em));
    upper->pull += strength;
    lower->pull += strength;
    upper->pulled_to += strength * lower->x;
    lower->pulled_to += strength * upper->x;
  }
}

/* Where the lanes do not all fit, they are narrowed. */
static void relax_line(const Straightener *self, Bead **beads, guint count, InclineSlot *slots) {
  const InclineStop *stop = NULL;
  double boxes = 0, lanes = 0;
  for (guint i = 0; i < count; i++) {
    stop = beads[i]->stop != INCLINE_NONE ? &self->stops[beads[i]->stop] : stop;
    *(beads[i]->stop != INCLINE_NONE ? &boxes : &lanes) += beads[i]->width;
  }
  if (!stop || stop->low >= stop->high)
    return;
  double low = stop->low - lane_overhang * self->em, high = stop->high + lane_overhang * self->em;
  if (boxes > high - low)
    return;
  double squeeze = MIN(1, (high - low - boxes) / MAX(lanes, 1));
  for (guint i = 0; i < count; i++)
    slots[i] = (InclineSlot){.centre = beads[i]->pulled_to / beads[i]->pull,
                             .width = beads[i]->width * (beads[i]->stop != INCLINE_NONE ? 1 : squeeze),
                             .stiffness = beads[i]->pull};
  incline_space_out(slots, count, 0, low, high);
  for (guint i = 0; i < count; i++)
    beads[i]->x = slots[i].centre;
}

static int compare_beads(gconstpointer left, gconstpointer right) {
  const Bead *a = *(Bead *const *)left, *b = *(Bead *const *)right;
  return a->line != b->line ? INCLINE_COMPARE(a->line, b->line) : INCLINE_COMPARE(a->x, b->x);
}

/* Even and odd lines take turns, or neighbours would swap places for ever. */
static void relax(const Straightener *self) {
  g_autoptr(GPtrArray) sorted = g_ptr_array_sized_new(self->beads->len);
  g_autofree InclineSlot *slots = g_new(InclineSlot, self->beads->len + 1);
  for (guint i = 0; i < self->beads->len; i++)
    g_ptr_array_add(sorted, get_bead(self, i));
  g_ptr_array_sort(sorted, compare_beads);
  Bead **all = (Bead **)sorted->pdata;
  for (guint turn = 0; turn < 2 * SWEEPS; turn++) {
    sum_pulls(self);
    for (guint first = 0, end = 0; first < sorted->len; first = end) {
      while (end < sorted->len && all[end]->line == all[first]->line)
        end++;
      if (all[first]->line % 2 == turn % 2)
        relax_line(self, all + first, end - first, slots);
    }
  }
}

void incline_straighten(InclineStop *stops, guint n_stops, const InclineStrand *strands, guint n_strands,
                        InclineRect bounds, double text_size) {
  g_autofree double *homes = g_new0(double, n_stops + 1);
  for (guint i = 0; i < n_stops; i++)
    homes[i] = incline_rect_centre(stops[i].box).x;
  for (int trial = 0; trial < ROUNDS; trial++) {
    g_autoptr(InclineWeaver) weaver = incline_weaver_new(stops, n_stops, bounds, text_size, FALSE);
    g_autoptr(GArray) passages = incline_weaver_list_passages(weaver, strands, n_strands);
    g_autoptr(GArray) beads = g_array_new(FALSE, FALSE, sizeof(Bead));
    g_autoptr(GArray) springs = g_array_new(FALSE, FALSE, sizeof(Spring));
    Straightener self = {.stops = stops,
                         .homes = homes,
                         .n_stops = n_stops,
                         .em = text_size,
                         .beads = beads,
                         .springs = springs};
    thread_beads(&self, passages);
    relax(&self);
    for (guint i = 0; i < n_stops; i++) {
      double shift = round(get_bead(&self, i)->x - incline_rect_centre(stops[i].box).x);
      stops[i].box.x0 += shift;
      stops[i].box.x1 += shift;
    }
  }
}

/* The edges that most explanations of a map have, weighted by how Graphviz tends to draw. */
#include "incline-deduce.h"

/* Weights, fitted to the maps of Arm NN, LevelDB, ICU and GLib. `reach` is in map pixels. */
static const double reach = 75, source_weight = 0.003, same_lister_weight = 6, ancestor_weight = 16,
                    nobody_weight = 0.001;

/* The chances, before any evidence, that a linked box has an includer right above it among those weighed, and
 * that the box numbered just before it is its parent. */
static const double tight_chance = 0.5, parent_chance = 0.4;

/* The chances above which an edge is called probable. Each estimate has its own bias. */
static const double parent_threshold = 0.8, lister_threshold = 0.55, later_threshold = 0.35;

/* Listers considered for one box, and neighbours to each side in the row above it. */
enum { MAX_LISTERS = 24, MAX_NEIGHBOURS = 16 };

typedef struct {
  guint lister;
  double weight, forward, chance;
} Candidate;

typedef struct {
  const InclineDeduction *deduction;
  GArray *candidates; /* position by position, each run from the highest number down */
  guint *first;       /* per position, and one more */
} Listers;

static Candidate *candidate_at(const Listers *self, guint index) {
  return &g_array_index(self->candidates, Candidate, index);
}

static double sideways(const InclineDeducedBox *a, const InclineDeducedBox *b) {
  return fabs(a->x - b->x);
}

static void add_candidate(Listers *self, guint lister, guint box) {
  const InclineDeducedBox *upper = &self->deduction->boxes[lister], *lower = &self->deduction->boxes[box];
  /* An edge that does not run downwards counts as one across the whole map. */
  double span = lower->row > upper->row ? lower->row - upper->row : self->deduction->n_rows + 1;
  double weight = 1 / (span * span * span * (1 + sideways(upper, lower) / reach));
  Candidate candidate = {lister, upper->is_source ? weight * source_weight : weight, 0, 0};
  g_array_append_val(self->candidates, candidate);
}

static void list_candidates(Listers *self) {
  const InclineDeduction *deduction = self->deduction;
  Candidate root = {0, 1, 1, 1};
  g_array_append_val(self->candidates, root);
  for (guint position = 1; position < deduction->count; position++) {
    guint box = deduction->listed[position];
    const InclineDeducedBox *it = &deduction->boxes[box];
    self->first[position] = self->candidates->len;
    guint lister = it->last_lister;
    for (guint n = 1; lister > it->first_lister && n < MAX_LISTERS;
         n++, lister = deduction->boxes[lister].above)
      add_candidate(self, lister, box);
    add_candidate(self, it->first_lister, box);
  }
  self->first[deduction->count] = self->candidates->len;
}

static double step_weight(const Listers *self, guint position, const Candidate *before,
                          const Candidate *after) {
  if (after->lister < incline_deduction_least_after(self->deduction, position, before->lister))
    return 0;
  return after->lister == before->lister ? after->weight * same_lister_weight : after->weight;
}

/* The forward-backward algorithm over the order of the map. */
static void weigh_candidates(Listers *self) {
  guint count = self->deduction->count;
  for (guint position = 1; position < count; position++) {
    double total = G_MINDOUBLE;
    for (guint a = self->first[position]; a < self->first[position + 1]; a++) {
      Candidate *after = candidate_at(self, a);
      for (guint b = self->first[position - 1]; b < self->first[position]; b++)
        after->forward +=
            candidate_at(self, b)->forward * step_weight(self, position, candidate_at(self, b), after);
      total += after->forward;
    }
    for (guint a = self->first[position]; a < self->first[position + 1]; a++)
      candidate_at(self, a)->forward /= total;
  }
  for (guint a = self->first[count - 1]; a < self->first[count]; a++)
    candidate_at(self, a)->chance = candidate_at(self, a)->forward;
  for (guint position = count - 1; position > 1; position--)
    for (guint a = self->first[position]; a < self->first[position + 1]; a++) {
      const Candidate *after = candidate_at(self, a);
      double total = G_MINDOUBLE;
      for (guint b = self->first[position - 1]; b < self->first[position]; b++)
        total += candidate_at(self, b)->forward * step_weight(self, position, candidate_at(self, b), after);
      for (guint b = self->first[position - 1]; b < self->first[position]; b++) {
        Candidate *before = candidate_at(self, b);
        before->chance +=
            after->chance * before->forward * step_weight(self, position, before, after) / total;
      }
    }
}

static double closeness(const InclineDeducedBox *upper, const InclineDeducedBox *lower) {
  return (upper->is_source ? source_weight : 1) / (1 + sideways(upper, lower));
}

/* The chances that the nearest possible ancestor, and the best of the later boxes, are the includer in the
 * row right above a box. */
typedef struct {
  double ancestor, later;
  guint later_box;
} Tightness;

static Tightness weigh_row_above(const InclineDeduction *self, guint box) {
  const InclineDeducedBox *boxes = self->boxes, *it = &boxes[box];
  guint start = self->first_in_row[it->row - 1], end = self->first_in_row[it->row], low = start, high = end;
  while (low < high) {
    guint middle = low + (high - low) / 2;
    if (boxes[self->by_row[middle]].x < it->x)
      low = middle + 1;
    else
      high = middle;
  }
  Tightness result = {
      boxes[it->above].row + 1 == it->row ? ancestor_weight * closeness(&boxes[it->above], it) : 0, 0, 0};
  double total = result.ancestor + nobody_weight;
  for (guint i = low - MIN(low - start, MAX_NEIGHBOURS); i < MIN(end, low + MAX_NEIGHBOURS); i++) {
    double weight = self->by_row[i] > box ? closeness(&boxes[self->by_row[i]], it) : 0;
    total += weight;
    if (weight > result.later)
      result = (Tightness){result.ancestor, weight, self->by_row[i]};
  }
  double scale = (it->leaf || it->is_source ? 1 : tight_chance) / total;
  return (Tightness){result.ancestor * scale, result.later * scale, result.later_box};
}

static double either(double a, double b) {
  return a + b - a * b;
}

void incline_deduction_add_likely_edges(const InclineDeduction *self) {
  g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
  g_autofree guint *first = g_new0(guint, self->count + 1);
  Listers listers = {self, candidates, first};
  list_candidates(&listers);
  weigh_candidates(&listers);

  g_autofree guint *position_of = g_new0(guint, self->count);
  for (guint position = 0; position < self->count; position++)
    position_of[self->listed[position]] = position;
  /* Per box: the chance that it is an ancestor of the box in hand or a later one. */
  g_autofree double *is_ancestor = g_new0(double, self->count);
  for (guint box = self->count - 1; box > 0; box--) {
    guint above = self->boxes[box].above;
    const Candidate *best = candidate_at(&listers, first[position_of[box]]);
    for (guint i = first[position_of[box]]; i < first[position_of[box] + 1]; i++) {
      const Candidate *candidate = candidate_at(&listers, i);
      is_ancestor[candidate->lister] = MAX(is_ancestor[candidate->lister], candidate->chance);
      best = candidate->chance > best->chance ? candidate : best;
    }
    Tightness tight = self->uses_rows ? weigh_row_above(self, box) : (Tightness){0};
    double prior = above + 1 == box && !self->boxes[above].is_source ? parent_chance : 0;
    double from_above = either(either(is_ancestor[above], tight.ancestor), prior);
    /* Every box has an includer from earlier in the walk, so the likelier of the two is given in any case. */
    if (from_above > parent_threshold || (from_above > best->chance && best->chance <= lister_threshold))
      incline_deduction_add_edge(self, above, box, INCLINE_PROBABLE);
    if (best->chance > lister_threshold || (best->chance >= from_above && from_above <= parent_threshold))
      incline_deduction_add_edge(self, best->lister, box, INCLINE_PROBABLE);
    if (tight.later > later_threshold)
      incline_deduction_add_edge(self, tight.later_box, box, INCLINE_PROBABLE);
  }
}

#include "incline-name-clues.h"

#include "incline-label-gauge.h"

typedef enum {
  CLUE_ALWAYS,
  CLUE_WIDTH_ERROR,
  CLUE_WRAPPED,
  CLUE_CONDITIONAL,
  CLUE_POSSIBLE_INCLUDERS,
  CLUE_IMPOSSIBLE_INCLUDERS,
  CLUE_ANY_IMPOSSIBLE,
  CLUE_HAS_PARENT,
  CLUE_LISTER,
  CLUE_RIGHT_ABOVE,
  CLUE_BETWEEN_SIBLINGS,
  CLUE_MET_EARLIER,
  CLUE_AFTER_SAME_BOX,
  CLUE_SAME_STEPS_AFTER,
  CLUE_BEFORE_SAME_BOX,
  CLUE_SAME_STEPS_BEFORE,
  CLUE_SIDEWAYS,
  N_CLUES,
} Clue;

/* Logarithms of odds. */
static const double weights[N_CLUES] = {
    [CLUE_ALWAYS] = 1.9,
    [CLUE_WIDTH_ERROR] = -1.0,
    [CLUE_WRAPPED] = -3.0,
    [CLUE_CONDITIONAL] = 0.0,
    [CLUE_POSSIBLE_INCLUDERS] = 0.2,
    [CLUE_IMPOSSIBLE_INCLUDERS] = -2.0,
    [CLUE_ANY_IMPOSSIBLE] = -2.1,
    [CLUE_HAS_PARENT] = -1.1,
    [CLUE_LISTER] = 1.5,
    [CLUE_RIGHT_ABOVE] = 1.1,
    [CLUE_BETWEEN_SIBLINGS] = 2.7,
    [CLUE_MET_EARLIER] = 0.0,
    [CLUE_AFTER_SAME_BOX] = -1.7,
    [CLUE_SAME_STEPS_AFTER] = 2.6,
    [CLUE_BEFORE_SAME_BOX] = -1.7,
    [CLUE_SAME_STEPS_BEFORE] = 2.1,
    [CLUE_SIDEWAYS] = -0.6,
};

/* Map pixels: about the width of a box. */
static const double sideways_unit = 75;

/* One include of an unlinked file. */
typedef struct {
  guint includer;
  guint least_number, most_number; /* that the file gets if the walk first meets it here */
  gboolean is_conditional;
} Mention;

/* Where a walk meets an unlinked file or an unnamed box: between which linked boxes, and how far from each.
 */
typedef struct {
  guint previous, next; /* or INCLINE_NONE */
  guint steps_after, steps_before;
} Gap;

struct InclineNameClues {
  const InclineLists *lists;
  const InclineDeduction *deduction;
  InclineLabelGauge gauge;
  InclineLabelWidth *labels; /* per file */
  GPtrArray *mentions;       /* per file: a GArray of Mention, by their includers from left to right */
  Gap *gaps;                 /* per file: by the map's numbers for a box, else by a walk over the lists */
};

static guint number_of(const InclineLists *lists, guint box) {
  return incline_lists_box(lists, box)->walk_number;
}

static double x_of(const InclineLists *lists, guint box) {
  return incline_rect_centre(incline_lists_box(lists, box)->box).x;
}

static gboolean is_unlinked_file(const InclineLists *lists, guint file) {
  return file >= lists->n_boxes && !incline_lists_file(lists, file)->linked;
}

/* The walk meets an entry after the boxes that the entries before it lead to, and before those after it. */
static void note_mentions(InclineNameClues *self, guint box) {
  const InclineLists *lists = self->lists;
  guint n_entries = incline_lists_file(lists, box)->n_entries, least = number_of(lists, box) + 1;
  for (guint i = 0; i < n_entries; i++) {
    const InclineListEntry *entry = incline_lists_entry(lists, box, i);
    if (entry->target < lists->n_boxes)
      least = MAX(least, number_of(lists, entry->target) + 1);
    if (!is_unlinked_file(lists, entry->target))
      continue;
    Mention mention = {.includer = box,
                       .least_number = least,
                       .most_number = INCLINE_NONE,
                       .is_conditional = entry->choice != INCLINE_NONE};
    for (guint j = i + 1; j < n_entries && mention.most_number == INCLINE_NONE; j++) {
      guint later = incline_lists_entry(lists, box, j)->target;
      if (later < lists->n_boxes && number_of(lists, later) >= least)
        mention.most_number = number_of(lists, later) - 1;
    }
    g_array_append_val(self->mentions->pdata[entry->target], mention);
  }
}

static int compare_includers(gconstpointer a, gconstpointer b, gpointer lists) {
  return INCLINE_COMPARE(x_of(lists, ((const Mention *)a)->includer),
                         x_of(lists, ((const Mention *)b)->includer));
}

/* Gaps */

/* `order` has files (guint) as a walk meets them. */
static void note_gaps(InclineNameClues *self, const GArray *order) {
  guint previous = INCLINE_NONE, next = INCLINE_NONE;
  for (guint i = 0, steps = 0; i < order->len; i++, steps++) {
    guint file = g_array_index(order, guint, i);
    if (incline_lists_is_linked_box(self->lists, file)) {
      previous = file;
      steps = 0;
    }
    self->gaps[file].previous = previous;
    self->gaps[file].steps_after = steps;
  }
  for (guint i = order->len, steps = 0; i > 0; i--, steps++) {
    guint file = g_array_index(order, guint, i - 1);
    if (incline_lists_is_linked_box(self->lists, file)) {
      next = file;
      steps = 0;
    }
    self->gaps[file].next = next;
    self->gaps[file].steps_before = steps;
  }
}

static int compare_numbers(gconstpointer a, gconstpointer b, gpointer lists) {
  return INCLINE_COMPARE(number_of(lists, *(const guint *)a), number_of(lists, *(const guint *)b));
}

static GArray *order_boxes(const InclineLists *lists) {
  GArray *order = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint box = 0; box < lists->n_boxes; box++)
    g_array_append_val(order, box);
  g_array_sort_with_data(order, compare_numbers, (gpointer)lists);
  return order;
}

typedef struct {
  guint box, next_entry;
} Frame;

typedef struct {
  const InclineLists *lists;
  GArray *order; /* files (guint) */
  guint8 *is_met;
  GArray *stack; /* Frame */
} Walk;

static void meet(Walk *walk, guint file) {
  walk->is_met[file] = TRUE;
  g_array_append_val(walk->order, file);
  if (file < walk->lists->n_boxes)
    g_array_append_vals(walk->stack, &(Frame){file, 0}, 1);
}

/* The depth of the box on the stack that is the likeliest parent of `box`: the innermost that includes it,
 * else the innermost that may. Sets `stop` to the entry of that include. */
static guint find_parent(const Walk *walk, const InclineDeduction *deduction, guint box, guint *stop) {
  for (guint depth = walk->stack->len; depth > 0; depth--) {
    const Frame *frame = &g_array_index(walk->stack, Frame, depth - 1);
    for (*stop = 0; *stop < incline_lists_file(walk->lists, frame->box)->n_entries; ++*stop)
      if (incline_lists_entry(walk->lists, frame->box, *stop)->target == box &&
          incline_deduction_allows(deduction, frame->box, box))
        return depth;
  }
  *stop = 0;
  guint depth = walk->stack->len;
  while (depth > 1 &&
         !incline_deduction_allows(deduction, g_array_index(walk->stack, Frame, depth - 1).box, box))
    depth--;
  return depth;
}

/* Meets the unlinked files that the innermost box includes before its entry `stop`. */
static void read_on(Walk *walk, guint stop) {
  Frame *frame = &g_array_index(walk->stack, Frame, walk->stack->len - 1);
  stop = MIN(stop, incline_lists_file(walk->lists, frame->box)->n_entries);
  for (; frame->next_entry < stop; frame->next_entry++) {
    guint file = incline_lists_entry(walk->lists, frame->box, frame->next_entry)->target;
    if (is_unlinked_file(walk->lists, file) && !walk->is_met[file])
      meet(walk, file);
  }
}

static void return_to(Walk *walk, guint depth) {
  while (walk->stack->len > depth) {
    read_on(walk, INCLINE_NONE);
    g_array_set_size(walk->stack, walk->stack->len - 1);
  }
}

/* Doxygen's walk over the lists, held to the map's order of the linked boxes where the lists would leave it.
 */
static GArray *order_files(const InclineNameClues *self, const GArray *boxes) {
  g_autofree guint8 *is_met = g_new0(guint8, self->lists->files->len);
  g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof(Frame));
  Walk walk = {self->lists, g_array_new(FALSE, FALSE, sizeof(guint)), is_met, stack};
  for (guint i = 0; i < boxes->len; i++) {
    guint box = g_array_index(boxes, guint, i), stop = 0;
    if (!incline_lists_is_linked_box(self->lists, box))
      continue;
    if (stack->len > 0) {
      return_to(&walk, find_parent(&walk, self->deduction, box, &stop));
      read_on(&walk, stop);
    }
    meet(&walk, box);
  }
  return_to(&walk, 0);
  return walk.order;
}

InclineNameClues *incline_name_clues_new(const InclineLists *lists, const InclineDeduction *deduction) {
  InclineNameClues *self = g_new(InclineNameClues, 1);
  *self = (InclineNameClues){.lists = lists,
                             .deduction = deduction,
                             .gauge = incline_gauge_calibrate(lists),
                             .labels = g_new(InclineLabelWidth, lists->files->len),
                             .mentions = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
                             .gaps = g_new0(Gap, lists->files->len)};
  for (guint file = 0; file < lists->files->len; file++) {
    self->labels[file] = incline_gauge_measure(incline_lists_file(lists, file)->name);
    g_ptr_array_add(self->mentions, g_array_new(FALSE, FALSE, sizeof(Mention)));
  }
  for (guint box = 0; box < lists->n_boxes; box++)
    note_mentions(self, box);
  for (guint file = lists->n_boxes; file < lists->files->len; file++)
    g_array_sort_with_data(self->mentions->pdata[file], compare_includers, (gpointer)lists);
  g_autoptr(GArray) boxes = order_boxes(lists);
  g_autoptr(GArray) files = order_files(self, boxes);
  note_gaps(self, boxes);
  note_gaps(self, files);
  return self;
}

void incline_name_clues_free(InclineNameClues *self) {
  g_free(self->labels);
  g_ptr_array_unref(self->mentions);
  g_free(self->gaps);
  g_free(self);
}

/* Weighing */

/* Returns how many of the file's includers can have an arrow to the box. */
static guint gather_from_includers(const InclineNameClues *self, const GArray *mentions, guint box,
                                   double *clues) {
  guint number = number_of(self->lists, box), n_possible = 0, n_impossible = 0, lister = INCLINE_NONE;
  clues[CLUE_CONDITIONAL] = TRUE;
  for (guint i = 0; i < mentions->len; i++) {
    const Mention *mention = &g_array_index(mentions, Mention, i);
    if (!incline_deduction_allows(self->deduction, mention->includer, box)) {
      n_impossible += !mention->is_conditional;
      continue;
    }
    n_possible++;
    if (!mention->is_conditional)
      clues[CLUE_CONDITIONAL] = FALSE;
    if (lister == INCLINE_NONE || number_of(self->lists, mention->includer) < number_of(self->lists, lister))
      lister = mention->includer;
    if (mention->least_number <= number && number <= mention->most_number)
      clues[CLUE_BETWEEN_SIBLINGS] = TRUE;
    if (mention->most_number < number)
      clues[CLUE_MET_EARLIER] = TRUE;
    if (incline_deduction_is_right_above(self->deduction, mention->includer, box))
      clues[CLUE_RIGHT_ABOVE] = TRUE;
  }
  if (n_possible == 0)
    return 0;
  clues[CLUE_POSSIBLE_INCLUDERS] = log(n_possible);
  clues[CLUE_IMPOSSIBLE_INCLUDERS] = (double)n_impossible / (n_possible + n_impossible);
  clues[CLUE_ANY_IMPOSSIBLE] = n_impossible > 0;
  clues[CLUE_HAS_PARENT] = number_of(self->lists, lister) < number;
  clues[CLUE_LISTER] = incline_deduction_may_list(self->deduction, lister, box);
  return n_possible;
}

/* Graphviz draws a box as near as it can to the middle one of its includers, or between the middle two. */
static double measure_sideways(const InclineNameClues *self, const GArray *mentions, guint box) {
  double x = x_of(self->lists, box);
  double left = x_of(self->lists, g_array_index(mentions, Mention, (mentions->len - 1) / 2).includer);
  double right = x_of(self->lists, g_array_index(mentions, Mention, mentions->len / 2).includer);
  return log1p(fabs(x - CLAMP(x, left, right)) / sideways_unit);
}

static void gather_from_gaps(Gap of_file, Gap of_box, double *clues) {
  gboolean is_after_same = of_file.previous == of_box.previous, is_before_same = of_file.next == of_box.next;
  clues[CLUE_AFTER_SAME_BOX] = is_after_same;
  clues[CLUE_SAME_STEPS_AFTER] = is_after_same && of_file.steps_after == of_box.steps_after;
  clues[CLUE_BEFORE_SAME_BOX] = is_before_same;
  clues[CLUE_SAME_STEPS_BEFORE] = is_before_same && of_file.steps_before == of_box.steps_before;
}

double incline_name_clues_get_odds(const InclineNameClues *self, guint file, guint box) {
  const GArray *mentions = self->mentions->pdata[file];
  InclineRect rect = incline_lists_box(self->lists, box)->box;
  double clues[N_CLUES] = {[CLUE_ALWAYS] = 1};
  if (!incline_gauge_fits(&self->gauge, self->labels[file], rect) ||
      gather_from_includers(self, mentions, box, clues) == 0)
    return 0;
  clues[CLUE_WRAPPED] = incline_gauge_is_wrapped(&self->gauge, rect);
  clues[CLUE_WIDTH_ERROR] = incline_gauge_find_error(&self->gauge, self->labels[file], rect);
  clues[CLUE_SIDEWAYS] = measure_sideways(self, mentions, box);
  gather_from_gaps(self->gaps[file], self->gaps[box], clues);
  double sum = 0;
  for (Clue clue = 0; clue < N_CLUES; clue++)
    sum += weights[clue] * clues[clue];
  return exp(sum);
}

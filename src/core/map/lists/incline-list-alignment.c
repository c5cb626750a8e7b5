#include "incline-list-alignment.h"

#include "incline-label-gauge.h"
#include "incline-replay.h"

/* Every unlinked file is tried in every unnamed box, which suits maps of the size that Doxygen draws. */
enum { MOST_BOXES = 1000, MOST_ENTRIES = 20000 };

/* What speaks for a file being a box, and against it. */
enum { FOR_PLACE_IN_WALK = 4, FOR_PARENT = 2, FOR_TIGHTNESS = 2, AGAINST_IMPOSSIBLE = 5, LEAST_MERIT = 6 };

typedef struct {
  guint file, box;
  int merit;
} Pairing;

typedef struct {
  guint includer;
  guint least_number, most_number; /* that its file gets if the walk first meets it here */
} Mention;

static guint number_of(const InclineLists *lists, guint box) {
  return incline_lists_box(lists, box)->walk_number;
}

/* The walk meets an entry after the boxes that the entries before it lead to, and before those after it. */
static void note_mentions(const InclineLists *lists, guint box, GPtrArray *mentions) {
  guint n_entries = incline_lists_file(lists, box)->n_entries, least = number_of(lists, box) + 1;
  for (guint i = 0; i < n_entries; i++) {
    guint target = incline_lists_entry(lists, box, i)->target;
    if (target < lists->n_boxes)
      least = MAX(least, number_of(lists, target) + 1);
    if (target < lists->n_boxes || incline_lists_file(lists, target)->linked)
      continue;
    Mention mention = {.includer = box, .least_number = least, .most_number = INCLINE_NONE};
    for (guint j = i + 1; j < n_entries && mention.most_number == INCLINE_NONE; j++) {
      guint later = incline_lists_entry(lists, box, j)->target;
      if (later < lists->n_boxes && number_of(lists, later) >= least)
        mention.most_number = number_of(lists, later) - 1;
    }
    g_array_append_val(mentions->pdata[target], mention);
  }
}

static int weigh(const InclineLists *lists, const InclineDeduction *deduction, const GArray *mentions,
                 guint box) {
  gboolean is_in_place = FALSE, has_parent = FALSE, is_tight = FALSE;
  guint number = number_of(lists, box);
  int merit = 0;
  for (guint i = 0; i < mentions->len; i++) {
    const Mention *mention = &g_array_index(mentions, Mention, i);
    if (!incline_deduction_allows(deduction, mention->includer, box)) {
      merit -= AGAINST_IMPOSSIBLE;
      continue;
    }
    has_parent |= number_of(lists, mention->includer) < number;
    is_in_place |= mention->least_number <= number && number <= mention->most_number;
    is_tight |= incline_deduction_is_right_above(deduction, mention->includer, box);
  }
  return merit + FOR_PLACE_IN_WALK * is_in_place + FOR_PARENT * has_parent + FOR_TIGHTNESS * is_tight;
}

static GArray *list_pairings(const InclineLists *lists, const InclineDeduction *deduction) {
  g_autoptr(GPtrArray) mentions = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  for (guint file = 0; file < lists->files->len; file++)
    g_ptr_array_add(mentions, g_array_new(FALSE, FALSE, sizeof(Mention)));
  for (guint box = 0; box < lists->n_boxes; box++)
    note_mentions(lists, box, mentions);
  InclineLabelGauge gauge = incline_gauge_calibrate(lists);
  GArray *pairings = g_array_new(FALSE, FALSE, sizeof(Pairing));
  for (guint file = lists->n_boxes; file < lists->files->len; file++) {
    InclineLabelWidth label = incline_gauge_measure(incline_lists_file(lists, file)->name);
    for (guint box = 0; box < lists->n_boxes; box++) {
      if (incline_lists_file(lists, box)->linked || incline_lists_file(lists, box)->name ||
          !incline_gauge_fits(&gauge, label, incline_lists_box(lists, box)->box))
        continue;
      Pairing pairing = {
          .file = file, .box = box, .merit = weigh(lists, deduction, mentions->pdata[file], box)};
      if (pairing.merit >= LEAST_MERIT)
        g_array_append_val(pairings, pairing);
    }
  }
  return pairings;
}

static int compare_merits(gconstpointer a, gconstpointer b) {
  return INCLINE_COMPARE(((const Pairing *)b)->merit, ((const Pairing *)a)->merit);
}

guint *incline_lists_align(const InclineLists *lists, const InclineDeduction *deduction) {
  guint *box_of_file = incline_indices_new(lists->files->len);
  for (guint box = 0; box < lists->n_boxes; box++)
    box_of_file[box] = box;
  if (!deduction || !incline_replay_is_possible(lists) || lists->n_boxes > MOST_BOXES ||
      lists->entries->len > MOST_ENTRIES)
    return box_of_file;
  /* The sort is stable, so equals pair off in the order of their mention and of the map. */
  g_autoptr(GArray) pairings = list_pairings(lists, deduction);
  g_array_sort(pairings, compare_merits);
  g_autofree guint8 *is_taken = g_new0(guint8, lists->n_boxes);
  for (guint i = 0; i < pairings->len; i++) {
    const Pairing *pairing = &g_array_index(pairings, Pairing, i);
    if (!is_taken[pairing->box] && box_of_file[pairing->file] == INCLINE_NONE) {
      is_taken[pairing->box] = TRUE;
      box_of_file[pairing->file] = pairing->box;
    }
  }
  return box_of_file;
}

/* Each file may be one box and each box one file. The chance of each pairing, given the odds of all the
 * others, is estimated by belief propagation. */
#include "incline-list-alignment.h"

#include "incline-name-clues.h"
#include "incline-replay.h"

/* Every unlinked file is tried in every unnamed box, which suits maps of the size that Doxygen draws. */
enum { MOST_BOXES = 1000, MOST_ENTRIES = 20000 };

/* More rounds than these changed no name in the maps that the odds were fitted to. */
enum { ROUNDS = 30 };

/* Above a half, no file and no box can have two partners. */
static const double least_chance = 0.5;

typedef struct {
  guint file, box;
  double odds;
  double file_is_free, box_is_free; /* the chances that no other pairing takes them */
} Pairing;

static GArray *list_pairings(const InclineLists *lists, const InclineDeduction *deduction) {
  g_autoptr(InclineNameClues) clues = incline_name_clues_new(lists, deduction);
  GArray *pairings = g_array_new(FALSE, FALSE, sizeof(Pairing));
  for (guint box = 0; box < lists->n_boxes; box++) {
    if (incline_lists_file(lists, box)->linked || incline_lists_file(lists, box)->name)
      continue;
    for (guint file = lists->n_boxes; file < lists->files->len; file++) {
      Pairing pairing = {file, box, incline_name_clues_get_odds(clues, file, box), 1, 1};
      if (pairing.odds > 0)
        g_array_append_val(pairings, pairing);
    }
  }
  return pairings;
}

/* Files and boxes have different numbers, so one array of `n_files` holds the claims on both. */
static void propagate(Pairing *pairings, guint length, guint n_files) {
  g_autofree double *claims = g_new0(double, n_files);
  for (Pairing *it = pairings; it < pairings + length; it++)
    claims[it->file] += it->odds * it->box_is_free;
  for (Pairing *it = pairings; it < pairings + length; it++) {
    it->file_is_free = 1 / (1 + MAX(0, claims[it->file] - it->odds * it->box_is_free));
    claims[it->box] += it->odds * it->file_is_free;
  }
  for (Pairing *it = pairings; it < pairings + length; it++)
    it->box_is_free = 1 / (1 + MAX(0, claims[it->box] - it->odds * it->file_is_free));
}

InclineAlignedFile *incline_lists_align(const InclineLists *lists, const InclineDeduction *deduction) {
  InclineAlignedFile *aligned = g_new(InclineAlignedFile, lists->files->len);
  for (guint file = 0; file < lists->files->len; file++)
    aligned[file] =
        file < lists->n_boxes ? (InclineAlignedFile){file, 1} : (InclineAlignedFile){INCLINE_NONE, 0};
  if (!deduction || !incline_replay_is_possible(lists) || lists->n_boxes > MOST_BOXES ||
      lists->entries->len > MOST_ENTRIES)
    return aligned;
  g_autoptr(GArray) pairings = list_pairings(lists, deduction);
  for (guint round = 0; round < ROUNDS && pairings->len > 0; round++)
    propagate((Pairing *)pairings->data, pairings->len, lists->files->len);
  for (guint i = 0; i < pairings->len; i++) {
    const Pairing *it = &g_array_index(pairings, Pairing, i);
    double odds = it->odds * it->file_is_free * it->box_is_free, chance = odds / (1 + odds);
    if (chance > MAX(least_chance, aligned[it->file].chance))
      aligned[it->file] = (InclineAlignedFile){it->box, chance};
  }
  return aligned;
}

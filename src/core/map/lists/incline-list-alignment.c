/* Each file may be one box and each box one file. The chance of each pairing, given the odds of all the
 * others, is estimated by belief propagation. */
#include "incline-list-alignment.h"

#include "incline-name-clues.h"
#include "incline-replay.h"

/* Every file without a box is tried in every unnamed box, which suits maps of the size that Doxygen draws. */
enum { MOST_BOXES = 1000, MOST_ENTRIES = 20000 };

/* The odds were fitted with this many rounds. */
enum { ROUNDS = 30 };

/* Above a half, no file and no box can have two partners. */
static const double least_chance = 0.5;

/* The logarithm of the odds against a project's having respelt C's headers: about one well-placed name. */
static const double against_respelling = 5;

typedef struct {
  guint file, box;
  double odds;
  double file_is_free, box_is_free; /* the chances that no other pairing takes them */
} Pairing;

static GArray *list_pairings(const InclineLists *lists, const InclineNameClues *clues) {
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

static InclineAlignedFile *align_boxes_only(const InclineLists *lists) {
  InclineAlignedFile *aligned = g_new0(InclineAlignedFile, lists->files->len);
  for (guint file = 0; file < lists->files->len; file++)
    aligned[file].box = file < lists->n_boxes ? file : INCLINE_NONE;
  return aligned;
}

/* Sets `merit` to the expected logarithm of the odds of the whole. */
static InclineAlignedFile *align(const InclineLists *lists, const InclineNameClues *clues, double *merit) {
  InclineAlignedFile *aligned = align_boxes_only(lists);
  g_autoptr(GArray) pairings = list_pairings(lists, clues);
  for (guint round = 0; round < ROUNDS && pairings->len > 0; round++)
    propagate((Pairing *)pairings->data, pairings->len, lists->files->len);
  g_autofree guint8 *is_taken = g_new0(guint8, lists->n_boxes);
  *merit = 0;
  for (guint i = 0; i < pairings->len; i++) {
    const Pairing *it = &g_array_index(pairings, Pairing, i);
    double odds = it->odds * it->file_is_free * it->box_is_free, chance = odds / (1 + odds);
    *merit += chance * log1p(it->odds);
    /* The chances are estimates, so two may just pass. */
    if (chance <= least_chance || is_taken[it->box] || aligned[it->file].box != INCLINE_NONE)
      continue;
    const char *name = incline_draft_keep(lists->map->draft, incline_name_clues_get_name(clues, it->file));
    aligned[it->file] = (InclineAlignedFile){it->box, name, chance};
    is_taken[it->box] = TRUE;
  }
  for (guint file = lists->n_boxes; file < lists->files->len; file++)
    aligned[file] = aligned[incline_name_clues_get_stand_in(clues, file)];
  return aligned;
}

InclineAlignedFile *incline_lists_align(const InclineLists *lists, const InclineDeduction *deduction) {
  InclineAlignedFile *best = align_boxes_only(lists);
  if (!deduction || !incline_replay_is_possible(lists) || lists->n_boxes > MOST_BOXES ||
      lists->entries->len > MOST_ENTRIES)
    return best;
  double best_merit = 0;
  for (InclineSpelling spelling = INCLINE_SPELT_AS_LISTED; spelling <= INCLINE_SPELT_AS_IN_C; spelling++) {
    g_autoptr(InclineNameClues) clues = incline_name_clues_new(lists, deduction, spelling);
    double merit = 0;
    g_autofree InclineAlignedFile *aligned = clues ? align(lists, clues, &merit) : NULL;
    merit -= spelling == INCLINE_SPELT_AS_LISTED ? 0 : against_respelling;
    if (merit > best_merit) {
      best_merit = merit;
      g_free(best);
      best = g_steal_pointer(&aligned);
    }
  }
  return best;
}

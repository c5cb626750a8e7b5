#include "incline-name-clues.h"

#include "incline-label-gauge.h"
#include "incline-likely-walk.h"
#include "incline-path.h"
#include "incline-system-headers.h"

#include <string.h>

/* Each is 0 or 1 unless it says otherwise. An includer is "possible" if the map allows its arrow to the box.
 */
typedef enum {
  CLUE_ALWAYS,
  CLUE_WIDTH_ERROR,      /* in map pixels */
  CLUE_WRAPPED,          /* the label has several lines, whose widths many names share */
  CLUE_WRAPPED_ERROR,    /* the error in width of such a label */
  CLUE_OTHER_SHAPE,      /* the name would be broken into other lines than the box has room for */
  CLUE_CONDITIONAL,      /* every possible includer has it under an #if */
  CLUE_IMPOSSIBLE_SHARE, /* of its includers */
  CLUE_ANY_IMPOSSIBLE,
  CLUE_LISTER,             /* the map lists the box where its first possible includer would put it */
  CLUE_UNREAD_LISTER,      /* or else where a box would put it whose file the lists lack */
  CLUE_RIGHT_ABOVE,        /* an includer stands in the row above */
  CLUE_SIDEWAYS,           /* grows with the distance from the middle of its includers */
  CLUE_PREVIOUS_FITS,      /* what the walk meets just before it may be the box numbered just before */
  CLUE_NEXT_FITS,          /* the same for what comes just after */
  CLUE_OWN_FILE,           /* it is the project's in the lists, and would have had to leave Doxygen's input */
  CLUE_OWN_FILE_INCLUDERS, /* the logarithm of the number of possible includers of such a file */
  N_CLUES,
} Clue;

/* Logarithms of odds, fitted by maximum likelihood to maps of Arm NN, LevelDB and libuv with checkouts of
 * other years. */
static const double weights[N_CLUES] = {
    [CLUE_ALWAYS] = 1.5,
    [CLUE_WIDTH_ERROR] = -0.1,
    [CLUE_WRAPPED] = -1.8,
    [CLUE_WRAPPED_ERROR] = -1.6,
    [CLUE_OTHER_SHAPE] = -0.6,
    [CLUE_CONDITIONAL] = -3.6,
    [CLUE_IMPOSSIBLE_SHARE] = -1.8,
    [CLUE_ANY_IMPOSSIBLE] = -1.8,
    [CLUE_LISTER] = 3.8,
    [CLUE_UNREAD_LISTER] = 1.8,
    [CLUE_RIGHT_ABOVE] = 1.8,
    [CLUE_SIDEWAYS] = -0.8,
    [CLUE_PREVIOUS_FITS] = 1.0,
    [CLUE_NEXT_FITS] = 1.4,
    [CLUE_OWN_FILE] = -5.3,
    [CLUE_OWN_FILE_INCLUDERS] = 1.7,
};

/* Map pixels: about the width of a box, and the error in width beyond which a label has another shape. */
static const double box_width = 75, most_width_error = 4;

typedef struct {
  guint box;
  gboolean is_conditional;
} Includer;

/* What is known of a file of the lists. A box has only the last three. */
typedef struct {
  const char *name;
  InclineLabelWidth width;
  GArray *includers;    /* Includer, from left to right; NULL if there are none */
  guint previous, next; /* in the walk, or INCLINE_NONE: by the map's numbers for a box, else by the lists */
  gboolean may_have_unread_lister; /* of a box */
} File;

struct InclineNameClues {
  const InclineLists *lists;
  const InclineDeduction *deduction;
  InclineLabelGauge gauge;
  File *files;
  guint *stand_ins;
  GStringChunk *strings;
};

static guint number_of(const InclineLists *lists, guint box) {
  return incline_lists_box(lists, box)->walk_number;
}

static double x_of(const InclineLists *lists, guint box) {
  return incline_rect_centre(incline_lists_box(lists, box)->box).x;
}

/* NULL if this spelling leaves the name as it is. */
static char *respell(const char *name, InclineSpelling spelling) {
  g_autofree char *other = NULL;
  if (spelling == INCLINE_SPELT_AS_IN_CXX && g_str_has_suffix(name, ".h"))
    other = g_strdup_printf("c%.*s", (int)(strlen(name) - strlen(".h")), name);
  else if (spelling == INCLINE_SPELT_AS_IN_C && name[0] == 'c')
    other = g_strconcat(name + 1, ".h", NULL);
  return other && incline_is_system_header(name) && incline_is_system_header(other) ? g_steal_pointer(&other)
                                                                                    : NULL;
}

/* Returns whether any name has changed. */
static gboolean spell_names(InclineNameClues *self, InclineSpelling spelling) {
  const InclineLists *lists = self->lists;
  gboolean any_changed = FALSE;
  for (guint file = 0; file < lists->files->len; file++) {
    const char *name = file < lists->n_boxes ? NULL : incline_lists_file(lists, file)->name;
    g_autofree char *other = name ? respell(name, spelling) : NULL;
    guint twin = other ? incline_index_table_get(lists->file_of_name, other) : INCLINE_NONE;
    self->files[file].name = other ? g_string_chunk_insert(self->strings, other) : name;
    self->stand_ins[file] = twin != INCLINE_NONE ? twin : file;
    any_changed |= other != NULL;
  }
  return any_changed;
}

static void note_includes(InclineNameClues *self, guint box) {
  for (guint i = 0; i < incline_lists_file(self->lists, box)->n_entries; i++) {
    const InclineListEntry *entry = incline_lists_entry(self->lists, box, i);
    if (entry->target < self->lists->n_boxes)
      continue;
    File *file = &self->files[self->stand_ins[entry->target]];
    if (!file->includers) {
      file->includers = g_array_new(FALSE, FALSE, sizeof(Includer));
      /* A file of the project that has moved is spelt with other folders. */
      file->name = file->name ? file->name : incline_path_base(entry->name);
      file->width = incline_gauge_measure(file->name);
    }
    g_array_append_vals(file->includers, &(Includer){box, entry->choice != INCLINE_NONE}, 1);
  }
}

static int compare_includers(gconstpointer a, gconstpointer b, gpointer lists) {
  return INCLINE_COMPARE(x_of(lists, ((const Includer *)a)->box), x_of(lists, ((const Includer *)b)->box));
}

static void note_neighbours(InclineNameClues *self, const GArray *order) {
  for (guint i = 0; i < order->len; i++) {
    File *file = &self->files[g_array_index(order, guint, i)];
    file->previous = i > 0 ? g_array_index(order, guint, i - 1) : INCLINE_NONE;
    file->next = i + 1 < order->len ? g_array_index(order, guint, i + 1) : INCLINE_NONE;
  }
}

static gboolean may_have_unread_lister(const InclineNameClues *self, guint box) {
  for (guint other = 0; other < self->lists->n_boxes; other++) {
    const InclineListFile *file = incline_lists_file(self->lists, other);
    if (file->linked && !file->is_read && incline_deduction_may_list(self->deduction, other, box))
      return TRUE;
  }
  return FALSE;
}

InclineNameClues *incline_name_clues_new(const InclineLists *lists, const InclineDeduction *deduction,
                                         InclineSpelling spelling) {
  g_autoptr(InclineNameClues) self = g_new(InclineNameClues, 1);
  *self = (InclineNameClues){.lists = lists,
                             .deduction = deduction,
                             .files = g_new0(File, lists->files->len),
                             .stand_ins = g_new(guint, lists->files->len),
                             .strings = g_string_chunk_new(256)};
  gboolean any_changed = spell_names(self, spelling);
  if (!any_changed && spelling != INCLINE_SPELT_AS_LISTED)
    return NULL;
  self->gauge = incline_gauge_calibrate(lists, TRUE);
  for (guint box = 0; box < lists->n_boxes; box++) {
    note_includes(self, box);
    self->files[box].may_have_unread_lister = may_have_unread_lister(self, box);
  }
  for (guint file = 0; file < lists->files->len; file++)
    if (self->files[file].includers)
      g_array_sort_with_data(self->files[file].includers, compare_includers, (gpointer)lists);
  g_autoptr(GArray) files = incline_lists_order_files(lists, deduction, self->stand_ins);
  g_autoptr(GArray) boxes = incline_lists_order_boxes(lists);
  note_neighbours(self, files);
  note_neighbours(self, boxes);
  return g_steal_pointer(&self);
}

void incline_name_clues_free(InclineNameClues *self) {
  for (guint file = 0; file < self->lists->files->len; file++)
    g_clear_pointer(&self->files[file].includers, g_array_unref);
  g_free(self->files);
  g_free(self->stand_ins);
  g_string_chunk_free(self->strings);
  g_free(self);
}

const char *incline_name_clues_get_name(const InclineNameClues *self, guint file) {
  return self->files[file].name;
}

guint incline_name_clues_get_stand_in(const InclineNameClues *self, guint file) {
  return self->stand_ins[file];
}

/* Weighing */

/* Returns how many includers are possible. */
static guint gather_from_includers(const InclineNameClues *self, const GArray *includers, guint box,
                                   double *clues) {
  guint n_possible = 0, n_impossible = 0, n_conditional = 0, lister = INCLINE_NONE;
  for (guint i = 0; i < includers->len; i++) {
    const Includer *includer = &g_array_index(includers, Includer, i);
    if (!incline_deduction_allows(self->deduction, includer->box, box)) {
      n_impossible += !includer->is_conditional;
      continue;
    }
    n_possible++;
    n_conditional += (guint)includer->is_conditional;
    if (lister == INCLINE_NONE || number_of(self->lists, includer->box) < number_of(self->lists, lister))
      lister = includer->box;
    if (incline_deduction_is_right_above(self->deduction, includer->box, box))
      clues[CLUE_RIGHT_ABOVE] = TRUE;
  }
  if (n_possible == 0)
    return 0;
  clues[CLUE_CONDITIONAL] = n_conditional == n_possible;
  clues[CLUE_IMPOSSIBLE_SHARE] = (double)n_impossible / (n_possible + n_impossible);
  clues[CLUE_ANY_IMPOSSIBLE] = n_impossible > 0;
  clues[CLUE_LISTER] = incline_deduction_may_list(self->deduction, lister, box);
  clues[CLUE_UNREAD_LISTER] = clues[CLUE_LISTER] == 0 && self->files[box].may_have_unread_lister;
  return n_possible;
}

/* Graphviz draws a box as near as it can to the middle one of its includers, or between the middle two. */
static double measure_sideways(const InclineLists *lists, const GArray *includers, guint box) {
  double x = x_of(lists, box);
  double left = x_of(lists, g_array_index(includers, Includer, (includers->len - 1) / 2).box);
  double right = x_of(lists, g_array_index(includers, Includer, includers->len / 2).box);
  return log1p(fabs(x - CLAMP(x, left, right)) / box_width);
}

/* Each may be INCLINE_NONE. */
static gboolean may_be(const InclineNameClues *self, guint file, guint box) {
  if (file == INCLINE_NONE || box == INCLINE_NONE || file < self->lists->n_boxes ||
      incline_lists_file(self->lists, box)->linked)
    return file == box;
  return incline_gauge_fits(&self->gauge, self->files[file].width, incline_lists_box(self->lists, box)->box);
}

static void gather_for_outside_header(const InclineNameClues *self, const File *file, guint box,
                                      double *clues) {
  InclineRect rect = incline_lists_box(self->lists, box)->box;
  InclineLabelMisfit misfit = incline_gauge_find_misfit(&self->gauge, file->name, rect);
  clues[CLUE_WIDTH_ERROR] = MIN(misfit.pixels, most_width_error);
  clues[CLUE_WRAPPED] = incline_gauge_is_wrapped(&self->gauge, rect);
  clues[CLUE_WRAPPED_ERROR] = clues[CLUE_WRAPPED] * clues[CLUE_WIDTH_ERROR];
  clues[CLUE_OTHER_SHAPE] = misfit.has_other_lines || misfit.pixels > most_width_error;
  clues[CLUE_PREVIOUS_FITS] = may_be(self, file->previous, self->files[box].previous);
  clues[CLUE_NEXT_FITS] = may_be(self, file->next, self->files[box].next);
}

double incline_name_clues_get_odds(const InclineNameClues *self, guint file, guint box) {
  const File *it = &self->files[file];
  InclineRect rect = incline_lists_box(self->lists, box)->box;
  gboolean is_own = incline_lists_file(self->lists, file)->linked;
  gboolean fits = is_own ? incline_gauge_has_room(&self->gauge, it->width, rect)
                         : incline_gauge_fits(&self->gauge, it->width, rect);
  double clues[N_CLUES] = {[CLUE_ALWAYS] = TRUE, [CLUE_OWN_FILE] = is_own};
  guint n_possible = it->includers && fits ? gather_from_includers(self, it->includers, box, clues) : 0;
  if (n_possible == 0)
    return 0;
  clues[CLUE_SIDEWAYS] = measure_sideways(self->lists, it->includers, box);
  if (is_own)
    clues[CLUE_OWN_FILE_INCLUDERS] = log(n_possible);
  else
    gather_for_outside_header(self, it, box, clues);
  double sum = 0;
  for (Clue clue = 0; clue < N_CLUES; clue++)
    sum += weights[clue] * clues[clue];
  return exp(sum);
}

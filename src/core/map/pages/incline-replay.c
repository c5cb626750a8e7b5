#include "incline-replay.h"

#include <stdlib.h>
#include <string.h>

/* Steps for one replay: a few milliseconds, plus some whole walks however large the input is. */
enum { BASE_BUDGET = 3000000, WALKS_IN_BUDGET = 200, MAX_DEPTH_TRIED = 32 };

/* For `depth`. */
#define NO_CUT G_MAXUINT
#define ANY_DEPTH (G_MAXUINT - 1)

typedef enum { UNDECIDED, FOLLOWED, SKIPPED } Decision;

typedef struct {
  guint file, next_entry;
} Frame;

typedef struct {
  const InclineWalkFile *files;
  const InclineWalkEntry *entries;
  const InclineWalkBox *boxes;
  guint n_files, n_entries, n_boxes, n_choices;
  guint *box_of_number; /* NULL if the map has no numbers */

  /* Choices are made when a walk first needs them, and undone in reverse. After the entries' choices comes
   * one for each file, on whether it is hidden. */
  guint8 *decisions;
  guint *trail, trail_length;
  gboolean had_choice;
  gint64 budget;

  /* One attempt. */
  guint *distance, *number, *box_of_file;
  guint8 *visible;
  guint *in_order; /* files by number, and before that the queue of the selection */
  Frame *stack;
  GArray *heads;

  GHashTable *edges; /* from × n_boxes + to → Tally */
  InclineReplay *result;
} Search;

typedef struct {
  gint64 key;
  guint times_followed, last_solution;
} Tally;

static gboolean decide(Search *self, guint choice) {
  if (choice != INCLINE_NONE && self->decisions[choice] == UNDECIDED) {
    self->had_choice = TRUE;
    self->decisions[choice] = FOLLOWED;
    self->trail[self->trail_length++] = choice;
  }
  return choice == INCLINE_NONE || self->decisions[choice] == FOLLOWED;
}

static guint hiding_choice(const Search *self, guint file) {
  return self->files[file].hideable ? self->n_choices + file : INCLINE_NONE;
}

static gboolean follows(Search *self, const InclineWalkEntry *entry) {
  return decide(self, entry->choice) && decide(self, hiding_choice(self, entry->target));
}

static gboolean choose_differently(Search *self) {
  for (; self->trail_length > 0; self->trail_length--) {
    guint8 *decision = &self->decisions[self->trail[self->trail_length - 1]];
    *decision = *decision == FOLLOWED ? SKIPPED : UNDECIDED;
    if (*decision == SKIPPED)
      return TRUE;
  }
  return FALSE;
}

/* The next entry of a depth-first walk, or NULL at its end. The walk descends by pushing a frame. */
static const InclineWalkEntry *next_entry(Search *self, guint *height) {
  for (; *height > 0; --*height) {
    Frame *frame = &self->stack[*height - 1];
    self->budget--;
    if (frame->next_entry < self->files[frame->file].n_entries)
      return &self->entries[self->files[frame->file].first_entry + frame->next_entry++];
  }
  return NULL;
}

/* Doxygen lowers a file's distance when it meets it again, but does not pass that on to the files below. */
static void measure_distances(Search *self) {
  memset(self->distance, 0xff, self->n_files * sizeof(guint));
  self->distance[0] = 0;
  self->stack[0] = (Frame){0, 0};
  guint height = 1;
  for (const InclineWalkEntry *entry; (entry = next_entry(self, &height));) {
    guint known = self->distance[entry->target];
    if (known <= height || !follows(self, entry))
      continue;
    self->distance[entry->target] = height;
    if (known == INCLINE_NONE)
      self->stack[height++] = (Frame){entry->target, 0};
  }
}

/* Takes files breadth first until there are as many as boxes. */
static gboolean select_files(Search *self, guint depth) {
  memset(self->visible, depth == NO_CUT, self->n_files);
  if (depth == NO_CUT)
    return TRUE;
  if (depth != ANY_DEPTH)
    measure_distances(self);
  guint *queue = self->in_order, count = 1;
  queue[0] = 0;
  self->visible[0] = TRUE;
  for (guint head = 0; head < count; head++) {
    const InclineWalkFile *file = &self->files[queue[head]];
    self->budget -= file->n_entries;
    for (guint i = 0; i < file->n_entries && (count < self->n_boxes || head == 0); i++) {
      const InclineWalkEntry *entry = &self->entries[file->first_entry + i];
      const InclineWalkFile *target = &self->files[entry->target];
      if (self->visible[entry->target] || (depth != ANY_DEPTH && self->distance[entry->target] > depth) ||
          !follows(self, entry))
        continue;
      /* Doxygen draws all of the root's includes, or no graph. */
      if (count == self->n_boxes || (target->linked && target->box == INCLINE_NONE))
        return FALSE;
      self->visible[entry->target] = TRUE;
      queue[count++] = entry->target;
    }
  }
  return count == self->n_boxes;
}

static gboolean fits_box(const Search *self, guint file, guint box) {
  return self->files[file].linked ? self->files[file].box == box : !self->boxes[box].linked;
}

/* Numbers the visible files depth first. */
static gboolean number_files(Search *self) {
  memset(self->number, 0, self->n_files * sizeof(guint));
  guint count = 1, height = 1;
  self->number[0] = 1;
  self->in_order[0] = 0;
  self->stack[0] = (Frame){0, 0};
  for (const InclineWalkEntry *entry; (entry = next_entry(self, &height));) {
    guint file = entry->target;
    if (self->number[file] || !self->visible[file] || !follows(self, entry))
      continue;
    if (count == self->n_boxes || (self->box_of_number && !fits_box(self, file, self->box_of_number[count])))
      return FALSE;
    self->in_order[count++] = file;
    self->number[file] = count;
    self->stack[height++] = (Frame){file, 0};
  }
  return count == self->n_boxes;
}

/* Graphviz lists, for each node in turn, the heads of its edges that it has not listed yet, by number. */
static gboolean assign_boxes(Search *self) {
  for (guint i = 0; i < self->n_boxes; i++)
    self->box_of_file[self->in_order[i]] = i == 0 ? 0 : INCLINE_NONE;
  guint next_box = 1;
  for (guint i = 0; i < self->n_boxes; i++) {
    const InclineWalkFile *file = &self->files[self->in_order[i]];
    g_array_set_size(self->heads, 0);
    self->budget -= file->n_entries;
    for (guint e = 0; e < file->n_entries; e++) {
      const InclineWalkEntry *entry = &self->entries[file->first_entry + e];
      if (self->number[entry->target] && self->box_of_file[entry->target] == INCLINE_NONE &&
          follows(self, entry)) {
        self->box_of_file[entry->target] = 0;
        g_array_append_val(self->heads, self->number[entry->target]);
      }
    }
    g_array_sort(self->heads, incline_indices_compare);
    for (guint h = 0; h < self->heads->len; h++, next_box++) {
      guint number = g_array_index(self->heads, guint, h), head = self->in_order[number - 1];
      if (!fits_box(self, head, next_box) || (self->box_of_number && self->boxes[next_box].number != number))
        return FALSE;
      self->box_of_file[head] = next_box;
    }
  }
  return TRUE;
}

/* Whatever the font, a much longer label does not get a narrower box. */
static gboolean labels_fit(const Search *self) {
  enum { NEIGHBOURS_COMPARED = 64 };
  const double much_longer = 1.5, slack = 1;
  for (guint i = 0; i < self->n_boxes; i++)
    for (guint j = i > NEIGHBOURS_COMPARED ? i - NEIGHBOURS_COMPARED : 0; j < i; j++) {
      guint a = self->in_order[i], b = self->in_order[j];
      double text_a = self->files[a].text_width, text_b = self->files[b].text_width;
      double wider = self->boxes[self->box_of_file[a]].width - self->boxes[self->box_of_file[b]].width;
      if (text_a > 0 && text_b > 0 &&
          ((text_a > much_longer * text_b + slack && wider < -2) ||
           (text_b > much_longer * text_a + slack && wider > 2)))
        return FALSE;
    }
  return TRUE;
}

static Decision decision_on(const Search *self, const InclineWalkEntry *entry) {
  guint hiding = hiding_choice(self, entry->target);
  Decision own = entry->choice == INCLINE_NONE ? FOLLOWED : self->decisions[entry->choice];
  Decision shown = hiding == INCLINE_NONE ? FOLLOWED : self->decisions[hiding];
  return own == SKIPPED || shown == SKIPPED ? SKIPPED : MIN(own, shown);
}

static void tally_edge(Search *self, guint from, guint to, gboolean followed) {
  gint64 key = (gint64)from * self->n_boxes + to;
  Tally *tally = g_hash_table_lookup(self->edges, &key);
  if (!tally) {
    tally = g_new0(Tally, 1);
    tally->key = key;
    g_hash_table_add(self->edges, tally);
  }
  if (followed && tally->last_solution != self->result->n_solutions) {
    tally->last_solution = self->result->n_solutions;
    tally->times_followed++;
  }
}

static void record_solution(Search *self) {
  InclineReplay *result = self->result;
  result->n_solutions++;
  for (guint i = 0; i < self->n_boxes; i++) {
    guint index = self->in_order[i], box = self->box_of_file[index];
    const InclineWalkFile *file = &self->files[index];
    result->file_of_box[box] =
        result->n_solutions == 1 || result->file_of_box[box] == index ? index : INCLINE_NONE;
    self->budget -= 8 * (gint64)file->n_entries + 16;
    for (guint e = file->first_entry; e < file->first_entry + file->n_entries; e++) {
      const InclineWalkEntry *entry = &self->entries[e];
      Decision decision = decision_on(self, entry);
      if (decision != SKIPPED && self->number[entry->target]) {
        tally_edge(self, box, self->box_of_file[entry->target], decision == FOLLOWED);
      } else if (decision != SKIPPED) {
        result->times_cut[e] += decision == FOLLOWED;
        result->maybe_cut[e] = TRUE;
      }
    }
  }
}

static void try_all_choices(Search *self, guint depth) {
  do {
    self->budget -= self->n_files / 8 + 1;
    if (select_files(self, depth) && number_files(self) && assign_boxes(self) && labels_fit(self))
      record_solution(self);
  } while (self->budget > 0 && choose_differently(self));
}

/* FALSE if the boxes have numbers, but not each of 1 to their count. */
static gboolean index_numbers(Search *self) {
  if (self->boxes[0].number == 0)
    return TRUE;
  self->box_of_number = incline_indices_new(self->n_boxes);
  for (guint box = 0; box < self->n_boxes; box++) {
    guint index = self->boxes[box].number - 1;
    if (index >= self->n_boxes || self->box_of_number[index] != INCLINE_NONE)
      return FALSE;
    self->box_of_number[index] = box;
  }
  return TRUE;
}

static void search(Search *self, InclineReplayFlags flags) {
  if (!index_numbers(self))
    return;
  try_all_choices(self, NO_CUT);
  /* If everything was drawn and nothing was open to choice, no cut can have taken place. */
  gboolean settled = self->result->n_solutions > 0 && !self->had_choice;
  self->result->gave_up = self->budget <= 0;
  if (settled || self->result->gave_up || !(flags & INCLINE_REPLAY_CAP))
    return;
  guint uncut_solutions = self->result->n_solutions;
  try_all_choices(self, ANY_DEPTH);
  self->result->gave_up = self->budget <= 0 && uncut_solutions == 0;
  guint undeep_solutions = self->result->n_solutions;
  for (guint depth = 1; flags & INCLINE_REPLAY_DEPTH && depth <= MAX_DEPTH_TRIED && self->budget > 0; depth++)
    try_all_choices(self, depth);
  self->result->gave_up |= self->budget <= 0 && undeep_solutions == 0;
}

static void search_clear(Search *self) {
  gpointer arrays[] = {self->box_of_number, self->decisions, self->trail,    self->distance, self->number,
                       self->box_of_file,   self->visible,   self->in_order, self->stack};
  for (guint i = 0; i < G_N_ELEMENTS(arrays); i++)
    g_free(arrays[i]);
  g_array_unref(self->heads);
  g_hash_table_unref(self->edges);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, search_clear)

InclineReplay *incline_replay_run(const InclineWalk *walk, InclineReplayFlags flags) {
  guint n_files = walk->files->len, n_entries = walk->entries->len, n_boxes = walk->boxes->len;
  InclineReplay *result = g_new0(InclineReplay, 1);
  result->file_of_box = incline_indices_new(n_boxes);
  result->edges = g_array_new(FALSE, FALSE, sizeof(InclineReplayEdge));
  result->times_cut = g_new0(guint, n_entries + 1);
  result->maybe_cut = g_new0(guint8, n_entries + 1);
  g_auto(Search) self = {
      .files = (InclineWalkFile *)walk->files->data,
      .entries = (InclineWalkEntry *)walk->entries->data,
      .boxes = (InclineWalkBox *)walk->boxes->data,
      .n_files = n_files,
      .n_entries = n_entries,
      .n_boxes = n_boxes,
      .n_choices = walk->n_choices,
      .decisions = g_new0(guint8, walk->n_choices + n_files),
      .trail = g_new(guint, walk->n_choices + n_files),
      .budget = BASE_BUDGET + (gint64)WALKS_IN_BUDGET * (n_files + n_entries),
      .distance = g_new(guint, n_files),
      .number = g_new(guint, n_files),
      .box_of_file = g_new(guint, n_files),
      .visible = g_new(guint8, n_files),
      .in_order = g_new(guint, n_boxes),
      .stack = g_new(Frame, n_files),
      .heads = g_array_new(FALSE, FALSE, sizeof(guint)),
      .edges = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
      .result = result,
  };
  search(&self, flags);

  GHashTableIter iter;
  gpointer key;
  for (g_hash_table_iter_init(&iter, self.edges); g_hash_table_iter_next(&iter, &key, NULL);) {
    const Tally *tally = key;
    InclineReplayEdge edge = {(guint)(tally->key / n_boxes), (guint)(tally->key % n_boxes),
                              tally->times_followed == result->n_solutions};
    g_array_append_val(result->edges, edge);
  }
  return result;
}

void incline_replay_free(InclineReplay *replay) {
  g_free(replay->file_of_box);
  g_array_unref(replay->edges);
  g_free(replay->times_cut);
  g_free(replay->maybe_cut);
  g_free(replay);
}

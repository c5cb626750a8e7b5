/* Doxygen selects files breadth first up to a limit, numbers them depth first, and Graphviz lists them. One
 * attempt goes through all that, and forks only where the map allows two readings. Everything else that it
 * learns of a choice is forced, and a choice that leaves no trace in the map stays undecided. */
#include "incline-replay.h"

#include "incline-edge-set.h"
#include "incline-label-gauge.h"

#include <string.h>

/* Steps for one search: a fraction of a second at most, plus some whole walks however large the map is. */
enum { PATIENT_BUDGET = 6000000, HASTY_BUDGET = 10000, WALKS_IN_BUDGET = 40, MAX_DEPTH_TRIED = 32 };

/* What some work costs in steps: for each arrow that is compared, and for each entry that is tallied. A hasty
 * search gets some more walks for each depth that it tries. */
enum { STEPS_TO_COMPARE = 16, STEPS_TO_TALLY = 4, WALKS_PER_DEPTH = 8 };

#define ANY_DEPTH G_MAXUINT

typedef enum { UNDECIDED, FOLLOWED, SKIPPED } Decision;

/* Whether the selection takes a file. */
typedef enum { NEVER, PERHAPS, SURELY } Chance;

typedef struct {
  guint file, next_entry;
} Frame;

/* What one attempt has found out about a file. */
typedef struct {
  guint number; /* in the walk, from 1; 0 if it has not been met */
  guint box;
  guint distance, least_distance; /* as Doxygen records it, without and with the undecided entries */
  guint8 selected;                /* Chance */
  guint8 is_counted, is_barred, is_listed;
} State;

typedef struct {
  gint64 pair;
  guint times_seen, times_followed, last_followed;
} Tally;

typedef struct {
  const InclineLists *lists;
  const InclineListFile *files;
  const InclineListEntry *entries;
  guint n_files, n_boxes;
  GArray *linked_by_number; /* boxes; NULL if one has no number */
  guint *box_of_number;     /* from 0; NULL unless the boxes have each of 1 to their count */
  InclineEdgeSet *arrows;   /* those that the map is known to have, or NULL */
  InclineLabelGauge gauge;
  InclineLabelWidth *labels; /* per file */
  guint8 *fits_some_box;     /* per file */
  gboolean is_surely_truncated;

  GByteArray *forks; /* the way taken at each fork so far; the last is varied first */
  gint64 budget;
  guint depth;

  /* One attempt. */
  guint next_fork;
  guint8 *decisions; /* per choice */
  State *states;     /* per file */
  guint *in_order;   /* files by number */
  guint *queue;
  Frame *stack;
  guint height;
  GArray *passed; /* undecided entries (pointers) that the walk went past */
  GArray *heads;

  GHashTable *tallies;
  InclineReplay *result;
} Search;

static Decision opposite(Decision decision) {
  return decision == FOLLOWED ? SKIPPED : FOLLOWED;
}

static Decision decision_on(const Search *self, const InclineListEntry *entry) {
  if (entry->choice == INCLINE_NONE)
    return FOLLOWED;
  Decision decision = self->decisions[entry->choice];
  return entry->is_alternative && decision != UNDECIDED ? opposite(decision) : decision;
}

/* FALSE if it has been decided otherwise. */
static gboolean require(Search *self, const InclineListEntry *entry, Decision decision) {
  if (decision_on(self, entry) == UNDECIDED)
    self->decisions[entry->choice] = (guint8)(entry->is_alternative ? opposite(decision) : decision);
  return decision_on(self, entry) == decision;
}

static gboolean fork_here(Search *self) {
  static const guint8 first_way = TRUE;
  if (self->next_fork == self->forks->len)
    g_byte_array_append(self->forks, &first_way, 1);
  return self->forks->data[self->next_fork++];
}

static gboolean follows(Search *self, const InclineListEntry *entry) {
  if (decision_on(self, entry) == UNDECIDED)
    require(self, entry, fork_here(self) ? FOLLOWED : SKIPPED);
  return decision_on(self, entry) == FOLLOWED;
}

static gboolean go_another_way(Search *self) {
  guint length = self->forks->len;
  while (length > 0 && !self->forks->data[length - 1])
    length--;
  g_byte_array_set_size(self->forks, length);
  if (length > 0)
    self->forks->data[length - 1] = FALSE;
  return length > 0;
}

static void descend(Search *self, guint file) {
  self->stack[self->height++] = (Frame){file, 0};
}

static void start_walk(Search *self) {
  self->height = 0;
  descend(self, self->lists->root);
}

/* The next entry of a depth-first walk that is not known to be skipped, or NULL at its end. */
static const InclineListEntry *next_entry(Search *self) {
  for (; self->height > 0; self->height--) {
    Frame *frame = &self->stack[self->height - 1];
    while (frame->next_entry < self->files[frame->file].n_entries) {
      const InclineListEntry *entry =
          &self->entries[self->files[frame->file].first_entry + frame->next_entry++];
      self->budget--;
      if (decision_on(self, entry) != SKIPPED)
        return entry;
    }
  }
  return NULL;
}

static gboolean is_linked_box(const Search *self, guint file) {
  return file < self->n_boxes && self->files[file].linked;
}

static gboolean may_have_arrow(const Search *self, guint from, guint to) {
  return !self->arrows || incline_edge_set_has(self->arrows, from, to);
}

/* The numbers settle most choices between linked boxes, and at the least cost. */
static gboolean walk_linked_boxes(Search *self) {
  const GArray *order = self->linked_by_number;
  guint count = 1;
  self->states[self->lists->root].is_listed = TRUE;
  start_walk(self);
  for (const InclineListEntry *entry; (entry = next_entry(self));) {
    if (!is_linked_box(self, entry->target) || self->states[entry->target].is_listed)
      continue;
    if (entry->target != g_array_index(order, guint, count) && !require(self, entry, SKIPPED))
      return FALSE;
    if (follows(self, entry)) {
      self->states[entry->target].is_listed = TRUE;
      descend(self, entry->target);
      count++;
    }
  }
  return count == order->len;
}

/* Doxygen lowers a file's distance when it meets it again, but does not pass that on to the files below. */
static void measure_distances(Search *self) {
  for (guint file = 1; file < self->n_files; file++)
    self->states[file].distance = self->states[file].least_distance = INCLINE_NONE;
  start_walk(self);
  for (const InclineListEntry *entry; (entry = next_entry(self));) {
    State *state = &self->states[entry->target];
    guint known = state->distance, distance = self->height;
    gboolean leads_on = known == INCLINE_NONE && self->files[entry->target].n_entries > 0;
    if (known <= distance || (leads_on && !follows(self, entry)))
      continue;
    state->least_distance = MIN(state->least_distance, distance);
    if (decision_on(self, entry) == FOLLOWED)
      state->distance = distance;
    if (leads_on)
      descend(self, entry->target);
  }
}

/* Whether the selection takes a file that it meets before it is full. */
static Chance chance_when_met(const Search *self, guint file) {
  const State *state = &self->states[file];
  if (state->least_distance > self->depth)
    return NEVER;
  return state->distance > self->depth || self->files[file].hideable ? PERHAPS : SURELY;
}

typedef struct {
  guint length;           /* of the queue */
  guint least, most;      /* files taken so far, were there no limit */
  gboolean is_order_lost; /* an undecided entry may have changed the order of the queue */
  gboolean is_full;
} Selection;

static void select_linked_box(Search *self, Selection *selection, const InclineListEntry *entry) {
  /* In a map that may be whole, forking here would mostly give the same solution twice. */
  if (decision_on(self, entry) == UNDECIDED && !self->is_surely_truncated)
    selection->is_order_lost = TRUE;
  else if (!follows(self, entry))
    return;
  self->states[entry->target].selected = SURELY;
  self->queue[selection->length++] = entry->target;
  selection->least++;
  selection->most++;
}

static gboolean select_file(Search *self, Selection *selection, const InclineListEntry *entry,
                            gboolean in_root) {
  State *state = &self->states[entry->target];
  Chance chance = chance_when_met(self, entry->target);
  if (state->selected == SURELY || chance == NEVER || decision_on(self, entry) == SKIPPED)
    return TRUE;
  if (is_linked_box(self, entry->target)) {
    select_linked_box(self, selection, entry);
    return TRUE;
  }
  /* Doxygen draws all of the root's includes, or no graph. */
  gboolean has_room = in_root || (selection->most < self->n_boxes && !selection->is_order_lost);
  gboolean is_sure = chance == SURELY && decision_on(self, entry) == FOLLOWED;
  if (!self->fits_some_box[entry->target]) {
    selection->is_full = is_sure && !selection->is_order_lost;
    return !has_room || chance == PERHAPS || require(self, entry, SKIPPED);
  }
  selection->most += state->selected == NEVER;
  selection->least += is_sure && !state->is_counted;
  state->is_counted |= (guint8)is_sure;
  state->selected = is_sure && has_room ? SURELY : PERHAPS;
  return TRUE;
}

/* Bounds what the breadth-first selection takes, without deciding on the unlinked files. */
static gboolean select_files(Search *self) {
  Selection selection = {.length = 1, .least = 1, .most = 1};
  self->queue[0] = 0;
  self->states[0].selected = SURELY;
  for (guint head = 0; head < selection.length && !selection.is_full; head++) {
    const InclineListFile *file = &self->files[self->queue[head]];
    self->budget -= file->n_entries;
    for (guint i = 0; i < file->n_entries && !selection.is_full; i++) {
      if (!select_file(self, &selection, &self->entries[file->first_entry + i], head == 0))
        return FALSE;
      selection.is_full |= head > 0 && selection.least >= self->n_boxes && !selection.is_order_lost;
    }
  }
  return selection.most >= self->n_boxes;
}

static gboolean fits_box(const Search *self, guint file, guint box) {
  if (file < self->n_boxes || self->files[box].linked || self->files[box].name)
    return file == box;
  return incline_gauge_fits(&self->gauge, self->labels[file], incline_lists_box(self->lists, box)->box);
}

static gboolean fits_next_number(const Search *self, guint file, guint count) {
  if (count == self->n_boxes || !self->box_of_number)
    return count < self->n_boxes;
  guint box = self->box_of_number[count];
  return fits_box(self, file, box) && may_have_arrow(self, self->stack[self->height - 1].file, box);
}

/* An entry that gave no number was skipped, or its file was not selected. Which, may show only later. */
static gboolean pass_by(Search *self, const InclineListEntry *entry) {
  State *state = &self->states[entry->target];
  if (state->selected == SURELY)
    return require(self, entry, SKIPPED);
  if (decision_on(self, entry) == FOLLOWED)
    state->is_barred = TRUE;
  else
    g_array_append_val(self->passed, entry);
  return TRUE;
}

/* Numbers the selected files depth first. */
static gboolean number_files(Search *self) {
  guint count = 1;
  self->states[0].number = 1;
  self->in_order[0] = 0;
  g_array_set_size(self->passed, 0);
  start_walk(self);
  for (const InclineListEntry *entry; (entry = next_entry(self));) {
    State *state = &self->states[entry->target];
    if (state->number || state->selected == NEVER || state->is_barred)
      continue;
    gboolean must = state->selected == SURELY && decision_on(self, entry) == FOLLOWED;
    if (!fits_next_number(self, entry->target, count) || !(must || fork_here(self))) {
      if (!pass_by(self, entry))
        return FALSE;
      continue;
    }
    require(self, entry, FOLLOWED);
    self->in_order[count++] = entry->target;
    state->number = count;
    descend(self, entry->target);
  }
  for (guint i = 0; i < self->passed->len; i++) {
    const InclineListEntry *entry = g_array_index(self->passed, const InclineListEntry *, i);
    if (self->states[entry->target].number && !require(self, entry, SKIPPED))
      return FALSE;
  }
  return count == self->n_boxes;
}

static guint number_of_box(const Search *self, guint box) {
  return incline_lists_box(self->lists, box)->walk_number;
}

/* Collects the numbers of the heads that Graphviz lists after this file: those not listed yet. They are the
 * next boxes of the map, and their numbers rise. */
static void collect_heads(Search *self, const InclineListFile *file, guint next_box) {
  guint end = next_box + 1;
  while (self->box_of_number && end < MIN(self->n_boxes, next_box + file->n_entries) &&
         number_of_box(self, end) > number_of_box(self, end - 1))
    end++;
  g_array_set_size(self->heads, 0);
  self->budget -= file->n_entries;
  for (guint i = 0; i < file->n_entries; i++) {
    const InclineListEntry *entry = &self->entries[file->first_entry + i];
    State *state = &self->states[entry->target];
    if (!state->number || state->box != INCLINE_NONE)
      continue;
    if (self->box_of_number && self->box_of_number[state->number - 1] >= end)
      require(self, entry, SKIPPED);
    if (follows(self, entry)) {
      state->box = next_box;
      g_array_append_val(self->heads, state->number);
    }
  }
  g_array_sort(self->heads, incline_indices_compare);
}

static gboolean assign_boxes(Search *self) {
  for (guint i = 0; i < self->n_boxes; i++)
    self->states[self->in_order[i]].box = i == 0 ? 0 : INCLINE_NONE;
  guint next_box = 1;
  for (guint i = 0; i < self->n_boxes; i++) {
    collect_heads(self, &self->files[self->in_order[i]], next_box);
    for (guint h = 0; h < self->heads->len; h++, next_box++) {
      guint number = g_array_index(self->heads, guint, h), head = self->in_order[number - 1];
      if (!fits_box(self, head, next_box) || (self->box_of_number && number_of_box(self, next_box) != number))
        return FALSE;
      self->states[head].box = next_box;
    }
  }
  return TRUE;
}

static gboolean leaves_a_file_out(const Search *self) {
  for (guint box = 0; box < self->n_boxes; box++)
    for (guint i = 0; i < self->files[box].n_entries; i++) {
      const InclineListEntry *entry = &self->entries[self->files[box].first_entry + i];
      if (!self->states[entry->target].number && decision_on(self, entry) == FOLLOWED &&
          chance_when_met(self, entry->target) == SURELY)
        return TRUE;
    }
  return FALSE;
}

/* Whether the selection can have taken just the numbered files. Following the undecided entries to unlinked
 * ones fills it soonest, and so asks least of the others. */
static gboolean confirm_selection(Search *self) {
  gboolean is_truncated = leaves_a_file_out(self);
  for (guint i = 0; i < self->n_boxes; i++)
    self->states[self->in_order[i]].is_listed = i == 0;
  guint count = 1;
  self->queue[0] = 0;
  for (guint head = 0; head < count; head++) {
    const InclineListFile *file = &self->files[self->queue[head]];
    self->budget -= 2 * (gint64)file->n_entries;
    for (guint i = 0; i < file->n_entries && (count < self->n_boxes || head == 0); i++) {
      const InclineListEntry *entry = &self->entries[file->first_entry + i];
      State *state = &self->states[entry->target];
      if (!state->number && chance_when_met(self, entry->target) == SURELY && !require(self, entry, SKIPPED))
        return FALSE;
      if (!state->number || state->is_listed || decision_on(self, entry) == SKIPPED)
        continue;
      gboolean changes_order =
          self->files[entry->target].n_entries > 0 && decision_on(self, entry) == UNDECIDED;
      if (changes_order && !is_truncated)
        return TRUE;
      if (changes_order && !follows(self, entry))
        continue;
      state->is_listed = TRUE;
      self->queue[count++] = entry->target;
    }
  }
  return count == self->n_boxes;
}

/* Outlines in the map are the better witness: a solution must have their arrows to the unlinked boxes. */
static gboolean fits_arrows(Search *self) {
  const GArray *arrows = self->lists->map->arrows;
  g_autoptr(GArray) ours = g_array_new(FALSE, FALSE, sizeof(InclineEdge));
  self->budget -= STEPS_TO_COMPARE * (gint64)arrows->len;
  for (guint box = 0; box < self->n_boxes; box++)
    for (guint i = 0; i < self->files[box].n_entries; i++) {
      const InclineListEntry *entry = &self->entries[self->files[box].first_entry + i];
      const State *state = &self->states[entry->target];
      if (state->number && !may_have_arrow(self, box, state->box) && !require(self, entry, SKIPPED))
        return FALSE;
      InclineEdge arrow = {.from = box, .to = state->box};
      if (state->number && decision_on(self, entry) != SKIPPED)
        g_array_append_val(ours, arrow);
    }
  g_autoptr(InclineEdgeSet) possible = incline_edge_set_new(ours, INCLINE_PROBABLE);
  for (guint i = 0; i < arrows->len; i++) {
    const InclineEdge *arrow = &g_array_index(arrows, InclineEdge, i);
    if (!self->files[arrow->to].linked && self->files[arrow->from].closed &&
        !incline_edge_set_has(possible, arrow->from, arrow->to))
      return FALSE;
  }
  return TRUE;
}

static void tally_arrow(Search *self, guint from, guint to, gboolean followed) {
  gint64 pair = (gint64)from * self->n_boxes + to;
  Tally *tally = g_hash_table_lookup(self->tallies, &pair);
  if (!tally) {
    tally = g_new0(Tally, 1);
    tally->pair = pair;
    g_hash_table_add(self->tallies, tally);
  }
  tally->times_seen++;
  if (followed && tally->last_followed != self->result->n_solutions) {
    tally->last_followed = self->result->n_solutions;
    tally->times_followed++;
  }
}

static void record_solution(Search *self) {
  InclineReplay *result = self->result;
  result->n_solutions++;
  for (guint i = 0; i < self->n_boxes; i++) {
    guint index = self->in_order[i], box = self->states[index].box;
    const InclineListFile *file = &self->files[index];
    result->file_of_box[box] =
        result->n_solutions == 1 || result->file_of_box[box] == index ? index : INCLINE_NONE;
    self->budget -= STEPS_TO_TALLY * (gint64)file->n_entries + 1;
    for (guint e = file->first_entry; e < file->first_entry + file->n_entries; e++) {
      const InclineListEntry *entry = &self->entries[e];
      Decision decision = decision_on(self, entry);
      if (decision != SKIPPED && self->states[entry->target].number) {
        tally_arrow(self, box, self->states[entry->target].box, decision == FOLLOWED);
      } else if (decision != SKIPPED) {
        result->times_omitted[e] += decision == FOLLOWED && !self->files[entry->target].hideable;
        result->maybe_omitted[e] = TRUE;
      }
    }
  }
}

static void begin_attempt(Search *self) {
  self->next_fork = 0;
  self->budget -= self->n_files / 2 + 1;
  memset(self->decisions, UNDECIDED, self->lists->n_choices);
  memset(self->states, 0, self->n_files * sizeof(State));
}

static gboolean attempt(Search *self) {
  begin_attempt(self);
  if (self->linked_by_number && !walk_linked_boxes(self))
    return FALSE;
  if (self->depth != ANY_DEPTH)
    measure_distances(self);
  return select_files(self) && number_files(self) && assign_boxes(self) &&
         (!self->arrows || fits_arrows(self)) && confirm_selection(self);
}

static void try_every_way(Search *self, guint depth, GCancellable *cancellable) {
  self->depth = depth;
  do {
    self->result->gave_up = self->budget <= 0 || g_cancellable_is_cancelled(cancellable);
    if (!self->result->gave_up && attempt(self))
      record_solution(self);
  } while (!self->result->gave_up && go_another_way(self));
}

static void order_linked_boxes(Search *self) {
  g_autoptr(GArray) order = incline_lists_order_boxes(self->lists);
  guint *boxes = (guint *)order->data, count = 0;
  for (guint i = 0; i < order->len; i++)
    if (self->files[boxes[i]].linked)
      boxes[count++] = boxes[i];
  /* The root is linked, and a box without a number would come first. */
  if (number_of_box(self, boxes[0]) > 0)
    self->linked_by_number = g_array_set_size(g_steal_pointer(&order), count);
}

static void search_init(Search *self, const InclineLists *lists, gint64 budget) {
  *self = (Search){
      .lists = lists,
      .files = (InclineListFile *)lists->files->data,
      .entries = (InclineListEntry *)lists->entries->data,
      .n_files = lists->files->len,
      .n_boxes = lists->n_boxes,
      .forks = g_byte_array_new(),
      .budget = budget + (gint64)WALKS_IN_BUDGET * (lists->files->len + lists->entries->len),
      .decisions = g_new0(guint8, lists->n_choices + 1),
      .states = g_new(State, lists->files->len),
      .in_order = g_new(guint, lists->n_boxes),
      .queue = g_new(guint, lists->n_boxes),
      .stack = g_new(Frame, lists->files->len),
      .passed = g_array_new(FALSE, FALSE, sizeof(InclineListEntry *)),
      .heads = g_array_new(FALSE, FALSE, sizeof(guint)),
      .tallies = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
  };
  order_linked_boxes(self);
}

static void search_clear(Search *self) {
  gpointer arrays[] = {self->box_of_number, self->labels,   self->fits_some_box, self->decisions,
                       self->states,        self->in_order, self->queue,         self->stack};
  for (guint i = 0; i < G_N_ELEMENTS(arrays); i++)
    g_free(arrays[i]);
  g_clear_pointer(&self->linked_by_number, g_array_unref);
  g_clear_pointer(&self->arrows, incline_edge_set_free);
  g_byte_array_unref(self->forks);
  g_array_unref(self->passed);
  g_array_unref(self->heads);
  g_hash_table_unref(self->tallies);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, search_clear)

gboolean incline_replay_fits_order(const InclineLists *lists) {
  g_auto(Search) self;
  search_init(&self, lists, HASTY_BUDGET);
  if (!self.linked_by_number)
    return TRUE;
  do {
    begin_attempt(&self);
    if (self.budget <= 0 || walk_linked_boxes(&self))
      return TRUE;
  } while (go_another_way(&self));
  return FALSE;
}

/* FALSE if the boxes have numbers, but not each of 1 to their count. */
static gboolean index_numbers(Search *self) {
  for (guint box = 0; box < self->n_boxes; box++)
    if (number_of_box(self, box) == 0)
      return TRUE;
  self->box_of_number = incline_indices_new(self->n_boxes);
  for (guint box = 0; box < self->n_boxes; box++) {
    guint index = number_of_box(self, box) - 1;
    if (index >= self->n_boxes || self->box_of_number[index] != INCLINE_NONE)
      return FALSE;
    self->box_of_number[index] = box;
  }
  return TRUE;
}

/* Finds the files that can have no box; if an unconditional entry leads to one, the map was truncated. */
static void rule_files_out(Search *self) {
  enum { MOST_BOXES_TRIED = 256 };
  g_autoptr(GArray) unnamed = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint box = 0; box < self->n_boxes; box++)
    if (!self->files[box].linked && !self->files[box].name)
      g_array_append_val(unnamed, box);
  self->labels = g_new0(InclineLabelWidth, self->n_files);
  self->fits_some_box = g_new0(guint8, self->n_files);
  memset(self->fits_some_box, TRUE, self->n_boxes);
  for (guint file = self->n_boxes; file < self->n_files; file++) {
    self->labels[file] = incline_gauge_measure(self->files[file].name);
    for (guint i = 0; i < unnamed->len && !self->files[file].linked && !self->fits_some_box[file]; i++)
      self->fits_some_box[file] =
          i == MOST_BOXES_TRIED || fits_box(self, file, g_array_index(unnamed, guint, i));
  }
  for (guint box = 0; box < self->n_boxes; box++)
    for (guint i = 0; i < self->files[box].n_entries; i++) {
      const InclineListEntry *entry = &self->entries[self->files[box].first_entry + i];
      self->is_surely_truncated |= entry->choice == INCLINE_NONE && !self->fits_some_box[entry->target] &&
                                   !self->files[entry->target].hideable;
    }
}

static void report_arrows(const Search *self) {
  InclineReplay *result = self->result;
  result->has_all_arrows = TRUE;
  GHashTableIter iter;
  gpointer key;
  for (g_hash_table_iter_init(&iter, self->tallies); g_hash_table_iter_next(&iter, &key, NULL);) {
    const Tally *tally = key;
    gboolean is_certain = tally->times_followed == result->n_solutions && !result->gave_up;
    InclineEdge arrow = {.from = (guint)(tally->pair / self->n_boxes),
                         .to = (guint)(tally->pair % self->n_boxes),
                         .evidence = is_certain ? INCLINE_RECORDED : INCLINE_PROBABLE};
    result->has_all_arrows &= is_certain;
    if (2 * (guint64)tally->times_seen >= result->n_solutions)
      g_array_append_val(result->arrows, arrow);
  }
}

static guint find_farthest(const Search *self) {
  guint farthest = 0;
  for (guint file = 0; file < self->n_files; file++)
    if (self->states[file].least_distance != INCLINE_NONE)
      farthest = MAX(farthest, self->states[file].least_distance);
  return farthest;
}

static InclineReplay *search(const InclineLists *lists, const InclineReplayOptions *options,
                             gboolean with_widths, gboolean with_depths) {
  g_auto(Search) self;
  search_init(&self, lists, options->is_hasty ? HASTY_BUDGET : PATIENT_BUDGET);
  InclineReplay *result = self.result = g_new0(InclineReplay, 1);
  result->file_of_box = incline_indices_new(lists->n_boxes);
  result->arrows = g_array_new(FALSE, FALSE, sizeof(InclineEdge));
  result->times_omitted = g_new0(guint, lists->entries->len + 1);
  result->maybe_omitted = g_new0(guint8, lists->entries->len + 1);
  if (!index_numbers(&self))
    return result;
  if (with_widths)
    self.gauge = incline_gauge_calibrate(lists, FALSE);
  if (lists->map->has_all_arrows)
    self.arrows = incline_edge_set_new(lists->map->arrows, INCLINE_RECORDED);
  rule_files_out(&self);
  try_every_way(&self, ANY_DEPTH, options->cancellable);
  for (guint depth = 1; with_depths && depth <= MAX_DEPTH_TRIED && !result->gave_up; depth++) {
    self.budget += options->is_hasty ? WALKS_PER_DEPTH * (gint64)(self.n_files + lists->entries->len) : 0;
    try_every_way(&self, depth, options->cancellable);
    if (lists->n_choices == 0 && depth >= find_farthest(&self))
      break;
  }
  report_arrows(&self);
  return result;
}

static gboolean found_an_omission(const InclineLists *lists, const InclineReplay *replay) {
  for (guint e = 0; e < lists->entries->len; e++)
    if (replay->times_omitted[e] == replay->n_solutions)
      return TRUE;
  return FALSE;
}

gboolean incline_replay_is_possible(const InclineLists *lists) {
  const InclineMap *map = lists->map;
  return map->draft->kind == INCLINE_KIND_INCLUDES && map->draft->root == 0 && map->lists_every_box &&
         !incline_map_is_damaged(map);
}

InclineReplay *incline_replay_run(InclineLists *lists, const InclineReplayOptions *options) {
  g_return_val_if_fail(incline_replay_is_possible(lists), NULL);
  g_autoptr(InclineReplay) by_size = search(lists, options, TRUE, FALSE);
  /* No limit can have left out a file if all have boxes. */
  if (lists->files->len == lists->n_boxes)
    return g_steal_pointer(&by_size);
  /* The depth that Doxygen records for a file depends on files that it does not draw. Reading them is slow,
   * and needless if the size is one that people set as a limit. */
  gboolean is_round_size = lists->n_boxes % 10 == 0;
  if (by_size->gave_up || (by_size->n_solutions > 0 && (is_round_size || !found_an_omission(lists, by_size))))
    return g_steal_pointer(&by_size);
  for (guint file = lists->n_boxes;
       file < lists->files->len && !g_cancellable_is_cancelled(options->cancellable); file++)
    if (incline_lists_file(lists, file)->linked && !incline_lists_file(lists, file)->is_read)
      lists->read_undrawn(lists, file, lists->data);
  g_autoptr(InclineReplay) by_depth = search(lists, options, TRUE, TRUE);
  if (by_depth->n_solutions > 0 || by_depth->gave_up || options->heeds_widths)
    return g_steal_pointer(&by_depth);
  return search(lists, options, FALSE, TRUE);
}

void incline_replay_free(InclineReplay *replay) {
  g_free(replay->file_of_box);
  g_array_unref(replay->arrows);
  g_free(replay->times_omitted);
  g_free(replay->maybe_omitted);
  g_free(replay);
}

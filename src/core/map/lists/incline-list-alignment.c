#include "incline-list-alignment.h"

#include "incline-label-gauge.h"
#include "incline-replay.h"

/* How far the walk may run ahead of the numbers, past boxes that the lists do not explain. */
enum { LOOK_AHEAD = 3 };

typedef struct {
  guint box, next_entry;
} Frame;

typedef struct {
  const InclineLists *lists;
  InclineLabelGauge gauge;
  guint *box_of_file;
  Frame *stack; /* the linked boxes that the walk may still return to */
  guint height;
} Alignment;

static gboolean is_above(const Alignment *self, guint upper, guint lower) {
  return incline_lists_box(self->lists, upper)->box.y1 < incline_lists_box(self->lists, lower)->box.y0;
}

static gboolean could_be(const Alignment *self, guint file, guint box) {
  const InclineLists *lists = self->lists;
  if (incline_lists_file(lists, box)->linked || file < lists->n_boxes)
    return file == box;
  return !incline_lists_file(lists, file)->linked && self->box_of_file[file] == INCLINE_NONE &&
         incline_label_fits(&self->gauge, incline_label_measure(incline_lists_file(lists, file)->name),
                            incline_lists_box(lists, box)->box);
}

/* Whether the walk has yet to meet the file, and so should not pass its entry. */
static gboolean is_awaited(const Alignment *self, guint file, guint box) {
  return incline_lists_is_linked_box(self->lists, file) &&
         incline_lists_box(self->lists, file)->walk_number > incline_lists_box(self->lists, box)->walk_number;
}

/* Goes on to the nearest entry that may lead to the box, unless that means passing too much. */
static void advance_to(Alignment *self, guint box) {
  gboolean linked = incline_lists_file(self->lists, box)->linked;
  for (guint height = self->height, n_passed = 0; height > 0; height--) {
    Frame *frame = &self->stack[height - 1];
    for (guint i = frame->next_entry; i < incline_lists_file(self->lists, frame->box)->n_entries; i++) {
      guint file = incline_lists_entry(self->lists, frame->box, i)->target;
      if (is_above(self, frame->box, box) && could_be(self, file, box)) {
        self->box_of_file[file] = box;
        frame->next_entry = i + 1;
        self->height = height;
        return;
      }
      n_passed += is_awaited(self, file, box);
      if (!linked && n_passed > LOOK_AHEAD)
        return;
    }
  }
}

static int compare_numbers(gconstpointer a, gconstpointer b, gpointer lists) {
  return INCLINE_COMPARE(incline_lists_box(lists, *(const guint *)a)->walk_number,
                         incline_lists_box(lists, *(const guint *)b)->walk_number);
}

guint *incline_lists_align(const InclineLists *lists) {
  enum { MOST_BOXES = 2000 };
  guint *box_of_file = incline_indices_new(lists->files->len);
  g_autofree guint *by_number = g_new(guint, lists->n_boxes);
  for (guint box = 0; box < lists->n_boxes; box++)
    box_of_file[box] = by_number[box] = box;
  if (!incline_replay_is_possible(lists) || lists->n_boxes > MOST_BOXES ||
      incline_lists_box(lists, 0)->walk_number == 0)
    return box_of_file;
  g_qsort_with_data(by_number, (int)lists->n_boxes, sizeof(guint), compare_numbers, (gpointer)lists);
  g_autofree Frame *stack = g_new(Frame, lists->n_boxes);
  Alignment self = {
      .lists = lists, .gauge = incline_label_gauge(lists), .box_of_file = box_of_file, .stack = stack};
  for (guint i = 0; i < lists->n_boxes; i++) {
    advance_to(&self, by_number[i]);
    if (incline_lists_file(lists, by_number[i])->linked)
      stack[self.height++] = (Frame){by_number[i], 0};
  }
  return box_of_file;
}

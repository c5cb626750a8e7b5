#include "incline-likely-walk.h"

typedef struct {
  guint box, next_entry;
} Frame;

typedef struct {
  const InclineLists *lists;
  const guint *stand_ins;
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
    guint file = walk->stand_ins[incline_lists_entry(walk->lists, frame->box, frame->next_entry)->target];
    if (file >= walk->lists->n_boxes && !incline_lists_file(walk->lists, file)->linked && !walk->is_met[file])
      meet(walk, file);
  }
}

static void return_to(Walk *walk, guint depth) {
  while (walk->stack->len > depth) {
    read_on(walk, INCLINE_NONE);
    g_array_set_size(walk->stack, walk->stack->len - 1);
  }
}

GArray *incline_lists_order_files(const InclineLists *lists, const InclineDeduction *deduction,
                                  const guint *stand_ins) {
  g_autoptr(GArray) boxes = incline_lists_order_boxes(lists);
  g_autofree guint8 *is_met = g_new0(guint8, lists->files->len);
  g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof(Frame));
  Walk walk = {lists, stand_ins, g_array_new(FALSE, FALSE, sizeof(guint)), is_met, stack};
  for (guint i = 0; i < boxes->len; i++) {
    guint box = g_array_index(boxes, guint, i), stop = 0;
    if (!incline_lists_is_linked_box(lists, box))
      continue;
    if (stack->len > 0) {
      return_to(&walk, find_parent(&walk, deduction, box, &stop));
      read_on(&walk, stop);
    }
    meet(&walk, box);
  }
  return_to(&walk, 0);
  return walk.order;
}

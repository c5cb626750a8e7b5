#include "incline-history.h"

/* More steps than anyone goes back; the bound only keeps a long session from growing. */
enum { MOST_STEPS = 200 };

static void forget(GQueue *places) {
  g_queue_clear_full(places, (GDestroyNotify)incline_place_unref);
}

void incline_history_clear(InclineHistory *self) {
  forget(&self->past);
  forget(&self->future);
}

static GQueue *get_side(InclineHistory *self, int steps) {
  return steps < 0 ? &self->past : &self->future;
}

const InclinePlace *incline_history_peek(InclineHistory *self, int steps) {
  return steps == 0 ? NULL : g_queue_peek_nth(get_side(self, steps), (guint)ABS(steps) - 1);
}

void incline_history_push(InclineHistory *self, InclinePlace *left) {
  g_return_if_fail(left);
  g_queue_push_head(&self->past, left);
  if (self->past.length > MOST_STEPS)
    incline_place_unref(g_queue_pop_tail(&self->past));
  forget(&self->future);
}

void incline_history_move(InclineHistory *self, InclinePlace *left, int steps) {
  g_return_if_fail(left && incline_history_peek(self, steps));
  InclinePlace *passed = left;
  for (int step = 0; step < ABS(steps); step++) {
    g_queue_push_head(get_side(self, -steps), passed);
    passed = g_queue_pop_head(get_side(self, steps));
  }
  incline_place_unref(passed);
}

void incline_history_remove(InclineHistory *self, int steps) {
  g_return_if_fail(incline_history_peek(self, steps));
  incline_place_unref(g_queue_pop_nth(get_side(self, steps), (guint)ABS(steps) - 1));
}

/* The places before and after the present one. */
#pragma once

#include "incline-place.h"

/* Zero is an empty one. */
typedef struct {
  GQueue past, future; /* InclinePlace, the nearest first */
} InclineHistory;

void incline_history_clear(InclineHistory *self);

/* The place so many steps ahead, or if that is negative back; NULL if there is none. Borrowed. */
const InclinePlace *incline_history_peek(InclineHistory *self, int steps);

/* Notes that the window has left `left`, which it takes, for a new place. */
void incline_history_push(InclineHistory *self, InclinePlace *left);

/* Notes that it has left it for the place so many steps away. */
void incline_history_move(InclineHistory *self, InclinePlace *left, int steps);

/* Forgets a place that cannot be reached any more. */
void incline_history_remove(InclineHistory *self, int steps);

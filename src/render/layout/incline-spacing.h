/* Puts things side by side, in their order, as near as can be to where they want to stand. */
#pragma once

#include <glib.h>

typedef struct {
  double centre, width;
  double stiffness; /* how much it minds being moved; 0 is 1 */
} InclineSlot;

/* Moves the centres by the least squares that leave `gap` between neighbours and keep all within `low` and
 * `high`; or, if they do not fit, from `low` on. Takes linear time. */
void incline_space_out(InclineSlot *slots, guint n_slots, double gap, double low, double high);

/* Slides the beads of a lineup along their lines, so that gaps open where arrows pass and line up below each
 * other. */
#pragma once

#include "incline-lineup.h"

/* The beads keep their order, and each stop stays within its `low` and `high`. A stop that may not change
 * places is also held near its box. */
void incline_straighten(InclineLineup *lineup, guint n_sweeps);

/* Moves the beads of one line no more than it takes to keep them apart. */
void incline_straightener_make_room(InclineLineup *lineup, guint line);

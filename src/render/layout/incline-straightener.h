/* Slides boxes a little along their lines, so that gaps open where arrows pass and line up below each other.
 */
#pragma once

#include "incline-weaver.h"

/* The stops keep their order, and each stays within its `low` and `high`. `bounds` and `text_size` are the
 * weaver's. */
void incline_straighten(InclineStop *stops, guint n_stops, const InclineStrand *strands, guint n_strands,
                        InclineRect bounds, double text_size);

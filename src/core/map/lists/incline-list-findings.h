/* Takes into a map what the lists of its files tell. The map must have its root by now. */
#pragma once

#include "incline-replay.h"

/* For lists that fit the map: its arrows, labels and directives, and in a map of includes its cuts. `replay`
 * is NULL if there was none. */
void incline_lists_take(const InclineLists *lists, const InclineReplay *replay, InclineMap *map);

/* For lists of another version: the arrows that still fit the map, as probable. */
void incline_lists_take_likely(const InclineLists *lists, InclineMap *map);

/* Whether a replay can tell the map anything. */
static inline gboolean incline_lists_call_for_replay(const InclineLists *lists) {
  return incline_replay_is_possible(lists) && !lists->map->has_labels;
}

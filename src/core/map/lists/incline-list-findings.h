/* Takes into a map what the lists of its files tell. The map must have its root by now. */
#pragma once

#include "incline-replay.h"

/* For lists that fit the map: its arrows, labels and directives, and in a map of includes what it omits.
 * `replay` is NULL if there was none. */
void incline_lists_take(const InclineLists *lists, const InclineReplay *replay, InclineMap *map);

/* Which of the includes that leave no trace in a map Doxygen may have followed. */
typedef enum { INCLINE_FOLLOWED_ALL, INCLINE_FOLLOWED_WITHOUT_MACROS, INCLINE_FOLLOWED_NONE } InclineFollowed;

/* The arrows (InclineEdge) that the map then has, by lists that fit it; one may repeat. `replay` may be NULL.
 */
GArray *incline_lists_suppose_arrows(const InclineLists *lists, const InclineReplay *replay,
                                     InclineFollowed followed);

/* For lists of another version: the names and arrows that still fit the map, as probable. Returns how many
 * unconditional includes name a file for which no box was found. */
guint incline_lists_take_likely(const InclineLists *lists, InclineMap *map);

/* Whether a replay can tell the map anything. */
static inline gboolean incline_lists_call_for_replay(const InclineLists *lists) {
  return incline_replay_is_possible(lists) && !lists->map->has_labels;
}

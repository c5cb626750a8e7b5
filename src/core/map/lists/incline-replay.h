/* Replays the walk by which Doxygen draws a graph, to learn which file each box of a map is.
 *
 * Where the lists leave a choice (a conditional include, a limit on size or on depth) every way is tried, and
 * only what holds in all ways that reproduce the map is reported. */
#pragma once

#include "incline-lists.h"

typedef struct {
  gboolean is_hasty;         /* give up early, since the caller has many maps to get through */
  gboolean heeds_widths;     /* a name must have the width of its box, even if then no way is left */
  GCancellable *cancellable; /* or NULL */
} InclineReplayOptions;

typedef struct {
  guint n_solutions;
  gboolean gave_up;        /* there were too many ways to try, so nothing below is certain */
  guint *file_of_box;      /* INCLINE_NONE where the solutions differ */
  GArray *arrows;          /* InclineEdge: recorded if every solution has it, probable if half may */
  gboolean has_all_arrows; /* every solution has the same */
  guint *times_omitted;    /* per entry: in how many solutions it was followed to a file without a box */
  guint8 *maybe_omitted;   /* per entry: whether that may be so in any */
} InclineReplay;

/* Whether the map is one of includes, with all its boxes. */
gboolean incline_replay_is_possible(const InclineLists *lists);

/* May add the lists of files beyond the map. */
InclineReplay *incline_replay_run(InclineLists *lists, const InclineReplayOptions *options);
void incline_replay_free(InclineReplay *replay);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineReplay, incline_replay_free)

static inline gboolean incline_replay_succeeded(const InclineReplay *replay) {
  return replay->n_solutions > 0 && !replay->gave_up;
}

/* Whether a walk over the linked boxes alone may meet them in the order of their numbers. Unlinked boxes lead
 * nowhere, so this must hold of any map. */
gboolean incline_replay_fits_order(const InclineLists *lists);

/* Replays the walk by which Doxygen draws a graph, to learn which file each box of a map is.
 *
 * Where the input leaves a choice (a conditional include, a cut by size or by depth) every way is tried, and
 * only what holds in all ways that reproduce the map is reported. */
#pragma once

#include "incline-base.h"

typedef struct {
  guint target; /* a file */
  guint choice; /* INCLINE_NONE if Doxygen surely followed it */
} InclineWalkEntry;

typedef struct {
  guint first_entry, n_entries;
  gboolean linked;   /* it has a page, so the map tells whether it was drawn */
  guint box;         /* for a linked file; INCLINE_NONE if it was not drawn */
  gboolean hideable; /* HIDE_UNDOC_RELATIONS may have dropped it from the graph */
  double text_width; /* of an unlinked file's label, in any unit; 0 if the label may be wrapped */
} InclineWalkFile;

typedef struct {
  guint number; /* in the walk, from 1; 0 for all boxes if unknown */
  gboolean linked;
  double width;
} InclineWalkBox;

typedef enum {
  INCLINE_REPLAY_CAP = 1 << 0,   /* DOT_GRAPH_MAX_NODES may have cut the graph */
  INCLINE_REPLAY_DEPTH = 1 << 1, /* so may MAX_DOT_GRAPH_DEPTH; needs the files beyond the map too */
} InclineReplayFlags;

typedef struct {
  GArray *files;   /* InclineWalkFile; the root first */
  GArray *entries; /* InclineWalkEntry */
  GArray *boxes;   /* InclineWalkBox, in the map's order; the root first */
  guint n_choices;
} InclineWalk;

typedef struct {
  guint from, to; /* boxes */
  gboolean certain;
} InclineReplayEdge;

typedef struct {
  guint n_solutions;
  gboolean gave_up;   /* too many ways to try: nothing is known */
  guint *file_of_box; /* INCLINE_NONE where the solutions differ */
  GArray *edges;      /* InclineReplayEdge */
  guint *times_cut;   /* per entry: in how many solutions it was followed to a file without a box */
  guint8 *maybe_cut;  /* per entry: whether that may be so in any */
} InclineReplay;

InclineReplay *incline_replay_run(const InclineWalk *walk, InclineReplayFlags flags);
void incline_replay_free(InclineReplay *replay);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineReplay, incline_replay_free)

static inline gboolean incline_replay_succeeded(const InclineReplay *replay) {
  return replay->n_solutions > 0 && !replay->gave_up;
}

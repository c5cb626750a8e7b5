/* Boxes stand on lines, and an arrow passes each line between its ends through a gap. A lineup says in which
 * order the boxes and the passing arrows stand on every line, which settles which arrows cross. */
#pragma once

#include "incline-graph.h"

/* A box that arrows start from, end at or go round. */
typedef struct {
  InclineRect box;
  guint line;                /* from 0 at the top; none is empty, and they do not overlap */
  gboolean in_column;        /* its line is a row of columns, so arrows reach it from the side */
  double low, high;          /* what the boxes of its line may slide within; nothing if they are fixed */
  double gap;                /* the least between the boxes of its line */
  guint first_line, n_lines; /* the lines on which it may take any other place; none if it keeps its own */
} InclineStop;

/* An arrow between two stops, to be routed. */
typedef struct {
  guint from, to; /* stops */
  guint look;     /* only arrows that look alike run together; INCLINE_NONE for one that runs alone */
  guint head;     /* and only those with the same kind of head end in one */
  gboolean is_dashed;
  gboolean
      starts_alone;    /* it joins only arrows to the same stop, so that a count can stand on its own part */
  gboolean goes_round; /* it runs down the right margin, which needs no search for gaps */
  InclineRoute route;
} InclineArrow;

/* How many lines lie between its ends. */
static inline guint incline_arrow_count_passes(const InclineArrow *arrow, const InclineStop *stops) {
  guint from = stops[arrow->from].line, to = stops[arrow->to].line;
  return MAX(MAX(from, to) - MIN(from, to), 1) - 1;
}

/* Per arrow: a number, never 0, that is the same for those that run together where they can. An arrow runs
 * with the others of its busier end, which is the one whose arrows pass more lines. The caller owns the
 * array. */
guint64 *incline_arrows_find_bundles(const InclineArrow *arrows, guint n_arrows, const InclineStop *stops,
                                     guint n_stops);

/* One thing on a line: a box, a whole column of boxes, or a passing arrow. */
typedef struct {
  guint stop, arrow; /* one of them is INCLINE_NONE; a column has its first stop */
  double x, width;   /* `x` is its centre; an arrow has no width */
} InclineBead;

/* The piece of an arrow between a line and the next, by the places of its beads on those. */
typedef struct {
  guint upper, lower;
} InclineSpan;

typedef struct {
  InclineStop *stops;
  const InclineArrow *arrows;
  guint n_stops, n_arrows, n_lines;
  double text_size;
  GArray **lines;      /* per line: InclineBead, from left to right */
  double *tops;        /* per line */
  guint8 *is_threaded; /* per arrow: it has a bead on every line between its ends */
  guint *leader;       /* per stop: the stop of its bead */
  guint64 *bundles;    /* per arrow */

  /* Private. */
  guint *first_arrow, *arrow_list, *places;
} InclineLineup;

/* Has the stops where they stand, and no arrow threaded yet. Borrows both arrays. */
InclineLineup *incline_lineup_new(InclineStop *stops, guint n_stops, const InclineArrow *arrows,
                                  guint n_arrows, double text_size);
void incline_lineup_free(InclineLineup *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineLineup, incline_lineup_free)

static inline InclineBead *incline_lineup_get_bead(const InclineLineup *self, guint line, guint place) {
  return &g_array_index(self->lines[line], InclineBead, place);
}

/* The place of a stop's bead on its line. */
guint incline_lineup_find_stop(const InclineLineup *self, guint stop);

static inline double incline_lineup_get_x(const InclineLineup *self, guint stop) {
  return incline_lineup_get_bead(self, self->stops[stop].line, incline_lineup_find_stop(self, stop))->x;
}

/* The arrows at the bead of a stop. Borrowed. */
const guint *incline_lineup_get_arrows_of(const InclineLineup *self, guint stop, guint *count);

/* Fills `spans` with the InclineSpan of each threaded arrow between `line` and the next. */
void incline_lineup_list_spans(const InclineLineup *self, guint line, GArray *spans);

/* Takes the arrow's beads off their lines. */
void incline_lineup_unthread(InclineLineup *self, guint arrow);

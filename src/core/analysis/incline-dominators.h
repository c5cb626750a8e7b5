/* For one start in a flow: which files, and which steps, every way to each file passes through. */
#pragma once

#include "incline-flow.h"

/* A file as the walk has met it. Visits are numbered depth first from 1, and name each other by number. */
typedef struct {
  guint file;
  guint parent, parent_step;
  guint dominator;          /* the nearest visit that every way here passes; it has a lower number */
  gboolean hangs_on_parent; /* every way here takes `parent_step` */
  guint64 size;             /* its own, and that of all that it dominates */

  /* Private. */
  guint next_step;
  guint semidominator; /* until its own turn, the lowest visit that leads here but not by `parent_step` */
  guint first_late;    /* the list of later visits that lead here; 0 ends it */
  guint link, best;    /* the path-compressed forest, with the lowest semidominator up to the link */
} InclineVisit;

typedef struct {
  guint visit, next;
} InclineLateVisit;

/* One thread's memory, which serves for many starts. */
typedef struct {
  InclineVisit *visits;
  guint n_visits;

  /* Private. */
  guint *number; /* per file; 0 between walks */
  guint *path;
  InclineLateVisit *lates;
} InclineDominators;

/* With room for any flow of this graph or of its compilations, and for `n_more` files and steps. */
InclineDominators incline_dominators_new(const InclineGraph *graph, guint n_more);
void incline_dominators_clear(InclineDominators *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(InclineDominators, incline_dominators_clear)

/* Replaces the visits. Takes time nearly in proportion to what `start` reaches. */
void incline_dominators_find(InclineDominators *self, const InclineFlow *flow, guint start);

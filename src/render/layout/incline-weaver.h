/* Routes arrows between boxes that stand on lines, through the gaps, so that none touches a box that it only
 * passes. Arrows with an end in common run together where they can. */
#pragma once

#include "incline-graph.h"

typedef struct {
  InclineRect box;
  guint line;         /* from 0 at the top; none is empty, and they do not overlap */
  gboolean in_column; /* its line is a row of columns, so arrows reach it from the side */
  double low, high;   /* what the boxes of its line may slide within; nothing if they are fixed */
} InclineStop;

typedef struct {
  guint from, to; /* stops */
  guint look;     /* only arrows that look alike run together; INCLINE_NONE for one that runs alone */
  guint head;     /* and only those with the same kind of head end in one */
  gboolean
      starts_alone; /* it joins only arrows to the same stop, so that a count can stand on its own part */
  InclineRoute route;
} InclineStrand;

typedef struct InclineWeaver InclineWeaver;

/* Copies the stops. Routes stay within `bounds`, and are in proportion to `text_size`. Sideways, the lines
 * are upright and follow each other from the left, and all boxes of one are equally wide. */
InclineWeaver *incline_weaver_new(const InclineStop *stops, guint n_stops, InclineRect bounds,
                                  double text_size, gboolean is_sideways);
void incline_weaver_free(InclineWeaver *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineWeaver, incline_weaver_free)

/* Where a strand meets a line: at one of its stops, or in a gap. */
typedef struct {
  guint line;
  guint stop, gap; /* one of them is INCLINE_NONE */
  guint64 bundle;  /* the same for strands that run together */
  InclinePoint at;
  gboolean is_first;
} InclinePassage;

/* The InclinePassage that routing would give each strand, from the top down and bundle by bundle. The caller
 * owns the array. */
GArray *incline_weaver_list_passages(const InclineWeaver *self, const InclineStrand *strands,
                                     guint n_strands);

/* Fills in each strand's route, and appends its points to `points`. */
void incline_weaver_route(const InclineWeaver *self, InclineStrand *strands, guint n_strands, GArray *points);

/* The points of one more route, which takes no notice of the others. Thread-safe. The caller owns the array.
 */
GArray *incline_weaver_route_late(const InclineWeaver *self, guint from, guint to);

/* What that route is sure to stay within. */
InclineRect incline_weaver_get_reach(const InclineWeaver *self, guint from, guint to);

/* Puts things that point at each other in layers, so that the arcs run downwards. */
#pragma once

#include <glib.h>

typedef struct {
  guint upper, lower;
  guint weight; /* where there are cycles, light arcs are the ones that run upwards */
  gboolean may_be_level;
} InclineArc;

/* The layer of each of `count` things, from 0 on with none empty. `top`, unless it is INCLINE_NONE, is in the
 * first. Where there would be more than `most_layers`, neighbouring ones are merged. `arcs` holds InclineArc,
 * and is reordered. The caller owns the result. */
guint *incline_layers_assign(guint count, GArray *arcs, guint top, guint most_layers);

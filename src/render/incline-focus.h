/* A compact layout, by Graphviz, of a few of a graph's nodes. */
#pragma once

#include "incline-scene.h"

#define INCLINE_FOCUS_MAX_BOXES 60

/* The nodes (guint) within `depth` steps of `centre`, up and down, nearest first and at most
 * INCLINE_FOCUS_MAX_BOXES. `n_wanted` is set to how many there would be without that cap. */
GArray *incline_focus_choose(const InclineGraph *graph, guint centre, guint depth, gboolean hide_system,
                             guint *n_wanted);

/* Lays out `nodes` (guint) around the first of them, and the edges between them. Blocks. */
InclineScene *incline_focus_lay_out(InclineAnalysis *analysis, const GArray *nodes, GCancellable *cancellable,
                                    GError **error);

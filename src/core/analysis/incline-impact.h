/* What a change to some files makes a build compile again. Immutable. */
#pragma once

#include "incline-cost.h"

typedef struct {
  GArray *sources;      /* compiled files (guint nodes), by path; a changed one is among them */
  guint8 *is_rebuilt;   /* per compilation of a measured graph, since a source may have several */
  InclineFigure figure; /* an estimate if some of the sources come only through probable includes */
} InclineImpact;

/* `changed` are nodes (guint). */
InclineImpact incline_impact_new(const InclineGraph *graph, const InclineMask *mask, const GArray *changed);
void incline_impact_clear(InclineImpact *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(InclineImpact, incline_impact_clear)

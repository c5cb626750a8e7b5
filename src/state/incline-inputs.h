/* All that a presentation is made from, apart from the place and the look of the canvas. */
#pragma once

#include "incline-place.h"

typedef struct {
  InclineDocument *documents[INCLINE_N_OPEN]; /* as they were read: a map, a project or both */
  InclineMask *mask;        /* the what-if of the project, or failing that of the map; or NULL */
  GArray *added;            /* InclineEdgeEnds: the includes that this what-if adds to a project; or NULL */
  char *excludes;           /* the globs that the project was read without, between commas; or NULL */
  InclineLayout map_layout; /* in which a map opens */
} InclineInputs;

/* Makes `self`, which owns its parts, a copy of `other`. */
void incline_inputs_set(InclineInputs *self, const InclineInputs *other);
void incline_inputs_clear(InclineInputs *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(InclineInputs, incline_inputs_clear)

/* Joins a set of lone maps into the graph of one project. */
#pragma once

#include "incline-map-set.h"
#include "incline-read-options.h"

/* Blocks. The project has every named file of the include maps, and the includes between them. A box with
 * only a probable name stands for that file, by probable includes. `progress` may be NULL. */
InclineGraph *incline_joined_maps_load(const InclineMapSet *set, const InclineReadOptions *options,
                                       InclineProgress *progress, GCancellable *cancellable, GError **error);

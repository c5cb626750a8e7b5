/* What a map's own text says about its graph: the kind, the root and the names behind the links. */
#pragma once

#include "incline-draft.h"

/* Call once, after the map is read. */
void incline_map_interpret(InclineDraft *draft);

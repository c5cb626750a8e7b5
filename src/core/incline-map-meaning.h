/* What a map's own text says about its graph: the kind, the root and the names behind the links. */
#pragma once

#include "incline-draft.h"

/* Call once, after the map is read. */
void incline_map_interpret(InclineDraft *draft);

/* The kind that Doxygen's suffix gives a file name, or INCLINE_KIND_OTHER. For an include graph, `root_stem`
 * (which may be NULL) is set to the stem of the root's page. */
InclineKind incline_map_kind_of_name(const char *path, char **root_stem);

/* Starts a graph that is worked out from others, and may share their strings. */
#pragma once

#include "incline-draft.h"

/* It has the gaps, the folders and the inputs of `origin`, which it keeps alive. */
InclineDraft *incline_derive_draft(InclineGraph *origin, InclineKind kind);

/* Adds the gaps and inputs of a further graph, and keeps that alive too. */
void incline_derive_add_origin(InclineDraft *draft, InclineGraph *origin);

/* Adds a node like one of an origin's, without its box and its id. Returns its index. */
guint incline_derive_add_node(InclineDraft *draft, const InclineNode *like);

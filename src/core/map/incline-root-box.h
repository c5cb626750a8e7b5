/* Maps up to Doxygen 1.8.14 have no box for their root. */
#pragma once

#include "incline-draft.h"

/* Gives a box to the root that an old map leaves out, in the margin that Graphviz kept for it. */
void incline_root_box_place(InclineDraft *draft);

/* What the probable edges of a source tree tell about the include paths that it lacks. */
#pragma once

#include "incline-graph.h"

/* Whether so many of its includes are guesses that its counts would gain from include paths. */
gboolean incline_guesses_are_many(const InclineGraph *tree);

/* Up to `most` folders through which the guesses were found, the most used first. They lead from the root,
 * which is ".". The caller frees them. */
GStrv incline_guesses_list_folders(const InclineGraph *tree, guint most);

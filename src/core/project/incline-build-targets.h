/* The targets of a build, as far as the paths of its object files tell them. CMake's and Meson's do. */
#pragma once

#include "incline-impact.h"

/* The sorted names of the targets that hold a source of the impact; not those that only link with one. None
 * for a graph without such a database. The caller frees them. */
GStrv incline_build_targets_list(const InclineGraph *graph, const InclineImpact *impact);

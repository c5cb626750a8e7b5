/* The includes that the compiler found active, and what each command weighs. */
#pragma once

#include "incline-sources.h"

/* Adds the files, includes and compilations of the sources' measurements, and a notice for commands that
 * failed. */
void incline_measured_includes_add(InclineSources *sources, InclineProjectBuilder *builder);

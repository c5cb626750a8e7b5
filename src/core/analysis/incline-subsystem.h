/* The one folder to which the user has narrowed a project. It is named by its path in the project without a
 * last slash, and NULL stands for the whole project. */
#pragma once

#include "incline-cycles.h"

/* Reads a folder as the user typed it: from the project's top, or as a path on this machine. Fails if none of
 * the project's files is in it. The caller frees `subsystem`. */
gboolean incline_subsystem_look_up(const InclineGraph *project, const char *name, char **subsystem,
                                   GError **error);

gboolean incline_subsystem_holds_any_file(const char *subsystem, const InclineGraph *project);

/* A header belongs to it if it lies in it, an include if it is written there, and a cycle if any of its files
 * lies in it. */
gboolean incline_subsystem_holds_file(const char *subsystem, const InclineGraph *project, guint node);
gboolean incline_subsystem_holds_include(const char *subsystem, const InclineGraph *project, guint edge);
gboolean incline_subsystem_holds_cycle(const char *subsystem, const InclineGraph *project,
                                       const InclineCycle *cycle);

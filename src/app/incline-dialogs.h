/* The questions that the window asks about the compiler and the editor. */
#pragma once

#include "incline-graph.h"

#include <gtk/gtk.h>

/* Shows which programs the project's compile database would run as it is now, once it has been read.
 * `allowed` is called if the user agrees, with those programs, which it borrows; or with NULL if there is
 * nothing to run, and the user chooses to reload without the compiler. */
typedef void InclineCompilerAllowed(GtkWindow *parent, GStrv programs);
typedef enum { INCLINE_TO_MEASURE, INCLINE_TO_VERIFY } InclineCompilerPurpose;
void incline_ask_to_run_compiler(GtkWindow *parent, const InclineGraph *project,
                                 InclineCompilerPurpose purpose, InclineCompilerAllowed *allowed);

/* Lets the user change the include paths with which a source tree is read. `present_folders`, which may be
 * NULL, and the folders that `chosen` borrows are absolute. */
typedef void InclineIncludePathsChosen(GtkWindow *parent, const char *const *folders);
void incline_ask_for_include_paths(GtkWindow *parent, const InclineGraph *tree,
                                   const char *const *present_folders, InclineIncludePathsChosen *chosen);

/* Lets the user change the setting "editor-command". */
void incline_ask_for_editor(GtkWindow *parent, GSettings *settings);

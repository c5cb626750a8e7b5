/* The two questions that the window asks about other programs. */
#pragma once

#include "incline-graph.h"

#include <gtk/gtk.h>

/* Shows which programs the project's compile database would run as it is now, once it has been read.
 * `allowed` is called if the user agrees, with those programs, which it borrows; or with NULL if there is
 * nothing to run, and the user chooses to reload without the compiler. */
typedef void InclineCompilerAllowed(GtkWindow *parent, GStrv programs);
void incline_ask_to_run_compiler(GtkWindow *parent, const InclineGraph *project,
                                 InclineCompilerAllowed *allowed);

/* Lets the user change the setting "editor-command". */
void incline_ask_for_editor(GtkWindow *parent, GSettings *settings);

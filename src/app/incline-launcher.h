/* Hands a file to another program: its page or its listing to the browser, its source to the editor. */
#pragma once

#include "incline-view-state.h"

#include <gtk/gtk.h>

typedef struct InclineLauncher InclineLauncher;

/* Failures are reported through `state`. All three must outlive the result. */
InclineLauncher *incline_launcher_new(GtkWindow *window, InclineViewState *state, GSettings *settings);
void incline_launcher_free(InclineLauncher *self);

void incline_launcher_show_page(InclineLauncher *self, InclineGraph *graph, guint node);

/* Whether there may be a source file or a listing of the node. */
gboolean incline_launcher_has_source(const InclineGraph *graph, guint node);

/* The same of the file that holds the include, if there is an include. */
gboolean incline_launcher_has_line(InclineGraphEdge include);

/* `line` is 0 if it is not known. */
void incline_launcher_show_source(InclineLauncher *self, InclineGraph *graph, guint node, guint line);

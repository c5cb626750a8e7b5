/* What the user has selected. The view state holds the one selection of a window. A place that is not on show
 * has no graph to count nodes in, so it names what is to be selected on arrival. */
#pragma once

#include "incline-document.h"
#include "incline-subject.h"

static inline gboolean incline_selection_is_empty(InclineSelection selection) {
  return selection.node == INCLINE_NONE && selection.edge == INCLINE_NONE;
}

/* The selected node, or the one that the selected edge leads to; or INCLINE_NONE. */
guint incline_selection_get_box(InclineSelection selection, const InclineGraph *graph);

/* The same files in another document. A box of folders that has been closed passes to the box around it. */
InclineSelection incline_selection_follow(InclineSelection selection, const InclineDocument *from,
                                          const InclineDocument *to);

/* A selection by identities. Zero names none. */
typedef struct {
  char *node;
  char *target; /* with this, it is the edge from `node` to it */
  char *anchor;
  char *typed;      /* instead of `node`: a name as the user typed it */
  gboolean is_root; /* instead of `node` */
} InclineSelectionNames;

/* These two own their strings. */
InclineSelectionNames incline_selection_get_names(InclineSelection selection, const InclineGraph *graph);
InclineSelectionNames incline_selection_names_copy(const InclineSelectionNames *names);
void incline_selection_names_clear(InclineSelectionNames *names);

/* What has gone is not selected. Only a typed name that fits no file, or several, is an error. */
InclineSelection incline_selection_find(const InclineSelectionNames *names, const InclineDocument *document,
                                        GError **error);

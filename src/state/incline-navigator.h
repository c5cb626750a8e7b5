/* Takes a view state from place to place: loads maps and projects, keeps the history, and reloads what
 * changes on disk.
 *
 * Signals:
 *   "changed"   the history, or whether something is loading
 *   "indexing" (InclineProgress *, GCancellable *)   a project is being read; NULLs when that is over
 */
#pragma once

#include "incline-focuser.h"
#include "incline-place.h"

#define INCLINE_TYPE_NAVIGATOR (incline_navigator_get_type())
G_DECLARE_FINAL_TYPE(InclineNavigator, incline_navigator, INCLINE, NAVIGATOR, GObject)

InclineNavigator *incline_navigator_new(InclineViewState *state, InclineFocuser *focuser);

/* If the load fails, what is open stays, and the state reports why. */
void incline_navigator_go(InclineNavigator *self, const InclinePlace *place);

/* Where the window is now, with its selection and view; NULL if nothing is open. */
InclinePlace *incline_navigator_get_place(InclineNavigator *self);

/* The map that is open or on its way, or failing that the project's folder; or NULL. */
const char *incline_navigator_get_path(InclineNavigator *self);
gboolean incline_navigator_is_loading(InclineNavigator *self);

typedef enum { INCLINE_BACK, INCLINE_FORWARD } InclineHistory;
gboolean incline_navigator_can_step(InclineNavigator *self, InclineHistory way);
void incline_navigator_step(InclineNavigator *self, InclineHistory way);

void incline_navigator_reload(InclineNavigator *self);

/* A map of the same folder stays on show; otherwise the project opens on `select_name` or its weightiest
 * file. */
void incline_navigator_open_project(InclineNavigator *self, const char *folder, const char *select_name);

/* Draws a file from the index of the open project, with the chain between it and `from` unless that is NULL.
 */
void incline_navigator_show_in_index(InclineNavigator *self, const InclineNode *file,
                                     const InclineNode *from);

/* Shows a Focus view of one of the document's nodes, from the index if that knows more. */
void incline_navigator_focus(InclineNavigator *self, guint centre);

/* The last recorded map before such a view, or NULL. */
const InclinePlace *incline_navigator_get_map_behind(InclineNavigator *self);

/* Which of a file's maps is wanted. "Either" prefers the direction of the map that the file was seen in. */
typedef enum {
  INCLINE_OWN_INCLUDES = INCLINE_OUT,
  INCLINE_OWN_INCLUDED_BY = INCLINE_IN,
  INCLINE_OWN_EITHER
} InclineOwnMap;

/* Opens the map of a node of the document or the project. Without one, an open project draws the file from
 * its index. */
void incline_navigator_open_own_map(InclineNavigator *self, InclineDocument *document, guint node,
                                    InclineOwnMap which);

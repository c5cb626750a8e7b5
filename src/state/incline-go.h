/* The user's requests to go somewhere. Each makes a place from the one on show, and gives it to the
 * navigator. */
#pragma once

#include "incline-folds.h"
#include "incline-navigator.h"

/* Whether what is on show can be seen in this layout. */
gboolean incline_go_has_layout(InclineNavigator *navigator, InclineLayout layout);

/* Keeps the selection. Focus is on that, or else on the root; from the project if that knows more. */
void incline_go_to_layout(InclineNavigator *navigator, InclineLayout layout);

/* Leaves a Focus or a cycle for the whole picture, or a table for the picture before it. */
void incline_go_out(InclineNavigator *navigator);

/* Which of a file's graphs is wanted. "Either" prefers the direction of the one on show. */
typedef enum {
  INCLINE_OWN_INCLUDES = INCLINE_OUT,
  INCLINE_OWN_INCLUDED_BY = INCLINE_IN,
  INCLINE_OWN_EITHER
} InclineOwnGraph;

/* To the graph of a node of the document or the project: Doxygen's map if there is one, and else a picture
 * drawn from the project. */
void incline_go_to_own_graph(InclineNavigator *navigator, InclineDocument *document, guint node,
                             InclineOwnGraph which);

/* To the map at `index` of the set that is open, or to its comparison with the one on show. */
void incline_go_to_map(InclineNavigator *navigator, guint index);
void incline_go_to_comparison_with_map(InclineNavigator *navigator, guint index);

/* Opens the project of the map on show: its Doxygen folder beside it, or else its sources in its place. */
gboolean incline_go_has_project_of_map(const InclineShown *shown);
void incline_go_to_project_of_map(InclineNavigator *navigator);

/* From a file's graph to its other one. */
gboolean incline_go_has_other_direction(const InclineShown *shown);
void incline_go_to_other_direction(InclineNavigator *navigator);

/* These take a node, an edge or a cycle's index in the project. The chain starts at the map's root. */
void incline_go_to_chain(InclineNavigator *navigator, guint node);
void incline_go_to_include(InclineNavigator *navigator, guint edge);
void incline_go_to_cycle(InclineNavigator *navigator, guint cycle);

/* To all the ways between the two ends of the selection's chain. */
gboolean incline_go_has_ways(const InclineShown *shown);
void incline_go_to_ways(InclineNavigator *navigator);

/* From the Cuts table to the picture of an include that is struck out: the selected one, or else the first.
 */
gboolean incline_go_has_what_if(const InclineShown *shown);
void incline_go_to_what_if(InclineNavigator *navigator);

/* Narrows the project to the folder with this path, or with "" no longer. A table or a comparison's matrix
 * stays on show, and anything else gives way to the folder's inside. */
void incline_go_to_folder(InclineNavigator *navigator, const char *path);

/* Takes tests into the picture of folders, or leaves them out again. */
void incline_go_with_tests(InclineNavigator *navigator, gboolean shows_tests);

/* To a Focus on a node or an edge of the comparison that is open. */
void incline_go_to_change(InclineNavigator *navigator, InclineSelection change);

/* Opens a box of the folders, or closes the folder around it. A folder outside the subsystem is gone to. */
void incline_go_into_folder(InclineNavigator *navigator, guint box);
void incline_go_out_of_folder(InclineNavigator *navigator, guint box);

/* Goes on with just these folders or groups open. NULL changes nothing. */
void incline_go_with_opened(InclineNavigator *navigator, const char *const *opened);

/* Opens or closes one of the scene's groups. */
void incline_go_toggle_group(InclineNavigator *navigator, const char *key);

/* Opens or closes a fold of a box that is on show. A selection that would be folded away passes to that box,
 * and a search that has unfolded the branch ends. */
void incline_go_toggle_fold(InclineNavigator *navigator, guint node, InclineFoldKind kind);

void incline_go_to_tab(InclineNavigator *navigator, InclineTab tab);

/* Compares the project, or failing that the map, with the version at `path`; NULL returns to the comparison
 * that is open. */
void incline_go_to_comparison(InclineNavigator *navigator, const char *path);

/* To the same map with its arrows turned round. */
void incline_go_to_flipped(InclineNavigator *navigator);

/* Reads what is on show with the help of a folder of documentation or of sources. */
void incline_go_with_folder(InclineNavigator *navigator, const char *folder, gboolean holds_sources);

/* Reads the project, and a version that it is compared with, without these globs, which stand between commas.
 */
void incline_go_without(InclineNavigator *navigator, const char *globs);

/* Has the project measured by `programs`, which the user has allowed; or for NULL reads it without them. */
void incline_go_with_compiler(InclineNavigator *navigator, const char *const *programs);

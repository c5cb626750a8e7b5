/* Puts the entries of files into folders. */
#pragma once

#include "incline-entry-tree.h"

/* Appends the top level of a tree of `files` (InclineEntry): its folders by name, then the files that are in
 * none. A folder that holds nothing but one other is joined with it. */
void incline_grouping_add_tree(GArray *entries, const GArray *files);

/* Appends `files` as they are if they are few, else in folders. */
void incline_grouping_add(GArray *entries, const GArray *files);

/* The InclineUnfolder of such folders, and of the folded rest of a list. */
GArray *incline_grouping_unfold(const InclineEntry *row);

/* An InclineSeeker of the file or folder with this path. */
InclineWhereabouts incline_grouping_seek(gconstpointer path, const InclineEntry *entry);

/* Moves the entries of boxes without a name out of `files`, into an array that the caller owns. */
GArray *incline_grouping_take_unnamed(GArray *files);

/* Appends those, and empties `unnamed`. Several would be rows that look alike, so they fold into one. */
void incline_grouping_add_unnamed(GArray *entries, GArray *unnamed);

/* Words for a project's folders. The caller owns the strings. */
#pragma once

#include "incline-folders.h"

/* What a box is called among the others: its path from the picture's top folder, with a slash after a
 * folder's. `n_folder_bytes` of that only tell where it is. */
char *incline_describe_box(const InclineFolders *folders, guint box, gsize *n_folder_bytes);

/* "8 includes", or for one that has changed "8 includes: 2 added, 1 removed". */
char *incline_describe_dependency(const InclineDependency *dependency);

/* "+2 −1", for one that has changed. */
char *incline_describe_gain_and_loss(const InclineDependency *dependency);

/* Sentences on how many dependencies there are and how many includes run against the layers; or, of a
 * comparison, how many dependencies are new and how many are gone. */
char *incline_describe_dependencies(const InclineFolders *folders);

/* A sentence if tests are left out, else NULL. */
char *incline_describe_hidden_tests(const InclineFolders *folders);

/* The heading of a comparison's dependencies that are marked as added, or as removed. Borrowed. */
const char *incline_describe_changed_dependencies(InclineMark mark);

/* One of those: "types → hash (2 includes)". */
char *incline_describe_changed_dependency(const InclineFolders *folders, guint edge);

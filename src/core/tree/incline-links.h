/* A compiler looks for a name in quotes beside the path by which it came to a file. So two paths of one file,
 * through a symbolic or a hard link, are the same file only if that finds the same headers. */
#pragma once

#include "incline-tree-walk.h"

/* Makes a file of its own of each second way in `walk` that finds other headers than the first, or none where
 * the first finds one. `root` is the walk's. */
void incline_links_separate(InclineWalk *walk, const char *root);

/* Whether a link has a header beside it that its target includes, and does not have. Both paths are absolute.
 */
gboolean incline_link_finds_other_header(const char *link, const char *target);

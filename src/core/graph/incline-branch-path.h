/* Tells whether some directives of one file together stand in every branch of its #ifs.
 *
 * A branch path lists the tests that lead to a place in the file. Each is a number that is unique in the
 * file, then "y" if the test held or "n" if it failed: "1n2y" is the #elif after the first #if. Tests are
 * told apart by place and not by their text, because macros may change between two that read the same. */
#pragma once

#include "incline-base.h"

/* The path of the branch beneath `outer` in which this test holds, or fails. NULL if `outer` is NULL or the
 * path would be too long to be worth following. The caller frees it. */
char *incline_branch_path_extend(const char *outer, guint test, gboolean holds);

/* The same for a whole path `inner`, which may be NULL too. */
char *incline_branch_path_join(const char *outer, const char *inner);

/* Whether one of the `paths` (strings; NULL ones are unknown) is taken whatever the tests give. */
gboolean incline_branch_paths_cover_all(const GPtrArray *paths);

/* The includes that a project file allows. They break no rule and close no cycle, but count as any other. */
#pragma once

#include "incline-mask.h"
#include "incline-project-file.h"

/* The edges (guint) that one item of `allow` names. The caller owns the array. */
GArray *incline_exception_list_edges(const InclineSettingItem *exception, const InclineGraph *graph);

/* A mask like `mask`, which may be NULL, that also removes all of them. The caller owns it. */
InclineMask *incline_exceptions_make_mask(const InclineGraph *graph, const InclineMask *mask);

/* Whether a glob of a rule or an exception matches a file. One in angle brackets matches only outside
 * headers. */
gboolean incline_glob_names_node(const char *glob, const InclineNode *node);

/* Joins the graph of a documentation folder to that of its source tree. */
#pragma once

#include "incline-graph.h"

/* A project with the paths and pages of `documented`, and the lines, sizes and further files of `tree`. Where
 * a source differs from its page, what only the source says is probable. `excludes` are globs of paths to
 * leave out, or NULL. */
InclineGraph *incline_site_join_sources(InclineGraph *documented, const InclineGraph *tree,
                                        const char *const *excludes, GError **error);

/* Pairs all the files of two graphs whose paths need not agree: two versions of a project, or a
 * documentation folder and its source tree. incline-identity.h finds one file where they do agree. */
#pragma once

#include "incline-graph.h"

typedef enum { INCLINE_OLD, INCLINE_NEW } InclineVersion;

typedef struct {
  guint *twins[2];   /* by version, per node: the same file in the other version, or INCLINE_NONE */
  guint8 *is_moved;  /* per new node */
  char *prefixes[2]; /* by version: the start of its paths that says only where it lay, such as "/tmp/v1/" */
} InclineMatching;

/* By path; a file without one by its name. What is left over on both sides under one name has moved. */
InclineMatching incline_matching_new(const InclineGraph *old, const InclineGraph *new);

/* The documentation counts as the old version. `paths` has one for each of its nodes, or NULL. The tree may
 * be any folder of the project, or one above it. No file is taken to have moved. */
InclineMatching incline_matching_new_for_sources(const InclineGraph *documented, const char *const *paths,
                                                 const InclineGraph *tree);

void incline_matching_clear(InclineMatching *matching);

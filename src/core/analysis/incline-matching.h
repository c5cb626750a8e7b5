/* Pairs the files of two versions of a project, or of two maps. */
#pragma once

#include "incline-graph.h"

typedef enum { INCLINE_OLD, INCLINE_NEW } InclineVersion;

typedef struct {
  guint *twins[2];  /* by version, per node: the same file in the other version, or INCLINE_NONE */
  guint8 *is_moved; /* per new node */
} InclineMatching;

/* By path; a file without one by its name. What is left over on both sides under one name has moved. */
InclineMatching incline_matching_new(const InclineGraph *old, const InclineGraph *new);
void incline_matching_clear(InclineMatching *matching);

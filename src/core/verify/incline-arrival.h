/* Where, and under which #if, a header reaches a file by way of an include that is to be cut. An include that
 * takes its place must keep to both, since other configurations may depend on them. */
#pragma once

#include "incline-codebase.h"

/* A file that needs a header which a cut takes from it. */
typedef struct {
  guint cut;      /* an edge */
  guint user;     /* the node that relied on it */
  guint target;   /* the node that the user is to include */
  guint compiled; /* the node in whose check the user has missed it */
} InclineReliance;

/* The line of the user's first include that brings the target whenever `condition`, which may be NULL, holds.
 * INCLINE_NONE if there is none, or if a new include under `condition` would not serve wherever the cut one
 * did. 0 if the target comes before the user is read. */
guint incline_arrival_find(const InclineCodebase *codebase, InclineReliance reliance, const char *condition);

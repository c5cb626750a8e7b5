/* A ban on includes from some files to others. */
#pragma once

#include "incline-comparison.h"

typedef struct {
  const char *from, *to;  /* globs; borrowed */
  gboolean is_transitive; /* an include that leads to such a file through others breaks it too */
} InclineRule;

/* Fails if a glob matches no file, so that a misspelt rule cannot pass. */
gboolean incline_rule_validate(const InclineRule *rule, const InclineGraph *graph, GError **error);

typedef struct {
  guint edge;
  guint banned; /* the nearest node of that kind to which the edge leads */
} InclineBreach;

/* The InclineBreaches of a graph. The caller owns the array. */
GArray *incline_rule_find_breaches(const InclineRule *rule, const InclineGraph *graph,
                                   const InclineMask *mask);

/* Those of the new version that the old one did not have. */
GArray *incline_rule_find_new_breaches(const InclineRule *rule, const InclineComparison *comparison);

/* A ban on includes from some files to others. */
#pragma once

#include "incline-comparison.h"
#include "incline-project-file.h"

/* All of it is borrowed. */
typedef struct {
  InclineSetting kind;    /* LAYERS, PRIVATE or FORBID */
  const char *from, *to;  /* the globs of a FORBID; of a PRIVATE, `to` names its folders */
  gboolean is_transitive; /* of a FORBID: an include that leads to such a file through others breaks it */
  const InclineProjectFile *file; /* that it stands in, or NULL */
  guint line;
} InclineRule;

/* Appends the InclineRules of a project file, which may be NULL. */
void incline_rules_add_from_file(GArray *rules, const InclineProjectFile *file, gboolean is_transitive);

/* Fails if a glob matches no file, so that a misspelt rule cannot pass. */
gboolean incline_rule_validate(const InclineRule *rule, const InclineGraph *graph, GError **error);

typedef struct {
  guint edge;
  guint banned; /* the nearest node of that kind to which the edge leads */
} InclineBreach;

/* The InclineBreaches of a graph, without the includes that its project file allows. The caller owns the
 * array. */
GArray *incline_rule_find_breaches(const InclineRule *rule, const InclineGraph *graph,
                                   const InclineMask *mask);

/* Those of the new version that the old one did not have. */
GArray *incline_rule_find_new_breaches(const InclineRule *rule, const InclineComparison *comparison);

/* The items (InclineSettingItem, borrowed) of the project file's `allow` without which all `rules` would
 * still be kept, and no cycle be closed. The caller owns the array. */
GPtrArray *incline_rules_find_needless_exceptions(const GArray *rules, const InclineGraph *graph);

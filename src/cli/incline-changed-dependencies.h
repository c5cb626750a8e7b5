/* The dependencies between folders that `diff` tells of. Those of the project without its tests come first,
 * since a new one would go unnoticed if tests had it already. */
#pragma once

#include "incline-json.h"
#include "incline-request.h"

/* Either may be NULL. Maps hold too little of a project to have any, and a project of one folder has none. */
typedef struct {
  InclineFolders *without_tests, *with_tests;
} InclineChangedDependencies;

gboolean incline_changed_dependencies_find(InclineChangedDependencies *self, const InclineRequest *request,
                                           InclineComparison *comparison, GError **error);
void incline_changed_dependencies_clear(InclineChangedDependencies *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(InclineChangedDependencies, incline_changed_dependencies_clear)

void incline_changed_dependencies_add_json(const InclineChangedDependencies *self, InclineJson *json);
void incline_changed_dependencies_print(const InclineChangedDependencies *self);

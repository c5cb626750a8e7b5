/* The include paths of a project's commands, grouped so that a name is looked for as seldom as possible. */
#pragma once

#include "incline-compile-database.h"
#include "incline-tree.h"

/* The commands that search the same folders in the same order. */
typedef struct {
  InclineSearchPath path;
  GArray *commands;                               /* guint: indices into the database's */
  gboolean has_unknown_folders, skips_own_folder; /* as in a command */

  /* Private. */
  GPtrArray *folders, *frameworks;
  struct InclineFolderSet *set;
  guint number;
} InclinePathGroup;

/* For one thread at a time. */
typedef struct InclinePathGroups InclinePathGroups;

/* `given` are the absolute paths of folders that are searched after each command's own. `database` may be
 * NULL. */
InclinePathGroups *incline_path_groups_new(const InclineTree *tree, const InclineCompileDatabase *database,
                                           const GPtrArray *given);
void incline_path_groups_free(InclinePathGroups *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclinePathGroups, incline_path_groups_free)

/* InclinePathGroup, in the order of their first commands. Borrowed. */
const GPtrArray *incline_path_groups_list(const InclinePathGroups *self);

/* The path of the given folders alone, which is not whole. Borrowed. */
InclineSearchPath incline_path_groups_get_given(const InclinePathGroups *self);

/* Starts the questions to a group, and returns a number from 1. Groups share one if all that has been asked
 * of the earlier ones has the same answer here, so that the files which those reached need no second look. */
guint incline_path_group_begin(const InclinePathGroup *self);

/* The file that the folders lead to, or INCLINE_NONE. `includer` matters only for #include_next, and may be
 * NULL. */
guint incline_path_group_find(const InclinePathGroup *self, const InclineIncludeResolver *resolver,
                              const char *includer, const InclineDirective *directive);

/* Says that no more is asked of it, so that what was kept for it can go. */
void incline_path_group_finish(const InclinePathGroup *self);

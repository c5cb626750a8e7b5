/* Counts the includes between numbered things, such as the boxes of a picture of folders. */
#pragma once

#include "incline-base.h"

/* All includes from one thing to another. */
typedef struct {
  guint from, to;
  guint count;              /* as things are now: 0 if all have been removed */
  guint n_added, n_removed; /* since an older version, or by a what-if */
} InclineDependency;

typedef struct {
  GArray *list; /* InclineDependency, each pair once */

  /* Private. */
  GHashTable *by_pair;
} InclineDependencies;

InclineDependencies *incline_dependencies_new(void);
void incline_dependencies_free(InclineDependencies *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineDependencies, incline_dependencies_free)

/* Adds the dependency if it is new. The result is valid until the next call. */
InclineDependency *incline_dependencies_get(InclineDependencies *self, guint from, guint to);

/* Whether nothing went this way before, or nothing does any more. */
static inline gboolean incline_dependency_is_new(const InclineDependency *dependency) {
  return dependency->count > 0 && dependency->count == dependency->n_added && dependency->n_removed == 0 &&
         dependency->from != dependency->to;
}

static inline gboolean incline_dependency_is_gone(const InclineDependency *dependency) {
  return dependency->count == 0 && dependency->from != dependency->to;
}

static inline gboolean incline_dependency_has_changed(const InclineDependency *dependency) {
  return dependency->n_added > 0 || dependency->n_removed > 0;
}

/* Orders dependencies by `from`, then `to`. */
int incline_dependencies_compare(gconstpointer left, gconstpointer right);

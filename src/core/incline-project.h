/* The include graph of a whole documentation folder. Immutable. */
#pragma once

#include "incline-graph.h"
#include "incline-site.h"

typedef struct {
  InclineGraph *graph; /* only recorded and deduced edges; the nodes have no boxes */
  InclineSite *site;
  GArray *conditionals; /* InclineEdge: includes between its files that stand under an #if in a listing */
  guint n_unreadable;
} InclineProject;

/* Blocks. `folder` is the HTML folder or the one above it. An error names the folder and the cause. */
InclineProject *incline_project_load(const char *folder, InclineProgress *progress, GCancellable *cancellable,
                                     GError **error);

/* The nodes (guint) that a file includes, or is included by, under an #if and in no certain way. */
GArray *incline_project_list_conditionals(const InclineProject *project, guint node,
                                          InclineDirection direction);

InclineProject *incline_project_ref(InclineProject *project);
void incline_project_unref(InclineProject *project);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineProject, incline_project_unref)

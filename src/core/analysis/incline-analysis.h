/* What is worked out once for a graph, and shared by all its pictures. Immutable. */
#pragma once

#include "incline-components.h"
#include "incline-folders.h"

typedef struct {
  InclineGraph *graph;
  InclineMask *mask;             /* or NULL */
  InclineComponents *components; /* of firm edges: its cycles */
  guint8 *implied;               /* per edge */
  InclineFolders *folders;       /* whose graph it is, or NULL */
} InclineAnalysis;

/* Keeps references to both. `mask` may be NULL. */
InclineAnalysis *incline_analysis_new(InclineGraph *graph, InclineMask *mask);
InclineAnalysis *incline_analysis_new_for_folders(InclineFolders *folders);
InclineAnalysis *incline_analysis_ref(InclineAnalysis *analysis);
void incline_analysis_unref(InclineAnalysis *analysis);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineAnalysis, incline_analysis_unref)

/* What changed between two versions, or what two maps share. Immutable. */
#pragma once

#include "incline-cuts.h"
#include "incline-cycles.h"
#include "incline-matching.h"

/* What one version has and the other is known to lack. Its nodes and edges (guint) are that version's. */
typedef struct {
  InclineGraph *graph;
  InclineMask *mask;          /* or NULL */
  GArray *files;              /* by path */
  GArray *outside_files;      /* headers outside the project, likewise; they are not among `files` */
  GArray *includes;           /* of the new version, the costliest first */
  GArray *cycles;             /* InclineCycle: new ones, or in the old version broken ones */
  GArray *conditional_cycles; /* the same for those that fail no command */
  guint64 total;
  guint *node_in_both, *edge_in_both; /* per node and edge; INCLINE_NONE for one that is left out */
} InclineComparisonSide;

typedef struct {
  guint node;    /* of the new version */
  gint64 change; /* of its lines, times the compiled files that reach it now */
} InclineResize;

typedef struct {
  InclineComparisonSide sides[2]; /* by InclineVersion */
  InclineMatching matching;
  GArray *moved, *shared;       /* new nodes (guint) by path; the shared ones hold the moved ones */
  GArray *resized;              /* InclineResize for each file whose size moved the total, by how far */
  InclineSizeUnit unit;         /* of the totals and the cuts */
  InclineFigure figure;         /* of the totals */
  InclineCuts *cuts;            /* of the new version, if it has new includes; else NULL */
  gboolean has_different_roots; /* two maps of different files: nothing "changed", files are shared or not */

  /* Both versions in one graph without boxes, with marks. The new version's nodes keep their numbers. */
  InclineGraph *both;
  GArray *changed; /* its nodes (guint) that have a mark or a marked edge */
} InclineComparison;

/* Blocks. `mask` is the new version's and may be NULL, like `progress`. NULL if it was cancelled. */
InclineComparison *incline_comparison_new(InclineGraph *old, InclineGraph *new, InclineMask *mask,
                                          InclineProgress *progress, GCancellable *cancellable);
InclineComparison *incline_comparison_ref(InclineComparison *self);
void incline_comparison_unref(InclineComparison *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineComparison, incline_comparison_unref)

/* Whether any file, include or cycle differs. */
gboolean incline_comparison_has_changes(const InclineComparison *self);

/* The edge of the other version between the same files, or INCLINE_NONE. */
guint incline_comparison_find_twin_edge(const InclineComparison *self, InclineVersion version, guint edge);

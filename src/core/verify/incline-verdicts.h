/* What trying cuts has found so far, and the patch that comes of it. Immutable. */
#pragma once

#include "incline-edit.h"
#include "incline-graph.h"
#include "incline-output.h"

typedef enum {
  INCLINE_VERDICT_NONE, /* not tried, left alone, or without proof */
  INCLINE_VERDICT_REMOVABLE,
  INCLINE_VERDICT_MOVABLE,
  INCLINE_VERDICT_NEEDED,
} InclineVerdictKind;

typedef struct {
  InclineVerdictKind kind;
  char *reason;      /* why it is needed or has no verdict; or NULL */
  GArray *additions; /* InclineEdit: the includes that other files get instead; or NULL */
  gboolean is_in_patch;
} InclineVerdict;

/* What one cut saves, with the includes that are added for its sake, once the rest of the patch is made. */
typedef struct {
  guint64 saves;
  guint n_sources;
} InclinePatchPart;

typedef struct {
  InclineGraph *graph;
  GHashTable *of_edge; /* private */
  GArray *cuts;        /* the edges (guint) that the patch removes */
  GArray *parts;       /* InclinePatchPart for each of those */
  GArray *additions;   /* InclineEdit: the includes that it adds, each once */
  guint64 saves;       /* measured: how far it lowers the total */
  guint64 total;       /* before that */
  GBytes *patch;       /* a unified diff for "patch -p1" in the root */
  GPtrArray *notices;  /* sentences */
} InclineVerdicts;

/* A copy of `earlier`, or without one an empty one, which may be changed until it is shared. */
InclineVerdicts *incline_verdicts_new(InclineGraph *graph, const InclineVerdicts *earlier);
InclineVerdicts *incline_verdicts_ref(InclineVerdicts *self);
void incline_verdicts_unref(InclineVerdicts *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineVerdicts, incline_verdicts_unref)

/* Takes the verdict's parts. */
void incline_verdicts_set(InclineVerdicts *self, guint edge, InclineVerdict verdict);

/* Takes over the verdicts of `earlier`, which may be NULL, for the edges that have none. The patch stays. */
void incline_verdicts_fill_in(InclineVerdicts *self, const InclineVerdicts *earlier);

/* Never NULL, although `self` may be. Borrowed. */
const InclineVerdict *incline_verdicts_get(const InclineVerdicts *self, guint edge);

/* `ranked` (guint edges), and then the patch's other cuts, which save only together with those. The caller
 * owns the array. */
GArray *incline_verdicts_list_with(const InclineVerdicts *self, const GArray *ranked);

/* What every patch has near its start, so that a new one may replace it. */
#define INCLINE_PATCH_SIGNATURE "\n@@ -"

/* Writes the patch, and commits the output. Blocks. */
gboolean incline_verdicts_write_patch(const InclineVerdicts *self, InclineOutput *output, GError **error);

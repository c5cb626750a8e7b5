/* A measured project as verifying sees it: the text of its files, and what each compilation would read once
 * some lines are edited. Immutable. */
#pragma once

#include "incline-edit.h"
#include "incline-flow.h"
#include "incline-sources.h"

typedef struct {
  InclineGraph *graph;
  const InclineSources *sources;
  InclineSourceFile **files; /* per node; NULL for one that is not the project's or cannot be read */
  GArray **readers;  /* per node that has a file: the compilations (guint) that read it, lightest first */
  guint8 *is_shared; /* per node: a link makes its file another node's too */
  GHashTable *read_by_failed; /* the set of the paths that a failed command may read */
  GHashTable *node_of_path;   /* those nodes by the paths of their files; an index table */
  GPtrArray *commands;        /* InclineCompileCommand per compilation */
  InclineFlow *flows;         /* per compilation */
} InclineCodebase;

/* `graph` has been measured with the compiler. Reads its files. */
InclineCodebase *incline_codebase_new(InclineGraph *graph);
void incline_codebase_free(InclineCodebase *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineCodebase, incline_codebase_free)

const InclineCompileCommand *incline_codebase_get_command(const InclineCodebase *self, guint compilation);

/* Whether a patch may change the file: it lies below the root, and is not shared, generated or vendored. */
gboolean incline_codebase_may_edit(const InclineCodebase *self, guint node);

/* Something to compile: a command's source, or with that command's options one header on its own. */
typedef struct {
  guint compilation;
  guint file; /* a node */
} InclineCheck;

static inline gboolean incline_check_is_of_header(const InclineCodebase *codebase, InclineCheck check) {
  return codebase->graph->compilations[check.compilation].files[0] != check.file;
}

/* The quickest check of one of the project's files. */
InclineCheck incline_codebase_choose_check(const InclineCodebase *self, guint node);

/* What a check reads, going by the measured includes. */
typedef struct {
  guint64 lines;
  guint64 edits_hash; /* of the edits that can make a difference to it; 0 if there are none */
} InclineForecast;

/* `edits` may be NULL. */
InclineForecast incline_codebase_forecast(const InclineCodebase *self, InclineCheck check,
                                          const GArray *edits);

typedef struct {
  gint64 lines;    /* negative for a loss */
  guint n_sources; /* the compiled files that gain */
} InclineGain;

/* What the compilations that read the files of `more` gain by it, on top of `edits`. */
InclineGain incline_codebase_forecast_gain(const InclineCodebase *self, const GArray *edits,
                                           const GArray *more);

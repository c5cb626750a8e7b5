/* Tries several cuts at once, so that a file which all of them concern is compiled once rather than for each.
 */
#pragma once

#include "incline-trials.h"

/* A cut on trial. */
typedef struct {
  guint cut;     /* an edge */
  GArray *edits; /* InclineEdit: its deletions, and the includes that its users have been given */
  const InclineOutcome *fault; /* what nothing would mend; NULL so far as it passes */
} InclineAttempt;

/* With the deletions of all its directives. */
InclineAttempt *incline_attempt_new(const InclineGraph *graph, guint cut);
void incline_attempt_free(InclineAttempt *self);

/* Borrowed, all of it. */
typedef struct {
  const InclineCodebase *codebase;
  InclineTrials *trials;
  const GArray *accepted; /* InclineEdit: those that are known to pass, on top of which the cuts are tried */
  GPtrArray *attempts;    /* InclineAttempt; of two that fail together, the later is blamed */
} InclineBatch;

/* Tries a cut on its own file alone. That is quick, and tells most of those that are needed. Blocks. */
void incline_batch_screen(const InclineBatch *self, InclineAttempt *attempt);

/* Adds includes and sets faults until every header and command passes with the attempts that have no fault.
 * Blocks, and works on all cores. Returns the lines that those and the accepted edits save together. */
gint64 incline_batch_settle(const InclineBatch *self);

/* The accepted edits, and those of each attempt without a fault but `except`, which may be NULL. The caller
 * owns the array. */
GArray *incline_batch_list_edits(const InclineBatch *self, const InclineAttempt *except);

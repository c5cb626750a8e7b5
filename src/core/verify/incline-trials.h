/* Compiles checks with edits, and judges each against what it gave without any. Outcomes are remembered, so
 * asking again costs nothing. Any thread may ask. */
#pragma once

#include "incline-diagnostics.h"

typedef enum {
  INCLINE_OUTCOME_SAME,
  INCLINE_OUTCOME_DIAGNOSTIC,     /* an error, or a new warning */
  INCLINE_OUTCOME_UNCHECKED_WORD, /* an inactive branch or a macro may need what has gone */
  INCLINE_OUTCOME_OTHER_MEANING,  /* it compiles, but to other text or code */
  INCLINE_OUTCOME_NO_PROOF,       /* it fails without any edit too, or could not be run */
  INCLINE_OUTCOME_LEFT_ALONE,     /* the cut, or what would mend it, may break another configuration */
} InclineOutcomeKind;

typedef struct {
  InclineOutcomeKind kind;
  char *reason;   /* one line; NULL if it is the same */
  char *hints;    /* all that the compiler said of it, or NULL */
  char *word;     /* the name that is missing, or NULL */
  GArray *places; /* InclineFileLine: where that is used, the nearest first */
  gint64 saving;  /* in lines, if a command's outcome is the same */
} InclineOutcome;

typedef struct InclineTrials InclineTrials;

/* Borrows all three, of which the last two may be NULL. Each trial is counted as done in `progress`. Once
 * `cancellable` is cancelled, no outcome proves anything. */
InclineTrials *incline_trials_new(const InclineCodebase *codebase, InclineProgress *progress,
                                  GCancellable *cancellable, GError **error);
void incline_trials_free(InclineTrials *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineTrials, incline_trials_free)

/* Blocks. The outcome lives as long as `self`. */
const InclineOutcome *incline_trials_run(InclineTrials *self, InclineCheck check, const GArray *edits);

/* An outcome that no trial has given, and that lives as long as `self` too. Takes `reason`. */
const InclineOutcome *incline_trials_leave_alone(InclineTrials *self, char *reason);

/* How many different trials there have been. */
guint incline_trials_count(InclineTrials *self);

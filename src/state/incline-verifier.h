/* Has the compiler try the project's cuts in the background. It hands the verdicts to the view state as they
 * come, and the verified patch to the navigator as the what-if.
 *
 * Signals:
 *   "changed"                   it has started or ended
 *   "finished" (const char *)   what the user should know of the result apart from the what-if; may be ""
 */
#pragma once

#include "incline-navigator.h"

#define INCLINE_TYPE_VERIFIER (incline_verifier_get_type())
G_DECLARE_FINAL_TYPE(InclineVerifier, incline_verifier, INCLINE, VERIFIER, GObject)

/* Finalizing it ends the compiler. The default application runs on until the private copy is deleted. */
InclineVerifier *incline_verifier_new(InclineNavigator *navigator);

typedef enum { INCLINE_VERIFY_BEST_CUTS, INCLINE_VERIFY_WHAT_IF } InclineVerifyScope;

/* The user has allowed `programs`. The project is measured first, unless those have measured it as it is. */
void incline_verifier_start(InclineVerifier *self, InclineVerifyScope scope, const char *const *programs);

gboolean incline_verifier_is_busy(InclineVerifier *self);

/* Once the measuring is over. Cancelling keeps what has been found. */
InclineWait incline_verifier_get_wait(InclineVerifier *self);

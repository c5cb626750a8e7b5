/* Tries includes with the compiler, in the order of their saving, and gathers those that can go into a patch.
 */
#pragma once

#include "incline-verdicts.h"

typedef struct {
  InclineGraph *graph; /* measured with the compiler */
  /* The edges (guint) to try, all of which go into the patch if they pass; or NULL to try those that save
   * most, for as long as that takes about three builds. */
  const GArray *chosen;
  InclineProgress *progress; /* or NULL */
  /* Called on any thread, but on one at a time, whenever there is more to tell. May be NULL. */
  void (*tell)(InclineVerdicts *so_far, gpointer data);
  gpointer data;
} InclineVerifySetup;

/* Blocks, and works on all cores. Writes only to a temporary folder. If it is cancelled, it returns what it
 * has found until then, and the patch is a verified one all the same. */
InclineVerdicts *incline_verify(const InclineVerifySetup *setup, GCancellable *cancellable, GError **error);

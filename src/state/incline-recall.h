/* Finds the place at which an input was left, and fits it to the disk and to what the user asks for now. */
#pragma once

#include "incline-place.h"

typedef struct {
  InclinePlace *place; /* NULL to open the input just as it was asked for */
  GString *losses;     /* sentences about what could not be brought back */
  GString *readings;   /* sentences about how the input is read, which the user has not asked for this time */
} InclineRecall;

/* Blocks. An option of `asked` replaces the stored one. With `wants_place` off, only the options come back:
 * the result's place then has nothing but the reading. */
InclineRecall *incline_recall_new(const InclineReading *asked, gboolean wants_place);
void incline_recall_free(InclineRecall *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineRecall, incline_recall_free)

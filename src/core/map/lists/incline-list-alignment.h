/* Guesses which files the unnamed boxes are, from lists that do not quite reproduce the map. */
#pragma once

#include "incline-deduction.h"
#include "incline-lists.h"

typedef struct {
  guint box;        /* or INCLINE_NONE */
  const char *name; /* that an unnamed box would bear; it belongs to the map */
  double chance;    /* that the file is that box, from 0 to 1 */
} InclineAlignedFile;

/* One for each file of the lists; only two spellings of one header share a box. The caller frees it. Without
 * a deduction no unnamed box gets a file. */
InclineAlignedFile *incline_lists_align(const InclineLists *lists, const InclineDeduction *deduction);

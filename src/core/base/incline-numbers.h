/* Reads lists of coordinates, the same way in every locale. */
#pragma once

#include "incline-base.h"

/* Appends to `numbers` (doubles) the decimals in `text`, between which only `separators` and white space may
 * stand. Fails on anything else, and on a number beyond INCLINE_MAX_COORDINATE. */
gboolean incline_numbers_scan(const char *text, const char *separators, GArray *numbers);

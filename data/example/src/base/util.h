/** \file
 * Small helpers. */
#ifndef TIDE_BASE_UTIL_H
#define TIDE_BASE_UTIL_H

#include <stdbool.h>
#include <string.h>

bool text_equal(const char *a, const char *b);

#endif

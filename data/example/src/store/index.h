/** \file
 * Finds the page for a time. */
#ifndef TIDE_STORE_INDEX_H
#define TIDE_STORE_INDEX_H

#include "base/clock.h"
#include "store/journal.h"

struct index;

#endif

/** \file
 * Readings on disk, page by page. */
#ifndef TIDE_STORE_JOURNAL_H
#define TIDE_STORE_JOURNAL_H

#include "sensor/reading.h"
#include "store/page.h"
#include "base/log.h"

struct journal;

#endif

/** \file
 * One page of the journal. */
#ifndef TIDE_STORE_PAGE_H
#define TIDE_STORE_PAGE_H

#include "base/buffer.h"
#include "store/index.h"

struct page;

#endif

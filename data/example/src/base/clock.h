/** \file
 * Time in whole seconds. */
#ifndef TIDE_BASE_CLOCK_H
#define TIDE_BASE_CLOCK_H

#include <stdint.h>
#include <time.h>

int64_t clock_now(void);

#endif

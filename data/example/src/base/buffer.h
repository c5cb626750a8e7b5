/** \file
 * A growing run of bytes. */
#ifndef TIDE_BASE_BUFFER_H
#define TIDE_BASE_BUFFER_H

#include <stddef.h>
#include <stdint.h>
#include "base/util.h"

struct buffer;

#endif

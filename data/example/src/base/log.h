/** \file
 * Messages for the operator. */
#ifndef TIDE_BASE_LOG_H
#define TIDE_BASE_LOG_H

#include <stdarg.h>
#include <stdio.h>
#include "base/clock.h"

void log_line(const char *format, ...);

#endif

/** \file
 * One measured water level. */
#ifndef TIDE_SENSOR_READING_H
#define TIDE_SENSOR_READING_H

#include <stdint.h>
#include "base/clock.h"

struct reading {
  int32_t millimetres;
};

#endif

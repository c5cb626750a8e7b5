/** \file
 * Predicts the next high water. */
#ifndef TIDE_TIDE_FORECAST_H
#define TIDE_TIDE_FORECAST_H

#include <math.h>
#include "sensor/reading.h"

struct reading forecast_next(struct reading latest);

#endif

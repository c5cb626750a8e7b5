/** \file
 * The pressure gauge on the sea bed. */
#ifndef TIDE_SENSOR_GAUGE_H
#define TIDE_SENSOR_GAUGE_H

#include "sensor/reading.h"
#include "sensor/serial.h"

struct reading gauge_read(int port);

#endif

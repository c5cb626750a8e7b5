/** \file
 * Ties the sensors, the store and the uplink together. */
#ifndef TIDE_APP_STATION_H
#define TIDE_APP_STATION_H

#include "app/options.h"
#include "sensor/gauge.h"
#include "store/journal.h"
#include "net/uplink.h"

bool station_run(struct options options);

#endif

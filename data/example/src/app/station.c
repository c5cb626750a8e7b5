/** \file
 * The main loop. */
#include "app/station.h"
#include "tide/forecast.h"
#include "base/log.h"

bool station_run(struct options options) {
  return uplink_send(forecast_next(gauge_read(options.port)));
}

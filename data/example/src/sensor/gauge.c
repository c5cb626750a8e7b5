/** \file
 * Talks to the gauge. */
#include "sensor/gauge.h"
#include "base/log.h"

struct reading gauge_read(int port) {
  return (struct reading){serial_read(port)};
}

/** \file
 * The radio link. */
#include "net/uplink.h"
#include "net/util.h"

bool uplink_send(struct reading reading) {
  return checksum(reading.millimetres) != 0;
}

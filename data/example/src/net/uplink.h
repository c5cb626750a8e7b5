/** \file
 * Sends readings ashore. */
#ifndef TIDE_NET_UPLINK_H
#define TIDE_NET_UPLINK_H

#include "net/packet.h"
#include "sensor/reading.h"
#include "base/log.h"

bool uplink_send(struct reading reading);

#endif

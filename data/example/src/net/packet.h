/** \file
 * The format on the wire. */
#ifndef TIDE_NET_PACKET_H
#define TIDE_NET_PACKET_H

#include "base/buffer.h"
#include "net/util.h"

struct packet;

#endif

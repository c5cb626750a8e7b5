/** \file
 * Byte order and checksums. */
#ifndef TIDE_NET_UTIL_H
#define TIDE_NET_UTIL_H

#include <arpa/inet.h>
#include <stdint.h>

uint16_t checksum(int32_t value);

#endif

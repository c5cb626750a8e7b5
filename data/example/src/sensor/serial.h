/** \file
 * The serial line. */
#ifndef TIDE_SENSOR_SERIAL_H
#define TIDE_SENSOR_SERIAL_H

#include <termios.h>
#include "base/buffer.h"

int serial_read(int port);

#endif

/** \file
 * The command line. */
#ifndef TIDE_APP_OPTIONS_H
#define TIDE_APP_OPTIONS_H

#include <stdbool.h>
#include "base/clock.h"

struct options {
  int port;
};

struct options options_parse(int argc, char **argv);

#endif

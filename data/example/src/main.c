/** \file
 * Reads the gauge and reports the tide. */
#include <stdlib.h>
#include "app/station.h"
#include "app/options.h"
#include "base/log.h"

int main(int argc, char **argv) {
  return station_run(options_parse(argc, argv)) ? EXIT_SUCCESS : EXIT_FAILURE;
}

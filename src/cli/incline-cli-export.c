#include "incline-cli.h"
InclineExit incline_command_export(int argc, char **argv, GError **error) {return 0;}

/* What the benchmarks without a window share. */
#pragma once

#include <glib.h>

/* The start of a command that runs incline-cli. */
#define CLI "exec \"$INCLINE_CLI\" "

/* Runs a shell command, in which $1 is `input` and $2 a name for the output, and which must not fail. Returns
 * its peak memory in megabytes. */
double run_command(const char *input, const char *command);

/* Returns FALSE if it does not apply to `data`. */
typedef gboolean TimedWork(gpointer data);

/* Prints the milliseconds of the best of three runs, or of fewer if they are long. Prints nothing and returns
 * FALSE if the work does not apply. */
gboolean print_best_time(TimedWork *work, gpointer data);

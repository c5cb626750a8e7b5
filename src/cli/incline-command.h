/* The commands of incline-cli. */
#pragma once

#include "incline-base.h"

typedef enum { INCLINE_EXIT_DONE, INCLINE_EXIT_FINDING, INCLINE_EXIT_FAILED } InclineExit;

typedef struct {
  const char *name;
  const char *summary, *operands; /* for the help; not yet translated */
  int n_operands;
  /* Gets the arguments from the command's name on, and sets `error` when it returns INCLINE_EXIT_FAILED. */
  InclineExit (*run)(int argc, char **argv, GError **error);
  gboolean repeats_last_operand;
} InclineCommand;

extern const InclineCommand incline_command_show, incline_command_export, incline_command_why,
    incline_command_cycles, incline_command_rank, incline_command_cuts, incline_command_folders,
    incline_command_impact, incline_command_diff, incline_command_check;

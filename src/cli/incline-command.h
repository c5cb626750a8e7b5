/* The commands of incline-cli. */
#pragma once

#include "incline-base.h"

typedef enum { INCLINE_EXIT_DONE, INCLINE_EXIT_FINDING, INCLINE_EXIT_FAILED } InclineExit;

/* The options that several commands have. The request holds their values. */
typedef enum {
  INCLINE_TAKES_JSON = 1 << 0,
  INCLINE_TAKES_CSV = 1 << 1,
  INCLINE_TAKES_DOT = 1 << 2,
  INCLINE_TAKES_FOLDER = 1 << 3,
  INCLINE_TAKES_GROUPING = 1 << 4, /* --depth and --no-tests */
} InclineTakes;

typedef struct {
  const char *name;
  /* For the help; not yet translated. `details` stands below the options, in lines of about 80 characters. */
  const char *summary, *operands, *details;
  int n_operands;
  gboolean repeats_last_operand;
  guint takes; /* InclineTakes */
  /* Gets the arguments from the command's name on, and sets `error` when it returns INCLINE_EXIT_FAILED. */
  InclineExit (*run)(int argc, char **argv, GError **error);
} InclineCommand;

extern const InclineCommand incline_command_show, incline_command_export, incline_command_why,
    incline_command_cycles, incline_command_rank, incline_command_cuts, incline_command_folders,
    incline_command_impact, incline_command_diff, incline_command_check;

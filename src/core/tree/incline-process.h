/* Runs a program so that neither it nor anything that it starts outlives the run. */
#pragma once

#include "incline-base.h"

typedef struct {
  const char *const *arguments;   /* the first is a path, or a name that is looked for along PATH */
  const char *const *environment; /* NAME=VALUE */
  const char *directory;
  guint most_seconds;
  guint most_output_mib;    /* of both streams together; more ends the run */
  gsize most_message_bytes; /* of standard error; the rest is dropped */
} InclineProcessSetup;

/* Blocks, and appends the program's standard output to `output` and its standard error to `messages`, also if
 * it fails. An exit status other than 0 is an error in G_SPAWN_EXIT_ERROR. The whole process group is killed
 * at the end, on cancelling, and when Incline itself ends in whatever way. */
gboolean incline_process_run(const InclineProcessSetup *setup, GByteArray *output, GByteArray *messages,
                             GCancellable *cancellable, GError **error);

/* The first operand of every command, and the options on how to read it. */
#pragma once

#include "incline-command.h"
#include "incline-graph.h"

typedef struct {
  const char *path, *name; /* the operands; borrowed */
  char *docs_folder, *direction;
  gboolean alone;
} InclineInput;

void incline_input_clear(InclineInput *input);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(InclineInput, incline_input_clear)

/* `options` are the command's own. */
gboolean incline_input_parse(InclineInput *input, const InclineCommand *command, const GOptionEntry *options,
                             int argc, char **argv, GError **error);

/* Loads the map or the folder, and prints its notices on standard error. */
InclineGraph *incline_input_load(const InclineInput *input, GError **error);

/* Both of the above. */
InclineGraph *incline_input_open(InclineInput *input, const InclineCommand *command,
                                 const GOptionEntry *options, int argc, char **argv, GError **error);

/* Sets an error that names the input, and returns FALSE. */
gboolean incline_input_fail(const InclineInput *input, const char *cause, GError **error);

/* incline_look_up(), with the input named in the error. */
guint incline_input_look_up(const InclineInput *input, const InclineGraph *graph, const char *name,
                            GError **error);

/* The first operand of every command, and the options on how to read it. */
#pragma once

#include "incline-command.h"
#include "incline-graph.h"

typedef struct {
  const char *path, *name; /* the operands; borrowed */
  char *docs_folder, *direction;
  gboolean alone;
} InclineRequest;

void incline_request_clear(InclineRequest *request);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(InclineRequest, incline_request_clear)

/* `options` are the command's own. */
gboolean incline_request_parse(InclineRequest *request, const InclineCommand *command,
                               const GOptionEntry *options, int argc, char **argv, GError **error);

/* Loads the map or the folder, and prints its notices on standard error. */
InclineGraph *incline_request_load(const InclineRequest *request, GError **error);

/* Both of the above. */
InclineGraph *incline_request_open(InclineRequest *request, const InclineCommand *command,
                                   const GOptionEntry *options, int argc, char **argv, GError **error);

/* Sets an error that names the request, and returns FALSE. */
gboolean incline_request_fail(const InclineRequest *request, const char *cause, GError **error);

/* incline_look_up(), with the input named in the error. */
guint incline_request_look_up(const InclineRequest *request, const InclineGraph *graph, const char *name,
                              GError **error);

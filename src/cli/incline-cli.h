/* What the commands of incline-cli share. */
#pragma once

#include "incline-graph.h"

typedef enum { INCLINE_EXIT_DONE, INCLINE_EXIT_FINDING, INCLINE_EXIT_FAILED } InclineExit;

/* A command gets the arguments from its own name on, and sets `error` when it returns INCLINE_EXIT_FAILED. */
typedef InclineExit InclineCommand(int argc, char **argv, GError **error);

InclineCommand incline_command_show;
InclineCommand incline_command_export;
InclineCommand incline_command_why;
InclineCommand incline_command_cycles;
InclineCommand incline_command_rank;

typedef struct {
  const char *operands; /* for the help: "FILE|FOLDER NAME" */
  int n_operands;
  const char *summary;
  const GOptionEntry *options;
} InclineUsage;

/* The first operand of every command, and the options on how to read it. */
typedef struct {
  const char *path, *name; /* the operands; borrowed */
  char *docs_folder, *direction;
  gboolean alone;
} InclineInput;

void incline_input_clear(InclineInput *input);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(InclineInput, incline_input_clear)

gboolean incline_input_parse(InclineInput *input, const InclineUsage *usage, int argc, char **argv,
                             GError **error);

/* Loads the map or the folder, and prints its notices on standard error. */
InclineGraph *incline_input_load(const InclineInput *input, GError **error);

/* incline_look_up(), with the input named in the error. */
guint incline_input_look_up(const InclineInput *input, const InclineGraph *graph, const char *name,
                            GError **error);

/* One line on standard output or error, with any control characters made visible. */
void incline_print_line(const char *format, ...) G_GNUC_PRINTF(1, 2);
void incline_print_complaint(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Text that is already safe, on standard output. */
void incline_print_raw(const GString *text);

/* A node's full name, or its id in brackets after "unnamed". */
char *incline_print_name(const InclineGraph *graph, guint node);

void incline_json_append_node(GString *json, const InclineGraph *graph, guint node);

/* An array of nodes (guint), one to a line. NULL is the empty array. */
void incline_json_append_nodes(GString *json, const InclineGraph *graph, const GArray *nodes);

const char *incline_json_boolean(gboolean value);

/* Starts the item of an array with this index on a line of its own. */
void incline_json_begin_item(GString *json, guint index);

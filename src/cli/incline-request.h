/* What every command is given: its operands, and the options on how to read the input. */
#pragma once

#include "incline-command.h"
#include "incline-comparison.h"
#include "incline-folders.h"
#include "incline-read-options.h"

typedef struct {
  GPtrArray *operands;     /* borrowed strings */
  const char *path, *name; /* the first two of them */
  InclineMask *mask;       /* from --without, --probable and --certain; set by loading */
  /* The input as it was read, if --without has deleted a line of an include that has others; else NULL. */
  InclineGraph *unedited;
  guint n_partly_cut; /* how many includes stay in that way; they are not in the mask */
  gboolean as_json, as_csv, as_dot, no_tests;
  char *folder;  /* as it was given, or NULL */
  guint64 depth; /* 0 if none was given */

  InclineReadOptions reading; /* owned */

  /* Private. */
  char *direction, *depth_text;
  GStrv withouts;
  gboolean asks_for_help, trusts_probable, keeps_to_certain;
} InclineRequest;

void incline_request_clear(InclineRequest *request);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(InclineRequest, incline_request_clear)

/* The domain of the error with which --help ends a command. Its message is the help. */
#define INCLINE_HELP g_quark_from_static_string("incline-help")

/* `options` are the command's own, apart from those of its `takes`; or NULL. */
gboolean incline_request_parse(InclineRequest *request, const InclineCommand *command,
                               const GOptionEntry *options, int argc, char **argv, GError **error);

/* Loads the input, and prints its notices on standard error. */
InclineGraph *incline_request_load(InclineRequest *request, GError **error);

/* Both of the above. */
InclineGraph *incline_request_open(InclineRequest *request, const InclineCommand *command,
                                   const GOptionEntry *options, int argc, char **argv, GError **error);

/* Loads the input as the new version, and at the same time `old_path`. */
InclineComparison *incline_request_load_comparison(InclineRequest *request, const char *old_path,
                                                   GError **error);

/* Fails if both of two options that exclude each other are given. */
gboolean incline_request_refuse_both(gboolean both_given, const char *first, const char *second,
                                     GError **error);

/* Sets an error that names the input, and returns FALSE. */
gboolean incline_request_fail(const InclineRequest *request, const char *cause, GError **error);

/* incline_look_up(), with the input named in the error. */
guint incline_request_look_up(const InclineRequest *request, const InclineGraph *graph, const char *name,
                              GError **error);

/* The folder that was given, as incline-subsystem.h names it. The caller frees `subsystem`. */
gboolean incline_request_find_subsystem(const InclineRequest *request, const InclineGraph *graph,
                                        char **subsystem, GError **error);

/* The folders of the input, or of what has changed in it, as --folder and --depth ask for them. */
InclineFolders *incline_request_group(const InclineRequest *request, InclineGraph *graph, GError **error);
InclineFolders *incline_request_group_changes(const InclineRequest *request, InclineComparison *comparison,
                                              gboolean hides_tests, GError **error);

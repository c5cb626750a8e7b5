#include "incline-request.h"

#include "incline-describe.h"
#include "incline-files.h"
#include "incline-input.h"
#include "incline-look-up.h"
#include "incline-print.h"

void incline_request_clear(InclineRequest *request) {
  g_free(request->docs_folder);
  g_free(request->direction);
}

gboolean incline_request_parse(InclineRequest *request, const InclineCommand *command,
                               const GOptionEntry *options, int argc, char **argv, GError **error) {
  const GOptionEntry reading[] = {
      {"docs", 0, 0, G_OPTION_ARG_FILENAME, &request->docs_folder, N_("Find the map’s pages in this folder"),
       N_("FOLDER")},
      {"alone", 0, 0, G_OPTION_ARG_NONE, &request->alone, N_("Read the map only, and no file beside it"),
       NULL},
      {"direction", 0, 0, G_OPTION_ARG_STRING, &request->direction, N_("Which way the map runs"),
       "includes|included-by"},
      {NULL},
  };
  g_autoptr(GOptionContext) context = g_option_context_new(_(command->operands));
  g_option_context_set_summary(context, _(command->summary));
  g_option_context_add_main_entries(context, options, GETTEXT_PACKAGE);
  g_option_context_add_main_entries(context, reading, GETTEXT_PACKAGE);
  if (!g_option_context_parse(context, &argc, &argv, error))
    return FALSE;
  /* GLib leaves the separator in if an operand after it starts with a dash. */
  const char *operands[2] = {NULL};
  int count = 0;
  for (int i = 1; i < argc; i++)
    if (!g_str_equal(argv[i], "--") && count++ < (int)G_N_ELEMENTS(operands))
      operands[count - 1] = argv[i];
  if (count != command->n_operands) {
    /* Translators: the first %s is a command, and the second its operands. */
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _("Usage: %s [OPTION…] %s"), g_get_prgname(),
                _(command->operands));
    return FALSE;
  }
  request->path = operands[0];
  request->name = operands[1];
  return TRUE;
}

static InclineGraph *load(const InclineRequest *request, GError **error) {
  InclineInputOptions options = {.docs_folder = request->docs_folder,
                                 .alone = request->alone,
                                 .has_direction = request->direction != NULL};
  if (g_strcmp0(request->direction, incline_kind_to_string(INCLINE_KIND_INCLUDED_BY)) == 0) {
    options.outward = INCLINE_IN;
  } else if (request->direction &&
             !g_str_equal(request->direction, incline_kind_to_string(INCLINE_KIND_INCLUDES))) {
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                        _("--direction takes “includes” or “included-by”"));
    return NULL;
  }
  return incline_input_open(request->path, &options, NULL, NULL, error);
}

InclineGraph *incline_request_load(const InclineRequest *request, GError **error) {
  InclineGraph *graph = load(request, error);
  if (!graph)
    return NULL;
  g_autofree char *name = g_filename_display_name(request->path);
  for (const char *const *notice = graph->notices; *notice; notice++)
    incline_print_complaint("%s: %s", name, *notice);
  if (graph->direction == INCLINE_DIRECTION_ASSUMED)
    incline_print_complaint("%s: %s %s", name, incline_describe_assumption(graph),
                            _("If not, pass --direction included-by."));
  return graph;
}

InclineGraph *incline_request_open(InclineRequest *request, const InclineCommand *command,
                                   const GOptionEntry *options, int argc, char **argv, GError **error) {
  return incline_request_parse(request, command, options, argc, argv, error)
             ? incline_request_load(request, error)
             : NULL;
}

gboolean incline_request_fail(const InclineRequest *request, const char *cause, GError **error) {
  g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, cause);
  incline_file_blame(request->path, error);
  return FALSE;
}

guint incline_request_look_up(const InclineRequest *request, const InclineGraph *graph, const char *name,
                              GError **error) {
  guint node = incline_look_up(graph, name, error);
  if (node == INCLINE_NONE)
    incline_file_blame(request->path, error);
  return node;
}

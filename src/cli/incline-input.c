#include "incline-input.h"

#include "incline-files.h"
#include "incline-loader.h"
#include "incline-look-up.h"
#include "incline-print.h"
#include "incline-project.h"
#include "incline-words.h"

void incline_input_clear(InclineInput *input) {
  g_free(input->docs_folder);
  g_free(input->direction);
}

gboolean incline_input_parse(InclineInput *input, const InclineCommand *command, const GOptionEntry *options,
                             int argc, char **argv, GError **error) {
  const GOptionEntry reading[] = {
      {"docs", 0, 0, G_OPTION_ARG_FILENAME, &input->docs_folder, N_("Find the map’s pages in this folder"),
       N_("FOLDER")},
      {"alone", 0, 0, G_OPTION_ARG_NONE, &input->alone, N_("Read the map only, and no file beside it"), NULL},
      {"direction", 0, 0, G_OPTION_ARG_STRING, &input->direction, N_("Which way the map runs"),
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
  input->path = operands[0];
  input->name = operands[1];
  return TRUE;
}

static InclineGraph *load(const InclineInput *input, GError **error) {
  if (g_file_test(input->path, G_FILE_TEST_IS_DIR)) {
    g_autoptr(InclineProject) project = incline_project_load(input->path, NULL, NULL, error);
    return project ? incline_graph_ref(project->graph) : NULL;
  }
  InclineLoadOptions options = {
      .docs_folder = input->docs_folder, .alone = input->alone, .has_direction = input->direction != NULL};
  if (g_strcmp0(input->direction, incline_kind_to_string(INCLINE_KIND_INCLUDED_BY)) == 0) {
    options.outward = INCLINE_IN;
  } else if (input->direction &&
             !g_str_equal(input->direction, incline_kind_to_string(INCLINE_KIND_INCLUDES))) {
    g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                        _("--direction takes “includes” or “included-by”"));
    return NULL;
  }
  return incline_load_map(input->path, &options, NULL, error);
}

InclineGraph *incline_input_load(const InclineInput *input, GError **error) {
  InclineGraph *graph = load(input, error);
  if (!graph)
    return NULL;
  g_autofree char *name = g_filename_display_name(input->path);
  for (const char *const *notice = graph->notices; *notice; notice++)
    incline_print_complaint("%s: %s", name, *notice);
  if (graph->direction_assumed)
    incline_print_complaint("%s: %s %s", name, incline_words_assumption(graph),
                            _("If not, pass --direction included-by."));
  return graph;
}

InclineGraph *incline_input_open(InclineInput *input, const InclineCommand *command,
                                 const GOptionEntry *options, int argc, char **argv, GError **error) {
  return incline_input_parse(input, command, options, argc, argv, error) ? incline_input_load(input, error)
                                                                         : NULL;
}

gboolean incline_input_fail(const InclineInput *input, const char *cause, GError **error) {
  g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, cause);
  incline_file_blame(input->path, error);
  return FALSE;
}

guint incline_input_look_up(const InclineInput *input, const InclineGraph *graph, const char *name,
                            GError **error) {
  guint node = incline_look_up(graph, name, error);
  if (node == INCLINE_NONE)
    incline_file_blame(input->path, error);
  return node;
}

#include "incline-command-line.h"

void incline_command_line_add_options(GApplication *application) {
  static const GOptionEntry options[] = {
      {"layout", 0, 0, G_OPTION_ARG_STRING, NULL, N_("Show maps as recorded or as an overview"),
       "recorded|overview"},
      {"fit", 0, 0, G_OPTION_ARG_NONE, NULL, N_("Open on the whole map"), NULL},
      {"select", 0, 0, G_OPTION_ARG_FILENAME, NULL, N_("Open with this file selected"), N_("NAME")},
      {"against", 0, 0, G_OPTION_ARG_FILENAME, NULL, N_("Compare with this older version"), N_("OLD")},
      {"docs", 0, 0, G_OPTION_ARG_FILENAME, NULL, N_("Find the map’s pages in this folder"), N_("FOLDER")},
      {"sources", 0, 0, G_OPTION_ARG_FILENAME, NULL, N_("The source tree behind a map or a Doxygen folder"),
       N_("FOLDER")},
      {"tree", 0, 0, G_OPTION_ARG_NONE, NULL,
       N_("Read a folder as source code even if it holds documentation"), NULL},
      {"include-path", 'I', 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, N_("An include path of a source tree"),
       N_("FOLDER")},
      {"exclude", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, N_("Leave these paths out"), N_("GLOB")},
      {"compiler", 0, 0, G_OPTION_ARG_NONE, NULL,
       N_("Offer to run the compile database’s commands as a preprocessor"), NULL},
      {"probable", 0, 0, G_OPTION_ARG_NONE, NULL, N_("Count probable includes too"), NULL},
      {"without", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, N_("Open with this include struck out"),
       N_("FROM:TO")},
      {"version", 0, 0, G_OPTION_ARG_NONE, NULL, N_("Print the version"), NULL},
      {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, N_("[FILE|FOLDER…]")},
      {NULL},
  };
  g_application_add_main_option_entries(application, options);
}

static void make_paths_absolute(GVariantDict *options) {
  static const char *const names[] = {"against", "docs", "sources"};
  for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
    const char *path = NULL;
    g_autofree char *absolute =
        g_variant_dict_lookup(options, names[i], "^&ay", &path) ? g_canonicalize_filename(path, NULL) : NULL;
    if (absolute)
      g_variant_dict_insert(options, names[i], "^ay", absolute);
  }
  g_auto(GStrv) folders = NULL;
  if (!g_variant_dict_lookup(options, "include-path", "^aay", &folders))
    return;
  for (char **folder = folders; *folder; folder++) {
    g_autofree char *given = *folder;
    *folder = g_canonicalize_filename(given, NULL);
  }
  g_variant_dict_insert(options, "include-path", "^aay", folders);
}

gboolean incline_command_line_prepare(GVariantDict *options, GError **error) {
  const char *layout = NULL;
  if (g_variant_dict_lookup(options, "layout", "&s", &layout) && !g_str_equal(layout, "recorded") &&
      !g_str_equal(layout, "overview")) {
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                _("--layout takes “recorded” or “overview”, not “%s”"), layout);
    return FALSE;
  }
  make_paths_absolute(options);
  return TRUE;
}

InclineOpenOptions incline_command_line_read(GVariant *options) {
  InclineOpenOptions read = {0};
  if (!options)
    return read;
  InclineOpening *opening = &read.opening;
  const char *layout = NULL;
  if (g_variant_lookup(options, "layout", "&s", &layout))
    read.map_kind = g_str_equal(layout, "overview") ? INCLINE_SHOWING_OVERVIEW : INCLINE_SHOWING_RECORDED;
  g_variant_lookup(options, "fit", "b", &opening->fit);
  g_variant_lookup(options, "select", "^&ay", &opening->select_name);
  g_variant_lookup(options, "against", "^&ay", &opening->against);
  g_variant_lookup(options, "probable", "b", &opening->follows_probable);
  g_variant_lookup(options, "without", "^a&ay", &opening->without);
  g_variant_lookup(options, "docs", "^&ay", &opening->reading.options.docs_folder);
  g_variant_lookup(options, "sources", "^&ay", &opening->reading.options.sources_folder);
  g_variant_lookup(options, "tree", "b", &opening->reading.options.as_tree);
  g_variant_lookup(options, "include-path", "^a&ay", &opening->reading.options.include_folders);
  g_variant_lookup(options, "exclude", "^a&ay", &opening->reading.options.excludes);
  g_variant_lookup(options, "compiler", "b", &opening->reading.options.run_compiler);
  return read;
}

void incline_open_options_clear(InclineOpenOptions *options) {
  g_free((gpointer)options->opening.without);
  g_free((gpointer)options->opening.reading.options.include_folders);
  g_free((gpointer)options->opening.reading.options.excludes);
}

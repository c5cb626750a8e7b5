#include "incline-command-line.h"

void incline_command_line_add_options(GApplication *application) {
  /* GApplication borrows the entries' texts for as long as the process lives. */
  g_autofree char *layouts = incline_layout_list_names(TRUE);
  const GOptionEntry options[] = {
      {"layout", 0, 0, G_OPTION_ARG_STRING, NULL, N_("Open in this layout"), g_intern_string(layouts)},
      {"fit", 0, 0, G_OPTION_ARG_NONE, NULL, N_("Open on the whole map"), NULL},
      {"select", 0, 0, G_OPTION_ARG_FILENAME, NULL, N_("Open with this file selected"), N_("NAME")},
      {"against", 0, 0, G_OPTION_ARG_FILENAME, NULL, N_("Compare with this older version"), N_("OLD")},
      {"docs", 0, 0, G_OPTION_ARG_FILENAME, NULL, N_("Find the map’s pages in this folder"), N_("FOLDER")},
      {"sources", 0, 0, G_OPTION_ARG_FILENAME, NULL,
       N_("Complete a map or a Doxygen folder from these sources"), N_("FOLDER")},
      {"tree", 0, 0, G_OPTION_ARG_NONE, NULL,
       N_("Read a folder as source code, even if it holds Doxygen’s output"), NULL},
      {"include-path", 'I', 0, G_OPTION_ARG_FILENAME_ARRAY, NULL,
       N_("Look for headers in this folder; may be repeated"), N_("FOLDER")},
      {"exclude", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, N_("Leave these paths out; may be repeated"),
       N_("GLOB")},
      {"compiler", 0, 0, G_OPTION_ARG_NONE, NULL,
       N_("Offer to run the compile database’s commands as a preprocessor"), NULL},
      {"probable", 0, 0, G_OPTION_ARG_NONE, NULL, N_("Let probable includes close cycles too"), NULL},
      {"certain", 0, 0, G_OPTION_ARG_NONE, NULL, N_("Count only the includes that are certain"), NULL},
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

static gboolean names_a_layout_for_maps(const char *name) {
  InclineLayout layout = INCLINE_LAYOUT_RECORDED;
  return incline_layout_parse(name, &layout) && incline_layout_get_info(layout)->opens_maps;
}

gboolean incline_command_line_prepare(GVariantDict *options, GError **error) {
  const char *name = NULL;
  if (g_variant_dict_lookup(options, "layout", "&s", &name) && !names_a_layout_for_maps(name)) {
    g_autofree char *layouts = incline_layout_list_names(TRUE);
    /* Translators: a list such as "recorded|overview", then what the user gave. */
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, _("--layout takes one of %s, not “%s”"),
                layouts, name);
    return FALSE;
  }
  if (g_variant_dict_contains(options, "probable") && g_variant_dict_contains(options, "certain")) {
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _("%s and %s cannot be used together"),
                "--probable", "--certain");
    return FALSE;
  }
  make_paths_absolute(options);
  return TRUE;
}

InclineOpening incline_command_line_read(GVariant *options) {
  InclineOpening opening = {0};
  if (!options)
    return opening;
  const char *layout = NULL;
  if (g_variant_lookup(options, "layout", "&s", &layout))
    opening.has_layout = incline_layout_parse(layout, &opening.layout);
  g_variant_lookup(options, "fit", "b", &opening.fit);
  g_variant_lookup(options, "select", "^&ay", &opening.select_name);
  g_variant_lookup(options, "against", "^&ay", &opening.against);
  gboolean trusts_probable = FALSE, keeps_to_certain = FALSE;
  g_variant_lookup(options, "probable", "b", &trusts_probable);
  g_variant_lookup(options, "certain", "b", &keeps_to_certain);
  if (trusts_probable != keeps_to_certain)
    opening.trust = trusts_probable ? INCLINE_TRUST_PROBABLE : INCLINE_TRUST_CERTAIN;
  g_variant_lookup(options, "without", "^a&ay", &opening.without);
  g_variant_lookup(options, "docs", "^&ay", &opening.reading.options.docs_folder);
  g_variant_lookup(options, "sources", "^&ay", &opening.reading.options.sources_folder);
  g_variant_lookup(options, "tree", "b", &opening.reading.options.as_tree);
  g_variant_lookup(options, "include-path", "^a&ay", &opening.reading.options.include_folders);
  g_variant_lookup(options, "exclude", "^a&ay", &opening.reading.options.excludes);
  g_variant_lookup(options, "compiler", "b", &opening.reading.options.run_compiler);
  return opening;
}

void incline_command_line_clear_opening(InclineOpening *opening) {
  g_free((gpointer)opening->without);
  g_free((gpointer)opening->reading.options.include_folders);
  g_free((gpointer)opening->reading.options.excludes);
}

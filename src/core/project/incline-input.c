#include "incline-input.h"

#include "incline-compile-database.h"
#include "incline-files.h"
#include "incline-html-folder.h"
#include "incline-joined-maps.h"
#include "incline-map-loader.h"
#include "incline-site-index.h"
#include "incline-tree-reader.h"

InclineInputKind incline_input_classify(const char *path) {
  g_return_val_if_fail(path, INCLINE_INPUT_MAP);
  if (!g_file_test(path, G_FILE_TEST_IS_DIR))
    return incline_compile_database_sniff(path) ? INCLINE_INPUT_DATABASE : INCLINE_INPUT_MAP;
  if (incline_map_set_is_at(path))
    return INCLINE_INPUT_MAPS;
  return incline_html_folder_is_at(path) ? INCLINE_INPUT_DOCUMENTATION : INCLINE_INPUT_SOURCES;
}

gboolean incline_input_are_lone_maps(const char *const *paths) {
  g_autofree char *last_folder = NULL;
  for (; *paths; paths++) {
    g_autofree char *folder = incline_html_folder_of_file(*paths);
    gboolean is_new = g_strcmp0(folder, last_folder) != 0;
    if (incline_input_classify(*paths) != INCLINE_INPUT_MAP ||
        (is_new && incline_html_folder_has_pages(folder)))
      return FALSE;
    g_free(last_folder);
    last_folder = g_steal_pointer(&folder);
  }
  return TRUE;
}

static gboolean has_any(const char *const *list) {
  return list && list[0];
}

/* The first option that would have no effect, or NULL. */
static const char *find_misplaced_option(InclineInputKind kind, const InclineReadOptions *options) {
  gboolean is_map = kind == INCLINE_INPUT_MAP;
  gboolean has_tree = kind >= INCLINE_INPUT_SOURCES || options->sources_folder;
  const struct {
    const char *name;
    gboolean is_misplaced;
  } checks[] = {
      {"--docs", options->docs_folder && !is_map},
      {"--alone", options->alone && !is_map},
      {"--direction", options->has_direction && !is_map},
      {"--tree", options->as_tree && is_map},
      {"--sources", options->sources_folder && kind == INCLINE_INPUT_SOURCES},
      {"--compiler", options->run_compiler && (kind <= INCLINE_INPUT_MAPS || !has_tree)},
      {"-I", has_any(options->include_folders) && !has_tree},
      {"--exclude", has_any(options->excludes) && is_map && !has_tree},
  };
  for (guint i = 0; i < G_N_ELEMENTS(checks); i++)
    if (checks[i].is_misplaced)
      return checks[i].name;
  return NULL;
}

static char *describe_misfit(InclineInputKind kind, const InclineReadOptions *options) {
  const char *option = find_misplaced_option(kind, options);
  if (option && kind == INCLINE_INPUT_MAP)
    /* Translators: %s is an option such as --tree. */
    return g_strdup_printf(_("%s does not apply to a map."), option);
  if (option && kind == INCLINE_INPUT_MAPS)
    return g_strdup_printf(_("%s does not apply to a folder of maps."), option);
  if (option && kind == INCLINE_INPUT_DOCUMENTATION && !find_misplaced_option(INCLINE_INPUT_SOURCES, options))
    return g_strdup_printf(_("%s does not apply to a folder of Doxygen’s. --tree reads it as source code."),
                           option);
  if (option && kind == INCLINE_INPUT_DOCUMENTATION)
    return g_strdup_printf(_("%s does not apply to a folder of Doxygen’s."), option);
  if (option)
    return g_strdup_printf(_("%s does not apply to a source tree."), option);
  if (options->alone && options->sources_folder)
    return g_strdup(_("--alone and --sources exclude each other."));
  if (options->run_compiler && has_any(options->include_folders))
    return g_strdup(_("-I does not apply with --compiler, which runs the commands as they are."));
  return NULL;
}

static gboolean heed_project_file(InclineReadOptions *copy, GError **error) {
  g_autoptr(GError) cause = NULL;
  g_autoptr(InclineProjectFile) file = incline_project_file_read(copy->sources_folder, &cause);
  if (!cause && incline_read_options_add_project_file(copy, file, copy->sources_folder, &cause))
    return TRUE;
  g_propagate_error(error, g_steal_pointer(&cause));
  incline_file_blame(copy->sources_folder, error);
  return FALSE;
}

/* The site of a project that is open serves only the maps that lie in it. */
static InclineGraph *open_map(const char *path, const InclineReadOptions *options, InclineProgress *progress,
                              GCancellable *cancellable, GError **error) {
  g_auto(InclineReadOptions) own = incline_read_options_copy(options);
  own.shortcuts = options->shortcuts;
  if (own.sources_folder && !heed_project_file(&own, error))
    return NULL;
  g_autofree char *folder = incline_html_folder_of_file(path);
  const InclineSite *site = options->shortcuts.site;
  if (site && (options->docs_folder || !g_str_equal(folder, incline_site_get_folder(site))))
    own.shortcuts.site = NULL;
  return incline_load_map(path, &own, progress, cancellable, error);
}

/* The maps that come with this input, itself included; NULL if there are none. */
static GStrv list_set(const char *path, InclineInputKind kind, const InclineReadOptions *options) {
  if (options->maps)
    return g_strdupv((GStrv)options->maps);
  if (kind == INCLINE_INPUT_MAPS)
    return incline_map_set_list_folder(path);
  if (kind != INCLINE_INPUT_MAP || !options->docs_folder || !incline_map_set_is_at(options->docs_folder))
    return NULL;
  g_auto(GStrv) others = incline_map_set_list_folder(options->docs_folder);
  g_autofree char *own = incline_file_follow_links(path);
  g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
  g_strv_builder_add(paths, path);
  for (char **other = others; *other; other++) {
    g_autofree char *real = incline_file_follow_links(*other);
    if (g_strcmp0(real, own) != 0)
      g_strv_builder_add(paths, *other);
  }
  return g_strv_builder_end(paths);
}

/* A map that was wanted but has gone gives way to the first. */
static const char *choose_from_set(const InclineMapSet *set, InclineInputKind kind,
                                   const InclineReadOptions *options) {
  if (incline_map_set_find(set, options->shown_map) != INCLINE_NONE)
    return options->shown_map;
  gboolean is_named_alone = kind == INCLINE_INPUT_MAP && !options->maps;
  return is_named_alone ? set->input : incline_map_set_get(set, 0)->file;
}

static InclineGraph *join_set(const InclineMapSet *set, const InclineReadOptions *options,
                              InclineProgress *progress, GCancellable *cancellable, GError **error) {
  g_auto(InclineReadOptions) own = incline_read_options_copy(options);
  if (own.sources_folder && !heed_project_file(&own, error))
    return NULL;
  return incline_joined_maps_load(set, &own, progress, cancellable, error);
}

static InclineGraph *open_set(const char *path, const char *const *paths, InclineInputKind kind,
                              const InclineReadOptions *options, InclineProgress *progress,
                              GCancellable *cancellable, GError **error) {
  g_autoptr(InclineMapSet) set = incline_map_set_new(path, paths, cancellable, error);
  if (!set)
    return NULL;
  if (kind == INCLINE_INPUT_MAPS && !options->by_single_maps)
    return join_set(set, options, progress, cancellable, error);
  InclineReadOptions own = *options;
  own.shortcuts.map_set = set;
  return open_map(choose_from_set(set, kind, options), &own, progress, cancellable, error);
}

InclineGraph *incline_input_open(const char *path, const InclineReadOptions *options,
                                 InclineProgress *progress, GCancellable *cancellable, GError **error) {
  g_return_val_if_fail(path && (!error || !*error), NULL);
  options = incline_read_options_or_defaults(options);
  InclineInputKind kind = incline_input_classify(path);
  if ((kind == INCLINE_INPUT_DOCUMENTATION || kind == INCLINE_INPUT_MAPS) && options->as_tree)
    kind = INCLINE_INPUT_SOURCES;
  g_autofree char *database = kind == INCLINE_INPUT_SOURCES ? incline_compile_database_find_in(path) : NULL;
  if (database)
    kind = INCLINE_INPUT_DATABASE;
  InclineInputKind given = kind == INCLINE_INPUT_MAPS && options->by_single_maps ? INCLINE_INPUT_MAP : kind;
  /* That it is not there says more than that it is no folder. */
  g_autofree char *misfit = g_file_test(path, G_FILE_TEST_EXISTS) ? describe_misfit(given, options) : NULL;
  if (misfit) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, misfit);
    incline_file_blame(path, error);
    return NULL;
  }
  g_auto(GStrv) set = list_set(path, kind, options);
  if (set)
    return open_set(path, (const char *const *)set, kind, options, progress, cancellable, error);
  if (kind == INCLINE_INPUT_MAP)
    return open_map(path, options, progress, cancellable, error);
  if (kind == INCLINE_INPUT_DOCUMENTATION)
    return incline_site_index_load(path, options, progress, cancellable, error);
  return incline_tree_read(path, options, progress, cancellable, error);
}

/* A folder that the other version does not have is left out. */
static GStrv move_folders(const char *const *folders, const char *from, const char *to) {
  g_autoptr(GStrvBuilder) moved = g_strv_builder_new();
  g_autoptr(GFile) origin = g_file_new_for_path(from);
  for (; folders && *folders; folders++) {
    g_autoptr(GFile) folder = g_file_new_for_path(*folders);
    g_autofree char *within =
        g_file_equal(origin, folder) ? g_strdup("") : g_file_get_relative_path(origin, folder);
    g_autofree char *path = within ? g_build_filename(to, within, NULL) : g_strdup(*folders);
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
      g_strv_builder_add(moved, path);
  }
  return g_strv_builder_end(moved);
}

InclineGraph *incline_input_open_other_version(const char *other_path, const char *path,
                                               const InclineReadOptions *options, InclineProgress *progress,
                                               GCancellable *cancellable, GError **error) {
  g_return_val_if_fail(other_path && path, NULL);
  InclineReadOptions other = *incline_read_options_or_defaults(options);
  g_auto(GStrv) folders = move_folders(other.include_folders, path, other_path);
  InclineInputKind kind = incline_input_classify(other_path);
  if (other.sources_folder && kind < INCLINE_INPUT_SOURCES) {
    /* These were about the sources, which are those of one version. */
    g_clear_pointer(&folders, g_strfreev);
    other.run_compiler = FALSE;
    other.excludes = kind == INCLINE_INPUT_MAP ? NULL : other.excludes;
  }
  other.include_folders = (const char *const *)folders;
  other.docs_folder = other.sources_folder = other.shown_map = NULL;
  other.maps = NULL;
  other.shortcuts.site = NULL;
  other.shortcuts.previous = NULL;
  other.compared_with = path;
  return incline_input_open(other_path, &other, progress, cancellable, error);
}

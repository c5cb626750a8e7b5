#include "incline-read-options.h"

#include <string.h>

const InclineReadOptions *incline_read_options_or_defaults(const InclineReadOptions *options) {
  static const InclineReadOptions defaults = {0};
  return options ? options : &defaults;
}

static const char *const *copy_list(const char *const *list) {
  return (const char *const *)g_strdupv((GStrv)list);
}

InclineReadOptions incline_read_options_copy(const InclineReadOptions *options) {
  InclineReadOptions copy = *options;
  copy.docs_folder = g_strdup(options->docs_folder);
  copy.sources_folder = g_strdup(options->sources_folder);
  copy.compared_with = g_strdup(options->compared_with);
  copy.shown_map = g_strdup(options->shown_map);
  copy.maps = copy_list(options->maps);
  copy.include_folders = copy_list(options->include_folders);
  copy.excludes = copy_list(options->excludes);
  copy.allowed_programs = copy_list(options->allowed_programs);
  memset(&copy.shortcuts, 0, sizeof copy.shortcuts);
  return copy;
}

void incline_read_options_clear(InclineReadOptions *options) {
  g_free((char *)options->docs_folder);
  g_free((char *)options->sources_folder);
  g_free((char *)options->compared_with);
  g_free((char *)options->shown_map);
  g_strfreev((GStrv)options->maps);
  g_strfreev((GStrv)options->include_folders);
  g_strfreev((GStrv)options->excludes);
  g_strfreev((GStrv)options->allowed_programs);
  *options = (InclineReadOptions){0};
}

static GStrvBuilder *start_from(const char *const *list) {
  GStrvBuilder *builder = g_strv_builder_new();
  if (list)
    g_strv_builder_addv(builder, (const char **)list);
  return builder;
}

static void replace_list(const char *const **list, GStrvBuilder *builder) {
  g_strfreev((GStrv)*list);
  *list = (const char *const *)g_strv_builder_end(builder);
}

gboolean incline_read_options_add_project_file(InclineReadOptions *copy, const InclineProjectFile *file,
                                               const char *root, GError **error) {
  g_return_val_if_fail(copy && root, FALSE);
  if (!file)
    return TRUE;
  g_autofree char *own_path = g_build_filename(root, INCLINE_PROJECT_FILE_NAME, NULL);
  g_autofree char *top = g_canonicalize_filename(root, NULL);
  g_autoptr(GStrvBuilder) folders = start_from(copy->include_folders);
  for (guint i = 0; i < incline_project_file_count(file, INCLINE_SETTING_INCLUDE_PATHS); i++) {
    const InclineSettingItem *item = incline_project_file_get(file, INCLINE_SETTING_INCLUDE_PATHS, i);
    g_autofree char *folder = g_canonicalize_filename(item->text, top);
    if (g_file_test(folder, G_FILE_TEST_IS_DIR)) {
      g_strv_builder_add(folders, folder);
    } else if (g_str_equal(file->path, own_path)) {
      g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY, _("The include path %s is not a folder."),
                  item->text);
      incline_project_file_blame(item->line, error);
      return FALSE;
    }
  }
  g_autoptr(GStrvBuilder) excludes = start_from(copy->excludes);
  for (guint i = 0; i < incline_project_file_count(file, INCLINE_SETTING_EXCLUDE); i++)
    g_strv_builder_add(excludes, incline_project_file_get(file, INCLINE_SETTING_EXCLUDE, i)->text);
  replace_list(&copy->include_folders, folders);
  replace_list(&copy->excludes, excludes);
  return TRUE;
}

static gboolean lists_are_equal(const char *const *a, const char *const *b) {
  static const char *const empty[] = {NULL};
  return g_strv_equal(a ? a : empty, b ? b : empty);
}

gboolean incline_read_options_equal(const InclineReadOptions *a, const InclineReadOptions *b) {
  return g_strcmp0(a->docs_folder, b->docs_folder) == 0 &&
         g_strcmp0(a->sources_folder, b->sources_folder) == 0 &&
         g_strcmp0(a->compared_with, b->compared_with) == 0 && g_strcmp0(a->shown_map, b->shown_map) == 0 &&
         lists_are_equal(a->maps, b->maps) && a->by_single_maps == b->by_single_maps &&
         lists_are_equal(a->include_folders, b->include_folders) &&
         lists_are_equal(a->excludes, b->excludes) && a->alone == b->alone && a->as_tree == b->as_tree &&
         a->run_compiler == b->run_compiler && a->has_direction == b->has_direction &&
         a->outward == b->outward;
}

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

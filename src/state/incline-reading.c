#include "incline-reading.h"

InclineReading *incline_reading_copy(const InclineReading *reading) {
  if (!reading)
    return NULL;
  InclineReading *copy = g_memdup2(reading, sizeof *reading);
  copy->path = g_strdup(reading->path);
  copy->newer_path = g_strdup(reading->newer_path);
  copy->older_path = g_strdup(reading->older_path);
  copy->docs_folder = g_strdup(reading->docs_folder);
  copy->sources_folder = g_strdup(reading->sources_folder);
  copy->include_folders = g_strdupv(reading->include_folders);
  copy->excludes = g_strdupv(reading->excludes);
  copy->allowed_programs = g_strdupv(reading->allowed_programs);
  return copy;
}

void incline_reading_free(InclineReading *reading) {
  g_free(reading->path);
  g_free(reading->newer_path);
  g_free(reading->older_path);
  g_free(reading->docs_folder);
  g_free(reading->sources_folder);
  g_strfreev(reading->include_folders);
  g_strfreev(reading->excludes);
  g_strfreev(reading->allowed_programs);
  g_free(reading);
}

static gboolean lists_are_equal(GStrv a, GStrv b) {
  static const char *const empty[] = {NULL};
  return g_strv_equal(a ? (const char *const *)a : empty, b ? (const char *const *)b : empty);
}

gboolean incline_reading_equal(const InclineReading *a, const InclineReading *b) {
  if (!a || !b)
    return a == b;
  return g_str_equal(a->path, b->path) && g_strcmp0(a->older_path, b->older_path) == 0 &&
         g_strcmp0(a->newer_path, b->newer_path) == 0 && g_strcmp0(a->docs_folder, b->docs_folder) == 0 &&
         g_strcmp0(a->sources_folder, b->sources_folder) == 0 &&
         lists_are_equal(a->include_folders, b->include_folders) &&
         lists_are_equal(a->excludes, b->excludes) && a->as_tree == b->as_tree &&
         a->run_compiler == b->run_compiler && a->has_direction == b->has_direction &&
         a->outward == b->outward;
}

InclineInputOptions incline_reading_get_options(const InclineReading *reading) {
  return (InclineInputOptions){.docs_folder = reading->docs_folder,
                               .sources_folder = reading->sources_folder,
                               .include_folders = (const char *const *)reading->include_folders,
                               .excludes = (const char *const *)reading->excludes,
                               .allowed_programs = (const char *const *)reading->allowed_programs,
                               .compared_with = reading->older_path,
                               .as_tree = reading->as_tree,
                               .run_compiler = reading->run_compiler,
                               .has_direction = reading->has_direction,
                               .outward = reading->outward};
}

InclineReading *incline_reading_new_alike(const InclineReading *reading, const char *path) {
  g_return_val_if_fail(reading && path, NULL);
  InclineReading alike = incline_reading_without_compiler(reading);
  alike.path = (char *)path;
  alike.older_path = NULL;
  alike.newer_path = reading->path;
  return incline_reading_copy(&alike);
}

InclineReading incline_reading_without_compiler(const InclineReading *reading) {
  InclineReading plain = *reading;
  plain.run_compiler = FALSE;
  plain.allowed_programs = NULL;
  return plain;
}

InclineReading incline_reading_with_same_sources(const InclineReading *reading, const char *path) {
  return (InclineReading){.path = (char *)path,
                          .sources_folder = reading->sources_folder,
                          .include_folders = reading->include_folders};
}

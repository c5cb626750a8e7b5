#include "incline-reading.h"

InclineReading *incline_reading_copy(const InclineReading *reading) {
  if (!reading)
    return NULL;
  InclineReading *copy = g_memdup2(reading, sizeof *reading);
  copy->path = g_strdup(reading->path);
  copy->newer_path = g_strdup(reading->newer_path);
  copy->options = incline_read_options_copy(&reading->options);
  return copy;
}

void incline_reading_free(InclineReading *reading) {
  g_free(reading->path);
  g_free(reading->newer_path);
  incline_read_options_clear(&reading->options);
  g_free(reading);
}

gboolean incline_reading_equal(const InclineReading *a, const InclineReading *b) {
  if (!a || !b)
    return a == b;
  return g_str_equal(a->path, b->path) && g_strcmp0(a->newer_path, b->newer_path) == 0 &&
         incline_read_options_equal(&a->options, &b->options);
}

InclineReading *incline_reading_new_alike(const InclineReading *reading, const char *path) {
  g_return_val_if_fail(reading && path, NULL);
  InclineReading alike = incline_reading_without_compiler(reading);
  alike.path = (char *)path;
  alike.options.compared_with = NULL;
  alike.newer_path = reading->path;
  return incline_reading_copy(&alike);
}

InclineReading incline_reading_without_compiler(const InclineReading *reading) {
  InclineReading plain = *reading;
  plain.options.run_compiler = FALSE;
  plain.options.allowed_programs = NULL;
  return plain;
}

InclineReading incline_reading_with_same_sources(const InclineReading *reading, const char *path) {
  return (InclineReading){.path = (char *)path,
                          .options.sources_folder = reading->options.sources_folder,
                          .options.include_folders = reading->options.include_folders};
}

#include "incline-input.h"

#include "incline-html-folder.h"
#include "incline-map-loader.h"
#include "incline-site-index.h"

gboolean incline_input_is_project(const char *path) {
  g_return_val_if_fail(path, FALSE);
  return g_file_test(path, G_FILE_TEST_IS_DIR);
}

static InclineGraph *open_map(const char *path, const InclineInputOptions *options, GCancellable *cancellable,
                              GError **error) {
  InclineLoadOptions reading = {.docs_folder = options->docs_folder,
                                .alone = options->alone,
                                .has_direction = options->has_direction,
                                .outward = options->outward};
  g_autofree char *folder = incline_html_folder_of_file(path);
  if (options->project && !options->docs_folder && g_strcmp0(folder, options->project->docs_folder) == 0)
    reading.site = incline_site_index_get_site(options->project);
  return incline_load_map(path, &reading, cancellable, error);
}

InclineGraph *incline_input_open(const char *path, const InclineInputOptions *options,
                                 InclineProgress *progress, GCancellable *cancellable, GError **error) {
  static const InclineInputOptions defaults = {0};
  g_return_val_if_fail(path && (!error || !*error), NULL);
  if (incline_input_is_project(path))
    return incline_site_index_load(path,
                                   &(InclineSiteIndexOptions){.excludes = options ? options->excludes : NULL},
                                   progress, cancellable, error);
  return open_map(path, options ? options : &defaults, cancellable, error);
}

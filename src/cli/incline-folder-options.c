#include "incline-folder-options.h"

#include "incline-files.h"
#include "incline-subsystem.h"

void incline_folder_options_clear(InclineFolderOptions *self) {
  g_free(self->folder);
  g_free(self->depth);
}

GOptionEntry incline_folder_option(InclineFolderOptions *self) {
  return (GOptionEntry){"folder", .arg = G_OPTION_ARG_FILENAME, .arg_data = &self->folder,
                        .description = N_("Keep to what is in this folder of the project"),
                        .arg_description = N_("PATH")};
}

GOptionEntry incline_depth_option(InclineFolderOptions *self) {
  return (GOptionEntry){"depth", .arg = G_OPTION_ARG_STRING, .arg_data = &self->depth,
                        .description = N_("Group files by the first N parts of their folder’s path"),
                        .arg_description = "N"};
}

GOptionEntry incline_no_tests_option(InclineFolderOptions *self) {
  return (GOptionEntry){"no-tests", .arg = G_OPTION_ARG_NONE, .arg_data = &self->no_tests,
                        .description = N_("Leave tests out of the folders")};
}

/* 0 if it is not given, or is wrong. */
static guint read_depth(const InclineFolderOptions *self) {
  guint64 depth = 0;
  if (self->depth)
    g_ascii_string_to_unsigned(self->depth, 10, 1, G_MAXINT, &depth, NULL);
  return (guint)depth;
}

gboolean incline_folder_options_check(const InclineFolderOptions *self, GError **error) {
  if (!self->depth || read_depth(self) > 0)
    return TRUE;
  g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                      _("--depth takes a whole number above 0"));
  return FALSE;
}

gboolean incline_folder_options_find_subsystem(const InclineFolderOptions *self,
                                               const InclineRequest *request, const InclineGraph *graph,
                                               char **subsystem, GError **error) {
  if (!self->folder || incline_subsystem_look_up(graph, self->folder, subsystem, error))
    return TRUE;
  incline_file_blame(request->path, error);
  return FALSE;
}

static InclineFolders *group(const InclineFolderOptions *self, const InclineRequest *request,
                             InclineGraph *graph, InclineComparison *comparison, GError **error) {
  g_autofree char *subsystem = NULL;
  if (!incline_folder_options_find_subsystem(self, request, graph, &subsystem, error))
    return NULL;
  InclineFoldersSpec spec = {
      .subsystem = subsystem, .depth = read_depth(self), .hides_tests = self->no_tests};
  return comparison ? incline_folders_new_for_changes(comparison, &spec)
                    : incline_folders_new(graph, request->mask, &spec);
}

InclineFolders *incline_folder_options_group(const InclineFolderOptions *self, const InclineRequest *request,
                                             InclineGraph *graph, GError **error) {
  return group(self, request, graph, NULL, error);
}

InclineFolders *incline_folder_options_group_changes(const InclineFolderOptions *self,
                                                     const InclineRequest *request,
                                                     InclineComparison *comparison, GError **error) {
  return group(self, request, comparison->both, comparison, error);
}

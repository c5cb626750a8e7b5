/* The options that say how a project's files are grouped into folders. */
#pragma once

#include "incline-folders.h"
#include "incline-request.h"

typedef struct {
  char *folder, *depth; /* as they were given, or NULL */
  gboolean no_tests;
} InclineFolderOptions;

void incline_folder_options_clear(InclineFolderOptions *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(InclineFolderOptions, incline_folder_options_clear)

/* For a command's table of options. */
GOptionEntry incline_folder_option(InclineFolderOptions *self);
GOptionEntry incline_depth_option(InclineFolderOptions *self);
GOptionEntry incline_no_tests_option(InclineFolderOptions *self);

static inline gboolean incline_folder_options_are_given(const InclineFolderOptions *self) {
  return self->folder || self->depth || self->no_tests;
}

/* Fails on a value that is wrong for any input. */
gboolean incline_folder_options_check(const InclineFolderOptions *self, GError **error);

/* The folder that was given, as incline-subsystem.h names it. The caller frees `subsystem`. */
gboolean incline_folder_options_find_subsystem(const InclineFolderOptions *self,
                                               const InclineRequest *request, const InclineGraph *graph,
                                               char **subsystem, GError **error);

/* The folders of the request's input, or of what has changed in it. */
InclineFolders *incline_folder_options_group(const InclineFolderOptions *self, const InclineRequest *request,
                                             InclineGraph *graph, GError **error);
InclineFolders *incline_folder_options_group_changes(const InclineFolderOptions *self,
                                                     const InclineRequest *request,
                                                     InclineComparison *comparison, GError **error);

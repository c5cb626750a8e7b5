#include "incline-target.h"

#include "incline-files.h"

#include <stdlib.h>
#include <string.h>

enum { SIGNATURE_REACH = 1 << 14 };

/* A link in the folder belongs to it, wherever it leads; so does a file in it that a link leads to. */
static gboolean is_in_folder(const char *path, const char *folder) {
  char real[PATH_MAX];
  g_autofree char *parent = g_path_get_dirname(path);
  return folder && realpath(folder, real) &&
         (incline_file_is_within(path, real) || incline_file_is_within(parent, real));
}

/* A lone map may lie anywhere, among the user's own files. */
static const char *get_documentation_folder(const InclineGraph *graph) {
  return graph->kind == INCLINE_KIND_PROJECT || graph->has_project || graph->origins & INCLINE_ORIGIN_PAGES
             ? graph->docs_folder
             : NULL;
}

static gboolean has_signature(const char *path, const char *signature) {
  g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
  if (!file || g_mapped_file_get_length(file) == 0)
    return FALSE;
  const char *bytes = g_mapped_file_get_contents(file);
  gsize length = g_mapped_file_get_length(file), reach = MIN(length, SIGNATURE_REACH);
  return memmem(bytes, reach, signature, strlen(signature)) ||
         memmem(bytes + length - reach, reach, signature, strlen(signature));
}

static gboolean is_protected(const char *path, const InclineGraph *source, const char *signature) {
  return (is_in_folder(path, get_documentation_folder(source)) ||
          is_in_folder(path, source->sources_folder)) &&
         !has_signature(path, signature);
}

static void add_inputs(GPtrArray *inputs, const InclineGraph *source) {
  for (const char *const *input = source->inputs; input && *input; input++)
    g_ptr_array_add(inputs, (gpointer)*input);
  for (guint node = 0; node < source->n_nodes; node++)
    if (source->nodes[node].file)
      g_ptr_array_add(inputs, (gpointer)source->nodes[node].file);
}

InclineOutput *incline_target_open(const char *path, const InclineGraph *const *sources,
                                   const char *signature, GError **error) {
  g_return_val_if_fail(path != NULL && sources != NULL && signature != NULL, NULL);
  g_autoptr(GPtrArray) inputs = g_ptr_array_new_null_terminated(1, NULL, TRUE);
  for (const InclineGraph *const *source = sources; *source; source++)
    add_inputs(inputs, *source);
  g_autoptr(InclineOutput) output = incline_output_open(path, (const char *const *)inputs->pdata, error);
  for (; output && incline_output_replaces(output) && *sources; sources++)
    if (is_protected(path, *sources, signature)) {
      g_set_error_literal(error, INCLINE_ERROR, INCLINE_ERROR_OVERWRITES_INPUT,
                          _("This file belongs to the folder that was read; choose another name"));
      return NULL;
    }
  return g_steal_pointer(&output);
}

gboolean incline_target_save_table(const char *path, const InclineGraph *source, const GString *table,
                                   GCancellable *cancellable, GError **error) {
  g_return_val_if_fail(path != NULL && source != NULL && table != NULL, FALSE);
  g_autofree char *header = g_strndup(table->str, strcspn(table->str, "\n") + 1);
  g_autoptr(InclineOutput) output =
      incline_target_open(path, (const InclineGraph *[]){source, NULL}, header, error);
  if (output &&
      g_output_stream_write_all(incline_output_get_stream(output), table->str, table->len, NULL, cancellable,
                                error) &&
      incline_output_commit(output, error))
    return TRUE;
  incline_file_blame(path, error);
  return FALSE;
}

#include "incline-sources.h"

#include "incline-files.h"
#include "incline-path.h"

#include <string.h>

InclineSources *incline_sources_new(InclineTree *tree, InclineCompileDatabase *database) {
  g_return_val_if_fail(tree, NULL);
  InclineSources *self = g_new0(InclineSources, 1);
  self->tree = tree;
  self->database = database;
  self->file_of_command = g_array_new(FALSE, FALSE, sizeof(guint));
  self->compiled = g_hash_table_new(NULL, NULL);
  self->own_folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  /* A database that was merely left in a folder above the sources makes nothing else in there the project's.
   */
  if (database && !incline_file_is_within(incline_tree_get_root(tree), database->folder))
    g_hash_table_add(self->own_folders, g_strdup(database->folder));
  for (guint i = 0; database && i < database->commands->len; i++) {
    guint file =
        incline_tree_adopt(tree, ((const InclineCompileCommand *)database->commands->pdata[i])->file);
    g_array_append_val(self->file_of_command, file);
    if (file == INCLINE_NONE)
      continue;
    g_hash_table_add(self->compiled, GUINT_TO_POINTER(file + 1));
    incline_sources_claim(self, file);
  }
  return self;
}

void incline_sources_free(InclineSources *self) {
  g_clear_pointer(&self->resolver, incline_include_resolver_free);
  g_clear_pointer(&self->answers, g_ptr_array_unref);
  incline_tree_free(self->tree);
  g_clear_pointer(&self->database, incline_compile_database_free);
  g_array_unref(self->file_of_command);
  g_hash_table_unref(self->compiled);
  g_hash_table_unref(self->own_folders);
  g_clear_pointer(&self->measurements, g_ptr_array_unref);
  g_clear_pointer(&self->measured_commands, g_ptr_array_unref);
  g_free(self);
}

static gboolean is_compiled(const InclineSources *self, guint file) {
  return g_hash_table_contains(self->compiled, GUINT_TO_POINTER(file + 1));
}

gboolean incline_sources_owns(const InclineSources *self, guint file) {
  const char *path = incline_tree_get_file(self->tree, file)->path;
  if (path[0] != '/')
    return TRUE;
  g_autofree char *folder = g_strdup(path);
  for (char *slash; (slash = strrchr(folder, '/'));) {
    *slash = '\0';
    if (g_hash_table_contains(self->own_folders, slash > folder ? folder : "/"))
      return TRUE;
  }
  return FALSE;
}

void incline_sources_claim(InclineSources *self, guint file) {
  if (!incline_sources_owns(self, file))
    g_hash_table_add(self->own_folders, g_path_get_dirname(incline_tree_get_file(self->tree, file)->path));
}

char *incline_sources_get_path(const InclineSources *self, guint file) {
  const char *path = incline_tree_get_file(self->tree, file)->path;
  if (path[0] != '/')
    return g_strdup(path);
  g_autofree char *root = g_strconcat(incline_tree_get_root(self->tree), "/", NULL);
  return incline_path_make_relative(root, path);
}

guint incline_sources_add_node(const InclineSources *self, guint file, InclineProjectBuilder *builder) {
  g_autofree char *path = incline_sources_get_path(self, file),
                  *absolute = incline_tree_locate(self->tree, file);
  gboolean compiled =
      self->database ? is_compiled(self, file) : incline_path_is_source(path) || g_str_has_suffix(path, ".S");
  return incline_project_builder_add_file(
      builder, &(InclineNode){.path = path,
                              .file = absolute,
                              .type = compiled ? INCLINE_NODE_COMPILED : INCLINE_NODE_HEADER});
}

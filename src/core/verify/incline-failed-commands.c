#include "incline-failed-commands.h"

#include "incline-compiler.h"
#include "incline-files.h"
#include "incline-path.h"
#include "incline-source-file.h"

#include <string.h>

typedef struct {
  GHashTable *by_name; /* the last part of a path → a GPtrArray of the tree's absolute paths that end so */
  GHashTable *found;   /* the answer */
  GPtrArray *unread;   /* those of `found` whose includes are yet to be followed; borrowed */
} Search;

static GHashTable *index_by_name(const InclineTree *tree) {
  GHashTable *by_name =
      g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
  for (guint file = 0; file < incline_tree_count_files(tree); file++) {
    const char *name = incline_path_base(incline_tree_get_file(tree, file)->path);
    if (!g_hash_table_contains(by_name, name))
      g_hash_table_insert(by_name, (gpointer)name, g_ptr_array_new_with_free_func(g_free));
    g_ptr_array_add(g_hash_table_lookup(by_name, name), incline_tree_locate(tree, file));
  }
  return by_name;
}

static void add_file(Search *self, const char *path) {
  g_autofree char *real = incline_file_follow_links(path);
  if (!real || g_hash_table_contains(self->found, real))
    return;
  g_ptr_array_add(self->unread, real);
  g_hash_table_add(self->found, g_steal_pointer(&real));
}

/* If no path ends with the whole name, as with "../a.h" or a folder that is a link, its last part must do. */
static void add_files_named(Search *self, const char *name) {
  const GPtrArray *paths = g_hash_table_lookup(self->by_name, incline_path_base(name));
  gboolean any_fits = FALSE;
  for (guint i = 0; paths && i < paths->len; i++)
    any_fits |= incline_path_has_tail(paths->pdata[i], name);
  for (guint i = 0; paths && i < paths->len; i++)
    if (!any_fits || incline_path_has_tail(paths->pdata[i], name))
      add_file(self, paths->pdata[i]);
}

static void follow_includes(Search *self, const char *path) {
  InclineSourceFile *file = incline_source_file_read(path);
  for (guint i = 0; file && i < file->directives->length; i++) {
    const char *spelling = file->directives->items[i].spelling;
    if (spelling[0] != '"' && spelling[0] != '<')
      continue;
    g_autofree char *name = g_strndup(spelling + 1, strcspn(spelling + 1, "\">"));
    add_files_named(self, name);
  }
  incline_source_file_free(file);
}

GHashTable *incline_failed_commands_list_files(const InclineSources *sources) {
  g_autoptr(GPtrArray) unread = g_ptr_array_new();
  Search self = {.found = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL), .unread = unread};
  for (guint m = 0; m < sources->measurements->len; m++) {
    const InclineMeasurement *measurement = sources->measurements->pdata[m];
    for (guint i = 0; measurement->failure && i < measurement->files->len; i++)
      add_file(&self, measurement->files->pdata[i]);
  }
  g_autoptr(GHashTable) by_name = unread->len > 0 ? index_by_name(sources->tree) : NULL;
  self.by_name = by_name;
  while (unread->len > 0)
    follow_includes(&self, g_ptr_array_steal_index_fast(unread, unread->len - 1));
  return self.found;
}

#include "incline-folder-tree.h"

#include "incline-path.h"

#include <string.h>

static void folder_free(gpointer data) {
  InclineFolder *folder = data;
  g_free(folder->path);
  g_ptr_array_unref(folder->subfolders);
  g_free(folder);
}

/* Takes `path`. */
static InclineFolder *add_folder(InclineFolderTree *self, InclineFolder *parent, char *path) {
  InclineFolder *folder = g_new0(InclineFolder, 1);
  folder->path = path;
  folder->parent = parent;
  folder->subfolders = g_ptr_array_new();
  if (parent) {
    folder->depth = parent->depth + 1;
    g_ptr_array_add(parent->subfolders, folder);
  }
  g_hash_table_insert(self->by_path, path, folder);
  return folder;
}

/* The slash that begins an absolute path belongs to the name of its first folder. */
static InclineFolder *find_or_add_folder_of(InclineFolderTree *self, const char *path) {
  InclineFolder *folder = self->top;
  const char *slash = *path ? strchr(path + 1, '/') : NULL;
  for (; slash; slash = strchr(slash + 1, '/')) {
    g_autofree char *inner_path = g_strndup(path, (gsize)(slash - path) + 1);
    InclineFolder *known = g_hash_table_lookup(self->by_path, inner_path);
    folder = known ? known : add_folder(self, folder, g_steal_pointer(&inner_path));
  }
  return folder;
}

/* Whatever their letter case, and a name before the longer ones that begin with it. */
static int compare_names(gconstpointer a, gconstpointer b) {
  const char *first = (*(InclineFolder *const *)a)->path, *second = (*(InclineFolder *const *)b)->path;
  gsize first_length = strlen(first), second_length = strlen(second);
  int order = g_ascii_strncasecmp(first, second, MIN(first_length, second_length) - 1);
  if (order == 0)
    order = INCLINE_COMPARE(first_length, second_length);
  return order ? order : strcmp(first, second);
}

/* Lists the folders, and gives each its stretch of `files`. */
static void list_folders(InclineFolderTree *self) {
  g_autoptr(GPtrArray) waiting = g_ptr_array_new();
  g_ptr_array_add(waiting, self->top);
  const guint *next_files = self->files;
  while (waiting->len > 0) {
    InclineFolder *folder = g_ptr_array_steal_index(waiting, waiting->len - 1);
    folder->index = self->folders->len;
    g_ptr_array_add(self->folders, folder);
    folder->files = next_files;
    next_files += folder->n_own_files;
    g_ptr_array_sort(folder->subfolders, compare_names);
    for (guint i = folder->subfolders->len; i-- > 0;)
      g_ptr_array_add(waiting, folder->subfolders->pdata[i]);
  }
}

InclineFolderTree *incline_folder_tree_new(const guint *files, guint n_files, InclinePathOfFile path_of,
                                           gconstpointer data) {
  g_return_val_if_fail(path_of, NULL);
  InclineFolderTree *self = g_new0(InclineFolderTree, 1);
  self->folders = g_ptr_array_new_with_free_func(folder_free);
  self->by_path = g_hash_table_new(g_str_hash, g_str_equal);
  self->files = g_new0(guint, n_files + 1);
  self->top = add_folder(self, NULL, g_strdup(""));

  g_autofree InclineFolder **homes = g_new0(InclineFolder *, n_files + 1);
  InclineFolder *home = self->top;
  for (guint i = 0; i < n_files; i++) {
    const char *path = path_of(data, files ? files[i] : i);
    if (!path)
      continue;
    /* Files mostly come folder by folder, which spares looking theirs up. */
    if (incline_path_compare_folders(path, home->path) != 0)
      home = find_or_add_folder_of(self, path);
    homes[i] = home;
    home->n_own_files++;
  }
  list_folders(self);
  for (guint i = 0; i < n_files; i++)
    if (homes[i])
      self->files[homes[i]->files - self->files + homes[i]->n_files++] = files ? files[i] : i;
  for (guint i = self->folders->len; i-- > 1;) {
    const InclineFolder *folder = self->folders->pdata[i];
    folder->parent->n_files += folder->n_files;
  }
  return self;
}

void incline_folder_tree_free(InclineFolderTree *self) {
  g_hash_table_unref(self->by_path);
  g_ptr_array_unref(self->folders);
  g_free(self->files);
  g_free(self);
}

const InclineFolder *incline_folder_tree_find(const InclineFolderTree *self, const char *path) {
  g_return_val_if_fail(path, NULL);
  gboolean lacks_slash = *path && !g_str_has_suffix(path, "/");
  g_autofree char *whole = g_strconcat(path, lacks_slash ? "/" : "", NULL);
  return g_hash_table_lookup(self->by_path, whole);
}

const InclineFolder *incline_folder_skip_wrappers(const InclineFolder *folder) {
  while (incline_folder_is_wrapper(folder))
    folder = folder->subfolders->pdata[0];
  return folder;
}

char *incline_folder_copy_bare_path(const InclineFolder *folder) {
  return g_strndup(folder->path, folder->parent ? strlen(folder->path) - 1 : 0);
}

gboolean incline_folder_holds(const char *bare_path, const char *path) {
  return g_str_has_prefix(path, bare_path) && path[strlen(bare_path)] == '/';
}

#include "incline-grouping.h"

#include "incline-describe-numbers.h"
#include "incline-folder-tree.h"

#include <string.h>

/* A list of more files than this is grouped; and by whole paths, unless that too gives more rows. */
enum { LONGEST_PLAIN_LIST = 24 };

static const char *path_of(const InclineEntry *file) {
  const char *path = incline_node_get_full_name(&file->document->graph->nodes[file->node]);
  return path ? path : "";
}

static const char *path_at(gconstpointer files, guint index) {
  return path_of(incline_entries_get(files, index));
}

static InclineFolderTree *sort_into_folders(const GArray *files) {
  return incline_folder_tree_new(NULL, files->len, path_at, files);
}

/* Appends the first `count` of the folder's files. */
static void add_files(GArray *entries, const GArray *files, const InclineFolder *folder, guint count,
                      gboolean is_in_folder) {
  for (guint i = 0; i < count; i++) {
    InclineEntry file = *incline_entries_get(files, folder->files[i]);
    file.is_in_folder = is_in_folder;
    g_array_append_val(entries, file);
  }
}

/* Appends a row that opens on the first `count` of the folder's files. */
static InclineEntry *add_folder(GArray *entries, const GArray *files, const InclineFolder *folder,
                                guint count) {
  InclineEntry *row =
      incline_entries_add_text(entries, INCLINE_ENTRY_FOLDER, incline_folder_copy_bare_path(folder));
  row->opens = TRUE;
  row->within = incline_entries_new();
  add_files(row->within, files, folder, count, TRUE);
  return row;
}

/* Appends the subfolders, then the folder's own files. If a row above names it, they do not repeat that. */
static void add_contents(GArray *entries, const GArray *files, const InclineFolder *folder,
                         gboolean is_named_above) {
  for (guint i = 0; i < folder->subfolders->len; i++) {
    const InclineFolder *inner = incline_folder_skip_wrappers(folder->subfolders->pdata[i]);
    InclineEntry *row = add_folder(entries, files, inner, inner->n_files);
    row->number = is_named_above ? (guint)strlen(folder->path) : 0;
  }
  add_files(entries, files, folder, folder->n_own_files, is_named_above);
}

static guint count_rows_by_whole_paths(const InclineFolderTree *tree) {
  guint n_rows = tree->top->n_own_files;
  for (guint i = 1; i < tree->folders->len; i++)
    n_rows += ((const InclineFolder *)tree->folders->pdata[i])->n_own_files > 0;
  return n_rows;
}

static void add_by_whole_paths(GArray *entries, const GArray *files, const InclineFolderTree *tree) {
  for (guint i = 1; i < tree->folders->len; i++) {
    const InclineFolder *folder = tree->folders->pdata[i];
    if (folder->n_own_files > 0)
      add_folder(entries, files, folder, folder->n_own_files);
  }
  add_files(entries, files, tree->top, tree->top->n_own_files, FALSE);
}

void incline_grouping_add_tree(GArray *entries, const GArray *files) {
  g_return_if_fail(entries != NULL && files != NULL);
  g_autoptr(InclineFolderTree) tree = sort_into_folders(files);
  add_contents(entries, files, tree->top, FALSE);
}

void incline_grouping_add(GArray *entries, const GArray *files) {
  g_return_if_fail(entries != NULL && files != NULL);
  if (files->len <= LONGEST_PLAIN_LIST ||
      !incline_kind_is_about_files(incline_entries_get(files, 0)->document->graph->kind)) {
    g_array_append_vals(entries, files->data, files->len);
    return;
  }
  g_autoptr(InclineFolderTree) tree = sort_into_folders(files);
  guint n_rows = count_rows_by_whole_paths(tree);
  /* One folder around everything would only hide it. */
  if (n_rows > 1 && n_rows <= LONGEST_PLAIN_LIST)
    add_by_whole_paths(entries, files, tree);
  else
    add_contents(entries, files, incline_folder_skip_wrappers(tree->top), FALSE);
}

static gboolean is_unnamed(const InclineEntry *file) {
  const InclineNode *node = &file->document->graph->nodes[file->node];
  return !incline_node_get_full_name(node) && !node->probable_name && !node->description && !file->opens;
}

GArray *incline_grouping_take_unnamed(GArray *files) {
  g_return_val_if_fail(files != NULL, NULL);
  gsize length = 0;
  g_autofree InclineEntry *all = g_array_steal(files, &length);
  GArray *unnamed = incline_entries_new();
  for (gsize i = 0; i < length; i++)
    g_array_append_val(is_unnamed(&all[i]) ? unnamed : files, all[i]);
  return unnamed;
}

void incline_grouping_add_unnamed(GArray *entries, GArray *unnamed) {
  g_return_if_fail(entries != NULL && unnamed != NULL);
  guint n = unnamed->len;
  if (n > 1)
    entries =
        incline_entries_add_fold(entries, incline_describe_count(ngettext("%s unnamed", "%s unnamed", n), n));
  incline_entries_take(entries, unnamed);
}

GArray *incline_grouping_unfold(const InclineEntry *row) {
  if (row->kind != INCLINE_ENTRY_FOLDER)
    return g_array_ref(row->within);
  g_autoptr(InclineFolderTree) tree = sort_into_folders(row->within);
  GArray *entries = incline_entries_new();
  add_contents(entries, row->within, incline_folder_skip_wrappers(tree->top), TRUE);
  return entries;
}

InclineWhereabouts incline_grouping_seek(gconstpointer path, const InclineEntry *entry) {
  if (entry->kind == INCLINE_ENTRY_FILE)
    return g_str_equal(path_of(entry), path) ? INCLINE_HERE : INCLINE_ELSEWHERE;
  if (entry->kind != INCLINE_ENTRY_FOLDER)
    return INCLINE_ELSEWHERE;
  if (g_str_equal(entry->text, path))
    return INCLINE_HERE;
  return entry->opens && incline_folder_holds(entry->text, path) ? INCLINE_BENEATH : INCLINE_ELSEWHERE;
}

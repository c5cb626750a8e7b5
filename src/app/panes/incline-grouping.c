#include "incline-grouping.h"

#include "incline-path.h"

#include <string.h>

/* A list of more files than this is grouped; and by whole paths, unless that too gives more rows. */
enum { LONGEST_PLAIN_LIST = 24 };

static const char *path_of(const InclineEntry *file) {
  const char *path = incline_node_get_full_name(&file->document->graph->nodes[file->node]);
  return path ? path : "";
}

/* The length of the folder, without its slash, that a path is in `skipped` bytes down; or 0. */
static gsize find_folder(const char *path, gsize skipped, gboolean whole) {
  const char *rest = path + skipped, *slash = !rest[0] ? NULL
                                              : whole  ? strrchr(rest + 1, '/')
                                                       : strchr(rest + 1, '/');
  return slash ? (gsize)(slash - path) : 0;
}

static int compare_folders(gconstpointer a, gconstpointer b) {
  return g_ascii_strcasecmp(((const InclineEntry *)a)->text, ((const InclineEntry *)b)->text);
}

/* Lengthens the folder's path to all that its files share. */
static void join_corridor(InclineEntry *folder) {
  const char *first = path_of(incline_entries_get(folder->within, 0));
  gsize least = strlen(folder->text), length = find_folder(first, 0, TRUE);
  for (guint i = 1; i < folder->within->len && length > least; i++)
    while (length > least && strncmp(first, path_of(incline_entries_get(folder->within, i)), length + 1) != 0)
      for (length--; length > least && first[length] != '/';)
        length--;
  g_free(folder->text);
  folder->text = g_strndup(first, length);
}

static GArray *group(const GArray *files, gsize skipped, gboolean whole) {
  GArray *level = incline_entries_new();
  g_autoptr(GArray) loose = incline_entries_new();
  g_autoptr(GHashTable) by_path = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GString) path = g_string_new(NULL);
  for (guint i = 0; i < files->len; i++) {
    const InclineEntry *file = incline_entries_get(files, i);
    gsize length = find_folder(path_of(file), skipped, whole);
    g_string_append_len(g_string_truncate(path, 0), path_of(file), (gssize)length);
    GArray *within = length > 0 ? g_hash_table_lookup(by_path, path->str) : loose;
    if (!within) {
      InclineEntry *folder = incline_entries_add_text(level, INCLINE_ENTRY_FOLDER, g_strdup(path->str));
      folder->opens = TRUE;
      folder->number = (guint)skipped;
      folder->within = within = incline_entries_new();
      g_hash_table_insert(by_path, folder->text, within);
    }
    g_array_append_vals(within, file, 1);
    incline_entries_get(within, within->len - 1)->is_in_folder = length > 0 || skipped > 0;
  }
  for (guint i = 0; i < level->len; i++)
    join_corridor(incline_entries_get(level, i));
  g_array_sort(level, compare_folders);
  incline_entries_take(level, loose);
  return level;
}

void incline_grouping_add_tree(GArray *entries, const GArray *files) {
  g_return_if_fail(entries != NULL && files != NULL);
  g_autoptr(GArray) level = group(files, 0, FALSE);
  incline_entries_take(entries, level);
}

void incline_grouping_add(GArray *entries, const GArray *files) {
  g_return_if_fail(entries != NULL && files != NULL);
  gboolean is_long = files->len > LONGEST_PLAIN_LIST &&
                     incline_kind_is_about_files(incline_entries_get(files, 0)->document->graph->kind);
  g_autoptr(GArray) level = is_long ? group(files, 0, TRUE) : NULL;
  if (level && level->len > LONGEST_PLAIN_LIST) {
    g_array_unref(level);
    level = group(files, 0, FALSE);
  }
  /* One folder around everything would only hide it. */
  if (level && level->len == 1) {
    gsize skipped = strlen(incline_entries_get(level, 0)->text) + 1;
    g_array_unref(level);
    level = group(files, skipped, FALSE);
    for (guint i = 0; i < level->len; i++) {
      InclineEntry *entry = incline_entries_get(level, i);
      entry->is_in_folder = FALSE;
      entry->number = entry->kind == INCLINE_ENTRY_FOLDER ? 0 : entry->number;
    }
  }
  if (level)
    incline_entries_take(entries, level);
  else
    g_array_append_vals(entries, files->data, files->len);
}

GArray *incline_grouping_unfold(gpointer data, const GPtrArray *trail) {
  const InclineEntry *folder = trail->pdata[trail->len - 1];
  return folder->kind == INCLINE_ENTRY_MORE ? g_array_ref(folder->within)
                                            : group(folder->within, strlen(folder->text) + 1, FALSE);
}

static gboolean is_beneath(const char *path, const char *folder) {
  return g_str_has_prefix(path, folder) && path[strlen(folder)] == '/';
}

InclineWhereabouts incline_grouping_seek(gconstpointer path, const InclineEntry *entry, guint depth) {
  if (entry->kind == INCLINE_ENTRY_FILE)
    return g_str_equal(path_of(entry), path) ? INCLINE_HERE : INCLINE_ELSEWHERE;
  if (entry->kind != INCLINE_ENTRY_FOLDER)
    return INCLINE_ELSEWHERE;
  if (g_str_equal(entry->text, path))
    return INCLINE_HERE;
  return entry->opens && is_beneath(path, entry->text) ? INCLINE_BENEATH : INCLINE_ELSEWHERE;
}

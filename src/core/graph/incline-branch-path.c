#include "incline-branch-path.h"

#include <string.h>

/* In bytes: room for a hundred #elifs. Without a limit, a deep nest of #ifs would take quadratic space. */
enum { LONGEST_PATH = 400 };

char *incline_branch_path_join(const char *outer, const char *inner) {
  if (!outer || !inner || strlen(outer) + strlen(inner) > LONGEST_PATH)
    return NULL;
  return g_strconcat(outer, inner, NULL);
}

char *incline_branch_path_extend(const char *outer, guint test, gboolean holds) {
  char step[sizeof "4294967295y"];
  g_snprintf(step, sizeof step, "%u%c", test, holds ? 'y' : 'n');
  return incline_branch_path_join(outer, step);
}

static void take_other_branch(GString *path) {
  char *outcome = &path->str[path->len - 1];
  *outcome = *outcome == 'y' ? 'n' : 'y';
}

static void drop_last_test(GString *path) {
  gsize length = path->len - 1;
  while (length > 0 && g_ascii_isdigit(path->str[length - 1]))
    length--;
  g_string_truncate(path, length);
}

/* Once both branches of a test are covered, so is the place around it. Returns whether the whole file is. */
static gboolean cover(GHashTable *covered, const char *start) {
  g_autoptr(GString) path = g_string_new(start);
  while (path->len > 0) {
    g_hash_table_add(covered, g_strdup(path->str));
    take_other_branch(path);
    if (!g_hash_table_contains(covered, path->str))
      return FALSE;
    drop_last_test(path);
  }
  return TRUE;
}

gboolean incline_branch_paths_cover_all(const GPtrArray *paths) {
  g_autoptr(GHashTable) covered = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < paths->len; i++)
    if (paths->pdata[i] && cover(covered, paths->pdata[i]))
      return TRUE;
  return FALSE;
}

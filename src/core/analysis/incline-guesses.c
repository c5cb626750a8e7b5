#include "incline-guesses.h"

#include "incline-path.h"

#include <string.h>

/* Most projects have a stray guess or two, and Linux without its include paths has one in four. */
enum { INCLUDES_PER_GUESS = 50 };

gboolean incline_guesses_are_many(const InclineGraph *tree) {
  g_return_val_if_fail(tree, FALSE);
  return tree->n_probable > 0 && tree->n_probable >= tree->n_edges / INCLUDES_PER_GUESS;
}

/* What is left of the included file's path without the name in the directive, or NULL. */
static char *find_folder(const InclineGraph *tree, const InclineEdge *edge) {
  const char *path = tree->nodes[edge->to].path;
  if (!path || !edge->spelling || strlen(edge->spelling) <= strlen("<>"))
    return NULL;
  g_autofree char *name = g_strndup(edge->spelling + 1, strlen(edge->spelling) - strlen("<>"));
  if (!incline_path_has_tail(path, name))
    return NULL;
  gsize length = strlen(path) - strlen(name);
  return length > 0 ? g_strndup(path, length - 1) : g_strdup(".");
}

static int compare_by_count(gconstpointer a, gconstpointer b, gpointer counts) {
  const char *first = *(const char *const *)a, *second = *(const char *const *)b;
  guint first_count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, first));
  guint second_count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, second));
  return first_count != second_count ? INCLINE_COMPARE(second_count, first_count) : strcmp(first, second);
}

GStrv incline_guesses_list_folders(const InclineGraph *tree, guint most) {
  g_return_val_if_fail(tree, NULL);
  g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (const InclineEdge *edge = tree->edges; edge < tree->edges + tree->n_edges; edge++) {
    char *folder = incline_edge_is_certain(edge) ? NULL : find_folder(tree, edge);
    if (folder)
      g_hash_table_insert(counts, folder,
                          GUINT_TO_POINTER(GPOINTER_TO_UINT(g_hash_table_lookup(counts, folder)) + 1));
  }
  guint length = 0;
  g_autofree gpointer *folders = g_hash_table_get_keys_as_array(counts, &length);
  g_qsort_with_data(folders, (int)length, sizeof(gpointer), compare_by_count, counts);
  folders[MIN(length, most)] = NULL;
  return g_strdupv((GStrv)folders);
}

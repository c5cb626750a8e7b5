#include "incline-search.h"

#include "incline-path.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  guint node;
  const char *text; /* folded: the path, then on a new line the name; NULL if unnamed */
  const char *base; /* the end of `text`, without folders */
} Entry;

struct InclineSearch {
  Entry *entries;  /* sorted */
  guint *position; /* per node */
  guint length;
  GStringChunk *strings;
};

static char *fold(const char *text) {
  if (g_str_is_ascii(text))
    return g_ascii_strdown(text, -1);
  g_autofree char *composed = g_utf8_normalize(text, -1, G_NORMALIZE_ALL_COMPOSE);
  return g_utf8_casefold(composed ? composed : "", -1);
}

static int compare_entries(const void *left, const void *right) {
  const Entry *a = left, *b = right;
  int order = a->base && b->base ? strcmp(a->base, b->base) : INCLINE_COMPARE(!a->base, !b->base);
  order = order ? order : g_strcmp0(a->text, b->text);
  return order ? order : INCLINE_COMPARE(a->node, b->node);
}

InclineSearch *incline_search_new(const InclineGraph *graph) {
  InclineSearch *search = g_atomic_rc_box_new(InclineSearch);
  *search = (InclineSearch){g_new0(Entry, graph->n_nodes + 1), g_new(guint, graph->n_nodes + 1),
                            graph->n_nodes, g_string_chunk_new(4096)};
  for (guint i = 0; i < graph->n_nodes; i++) {
    const InclineNode *node = &graph->nodes[i];
    Entry *entry = &search->entries[i];
    entry->node = i;
    const char *name = node->name ? node->name : node->probable_name;
    if (!name)
      continue;
    g_autofree char *both = g_strconcat(node->path ? node->path : "", "\n/", name, NULL);
    g_autofree char *folded = fold(both);
    entry->text = g_string_chunk_insert(search->strings, folded);
    entry->base = incline_path_base(entry->text);
  }
  qsort(search->entries, search->length, sizeof(Entry), compare_entries);
  for (guint i = 0; i < search->length; i++)
    search->position[search->entries[i].node] = i;
  return search;
}

InclineSearch *incline_search_ref(InclineSearch *search) {
  return g_atomic_rc_box_acquire(search);
}

static void search_clear(gpointer data) {
  InclineSearch *search = data;
  g_free(search->entries);
  g_free(search->position);
  g_string_chunk_free(search->strings);
}

void incline_search_unref(InclineSearch *search) {
  g_atomic_rc_box_release_full(search, search_clear);
}

GArray *incline_search_find(const InclineSearch *search, const char *text) {
  g_autofree char *wanted = g_strstrip(fold(text));
  GArray *found = g_array_new(FALSE, FALSE, sizeof(guint));
  g_autoptr(GArray) weaker = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < search->length; i++) {
    const Entry *entry = &search->entries[i];
    if (!wanted[0] || (entry->base && g_str_has_prefix(entry->base, wanted)))
      g_array_append_val(found, entry->node);
    else if (entry->text && strstr(entry->text, wanted))
      g_array_append_val(weaker, entry->node);
  }
  return g_array_append_vals(found, weaker->data, weaker->len);
}

gboolean incline_search_has_namesake(const InclineSearch *search, guint node) {
  guint position = search->position[node];
  const Entry *entry = &search->entries[position];
  /* An entry without a name follows the last one. */
  return entry->base && (g_strcmp0(entry->base, entry[1].base) == 0 ||
                         (position > 0 && g_strcmp0(entry->base, entry[-1].base) == 0));
}

void incline_search_sort(const InclineSearch *search, GArray *nodes) {
  for (guint i = 0; i < nodes->len; i++)
    g_array_index(nodes, guint, i) = search->position[g_array_index(nodes, guint, i)];
  g_array_sort(nodes, incline_indices_compare);
  for (guint i = 0; i < nodes->len; i++)
    g_array_index(nodes, guint, i) = search->entries[g_array_index(nodes, guint, i)].node;
}

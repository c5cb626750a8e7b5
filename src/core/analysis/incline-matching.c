#include "incline-matching.h"

#include "incline-path.h"

#include <string.h>

/* In a table of nodes: several have this key. */
#define AMBIGUOUS (INCLINE_NONE - 1)

/* A moved file is told from its namesakes by at most so many of its folders. */
enum { MAX_FOLDERS_COMPARED = 3 };

typedef struct {
  const InclineGraph *graphs[2];
  InclineMatching result;
  gsize root_lengths[2]; /* of the start of absolute paths, which says only where the version lay */
} Matcher;

/* Borrowed from the node; NULL to take no part. */
typedef const char *Key(const Matcher *self, InclineVersion version, const InclineNode *node, guint folders);

static const char *key_of_path(const Matcher *self, InclineVersion version, const InclineNode *node,
                               guint folders) {
  if (!node->path || node->type == INCLINE_NODE_OUTSIDE)
    return NULL;
  return node->path[0] == '/'
             ? node->path + MIN(self->root_lengths[version], incline_path_folder_length(node->path))
             : node->path;
}

static const char *key_of_outside_name(const Matcher *self, InclineVersion version, const InclineNode *node,
                                       guint folders) {
  return node->type == INCLINE_NODE_OUTSIDE ? incline_node_get_full_name(node) : NULL;
}

static const char *key_of_tail(const Matcher *self, InclineVersion version, const InclineNode *node,
                               guint folders) {
  const char *path = node->type == INCLINE_NODE_OUTSIDE ? NULL : incline_node_get_full_name(node);
  const char *tail = path ? incline_path_base(path) : NULL;
  for (; tail && tail > path && folders > 0; folders--)
    for (tail--; tail > path && tail[-1] != '/';)
      tail--;
  return tail;
}

static GHashTable *index_unmatched(const Matcher *self, InclineVersion version, Key *get_key, guint folders) {
  GHashTable *nodes = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint node = 0; node < self->graphs[version]->n_nodes; node++) {
    const char *key = self->result.twins[version][node] == INCLINE_NONE
                          ? get_key(self, version, &self->graphs[version]->nodes[node], folders)
                          : NULL;
    if (key && !incline_index_table_set(nodes, key, node))
      incline_index_table_set(nodes, key, AMBIGUOUS);
  }
  return nodes;
}

/* The pairs (old node, new node) that alone have some key on their sides. */
static GArray *list_pairs(const Matcher *self, Key *get_key, guint folders) {
  g_autoptr(GHashTable) old = index_unmatched(self, INCLINE_OLD, get_key, folders);
  g_autoptr(GHashTable) new = index_unmatched(self, INCLINE_NEW, get_key, folders);
  GArray *pairs = g_array_new(FALSE, FALSE, sizeof(guint));
  GHashTableIter iter;
  gpointer key;
  for (g_hash_table_iter_init(&iter, old); g_hash_table_iter_next(&iter, &key, NULL);) {
    guint pair[] = {incline_index_table_get(old, key), incline_index_table_get(new, key)};
    if (pair[INCLINE_OLD] < AMBIGUOUS && pair[INCLINE_NEW] < AMBIGUOUS)
      g_array_append_vals(pairs, pair, 2);
  }
  return pairs;
}

static void match_by(Matcher *self, Key *get_key, guint folders) {
  g_autoptr(GArray) pairs = list_pairs(self, get_key, folders);
  for (guint i = 0; i < pairs->len; i += 2) {
    guint old = g_array_index(pairs, guint, i), new = g_array_index(pairs, guint, i + 1);
    const InclineNode *was = &self->graphs[INCLINE_OLD]->nodes[old],
                      *is = &self->graphs[INCLINE_NEW]->nodes[new];
    /* A bare name is just the end of a path that is not known. */
    gboolean moved = get_key == key_of_tail && was->path && is->path;
    const char *a = incline_node_get_full_name(was), *b = incline_node_get_full_name(is);
    if (get_key == key_of_tail && !moved && !incline_path_has_tail(a, b) && !incline_path_has_tail(b, a))
      continue;
    self->result.twins[INCLINE_OLD][old] = new;
    self->result.twins[INCLINE_NEW][new] = old;
    self->result.is_moved[new] = (guint8)moved;
  }
}

static gboolean has_absolute_paths(const InclineGraph *graph) {
  for (guint node = 0; node < graph->n_nodes; node++)
    if (graph->nodes[node].type != INCLINE_NODE_OUTSIDE && graph->nodes[node].path &&
        graph->nodes[node].path[0] == '/')
      return TRUE;
  return FALSE;
}

/* Doxygen may display absolute paths. Files that have not moved agree on what their ends share, so a majority
 * vote (Boyer and Moore's) finds what to drop. */
static void find_roots(Matcher *self) {
  if (!has_absolute_paths(self->graphs[INCLINE_OLD]) && !has_absolute_paths(self->graphs[INCLINE_NEW]))
    return;
  g_autoptr(GArray) pairs = list_pairs(self, key_of_tail, 0);
  for (guint i = 0, lead = 0; i < pairs->len; i += 2) {
    const char *old =
        incline_node_get_full_name(&self->graphs[INCLINE_OLD]->nodes[g_array_index(pairs, guint, i)]);
    const char *new =
        incline_node_get_full_name(&self->graphs[INCLINE_NEW]->nodes[g_array_index(pairs, guint, i + 1)]);
    gsize lengths[] = {incline_path_folder_length(old), incline_path_folder_length(new)};
    for (gsize a = lengths[0], b = lengths[1]; a > 0 && b > 0 && old[a - 1] == new[b - 1]; a--, b--)
      if ((a == 1 || old[a - 2] == '/') && (b == 1 || new[b - 2] == '/')) {
        lengths[0] = a - 1;
        lengths[1] = b - 1;
      }
    if (lead == 0)
      memcpy(self->root_lengths, lengths, sizeof lengths);
    lead = memcmp(self->root_lengths, lengths, sizeof lengths) == 0 ? lead + 1 : lead - 1;
  }
}

InclineMatching incline_matching_new(const InclineGraph *old, const InclineGraph *new) {
  Matcher self = {.graphs = {old, new},
                  .result = {.twins = {incline_indices_new(old->n_nodes), incline_indices_new(new->n_nodes)},
                             .is_moved = g_new0(guint8, new->n_nodes + 1)}};
  find_roots(&self);
  match_by(&self, key_of_path, 0);
  match_by(&self, key_of_outside_name, 0);
  for (guint folders = MAX_FOLDERS_COMPARED + 1; folders-- > 0;)
    match_by(&self, key_of_tail, folders);
  return self.result;
}

void incline_matching_clear(InclineMatching *matching) {
  g_free(matching->twins[INCLINE_OLD]);
  g_free(matching->twins[INCLINE_NEW]);
  g_free(matching->is_moved);
}

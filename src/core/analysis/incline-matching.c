#include "incline-matching.h"

#include "incline-path-index.h"
#include "incline-path.h"

#include <string.h>

/* In a table of nodes: several have this key. */
#define AMBIGUOUS (INCLINE_NONE - 1)

/* A moved file is told from its namesakes by at most so many of its folders. */
enum { MAX_FOLDERS_COMPARED = 3 };

/* Larger groups of namesakes have no vote on the prefixes, or are not searched. That keeps the work linear.
 */
enum { MAX_NAMESAKES_VOTING = 8, MAX_NAMESAKES_SEARCHED = 64 };

typedef struct {
  const InclineGraph *graphs[2];
  const char **names[2];        /* per node: as much of its path as is known, or NULL to take no part */
  InclinePathIndex *by_name[2]; /* of `names` */
  InclineMatching result;
} Matcher;

static void matcher_clear(Matcher *self) {
  for (InclineVersion version = INCLINE_OLD; version <= INCLINE_NEW; version++) {
    g_free(self->names[version]);
    incline_path_index_free(self->by_name[version]);
  }
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Matcher, matcher_clear)

static Matcher begin(const InclineGraph *old, const InclineGraph *new) {
  Matcher self = {.graphs = {old, new}, .result.is_moved = g_new0(guint8, new->n_nodes + 1)};
  for (InclineVersion version = INCLINE_OLD; version <= INCLINE_NEW; version++) {
    self.names[version] = g_new0(const char *, self.graphs[version]->n_nodes + 1);
    self.by_name[version] = incline_path_index_new();
    self.result.twins[version] = incline_indices_new(self.graphs[version]->n_nodes);
    self.result.prefixes[version] = g_strdup("");
  }
  return self;
}

static void enter(Matcher *self, InclineVersion version, guint node, const char *name) {
  self->names[version][node] = name;
  if (name)
    incline_path_index_add(self->by_name[version], name, node);
}

static gboolean is_free(const Matcher *self, InclineVersion version, guint node) {
  return self->result.twins[version][node] == INCLINE_NONE;
}

static gboolean has_whole_path(const Matcher *self, InclineVersion version, guint node) {
  return self->names[version][node] && self->graphs[version]->nodes[node].path;
}

static void pair(Matcher *self, guint old, guint new) {
  self->result.twins[INCLINE_OLD][old] = new;
  self->result.twins[INCLINE_NEW][new] = old;
}

/* Prefixes */

/* Every pair of namesakes votes for the prefixes that would make their paths the same. A tie goes to the
 * shorter ones. */
static void find_prefixes(Matcher *self) {
  g_autoptr(GHashTable) votes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  char **best = self->result.prefixes;
  guint most_votes = 0;
  for (guint old = 0; old < self->graphs[INCLINE_OLD]->n_nodes; old++) {
    if (!has_whole_path(self, INCLINE_OLD, old))
      continue;
    const char *old_path = self->names[INCLINE_OLD][old];
    const GArray *namesakes = incline_path_index_get_namesakes(self->by_name[INCLINE_NEW], old_path);
    for (guint i = 0; namesakes->len <= MAX_NAMESAKES_VOTING && i < namesakes->len; i++) {
      const char *new_path = self->names[INCLINE_NEW][g_array_index(namesakes, guint, i)];
      gsize shared = incline_path_shared_tail(old_path, new_path);
      gsize old_length = strlen(old_path) - shared, new_length = strlen(new_path) - shared;
      char *vote = g_strdup_printf("%.*s\n%.*s", (int)old_length, old_path, (int)new_length, new_path);
      guint count = GPOINTER_TO_UINT(g_hash_table_lookup(votes, vote)) + 1;
      g_hash_table_insert(votes, vote, GUINT_TO_POINTER(count));
      gboolean is_shorter = old_length + new_length < strlen(best[INCLINE_OLD]) + strlen(best[INCLINE_NEW]);
      if (count < most_votes || (count == most_votes && !is_shorter))
        continue;
      most_votes = count;
      g_free(best[INCLINE_OLD]);
      g_free(best[INCLINE_NEW]);
      best[INCLINE_OLD] = g_strndup(old_path, old_length);
      best[INCLINE_NEW] = g_strndup(new_path, new_length);
    }
  }
}

/* Pairing by a key that one file on each side has */

/* Borrowed from the graph; NULL to take no part. */
typedef const char *Key(const Matcher *self, InclineVersion version, guint node, guint n_folders);

static const char *key_of_path(const Matcher *self, InclineVersion version, guint node, guint n_folders) {
  const char *path = self->names[version][node], *prefix = self->result.prefixes[version];
  return has_whole_path(self, version, node) && g_str_has_prefix(path, prefix) ? path + strlen(prefix) : NULL;
}

static const char *key_of_outside_name(const Matcher *self, InclineVersion version, guint node,
                                       guint n_folders) {
  const InclineGraph *graph = self->graphs[version];
  return incline_graph_is_outside(graph, node) ? incline_node_get_full_name(&graph->nodes[node]) : NULL;
}

static const char *key_of_last_folders(const Matcher *self, InclineVersion version, guint node,
                                       guint n_folders) {
  if (!has_whole_path(self, version, node))
    return NULL;
  const char *path = self->names[version][node], *tail = incline_path_base(path);
  for (; tail > path && n_folders > 0; n_folders--)
    for (tail--; tail > path && tail[-1] != '/';)
      tail--;
  return tail;
}

static GHashTable *index_free_nodes(const Matcher *self, InclineVersion version, Key *get_key,
                                    guint n_folders) {
  GHashTable *nodes = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint node = 0; node < self->graphs[version]->n_nodes; node++) {
    const char *key = is_free(self, version, node) ? get_key(self, version, node, n_folders) : NULL;
    if (key)
      incline_index_table_set(nodes, key, g_hash_table_contains(nodes, key) ? AMBIGUOUS : node);
  }
  return nodes;
}

static void match_by(Matcher *self, Key *get_key, guint n_folders) {
  g_autoptr(GHashTable) old_nodes = index_free_nodes(self, INCLINE_OLD, get_key, n_folders);
  g_autoptr(GHashTable) new_nodes = index_free_nodes(self, INCLINE_NEW, get_key, n_folders);
  GHashTableIter iter;
  gpointer key;
  for (g_hash_table_iter_init(&iter, old_nodes); g_hash_table_iter_next(&iter, &key, NULL);) {
    guint old = incline_index_table_get(old_nodes, key), new = incline_index_table_get(new_nodes, key);
    if (old >= AMBIGUOUS || new >= AMBIGUOUS)
      continue;
    pair(self, old, new);
    self->result.is_moved[new] = get_key == key_of_last_folders &&
                                 !g_str_equal(self->names[INCLINE_OLD][old], self->names[INCLINE_NEW][new]);
  }
}

/* Pairing a name with a path that ends in it */

/* Whether the start of a whole path may be missing too, as with several STRIP_FROM_PATH. */
typedef enum { PATHS_ARE_WHOLE, PATHS_MAY_BE_STRIPPED } PathTrust;

/* The only free node of the other version that `node` may be, or INCLINE_NONE. */
static guint find_by_tail(const Matcher *self, InclineVersion version, guint node, PathTrust trust) {
  InclineVersion other = version == INCLINE_OLD ? INCLINE_NEW : INCLINE_OLD;
  const char *name = self->names[version][node];
  const GArray *namesakes = incline_path_index_get_namesakes(self->by_name[other], name);
  guint found = INCLINE_NONE;
  for (guint i = 0; namesakes->len <= MAX_NAMESAKES_SEARCHED && i < namesakes->len; i++) {
    guint candidate = g_array_index(namesakes, guint, i);
    gboolean are_both_whole = trust == PATHS_ARE_WHOLE && has_whole_path(self, version, node) &&
                              has_whole_path(self, other, candidate);
    if (are_both_whole || !is_free(self, other, candidate) ||
        !incline_path_may_be_same(name, self->names[other][candidate]))
      continue;
    if (found != INCLINE_NONE)
      return INCLINE_NONE;
    found = candidate;
  }
  return found;
}

static int compare_longer_first(gconstpointer a, gconstpointer b, gpointer data) {
  const char *const *names = data;
  return INCLINE_COMPARE(strlen(names[*(const guint *)b]), strlen(names[*(const guint *)a]));
}

/* The longer names choose first: "b/util.h" leaves one candidate fewer for "util.h". */
static void match_by_tails(Matcher *self, InclineVersion chooser, PathTrust trust) {
  g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint node = 0; node < self->graphs[chooser]->n_nodes; node++) {
    gboolean may_be_partial = trust == PATHS_MAY_BE_STRIPPED || !has_whole_path(self, chooser, node);
    if (self->names[chooser][node] && is_free(self, chooser, node) && may_be_partial)
      g_array_append_val(waiting, node);
  }
  g_array_sort_with_data(waiting, compare_longer_first, self->names[chooser]);
  for (guint i = 0; i < waiting->len; i++) {
    guint node = g_array_index(waiting, guint, i), twin = find_by_tail(self, chooser, node, trust);
    if (twin != INCLINE_NONE)
      pair(self, chooser == INCLINE_OLD ? node : twin, chooser == INCLINE_OLD ? twin : node);
  }
}

InclineMatching incline_matching_new(const InclineGraph *old, const InclineGraph *new) {
  g_auto(Matcher) self = begin(old, new);
  gboolean has_absolute_paths = FALSE;
  for (InclineVersion version = INCLINE_OLD; version <= INCLINE_NEW; version++)
    for (guint node = 0; node < self.graphs[version]->n_nodes; node++) {
      const InclineNode *it = &self.graphs[version]->nodes[node];
      if (it->type == INCLINE_NODE_OUTSIDE)
        continue;
      enter(&self, version, node, incline_node_get_full_name(it));
      has_absolute_paths |= it->path && it->path[0] == '/';
    }
  /* Doxygen may display absolute paths. Between relative ones, another prefix means that files have moved. */
  if (has_absolute_paths)
    find_prefixes(&self);
  match_by(&self, key_of_path, 0);
  match_by(&self, key_of_outside_name, 0);
  match_by_tails(&self, INCLINE_OLD, PATHS_ARE_WHOLE);
  match_by_tails(&self, INCLINE_NEW, PATHS_ARE_WHOLE);
  for (int n_folders = MAX_FOLDERS_COMPARED; n_folders >= 0; n_folders--)
    match_by(&self, key_of_last_folders, (guint)n_folders);
  return self.result;
}

InclineMatching incline_matching_new_for_sources(const InclineGraph *documented, const char *const *paths,
                                                 const InclineGraph *tree) {
  g_auto(Matcher) self = begin(documented, tree);
  for (guint node = 0; node < documented->n_nodes; node++)
    enter(&self, INCLINE_OLD, node, paths[node]);
  for (guint node = 0; node < tree->n_nodes; node++)
    enter(&self, INCLINE_NEW, node, tree->nodes[node].path);
  find_prefixes(&self);
  match_by(&self, key_of_path, 0);
  match_by_tails(&self, INCLINE_OLD, PATHS_MAY_BE_STRIPPED);
  return self.result;
}

void incline_matching_clear(InclineMatching *matching) {
  for (InclineVersion version = INCLINE_OLD; version <= INCLINE_NEW; version++) {
    g_free(matching->twins[version]);
    g_free(matching->prefixes[version]);
  }
  g_free(matching->is_moved);
}

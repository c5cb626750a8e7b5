#include "incline-name-index.h"

#include "incline-parallel.h"
#include "incline-path.h"
#include "incline-system-headers.h"

#include <string.h>

enum { N_AREAS = 64, STRING_BLOCK = 1 << 16 };

static guint hash_folded(gconstpointer key) {
  guint hash = 5381;
  for (const char *at = key; *at; at++)
    hash = hash * 33 + (guint8)(*at | 0x20);
  return hash;
}

static gboolean equal_folded(gconstpointer a, gconstpointer b) {
  return g_ascii_strcasecmp(a, b) == 0;
}

static void index_paths(InclineNameIndex *self) {
  for (guint i = 0; i < self->n_files; i++) {
    const char *path = self->paths[i];
    if (!path || self->leads_to[i])
      continue;
    if (!g_hash_table_contains(self->by_path, path))
      incline_index_table_set(self->by_path, path, i);
    self->next_folded[i] = incline_index_table_get(self->by_folded_base, incline_path_base(path));
    incline_index_table_set(self->by_folded_base, incline_path_base(path), i);
  }
  for (guint i = 0; i < self->n_files; i++)
    if (self->paths[i] && self->leads_to[i])
      incline_index_table_set(self->by_path, self->paths[i],
                              incline_index_table_get(self->by_path, self->leads_to[i]));
}

/* The end of a path, from one of its folders on. */
typedef struct {
  guint name;
  InclineCandidate candidate;
  gboolean has_folder;
} Tail;

static InclineNamesakes *get_namesakes(const InclineNameIndex *self, guint name) {
  return &g_array_index(self->namesakes, InclineNamesakes, name);
}

static void add_tail(InclineNameIndex *self, const char *name, InclineCandidate candidate, GArray *tails) {
  Tail tail = {.name = incline_index_table_get(self->by_name, name),
               .candidate = candidate,
               .has_folder = strchr(name, '/') != NULL};
  if (tail.name == INCLINE_NONE) {
    tail.name = self->namesakes->len;
    incline_index_table_set(self->by_name, name, tail.name);
    g_array_set_size(self->namesakes, tail.name + 1);
  }
  get_namesakes(self, tail.name)->length++;
  g_array_append_val(tails, tail);
}

/* Paths in order share their folders with the one before, so `folders` (guint, by depth) names them all. */
static void add_tails(InclineNameIndex *self, guint file, const char *previous, GArray *folders,
                      GArray *tails) {
  const char *path = self->paths[file], *leads_to = self->leads_to[file];
  gsize shared = incline_path_shared_folders(previous, path);
  guint depth = 0;
  for (const char *name = path; name; depth++) {
    if ((gsize)(name - path) > shared) {
      g_array_set_size(folders, depth + 1);
      g_array_index(folders, guint, depth) = self->folders->len;
      g_array_append_val(self->folders,
                         ((InclineIndexedFolder){.parent = g_array_index(folders, guint, depth - 1)}));
    }
    if (!leads_to || !incline_path_has_tail(leads_to, name))
      add_tail(self, name, (InclineCandidate){file, g_array_index(folders, guint, depth)}, tails);
    name = strchr(name, '/');
    name = name ? name + 1 : NULL;
  }
}

static int compare_files(gconstpointer a, gconstpointer b, gpointer paths) {
  return strcmp(((const char **)paths)[*(const guint *)a], ((const char **)paths)[*(const guint *)b]);
}

static void index_tails(InclineNameIndex *self, GArray *tails) {
  g_autoptr(GArray) order = g_array_sized_new(FALSE, FALSE, sizeof(guint), self->n_files);
  for (guint i = 0; i < self->n_files; i++)
    if (self->paths[i])
      g_array_append_val(order, i);
  g_array_sort_with_data(order, compare_files, self->paths);
  g_autoptr(GArray) folders = g_array_new(FALSE, TRUE, sizeof(guint));
  g_array_set_size(folders, 1);
  g_array_set_size(self->folders, 1);
  const char *previous = NULL;
  for (guint i = 0, area = 0; i < order->len; i++) {
    guint file = g_array_index(order, guint, i);
    const char *path = self->paths[file];
    add_tails(self, file, previous, folders, tails);
    area += strchr(path, '/') && incline_path_shared_folders(previous, path) == 0;
    self->area[file] = (guint8)(strchr(path, '/') ? area % N_AREAS : 0);
    previous = path;
  }
}

static void place_candidates(InclineNameIndex *self, const GArray *tails) {
  for (guint name = 1; name < self->namesakes->len; name++)
    get_namesakes(self, name)->start =
        get_namesakes(self, name - 1)->start + get_namesakes(self, name - 1)->length;
  self->n_candidates = tails->len;
  self->candidates = g_new(InclineCandidate, tails->len + 1);
  g_autofree guint *filled = g_new0(guint, self->namesakes->len + 1);
  for (guint i = 0; i < tails->len; i++) {
    Tail tail = g_array_index(tails, Tail, i);
    guint file = tail.candidate.file;
    guint target =
        self->leads_to[file] ? incline_index_table_get(self->by_path, self->paths[file]) : INCLINE_NONE;
    if (target != INCLINE_NONE)
      tail.candidate.file = target;
    const InclineNamesakes *namesakes = get_namesakes(self, tail.name);
    self->candidates[namesakes->start + filled[tail.name]++] = tail.candidate;
    InclineIndexedFolder *folder = &g_array_index(self->folders, InclineIndexedFolder, tail.candidate.root);
    folder->n_names += (guint)tail.has_folder;
    folder->n_shared_names += tail.has_folder && namesakes->length > 1;
  }
}

typedef struct {
  InclineNameIndex *index;
  GArray *tails;
} Indexing;

static void build_half(guint half, gpointer data) {
  const Indexing *indexing = data;
  if (half == 0)
    index_tails(indexing->index, indexing->tails);
  else
    index_paths(indexing->index);
}

static const char *const *get_generated(const InclineResolverSetup *setup) {
  static const char *const none[] = {NULL};
  return setup->generated ? setup->generated : none;
}

static gboolean is_index_of(const InclineNameIndex *self, const InclineResolverSetup *setup) {
  if (self->n_files != setup->n_files || g_strcmp0(self->root, setup->root) != 0 ||
      !g_strv_equal((const char *const *)self->generated, get_generated(setup)))
    return FALSE;
  for (guint i = 0; i < self->n_files; i++)
    if (g_strcmp0(self->paths[i], setup->files[i].path) != 0 ||
        g_strcmp0(self->leads_to[i], setup->files[i].leads_to) != 0)
      return FALSE;
  return TRUE;
}

static const char *keep(InclineNameIndex *self, const char *text) {
  return text ? g_string_chunk_insert(self->strings, text) : NULL;
}

InclineNameIndex *incline_name_index_new(const InclineResolverSetup *setup, InclineNameIndex *earlier) {
  if (earlier && is_index_of(earlier, setup))
    return g_atomic_rc_box_acquire(earlier);
  InclineNameIndex *self = g_atomic_rc_box_new(InclineNameIndex);
  *self = (InclineNameIndex){.n_files = setup->n_files,
                             .paths = g_new(const char *, setup->n_files + 1),
                             .leads_to = g_new(const char *, setup->n_files + 1),
                             .area = g_new0(guint8, setup->n_files + 1),
                             .next_folded = incline_indices_new(setup->n_files),
                             .root = g_strdup(setup->root),
                             .root_length =
                                 setup->root && strcmp(setup->root, "/") != 0 ? strlen(setup->root) : 0,
                             .generated = g_strdupv((GStrv)get_generated(setup)),
                             .by_path = g_hash_table_new(g_str_hash, g_str_equal),
                             .by_folded_base = g_hash_table_new(hash_folded, equal_folded),
                             .by_name = g_hash_table_new(g_str_hash, g_str_equal),
                             .namesakes = g_array_new(FALSE, TRUE, sizeof(InclineNamesakes)),
                             .folders = g_array_new(FALSE, TRUE, sizeof(InclineIndexedFolder)),
                             .generated_set = g_hash_table_new(g_str_hash, g_str_equal),
                             .strings = g_string_chunk_new(STRING_BLOCK)};
  for (char **name = self->generated; *name; name++)
    g_hash_table_add(self->generated_set, *name);
  for (guint i = 0; i < self->n_files; i++) {
    self->paths[i] = keep(self, setup->files[i].path);
    self->leads_to[i] = keep(self, setup->files[i].leads_to);
  }
  g_autoptr(GArray) tails = g_array_new(FALSE, FALSE, sizeof(Tail));
  incline_parallel_for(2, build_half, &(Indexing){self, tails});
  place_candidates(self, tails);
  return self;
}

static void index_clear(gpointer data) {
  InclineNameIndex *self = data;
  g_free(self->paths);
  g_free(self->leads_to);
  g_free(self->area);
  g_free(self->next_folded);
  g_free(self->root);
  g_strfreev(self->generated);
  g_hash_table_unref(self->by_path);
  g_hash_table_unref(self->by_folded_base);
  g_hash_table_unref(self->by_name);
  g_array_unref(self->namesakes);
  g_array_unref(self->folders);
  g_free(self->candidates);
  g_hash_table_unref(self->generated_set);
  g_string_chunk_free(self->strings);
}

void incline_name_index_unref(InclineNameIndex *self) {
  g_atomic_rc_box_release_full(self, index_clear);
}

guint incline_name_index_find_in(const InclineNameIndex *self, const char *folder, gsize folder_length,
                                 const char *name, const InclineResolverSetup *probing) {
  InclinePathBuffer joined, absolute;
  if (!incline_include_name_join(joined, folder, folder_length, name, strlen(name)))
    return INCLINE_NONE;
  const char *path = joined, *root = self->root;
  if (root && incline_include_name_climbs(path) &&
      incline_include_name_join(absolute, root, self->root_length, joined, strlen(joined)))
    path = absolute;
  guint file = incline_index_table_get(self->by_path, path);
  if (file == INCLINE_NONE && root && strncmp(path, root, self->root_length) == 0 &&
      path[self->root_length] == '/') {
    path += self->root_length + 1;
    file = incline_index_table_get(self->by_path, path);
  }
  return file == INCLINE_NONE && probing && probing->probe ? probing->probe(path, probing->probe_data) : file;
}

guint incline_name_index_find_directly(const InclineNameIndex *self, const char *includer,
                                       const InclineDirective *directive, const char *name,
                                       const InclineResolverSetup *probing) {
  if (name[0] == '/')
    return incline_name_index_find_in(self, "", 0, name, probing);
  if (!includer || directive->kind != INCLINE_DIRECTIVE_INCLUDE || incline_directive_is_angled(directive))
    return INCLINE_NONE;
  return incline_name_index_find_in(self, includer, incline_path_folder_length(includer), name, probing);
}

gboolean incline_name_index_is_doubtful(const InclineNameIndex *self, const char *name) {
  return incline_is_system_header(name) ||
         g_hash_table_contains(self->generated_set, incline_path_base(name));
}

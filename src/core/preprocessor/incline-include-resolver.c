#include "incline-include-resolver.h"

#include "incline-parallel.h"
#include "incline-path.h"
#include "incline-system-headers.h"

#include <stdlib.h>
#include <string.h>

/* More candidates than this are not weighed one by one, which keeps the work linear. */
enum { MOST_WEIGHED = 64 };

/* Of those whose root nothing proves only the nearest can win, and that is one of a few. */
enum { MOST_UNPROVEN_WEIGHED = 4 };

enum { FILES_IN_A_BATCH = 512 };

/* Top folders are told apart by a bit each in a word; further ones share the bits. */
enum { N_AREAS = 64 };

/* So many times more proofs for one root show those for a folder in it to be accidents. */
enum { OVERWHELMING = 100 };

/* A root this many folders deep is a far corner for files in other top folders. Libraries that are part of a
 * project seldom lie deeper than libs/name/include. */
enum { FAR_DEPTH = 4 };

/* It takes so many different headers to show that a top folder uses a far root. Fewer happen by accident:
 * Linux generates three headers for arch/ that have copies in one folder under tools/. */
enum { FAR_HEADERS_NEEDED = 4 };

/* A folder, which may be on the include path. */
typedef struct {
  /* NULL unless some directive can only be met through this folder. Then the path of a file, whose first
   * `scope_length` bytes are the innermost folder that holds all such includers. */
  const char *scope;
  gsize scope_length;
  guint64 areas; /* a bit for each of the project's top folders that has such an includer */
  guint n_proofs;
  guint n_exported; /* the names that it has and that other top folders include */
  guint n_names,
      n_shared_names; /* of the names with a folder that it has: all, and those that fit elsewhere too */
  guint witness;      /* the one file that all proofs lead to, or INCLINE_NONE if there are several */
  guint parent;       /* of the project's root, that itself */
} Root;

/* A file that a name means if `root` is on the include path. */
typedef struct {
  guint file, root;
} Candidate;

/* The candidates for one name: first those whose root is proven, then the others, each part by path. */
typedef struct {
  guint start, length, n_proven;
  guint64 areas; /* a bit for each top folder in which the name is included */
} Namesakes;

struct InclineIncludeResolver {
  InclineResolverSetup setup;
  InclineResolverFile *files;
  gsize root_length;
  GHashTable *by_path, *by_module;
  GHashTable *by_folded_base; /* base name in any letter case → the first such file */
  guint *next_folded;         /* per file: the next one, or INCLINE_NONE */
  GHashTable *by_name;        /* each tail of each path → index in `namesakes` */
  GArray *namesakes, *roots;
  Candidate *candidates;
  guint8 *is_wrapper; /* per file: it includes another header of its own name */

  guint8 *has_other_name; /* per file: something includes it in quotes, or with a folder */
  guint8 *area;           /* per file: the number of its top folder, modulo N_AREAS */
  GHashTable *generated;  /* a set of base names */
  GHashTable *far_uses;   /* see key_far_use() → the set of files that are included so */
};

/* Stands in `by_module` for a module that several files provide. */
#define SEVERAL (1u << 31)

static const InclineResolution outside = {.file = INCLINE_NONE};

/* Without the probe unless `probes`. */
static guint find_in_folder(const InclineIncludeResolver *self, const char *folder, gsize folder_length,
                            const char *name, gboolean probes) {
  InclinePathBuffer joined, absolute;
  if (!incline_include_name_join(joined, folder, folder_length, name, strlen(name)))
    return INCLINE_NONE;
  const char *path = joined, *root = self->setup.root;
  if (root && incline_include_name_climbs(path) &&
      incline_include_name_join(absolute, root, self->root_length, joined, strlen(joined)))
    path = absolute;
  guint file = incline_index_table_get(self->by_path, path);
  if (file == INCLINE_NONE && root && strncmp(path, root, self->root_length) == 0 &&
      path[self->root_length] == '/') {
    path += self->root_length + 1;
    file = incline_index_table_get(self->by_path, path);
  }
  return file == INCLINE_NONE && probes && self->setup.probe ? self->setup.probe(path, self->setup.probe_data)
                                                             : file;
}

/* What needs no include path: an absolute name, or one in quotes that is found from its includer's folder. */
static guint find_directly(const InclineIncludeResolver *self, const char *includer,
                           const InclineDirective *directive, const char *name, gboolean probes) {
  if (name[0] == '/')
    return find_in_folder(self, "", 0, name, probes);
  if (!includer || directive->kind != INCLINE_DIRECTIVE_INCLUDE || incline_directive_is_angled(directive))
    return INCLINE_NONE;
  return find_in_folder(self, includer, incline_path_folder_length(includer), name, probes);
}

static const Namesakes *find_namesakes(const InclineIncludeResolver *self, const char *name) {
  guint index = incline_index_table_get(self->by_name, name);
  return index == INCLINE_NONE ? NULL : &g_array_index(self->namesakes, Namesakes, index);
}

/* Whether a file of this name may well come from the system or the build, although the project has one. */
static gboolean is_doubtful(const InclineIncludeResolver *self, const char *name) {
  return incline_is_system_header(name) || g_hash_table_contains(self->generated, incline_path_base(name));
}

gboolean incline_folder_is_named_for_headers(const char *folder) {
  return incline_path_has_tail(folder, "include") || incline_path_has_tail(folder, "inc");
}

/* Whether `name` reaches the file at `path` only through a root that an includer is unlikely to have on its
 * path. In angle brackets it may well mean a header that the system or the build supplies, so less depth will
 * do, unless the root is named as those for headers and sources are. */
static gboolean is_far(const char *includer, const char *path, const InclineDirective *directive,
                       const char *name) {
  if (!includer || incline_path_shared_folders(includer, path) > 0 || !incline_path_has_tail(path, name))
    return FALSE;
  gsize root_length = strlen(path) - strlen(name);
  guint depth = 0;
  for (gsize i = 0; i < root_length; i++)
    depth += path[i] == '/';
  if (depth < 2 || depth >= FAR_DEPTH || !incline_directive_is_angled(directive))
    return depth >= FAR_DEPTH;
  g_autofree char *root = g_strndup(path, root_length - 1);
  gboolean is_in_sources = g_str_has_prefix(root, "src/") || incline_path_has_tail(root, "src");
  return !incline_folder_is_named_for_headers(root) && !is_in_sources;
}

static gpointer key_far_use(const InclineIncludeResolver *self, guint includer, Candidate candidate) {
  return GUINT_TO_POINTER(candidate.root * N_AREAS + self->area[includer]);
}

/* Building the index. */

static guint hash_folded(gconstpointer key) {
  guint hash = 5381;
  for (const char *at = key; *at; at++)
    hash = hash * 33 + (guint8)(*at | 0x20);
  return hash;
}

static gboolean equal_folded(gconstpointer a, gconstpointer b) {
  return g_ascii_strcasecmp(a, b) == 0;
}

static int compare_paths(gconstpointer a, gconstpointer b, gpointer data) {
  const InclineResolverFile *files = data;
  return strcmp(files[*(const guint *)a].path, files[*(const guint *)b].path);
}

static gboolean wraps_namesake(const InclineResolverFile *file) {
  const char *base = incline_path_base(file->path);
  gsize base_length = strlen(base);
  for (guint i = 0; i < file->n_directives; i++) {
    const InclineDirective *directive = &file->directives[i];
    gsize length = strlen(directive->spelling);
    InclinePathBuffer name;
    if (length > base_length + 1 &&
        memcmp(directive->spelling + length - base_length - 1, base, base_length) == 0 &&
        (directive->kind == INCLINE_DIRECTIVE_INCLUDE_NEXT || incline_directive_is_angled(directive)) &&
        incline_include_name_get(name, directive) && incline_path_has_tail(file->path, name))
      return TRUE;
  }
  return FALSE;
}

static void index_files(InclineIncludeResolver *self) {
  for (guint i = 0; i < self->setup.n_files; i++) {
    const InclineResolverFile *file = &self->files[i];
    if (file->module) {
      guint first = incline_index_table_get(self->by_module, file->module);
      incline_index_table_set(self->by_module, file->module, first == INCLINE_NONE ? i : first | SEVERAL);
    }
    if (!file->path || file->leads_to)
      continue;
    self->is_wrapper[i] = (guint8)wraps_namesake(file);
    if (!g_hash_table_contains(self->by_path, file->path))
      incline_index_table_set(self->by_path, file->path, i);
    self->next_folded[i] = incline_index_table_get(self->by_folded_base, incline_path_base(file->path));
    incline_index_table_set(self->by_folded_base, incline_path_base(file->path), i);
  }
  for (guint i = 0; i < self->setup.n_files; i++)
    if (self->files[i].path && self->files[i].leads_to)
      incline_index_table_set(self->by_path, self->files[i].path,
                              incline_index_table_get(self->by_path, self->files[i].leads_to));
}

typedef struct {
  guint namesakes;
  Candidate candidate;
  gboolean has_folder;
} Tail;

static void add_tail(InclineIncludeResolver *self, const char *name, Candidate candidate, GArray *tails) {
  Tail tail = {.namesakes = incline_index_table_get(self->by_name, name),
               .candidate = candidate,
               .has_folder = strchr(name, '/') != NULL};
  if (tail.namesakes == INCLINE_NONE) {
    tail.namesakes = self->namesakes->len;
    incline_index_table_set(self->by_name, name, tail.namesakes);
    g_array_set_size(self->namesakes, tail.namesakes + 1);
  }
  g_array_index(self->namesakes, Namesakes, tail.namesakes).length++;
  g_array_append_val(tails, tail);
}

/* Paths in order share their roots with the one before, so `roots` (guint, by depth) names them all. */
static void list_tails(InclineIncludeResolver *self, guint file, const char *previous, GArray *roots,
                       GArray *tails) {
  const char *path = self->files[file].path;
  const char *leads_to = self->files[file].leads_to;

  gsize shared = incline_path_shared_folders(previous, path);
  guint depth = 0;
  for (const char *name = path; name; depth++) {
    if ((gsize)(name - path) > shared) {
      g_array_set_size(roots, depth + 1);
      g_array_index(roots, guint, depth) = self->roots->len;
      g_array_append_val(self->roots, ((Root){.parent = g_array_index(roots, guint, depth - 1)}));
    }
    if (!leads_to || !incline_path_has_tail(leads_to, name))
      add_tail(self, name, (Candidate){file, g_array_index(roots, guint, depth)}, tails);
    name = strchr(name, '/');
    name = name ? name + 1 : NULL;
  }
}

static void index_tails(InclineIncludeResolver *self, GArray *tails) {
  g_autoptr(GArray) order = g_array_sized_new(FALSE, FALSE, sizeof(guint), self->setup.n_files);
  for (guint i = 0; i < self->setup.n_files; i++)
    if (self->files[i].path)
      g_array_append_val(order, i);
  g_array_sort_with_data(order, compare_paths, self->files);
  g_autoptr(GArray) roots = g_array_new(FALSE, TRUE, sizeof(guint));
  g_array_set_size(roots, 1);
  g_array_set_size(self->roots, 1);
  const char *previous = NULL;
  for (guint i = 0, area = 0; i < order->len; i++) {
    guint file = g_array_index(order, guint, i);
    const char *path = self->files[file].path;
    list_tails(self, file, previous, roots, tails);
    area += strchr(path, '/') && incline_path_shared_folders(previous, path) == 0;
    self->area[file] = (guint8)(strchr(path, '/') ? area % N_AREAS : 0);
    previous = path;
  }
  guint start = 0;
  for (guint i = 0; i < self->namesakes->len; i++) {
    g_array_index(self->namesakes, Namesakes, i).start = start;
    start += g_array_index(self->namesakes, Namesakes, i).length;
  }
  self->candidates = g_new(Candidate, tails->len + 1);
}

static Root *get_root(const InclineIncludeResolver *self, Candidate candidate) {
  return &g_array_index(self->roots, Root, candidate.root);
}

static void place_candidates(InclineIncludeResolver *self, const GArray *tails) {
  g_autofree guint *filled = g_new0(guint, self->namesakes->len + 1);
  for (int proven = TRUE; proven >= FALSE; proven--)
    for (guint i = 0; i < tails->len; i++) {
      const Tail *tail = &g_array_index(tails, Tail, i);
      Namesakes *namesakes = &g_array_index(self->namesakes, Namesakes, tail->namesakes);
      if ((get_root(self, tail->candidate)->scope != NULL) == proven) {
        self->candidates[namesakes->start + filled[tail->namesakes]++] = tail->candidate;
        namesakes->n_proven += (guint)proven;
      }
    }
}

/* A directive whose name fits only one file. */
typedef struct {
  guint includer;
  Candidate candidate;
  guint8 is_proof; /* that it is met through the candidate's root */
  guint8 is_bare, is_far;

} Clue;

typedef struct {
  InclineIncludeResolver *resolver;
  GArray *tails;
  GArray **clues; /* per batch of files */
} Indexer;

static void build_index(guint which, gpointer data) {
  const Indexer *indexer = data;
  if (which == 0)
    index_tails(indexer->resolver, indexer->tails);
  else
    index_files(indexer->resolver);
}

/* As <png.h> is, and most headers of libraries. */
static gboolean is_bare(const InclineDirective *directive) {
  return incline_directive_is_angled(directive) && !strchr(directive->spelling, '/');
}

/* Several threads do this at once. */
static void note_area(const InclineIncludeResolver *self, guint includer, const Namesakes *namesakes) {
  guint64 *areas = &((Namesakes *)namesakes)->areas, bit = G_GUINT64_CONSTANT(1) << self->area[includer];
  if (!(__atomic_load_n(areas, __ATOMIC_RELAXED) & bit))
    __atomic_fetch_or(areas, bit, __ATOMIC_RELAXED);
}

static void find_clues(const InclineIncludeResolver *self, guint includer, GArray *clues) {
  const InclineResolverFile *file = &self->files[includer];
  for (guint i = 0; file->path && i < file->n_directives; i++) {
    const InclineDirective *directive = &file->directives[i];
    InclinePathBuffer name;
    const Namesakes *namesakes =
        directive->kind == INCLINE_DIRECTIVE_INCLUDE && incline_include_name_get(name, directive)
            ? find_namesakes(self, name)
            : NULL;
    if (namesakes)
      note_area(self, includer, namesakes);
    if (!namesakes || namesakes->length > 1 || self->candidates[namesakes->start].file == includer)
      continue;
    Clue clue = {.includer = includer,
                 .candidate = self->candidates[namesakes->start],
                 .is_bare = (guint8)is_bare(directive)};
    clue.is_proof = !self->is_wrapper[clue.candidate.file] && !is_doubtful(self, name) &&
                    find_directly(self, file->path, directive, name, FALSE) == INCLINE_NONE;
    clue.is_far = clue.is_proof && is_far(file->path, self->files[clue.candidate.file].path, directive, name);
    g_array_append_val(clues, clue);
  }
}

static void find_clues_of_batch(guint batch, gpointer data) {
  const Indexer *indexer = data;
  indexer->clues[batch] = g_array_new(FALSE, FALSE, sizeof(Clue));
  for (guint i = batch * FILES_IN_A_BATCH;
       i < MIN((batch + 1) * FILES_IN_A_BATCH, indexer->resolver->setup.n_files); i++)
    find_clues(indexer->resolver, i, indexer->clues[batch]);
}

static void note_far_use(InclineIncludeResolver *self, const Clue *clue) {
  gpointer key = key_far_use(self, clue->includer, clue->candidate);
  GHashTable *files = g_hash_table_lookup(self->far_uses, key);
  if (!files) {
    files = g_hash_table_new(NULL, NULL);
    g_hash_table_insert(self->far_uses, key, files);
  }
  g_hash_table_add(files, GUINT_TO_POINTER(clue->candidate.file));
}

static void take_clue(InclineIncludeResolver *self, const Clue *clue) {
  guint file = clue->candidate.file;

  self->has_other_name[file] |= !clue->is_bare;
  if (!clue->is_proof)
    return;
  if (clue->is_far)
    note_far_use(self, clue);
  Root *root = get_root(self, clue->candidate);
  root->n_proofs++;
  if (root->n_proofs == 1) {
    root->scope = self->files[file].path;
    root->scope_length = G_MAXSIZE;
    root->witness = file;
  }
  root->witness = root->witness == file ? file : INCLINE_NONE;
  root->areas |= G_GUINT64_CONSTANT(1) << self->area[clue->includer];
  gsize shared =
      root->scope_length ? incline_path_shared_folders(root->scope, self->files[clue->includer].path) : 0;
  root->scope_length = MIN(root->scope_length, shared);
}

static void prove_roots(Indexer *indexer) {
  guint n_batches = (indexer->resolver->setup.n_files + FILES_IN_A_BATCH - 1) / FILES_IN_A_BATCH;
  indexer->clues = g_new(GArray *, n_batches + 1);
  incline_parallel_for(n_batches, find_clues_of_batch, indexer);
  for (guint batch = 0; batch < n_batches; batch++) {
    g_autoptr(GArray) clues = indexer->clues[batch];
    for (guint i = 0; i < clues->len; i++)
      take_clue(indexer->resolver, &g_array_index(clues, Clue, i));
  }
  g_free(indexer->clues);
}

static void count_names(InclineIncludeResolver *self, const GArray *tails) {
  for (guint i = 0; i < tails->len; i++) {
    const Tail *tail = &g_array_index(tails, Tail, i);
    Root *root = get_root(self, tail->candidate);
    const Namesakes *namesakes = &g_array_index(self->namesakes, Namesakes, tail->namesakes);
    guint64 own_area = G_GUINT64_CONSTANT(1) << self->area[tail->candidate.file];
    root->n_exported += (namesakes->areas & ~own_area) != 0;
    root->n_names += (guint)tail->has_folder;
    root->n_shared_names += tail->has_folder && namesakes->length > 1;
  }
}

static void index_all(InclineIncludeResolver *self) {
  g_autoptr(GArray) tails = g_array_new(FALSE, FALSE, sizeof(Tail));
  Indexer indexer = {.resolver = self, .tails = tails};
  incline_parallel_for(2, build_index, &indexer);
  for (guint i = 0; i < tails->len; i++) {
    guint *file = &g_array_index(tails, Tail, i).candidate.file;
    guint target = self->files[*file].leads_to
                       ? incline_index_table_get(self->by_path, self->files[*file].path)
                       : INCLINE_NONE;
    *file = target == INCLINE_NONE ? *file : target;
  }
  place_candidates(self, tails);
  prove_roots(&indexer);
  count_names(self, tails);
  place_candidates(self, tails);
}

InclineIncludeResolver *incline_include_resolver_new(const InclineResolverSetup *setup) {
  g_return_val_if_fail(setup && (setup->files || setup->n_files == 0), NULL);
  InclineIncludeResolver *self = g_new0(InclineIncludeResolver, 1);
  self->setup = *setup;
  self->setup.files = self->files = g_memdup2(setup->files, setup->n_files * sizeof(InclineResolverFile));
  self->root_length = setup->root && strcmp(setup->root, "/") != 0 ? strlen(setup->root) : 0;
  self->by_path = g_hash_table_new(g_str_hash, g_str_equal);
  self->by_module = g_hash_table_new(g_str_hash, g_str_equal);
  self->by_name = g_hash_table_new(g_str_hash, g_str_equal);
  self->by_folded_base = g_hash_table_new(hash_folded, equal_folded);
  self->is_wrapper = g_new0(guint8, setup->n_files + 1);
  self->area = g_new0(guint8, setup->n_files + 1);

  self->has_other_name = g_new0(guint8, setup->n_files + 1);
  self->generated = g_hash_table_new(g_str_hash, g_str_equal);
  for (const char *const *name = setup->generated; name && *name; name++)
    g_hash_table_add(self->generated, (gpointer)*name);
  self->far_uses = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref);
  self->next_folded = incline_indices_new(setup->n_files);
  self->namesakes = g_array_new(FALSE, TRUE, sizeof(Namesakes));
  self->roots = g_array_new(FALSE, TRUE, sizeof(Root));
  if (setup->n_files > 0)
    index_all(self);
  return self;
}

void incline_include_resolver_free(InclineIncludeResolver *self) {
  g_hash_table_unref(self->by_path);
  g_hash_table_unref(self->by_module);
  g_hash_table_unref(self->by_name);
  g_hash_table_unref(self->by_folded_base);
  g_array_unref(self->namesakes);
  g_array_unref(self->roots);
  g_hash_table_unref(self->generated);
  g_hash_table_unref(self->far_uses);
  g_free(self->is_wrapper);
  g_free(self->has_other_name);

  g_free(self->area);
  g_free(self->next_folded);
  g_free(self->candidates);
  g_free(self->files);
  g_free(self);
}

guint incline_include_resolver_find(const InclineIncludeResolver *self, const char *path) {
  g_return_val_if_fail(self && path, INCLINE_NONE);
  return incline_index_table_get(self->by_path, path);
}

/* Answering. */

typedef struct {
  const InclineIncludeResolver *resolver;
  const char *includer, *name;
  const InclineDirective *directive;
  guint itself, hint;
  gboolean names_system_header; /* in angle brackets */
} Question;

static const char *get_path(const Question *question, guint file) {
  return question->resolver->files[file].path;
}

static guint follow_search_path(const Question *question, const InclineSearchPath *search) {
  guint first = incline_directive_is_angled(question->directive) ? search->first_angled : 0;
  gboolean is_next = question->directive->kind == INCLINE_DIRECTIVE_INCLUDE_NEXT;
  /* #include_next goes on after the folder in which its includer lies: the innermost, if several hold it. */
  for (gsize i = 0, longest = 0; is_next && question->includer && i < search->length; i++) {
    gsize length = strlen(search->folders[i]);
    if (length >= longest && strncmp(question->includer, search->folders[i], length) == 0 &&
        question->includer[length] == '/') {
      longest = length + 1;
      first = (guint)i + 1;
    }
  }
  for (guint i = first; i < search->length; i++) {
    guint file = find_in_folder(question->resolver, search->folders[i], strlen(search->folders[i]),
                                question->name, TRUE);
    if (file != INCLINE_NONE && !(is_next && file == question->itself))
      return file;
  }
  return INCLINE_NONE;
}

static gboolean is_in_scope(const Question *question, Candidate candidate) {
  const Root *root = get_root(question->resolver, candidate);
  return root->scope &&
         (!question->includer || strncmp(root->scope, question->includer, root->scope_length) == 0);
}

/* Whether the includer's own top folder is known to use that root. */
static gboolean is_in_use(const Question *question, Candidate candidate) {
  return is_in_scope(question, candidate) &&
         (question->itself == INCLINE_NONE ||
          (get_root(question->resolver, candidate)->areas >> question->resolver->area[question->itself] & 1));
}

/* A few system names that happen to match do not put include/linux on a path that plainly has include. */
static gboolean may_hide_system_header(const Question *question, Candidate candidate) {
  const Root *root = get_root(question->resolver, candidate);
  const Root *parent = &g_array_index(question->resolver->roots, Root, root->parent);
  return is_in_scope(question, candidate) && parent->n_proofs / OVERWHELMING < root->n_proofs;
}

/* The best of some candidates. */
typedef struct {
  Candidate best;
  gboolean is_in_use;
  gsize nearness, rival_nearness;
  guint n_seen, n_in_use;
} Choice;

/* A root within another, as include/uapi is within include, belongs with it and shares its standing. The
 * project's own root holds all of them, and so tells nothing. */
static guint get_standing(const InclineIncludeResolver *self, const Root *root) {
  guint of_parent = root->parent == 0 ? 0 : g_array_index(self->roots, Root, root->parent).n_exported;
  return MAX(root->n_exported, of_parent);
}

/* Positive if the candidate is better than the best so far. Of roots that are as near, the one from which the
 * rest of the project takes more names wins, so that all names go to the same one of several ports or copies.
 */
static int compare_with_best(const Question *question, Candidate candidate, gboolean in_use, gsize nearness,
                             const Choice *choice) {
  if (choice->n_seen == 0)
    return 1;
  if (in_use != choice->is_in_use)
    return INCLINE_COMPARE(in_use, choice->is_in_use);
  if (nearness != choice->nearness)
    return INCLINE_COMPARE(nearness, choice->nearness);
  const Root *root = get_root(question->resolver, candidate),
             *best = get_root(question->resolver, choice->best);
  guint standing = get_standing(question->resolver, root),
        best_standing = get_standing(question->resolver, best);
  if (standing != best_standing)
    return INCLINE_COMPARE(standing, best_standing);
  if (root->n_proofs != best->n_proofs)
    return INCLINE_COMPARE(root->n_proofs, best->n_proofs);
  return INCLINE_COMPARE(strlen(get_path(question, choice->best.file)),
                         strlen(get_path(question, candidate.file)));
}

static void weigh(const Question *question, Candidate candidate, Choice *choice) {
  if (candidate.file == question->itself || candidate.file == choice->best.file ||
      (question->names_system_header && !may_hide_system_header(question, candidate)))
    return;
  const char *path = get_path(question, candidate.file);
  gboolean in_use = is_in_use(question, candidate);
  gsize nearness = incline_path_shared_folders(question->includer, path);
  int order = compare_with_best(question, candidate, in_use, nearness, choice);
  choice->n_seen++;
  choice->n_in_use += (guint)in_use;
  choice->rival_nearness = MAX(choice->rival_nearness, order > 0 ? choice->nearness : nearness);
  if (order > 0) {
    choice->best = candidate;
    choice->is_in_use = in_use;
    choice->nearness = nearness;
  }
}

/* Of very many, weighs those whose paths sort next to the includer's, as the nearest do. */
static void weigh_run(const Question *question, const Candidate *run, guint length, guint most,
                      Choice *choice) {
  guint low = 0;
  for (guint high = length; length > most && question->includer && low < high;) {
    guint middle = low + (high - low) / 2;
    if (strcmp(get_path(question, run[middle].file), question->includer) < 0)
      low = middle + 1;
    else
      high = middle;
  }
  guint first = low > most / 2 ? low - most / 2 : 0;
  for (guint i = first; i < length && i < first + most; i++)
    weigh(question, run[i], choice);
}

static gboolean hint_fits(const Question *question, const char *name) {
  return question->hint != INCLINE_NONE && question->hint != question->itself &&
         get_path(question, question->hint) &&
         incline_path_has_tail(get_path(question, question->hint), name);
}

/* For a name that fits the includer alone. A wrapper has the name of the header that it wraps in angle
 * brackets; but if that has a folder, and its root is in use, the compiler would find the file itself. */
static InclineResolution choose_itself(const Question *question, const Namesakes *namesakes) {
  Candidate only = question->resolver->candidates[namesakes->start];
  gboolean is_itself =
      only.file == question->itself && question->directive->kind == INCLINE_DIRECTIVE_INCLUDE &&
      !incline_include_name_climbs(question->name) && !incline_is_system_header(question->name) &&
      (!incline_directive_is_angled(question->directive) ||
       (strchr(question->name, '/') && is_in_use(question, only)));
  return is_itself ? (InclineResolution){.file = only.file} : outside;
}

/* <png.h> may well be a library's if the project calls its own png.h otherwise, and has no other header that
 * is found through that folder. */
static gboolean may_be_library(const Question *question, Candidate candidate) {
  const InclineIncludeResolver *self = question->resolver;
  const char *path = get_path(question, candidate.file);
  if (self->is_wrapper[candidate.file])
    return TRUE;
  if (!self->has_other_name[candidate.file] || get_root(self, candidate)->witness == INCLINE_NONE ||
      !is_bare(question->directive))
    return FALSE;
  g_autofree char *folder = g_path_get_dirname(path);
  return !incline_folder_is_named_for_headers(folder);
}

static gboolean is_in_far_corner(const Question *question, Candidate candidate, const char *name) {
  const InclineIncludeResolver *self = question->resolver;
  if (question->itself == INCLINE_NONE ||
      !is_far(question->includer, get_path(question, candidate.file), question->directive, name))
    return FALSE;
  GHashTable *files = g_hash_table_lookup(self->far_uses, key_far_use(self, question->itself, candidate));
  return !files || g_hash_table_size(files) < FAR_HEADERS_NEEDED;
}

/* Ports such as arch/mips/include and arch/x86/include have mostly the same names, and a build takes one of
 * them. A name that only one has is generated for the others, or not used. So only the port's own files are
 * sure. */
static gboolean is_in_foreign_port(const Question *question, Candidate candidate, const char *name) {
  const Root *root = get_root(question->resolver, candidate);
  const char *path = get_path(question, candidate.file);
  if (!question->includer || 2 * root->n_shared_names <= root->n_names || !incline_path_has_tail(path, name))
    return FALSE;
  g_autofree char *folder = g_strndup(path, strlen(path) - strlen(name));
  const char *first_slash = strchr(folder, '/');
  const char *second_slash = first_slash ? strchr(first_slash + 1, '/') : NULL;
  gboolean lies_in_port = second_slash && second_slash[1];
  return lies_in_port &&
         incline_path_shared_folders(question->includer, path) <= (gsize)(second_slash - folder);
}

static InclineResolution choose(const Question *question, const char *name, const Namesakes *namesakes) {
  const InclineIncludeResolver *self = question->resolver;
  const Candidate *candidates = self->candidates + namesakes->start;
  Choice choice = {.best.file = INCLINE_NONE};
  weigh_run(question, candidates, namesakes->n_proven, MOST_WEIGHED, &choice);
  weigh_run(question, candidates + namesakes->n_proven, namesakes->length - namesakes->n_proven,
            MOST_UNPROVEN_WEIGHED, &choice);
  guint file = choice.best.file;
  if (file == INCLINE_NONE)
    return choose_itself(question, namesakes);
  if (hint_fits(question, name) && question->hint != file)
    return (InclineResolution){.file = question->hint, .is_guess = TRUE};

  /* A name with a folder is settled by the only root that the includer's part of the project is known to use.
   */
  gboolean is_settled = choice.n_in_use == 1 && namesakes->n_proven <= MOST_WEIGHED &&
                        choice.rival_nearness <= choice.nearness && strchr(name, '/');
  gboolean is_forced = (is_settled || (choice.n_seen == 1 && !may_be_library(question, choice.best))) &&
                       !is_doubtful(self, name) && !is_in_far_corner(question, choice.best, name) &&
                       !is_in_foreign_port(question, choice.best, name);
  return (InclineResolution){.file = file, .is_guess = !is_forced};
}

/* A name may start above the root, as "boost/any.hpp" does in the folder boost. */
static InclineResolution choose_from_above(const Question *question) {
  const InclineIncludeResolver *self = question->resolver;
  const char *root = self->setup.root, *name = question->name;
  for (const char *slash = strchr(name, '/'); slash; slash = strchr(slash + 1, '/')) {
    guint file = incline_index_table_get(self->by_path, slash + 1);
    gsize length = (gsize)(slash - name);
    if (file == INCLINE_NONE || file == question->itself)
      continue;
    if (root ? self->root_length > length && root[self->root_length - length - 1] == '/' &&
                   strncmp(root + self->root_length - length, name, length) == 0
             : file == question->hint)
      return (InclineResolution){.file = file};
    if (!root)
      return (InclineResolution){.file = file, .is_guess = TRUE};
  }
  return outside;
}

/* Code from a system that ignores letter case. */
static InclineResolution choose_in_any_case(const Question *question, const char *name) {
  const InclineIncludeResolver *self = question->resolver;
  guint best = INCLINE_NONE, file = incline_index_table_get(self->by_folded_base, incline_path_base(name));
  gsize length = strlen(name);
  for (guint i = 0; file != INCLINE_NONE && i < MOST_WEIGHED; i++, file = self->next_folded[file]) {
    const char *path = get_path(question, file), *tail = path + strlen(path) - MIN(length, strlen(path));
    if (file != question->itself && (tail == path || tail[-1] == '/') &&
        g_ascii_strcasecmp(tail, name) == 0 &&
        (best == INCLINE_NONE ||
         incline_path_shared_folders(question->includer, path) >=
             incline_path_shared_folders(question->includer, get_path(question, best))))
      best = file;
  }
  return (InclineResolution){.file = best, .is_guess = best != INCLINE_NONE};
}

static InclineResolution infer(const Question *question) {
  const char *name = question->name;
  while (incline_include_name_climbs(name))
    name += strlen("../");
  const Namesakes *namesakes = find_namesakes(question->resolver, name);
  InclineResolution answer = namesakes ? choose(question, name, namesakes) : outside;
  if (answer.file == INCLINE_NONE && name[0] != '/' && !incline_is_system_header(name)) {
    if (name == question->name)
      answer = choose_from_above(question);
    if (answer.file == INCLINE_NONE && !namesakes &&
        (!incline_directive_is_angled(question->directive) || strchr(name, '/')))
      answer = choose_in_any_case(question, name);
  }
  /* Only the include paths tell where "../" leads from, and what comes next. */
  if (answer.file != INCLINE_NONE &&
      (name != question->name || question->directive->kind == INCLINE_DIRECTIVE_INCLUDE_NEXT))
    answer.is_guess = TRUE;
  return answer;
}

static InclineResolution resolve_module(const InclineIncludeResolver *self, const char *name, guint hint) {
  guint file = incline_index_table_get(self->by_module, name);
  if (file == INCLINE_NONE)
    return (InclineResolution){.file =
                                   hint != INCLINE_NONE && !self->files[hint].module ? hint : INCLINE_NONE};
  gboolean hint_provides = hint != INCLINE_NONE && g_strcmp0(self->files[hint].module, name) == 0;
  return (InclineResolution){.file = hint_provides ? hint : file & ~SEVERAL,
                             .is_guess = (file & SEVERAL) != 0};
}

InclineResolution incline_include_resolver_resolve(const InclineIncludeResolver *self, const char *includer,
                                                   const InclineDirective *directive,
                                                   const InclineSearchPath *search, guint hint) {
  g_return_val_if_fail(self && directive && (hint == INCLINE_NONE || hint < self->setup.n_files), outside);
  if (directive->kind == INCLINE_DIRECTIVE_MODULE)
    return resolve_module(self, directive->spelling, hint);
  InclinePathBuffer name;
  if (directive->kind == INCLINE_DIRECTIVE_MACRO || !incline_include_name_get(name, directive))
    return outside;
  guint file = find_directly(self, includer, directive, name, TRUE);
  if (file != INCLINE_NONE)
    return (InclineResolution){.file = file};
  Question question = {.resolver = self,
                       .includer = includer,
                       .name = name,
                       .directive = directive,
                       .itself = includer ? incline_index_table_get(self->by_path, includer) : INCLINE_NONE,
                       .hint = hint};
  file = search ? follow_search_path(&question, search) : INCLINE_NONE;
  if (file != INCLINE_NONE || (search && search->is_whole))
    return (InclineResolution){.file = file};
  question.names_system_header = incline_directive_is_angled(directive) && incline_is_system_header(name);
  return infer(&question);
}

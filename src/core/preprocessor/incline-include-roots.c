#include "incline-include-roots.h"

#include "incline-parallel.h"
#include "incline-path.h"

#include <string.h>

enum { FILES_IN_A_BATCH = 512 };

/* So many times more proofs for one root show those for a folder in it to be accidents. */
enum { OVERWHELMING = 100 };

/* A root this many folders deep is a far corner for files in other top folders. Libraries that are part of a
 * project seldom lie deeper than libs/name/include. */
enum { FAR_DEPTH = 4 };

/* It takes so many different headers to show that a top folder uses a far root. Fewer happen by accident:
 * Linux generates three headers for arch/ that have copies in one folder under tools/. */
enum { FAR_HEADERS_NEEDED = 4 };

/* What one directive tells. */
typedef struct InclineClue {
  guint name;      /* INCLINE_NONE if it fits no file */
  guint8 fits_one; /* and that is not the includer; the rest is set only then */
  guint8 is_proof; /* unless that file is a wrapper */
  guint8 is_bare, is_far;
} Clue;

gboolean incline_folder_is_named_for_headers(const char *folder) {
  return incline_path_has_tail(folder, "include") || incline_path_has_tail(folder, "inc");
}

/* A name in angle brackets may well mean a header that the system or the build supplies, so less depth will
 * do, unless the root is named as those for headers and sources are. */
gboolean incline_include_root_is_far(const char *includer, const char *path,
                                     const InclineDirective *directive, const char *name) {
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

gboolean incline_directive_is_bare(const InclineDirective *directive) {
  return incline_directive_is_angled(directive) && !strchr(directive->spelling, '/');
}

/* Finding the clues. */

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

static InclineNamesakes get_namesakes(const InclineNameIndex *index, guint name) {
  return g_array_index(index->namesakes, InclineNamesakes, name);
}

static Clue find_clue(const InclineNameIndex *index, guint includer, const InclineDirective *directive) {
  const char *path = index->paths[includer];
  InclinePathBuffer name;
  if (!path || directive->kind != INCLINE_DIRECTIVE_INCLUDE || !incline_include_name_get(name, directive))
    return (Clue){.name = INCLINE_NONE};
  Clue clue = {.name = incline_index_table_get(index->by_name, name)};
  if (clue.name == INCLINE_NONE || get_namesakes(index, clue.name).length > 1)
    return clue;
  guint file = index->candidates[get_namesakes(index, clue.name).start].file;
  if (file == includer)
    return clue;
  clue.fits_one = TRUE;
  clue.is_bare = (guint8)incline_directive_is_bare(directive);
  clue.is_proof = !incline_name_index_is_doubtful(index, name) &&
                  incline_name_index_find_directly(index, path, directive, name, NULL) == INCLINE_NONE;
  clue.is_far = clue.is_proof && incline_include_root_is_far(path, index->paths[file], directive, name);
  return clue;
}

typedef struct {
  InclineIncludeRoots *roots;
  const InclineIncludeRoots *earlier; /* with the same index, or NULL */
} Search;

static void find_clues(guint batch, gpointer data) {
  InclineIncludeRoots *self = ((const Search *)data)->roots;
  const InclineIncludeRoots *earlier = ((const Search *)data)->earlier;
  for (guint i = batch * FILES_IN_A_BATCH; i < MIN((batch + 1) * FILES_IN_A_BATCH, self->index->n_files);
       i++) {
    const InclineResolverFile *file = &self->files[i];
    Clue *clues = self->clues + self->first_clue[i];
    if (earlier && earlier->files[i].directives == file->directives) {
      memcpy(clues, earlier->clues + earlier->first_clue[i], file->n_directives * sizeof *clues);
      self->is_wrapper[i] = earlier->is_wrapper[i];
      continue;
    }
    for (guint d = 0; d < file->n_directives; d++)
      clues[d] = find_clue(self->index, i, &file->directives[d]);
    self->is_wrapper[i] = file->path && !file->leads_to && wraps_namesake(file);
  }
}

/* Adding them up. */

typedef struct {
  guint n_proofs;
  guint n_exported; /* the names that it has and that other top folders include */
} Counts;

typedef struct {
  InclineIncludeRoots *roots;
  Counts *counts;         /* per folder */
  guint64 *areas_of_name; /* per name: those in which it is included */
  GHashTable *far_uses;   /* a root and an area → the set of files that are included so */
} Tally;

static void note_far_use(const Tally *tally, guint includer, InclineCandidate candidate) {
  const InclineNameIndex *index = tally->roots->index;
  gpointer key = GSIZE_TO_POINTER((gsize)candidate.root << CHAR_BIT | index->area[includer]);
  GHashTable *files = g_hash_table_lookup(tally->far_uses, key);
  if (!files) {
    files = g_hash_table_new(NULL, NULL);
    g_hash_table_insert(tally->far_uses, key, files);
  }
  g_hash_table_add(files, GUINT_TO_POINTER(candidate.file));
  if (g_hash_table_size(files) >= FAR_HEADERS_NEEDED)
    tally->roots->roots[candidate.root].far_areas |= incline_name_index_get_area_bit(index, includer);
}

static void take_clue(const Tally *tally, guint includer, Clue clue) {
  InclineIncludeRoots *self = tally->roots;
  const InclineNameIndex *index = self->index;
  if (clue.name != INCLINE_NONE)
    tally->areas_of_name[clue.name] |= incline_name_index_get_area_bit(index, includer);
  if (!clue.fits_one)
    return;
  InclineCandidate candidate = index->candidates[get_namesakes(index, clue.name).start];
  self->has_other_name[candidate.file] |= !clue.is_bare;
  if (!clue.is_proof || self->is_wrapper[candidate.file])
    return;
  if (clue.is_far)
    note_far_use(tally, includer, candidate);
  tally->counts[candidate.root].n_proofs++;
  InclineRoot *root = &self->roots[candidate.root];
  if (!root->scope) {
    root->scope = index->paths[candidate.file];
    root->scope_length = G_MAXSIZE;
    root->witness = candidate.file;
  }
  root->witness = root->witness == candidate.file ? candidate.file : INCLINE_NONE;
  root->areas |= incline_name_index_get_area_bit(index, includer);
  gsize shared = root->scope_length ? incline_path_shared_folders(root->scope, index->paths[includer]) : 0;
  root->scope_length = MIN(root->scope_length, shared);
}

static void order_candidates(const Tally *tally, guint name) {
  InclineIncludeRoots *self = tally->roots;
  InclineNamesakes namesakes = get_namesakes(self->index, name);
  const InclineCandidate *given = self->index->candidates + namesakes.start;
  InclineCandidate *next = self->candidates + namesakes.start;
  for (guint i = 0; i < namesakes.length; i++) {
    guint64 own_area = incline_name_index_get_area_bit(self->index, given[i].file);
    tally->counts[given[i].root].n_exported += (tally->areas_of_name[name] & ~own_area) != 0;
    if (self->roots[given[i].root].scope)
      next[self->n_proven[name]++] = given[i];
  }
  next += self->n_proven[name];
  for (guint i = 0; i < namesakes.length; i++)
    if (!self->roots[given[i].root].scope)
      *next++ = given[i];
}

static int compare_counts(gconstpointer left, gconstpointer right) {
  const Counts *a = left, *b = right;
  return a->n_exported != b->n_exported ? INCLINE_COMPARE(a->n_exported, b->n_exported)
                                        : INCLINE_COMPARE(a->n_proofs, b->n_proofs);
}

static void rank_roots(const Tally *tally) {
  const GArray *folders = tally->roots->index->folders;
  InclineRoot *roots = tally->roots->roots;
  g_autoptr(GArray) standings = g_array_sized_new(FALSE, FALSE, sizeof(Counts), folders->len);
  for (guint i = 0; i < folders->len; i++) {
    guint parent = g_array_index(folders, InclineIndexedFolder, i).parent;
    Counts standing = tally->counts[i];
    roots[i].is_overwhelmed = tally->counts[parent].n_proofs / OVERWHELMING >= standing.n_proofs;
    /* A root within another, as include/uapi is within include, belongs with it and shares its standing. The
     * project's own root holds all of them, and so tells nothing. */
    if (parent != 0)
      standing.n_exported = MAX(standing.n_exported, tally->counts[parent].n_exported);
    g_array_append_val(standings, standing);
  }
  g_autoptr(GArray) sorted = g_array_copy(standings);
  g_array_sort(sorted, compare_counts);
  for (guint i = 0; i < folders->len; i++)
    g_array_binary_search(sorted, &g_array_index(standings, Counts, i), compare_counts, &roots[i].rank);
}

static void add_up(InclineIncludeRoots *self) {
  const InclineNameIndex *index = self->index;
  g_autofree Counts *counts = g_new0(Counts, index->folders->len);
  g_autofree guint64 *areas_of_name = g_new0(guint64, index->namesakes->len + 1);
  g_autoptr(GHashTable) far_uses =
      g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref);
  Tally tally = {self, counts, areas_of_name, far_uses};
  for (guint file = 0; file < index->n_files; file++)
    for (gsize i = self->first_clue[file]; i < self->first_clue[file + 1]; i++)
      take_clue(&tally, file, self->clues[i]);
  for (guint name = 0; name < index->namesakes->len; name++)
    order_candidates(&tally, name);
  rank_roots(&tally);
}

InclineIncludeRoots *incline_include_roots_new(const InclineNameIndex *index,
                                               const InclineResolverFile *files,
                                               const InclineIncludeRoots *earlier) {
  InclineIncludeRoots *self = g_new(InclineIncludeRoots, 1);
  *self = (InclineIncludeRoots){.index = index,
                                .roots = g_new0(InclineRoot, index->folders->len),
                                .candidates = g_new(InclineCandidate, index->n_candidates + 1),
                                .n_proven = g_new0(guint, index->namesakes->len + 1),
                                .is_wrapper = g_new0(guint8, index->n_files + 1),
                                .has_other_name = g_new0(guint8, index->n_files + 1),
                                .files = g_memdup2(files, index->n_files * sizeof *files),
                                .first_clue = g_new0(gsize, index->n_files + 1)};
  for (guint i = 0; i < index->n_files; i++)
    self->first_clue[i + 1] = self->first_clue[i] + files[i].n_directives;
  self->clues = g_new(Clue, self->first_clue[index->n_files] + 1);
  Search search = {self, earlier && earlier->index == index ? earlier : NULL};
  incline_parallel_for((index->n_files + FILES_IN_A_BATCH - 1) / FILES_IN_A_BATCH, find_clues, &search);
  add_up(self);
  return self;
}

void incline_include_roots_free(InclineIncludeRoots *self) {
  g_free(self->roots);
  g_free(self->candidates);
  g_free(self->n_proven);
  g_free(self->is_wrapper);
  g_free(self->has_other_name);
  g_free(self->files);
  g_free(self->first_clue);
  g_free(self->clues);
  g_free(self);
}

static gboolean are_equal(const InclineRoot *a, const InclineRoot *b) {
  return a->scope == b->scope && a->scope_length == b->scope_length && a->areas == b->areas &&
         a->far_areas == b->far_areas && a->witness == b->witness && a->rank == b->rank &&
         a->is_overwhelmed == b->is_overwhelmed;
}

gboolean incline_include_roots_agree(const InclineIncludeRoots *a, const InclineIncludeRoots *b) {
  if (a->index != b->index)
    return FALSE;
  for (guint i = 0; i < a->index->folders->len; i++)
    if (!are_equal(&a->roots[i], &b->roots[i]))
      return FALSE;
  return memcmp(a->is_wrapper, b->is_wrapper, a->index->n_files) == 0 &&
         memcmp(a->has_other_name, b->has_other_name, a->index->n_files) == 0;
}

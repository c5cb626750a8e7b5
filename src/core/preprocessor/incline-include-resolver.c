#include "incline-include-resolver.h"

#include "incline-path.h"
#include "incline-system-headers.h"

#include <string.h>

/* More candidates than this are not weighed one by one, which keeps the work linear. */
enum { MOST_WEIGHED = 64 };

/* Of those whose root nothing proves only the nearest can win, and that is one of a few. */
enum { MOST_UNPROVEN_WEIGHED = 4 };

struct InclineIncludeResolver {
  InclineResolverSetup setup;
  InclineNameIndex *index;
  InclineIncludeRoots *roots;
  GHashTable *by_module;
  gboolean answers_as_before;
};

/* Stands in `by_module` for a module that several files provide. */
#define SEVERAL (1u << 31)

static const InclineResolution outside = {.file = INCLINE_NONE};

InclineIncludeResolver *incline_include_resolver_new(const InclineResolverSetup *setup) {
  return incline_include_resolver_renew(setup, NULL);
}

InclineIncludeResolver *incline_include_resolver_renew(const InclineResolverSetup *setup,
                                                       const InclineIncludeResolver *earlier) {
  g_return_val_if_fail(setup && (setup->files || setup->n_files == 0), NULL);
  InclineIncludeResolver *self = g_new0(InclineIncludeResolver, 1);
  self->index = incline_name_index_new(setup, earlier ? earlier->index : NULL);
  self->roots = incline_include_roots_new(self->index, setup->files, earlier ? earlier->roots : NULL);
  self->setup = *setup;
  self->setup.files = self->roots->files;
  self->by_module = g_hash_table_new(g_str_hash, g_str_equal);
  self->answers_as_before = earlier && incline_include_roots_agree(self->roots, earlier->roots);
  for (guint i = 0; i < setup->n_files; i++) {
    const char *module = setup->files[i].module;
    if (earlier && self->answers_as_before)
      self->answers_as_before = g_strcmp0(module, earlier->setup.files[i].module) == 0;
    if (module) {
      guint first = incline_index_table_get(self->by_module, module);
      incline_index_table_set(self->by_module, module, first == INCLINE_NONE ? i : first | SEVERAL);
    }
  }
  return self;
}

void incline_include_resolver_free(InclineIncludeResolver *self) {
  g_hash_table_unref(self->by_module);
  incline_include_roots_free(self->roots);
  incline_name_index_unref(self->index);
  g_free(self);
}

gboolean incline_include_resolver_answers_as_before(const InclineIncludeResolver *self) {
  return self->answers_as_before;
}

guint incline_include_resolver_find(const InclineIncludeResolver *self, const char *path) {
  g_return_val_if_fail(self && path, INCLINE_NONE);
  return incline_index_table_get(self->index->by_path, path);
}

typedef struct {
  const InclineIncludeResolver *resolver;
  const char *includer, *name;
  const InclineDirective *directive;
  guint itself, hint;
  gboolean names_system_header; /* in angle brackets */
} Question;

static const char *get_path(const Question *question, guint file) {
  return question->resolver->index->paths[file];
}

static const InclineRoot *get_root(const Question *question, InclineCandidate candidate) {
  return &question->resolver->roots->roots[candidate.root];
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
    guint file =
        incline_name_index_find_in(question->resolver->index, search->folders[i], strlen(search->folders[i]),
                                   question->name, &question->resolver->setup);
    if (file != INCLINE_NONE && !(is_next && file == question->itself))
      return file;
  }
  return INCLINE_NONE;
}

static gboolean is_in_scope(const Question *question, InclineCandidate candidate) {
  const InclineRoot *root = get_root(question, candidate);
  return root->scope &&
         (!question->includer || strncmp(root->scope, question->includer, root->scope_length) == 0);
}

static gboolean has_includer(const Question *question, guint64 areas) {
  return (areas & incline_name_index_get_area_bit(question->resolver->index, question->itself)) != 0;
}

/* Whether the includer's own top folder is known to use that root. */
static gboolean is_in_use(const Question *question, InclineCandidate candidate) {
  return is_in_scope(question, candidate) &&
         (question->itself == INCLINE_NONE || has_includer(question, get_root(question, candidate)->areas));
}

/* A few system names that happen to match do not put include/linux on a path that plainly has include. */
static gboolean may_hide_system_header(const Question *question, InclineCandidate candidate) {
  return is_in_scope(question, candidate) && !get_root(question, candidate)->is_overwhelmed;
}

/* The best of some candidates. */
typedef struct {
  InclineCandidate best;
  gboolean is_in_use;
  gsize nearness, rival_nearness;
  guint n_seen, n_in_use;
} Choice;

/* Positive if the candidate is better than the best so far. Of roots that are as near, the one from which the
 * rest of the project takes more names wins, so that all names go to the same one of several ports or copies.
 */
static int compare_with_best(const Question *question, InclineCandidate candidate, gboolean in_use,
                             gsize nearness, const Choice *choice) {
  if (choice->n_seen == 0)
    return 1;
  if (in_use != choice->is_in_use)
    return INCLINE_COMPARE(in_use, choice->is_in_use);
  if (nearness != choice->nearness)
    return INCLINE_COMPARE(nearness, choice->nearness);
  guint rank = get_root(question, candidate)->rank, best_rank = get_root(question, choice->best)->rank;
  if (rank != best_rank)
    return INCLINE_COMPARE(rank, best_rank);
  return INCLINE_COMPARE(strlen(get_path(question, choice->best.file)),
                         strlen(get_path(question, candidate.file)));
}

static void weigh(const Question *question, InclineCandidate candidate, Choice *choice) {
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
static void weigh_run(const Question *question, const InclineCandidate *run, guint length, guint most,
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
static InclineResolution choose_itself(const Question *question, InclineCandidate only) {
  gboolean is_itself =
      only.file == question->itself && question->directive->kind == INCLINE_DIRECTIVE_INCLUDE &&
      !incline_include_name_climbs(question->name) && !incline_is_system_header(question->name) &&
      (!incline_directive_is_angled(question->directive) ||
       (strchr(question->name, '/') && is_in_use(question, only)));
  return is_itself ? (InclineResolution){.file = only.file} : outside;
}

/* <png.h> may well be a library's if the project calls its own png.h otherwise, and has no other header that
 * is found through that folder. */
static gboolean may_be_library(const Question *question, InclineCandidate candidate) {
  const InclineIncludeResolver *self = question->resolver;
  const char *path = get_path(question, candidate.file);
  if (self->roots->is_wrapper[candidate.file])
    return TRUE;
  if (!self->roots->has_other_name[candidate.file] ||
      get_root(question, candidate)->witness == INCLINE_NONE ||
      !incline_directive_is_bare(question->directive))
    return FALSE;
  g_autofree char *folder = g_path_get_dirname(path);
  return !incline_folder_is_named_for_headers(folder);
}

static gboolean is_in_far_corner(const Question *question, InclineCandidate candidate, const char *name) {
  return question->itself != INCLINE_NONE &&
         !has_includer(question, get_root(question, candidate)->far_areas) &&
         incline_include_root_is_far(question->includer, get_path(question, candidate.file),
                                     question->directive, name);
}

/* Ports such as arch/mips/include and arch/x86/include have mostly the same names, and a build takes one of
 * them. A name that only one has is generated for the others, or not used. So only the port's own files are
 * sure. */
static gboolean is_in_foreign_port(const Question *question, InclineCandidate candidate, const char *name) {
  const InclineIndexedFolder *root =
      &g_array_index(question->resolver->index->folders, InclineIndexedFolder, candidate.root);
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

static InclineResolution choose(const Question *question, const char *name, guint name_number) {
  const InclineIncludeResolver *self = question->resolver;
  InclineNamesakes namesakes = g_array_index(self->index->namesakes, InclineNamesakes, name_number);
  const InclineCandidate *candidates = self->roots->candidates + namesakes.start;
  guint n_proven = self->roots->n_proven[name_number];
  Choice choice = {.best.file = INCLINE_NONE};
  weigh_run(question, candidates, n_proven, MOST_WEIGHED, &choice);
  weigh_run(question, candidates + n_proven, namesakes.length - n_proven, MOST_UNPROVEN_WEIGHED, &choice);
  guint file = choice.best.file;
  if (file == INCLINE_NONE)
    return choose_itself(question, candidates[0]);
  if (hint_fits(question, name) && question->hint != file)
    return (InclineResolution){.file = question->hint, .is_guess = TRUE};

  /* A name with a folder is settled by the only root that the includer's part of the project is known to use.
   */
  gboolean is_settled = choice.n_in_use == 1 && n_proven <= MOST_WEIGHED &&
                        choice.rival_nearness <= choice.nearness && strchr(name, '/');
  gboolean is_certain = (is_settled || (choice.n_seen == 1 && !may_be_library(question, choice.best))) &&
                        !incline_name_index_is_doubtful(self->index, name) &&
                        !is_in_far_corner(question, choice.best, name) &&
                        !is_in_foreign_port(question, choice.best, name);
  return (InclineResolution){.file = file, .is_guess = !is_certain};
}

/* A name may start above the root, as "boost/any.hpp" does in the folder boost. */
static InclineResolution choose_from_above(const Question *question) {
  const InclineIncludeResolver *self = question->resolver;
  const char *root = self->setup.root, *name = question->name;
  for (const char *slash = strchr(name, '/'); slash; slash = strchr(slash + 1, '/')) {
    guint file = incline_index_table_get(self->index->by_path, slash + 1);
    gsize length = (gsize)(slash - name);
    if (file == INCLINE_NONE || file == question->itself)
      continue;
    if (root ? self->index->root_length > length && root[self->index->root_length - length - 1] == '/' &&
                   strncmp(root + self->index->root_length - length, name, length) == 0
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
  guint best = INCLINE_NONE,
        file = incline_index_table_get(self->index->by_folded_base, incline_path_base(name));
  gsize length = strlen(name);
  for (guint i = 0; file != INCLINE_NONE && i < MOST_WEIGHED; i++, file = self->index->next_folded[file]) {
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
  guint number = incline_index_table_get(question->resolver->index->by_name, name);
  InclineResolution answer = number != INCLINE_NONE ? choose(question, name, number) : outside;
  if (answer.file == INCLINE_NONE && name[0] != '/' && !incline_is_system_header(name)) {
    if (name == question->name)
      answer = choose_from_above(question);
    if (answer.file == INCLINE_NONE && number == INCLINE_NONE &&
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
    return (InclineResolution){
        .file = hint != INCLINE_NONE && !self->setup.files[hint].module ? hint : INCLINE_NONE};
  gboolean hint_provides = hint != INCLINE_NONE && g_strcmp0(self->setup.files[hint].module, name) == 0;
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
  guint file = incline_name_index_find_directly(self->index, includer, directive, name, &self->setup);
  if (file != INCLINE_NONE)
    return (InclineResolution){.file = file};
  Question question = {.resolver = self,
                       .includer = includer,
                       .name = name,
                       .directive = directive,
                       .itself =
                           includer ? incline_index_table_get(self->index->by_path, includer) : INCLINE_NONE,
                       .hint = hint};
  file = search ? follow_search_path(&question, search) : INCLINE_NONE;
  if (file != INCLINE_NONE || (search && search->is_whole))
    return (InclineResolution){.file = file};
  question.names_system_header = incline_directive_is_angled(directive) && incline_is_system_header(name);
  return infer(&question);
}

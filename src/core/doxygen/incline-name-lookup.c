#include "incline-name-lookup.h"

#include "incline-page-name.h"
#include "incline-parallel.h"
#include "incline-path-index.h"
#include "incline-path.h"
#include "incline-system-headers.h"

#include <string.h>

/* Larger groups of namesakes are not gone through, which keeps the work linear. */
enum { MOST_COMPARED = 32 };

/* One file in this many is searched for proof of an include root, before all are read instead. */
enum { SAMPLE_STRIDE = 8 };

struct InclineNameLookup {
  const InclineFileList *list;
  GPtrArray *paths;
  gboolean has_listings;
  InclinePathIndex *by_name;
  GHashTable *extensions; /* that the files have, with the dot; "" for none */
  GHashTable *folder_names;
  GHashTable *shared_paths; /* that several files have, as STRIP_FROM_PATH can make them */
  InclineIncludeResolver *by_paths;
  InclineIncludeResolver *by_evidence; /* made on first use */
  int n_read_ahead;                    /* atomic: the files that some thread has begun to read for that */
  GMutex lock;                         /* for the next two */
  GHashTable *proofs;                  /* an include root → the one file met through it, or SEVERAL_FILES */
  guint next_sampled;
  InclineDescribeFunc *describe;
  gpointer data;
};

#define SEVERAL_FILES (INCLINE_NONE - 1)

static const char *get_extension(const char *name) {
  const char *dot = strrchr(incline_path_base(name), '.');
  return dot ? dot : "";
}

static InclineIncludeResolver *make_resolver(const InclineNameLookup *self, gboolean with_evidence) {
  g_autofree InclineResolverFile *files = g_new0(InclineResolverFile, self->paths->len + 1);
  for (guint i = 0; i < self->paths->len; i++) {
    files[i].path = self->paths->pdata[i];
    if (with_evidence)
      self->describe(i, &files[i], self->data);
  }
  return incline_include_resolver_new(&(InclineResolverSetup){.files = files, .n_files = self->paths->len});
}

InclineNameLookup *incline_name_lookup_new(const InclineFileList *list, GPtrArray *paths,
                                           gboolean has_listings, InclineDescribeFunc *describe,
                                           gpointer data) {
  g_return_val_if_fail(list && paths && paths->len == list->files->len && describe, NULL);
  InclineNameLookup *self = g_new(InclineNameLookup, 1);
  *self = (InclineNameLookup){
      .list = list,
      .paths = paths,
      .has_listings = has_listings,
      .by_name = incline_path_index_new(),
      .extensions = g_hash_table_new(g_str_hash, g_str_equal),
      .folder_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
      .proofs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
      .describe = describe,
      .data = data,
  };
  for (guint i = 0; i < paths->len; i++) {
    const char *base = paths->pdata[i] ? incline_path_base(paths->pdata[i]) : NULL;
    if (!base)
      continue;
    incline_path_index_add(self->by_name, base, i);
    g_hash_table_add(self->extensions, (gpointer)get_extension(base));
    for (const char *part = paths->pdata[i]; part < base; part = strchr(part, '/') + 1)
      g_hash_table_add(self->folder_names, g_strndup(part, strcspn(part, "/")));
  }
  g_mutex_init(&self->lock);
  self->by_paths = make_resolver(self, FALSE);
  self->shared_paths = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < paths->len; i++)
    if (paths->pdata[i] && incline_include_resolver_find(self->by_paths, paths->pdata[i]) != i)
      g_hash_table_add(self->shared_paths, paths->pdata[i]);
  return self;
}

void incline_name_lookup_free(InclineNameLookup *self) {
  incline_include_resolver_free(self->by_paths);
  g_clear_pointer(&self->by_evidence, incline_include_resolver_free);
  incline_path_index_free(self->by_name);
  g_hash_table_unref(self->extensions);
  g_hash_table_unref(self->folder_names);
  g_hash_table_unref(self->shared_paths);
  g_hash_table_unref(self->proofs);
  g_mutex_clear(&self->lock);
  g_ptr_array_unref(self->paths);
  g_free(self);
}

const char *incline_name_lookup_get_path(const InclineNameLookup *self, guint file) {
  return file == INCLINE_NONE ? NULL : self->paths->pdata[file];
}

static gboolean is_documented(const InclineNameLookup *self, guint file) {
  return incline_file_list_get(self->list, file)->page != NULL;
}

/* NULL if there are none. */
static const GArray *get_namesakes(const InclineNameLookup *self, const char *name) {
  const GArray *files = incline_path_index_get_namesakes(self->by_name, name);
  return files->len > 0 ? files : NULL;
}

/* The file that the name leads to from its includer's folder, or INCLINE_NONE. */
static guint find_beside(const InclineNameLookup *self, const InclineNameQuestion *question) {
  const char *includer = incline_name_lookup_get_path(self, question->includer);
  if (!includer)
    return INCLINE_NONE;
  InclinePathBuffer path;
  return incline_include_name_join(path, includer, incline_path_folder_length(includer), question->name,
                                   strlen(question->name))
             ? incline_include_resolver_find(self->by_paths, path)
             : INCLINE_NONE;
}

static gboolean is_found_beside(const InclineNameLookup *self, const InclineNameQuestion *question,
                                guint file) {
  return !incline_directive_is_angled(question->directive) && find_beside(self, question) == file;
}

/* Whether a file of the project with this name would be in the list. */
static gboolean would_be_listed(const InclineNameLookup *self, const char *name) {
  if (incline_name_gets_listing(name))
    return self->has_listings || self->list->has_all_files;
  return self->list->has_all_files && g_hash_table_contains(self->extensions, get_extension(name));
}

static const char *skip_dots(const char *name) {
  while (g_str_has_prefix(name, "../") || g_str_has_prefix(name, "./"))
    name = strchr(name, '/') + 1;
  return name;
}

static void add_candidate(const InclineNameLookup *self, const InclineNameQuestion *question, guint file,
                          InclineDoxygenChoice *choice) {
  /* A main page links every documented file, so there a plain name can only be an undocumented one. */
  if (question->is_listed && is_documented(self, file))
    choice->namesake = file == question->includer ? choice->namesake : file;
  else if (choice->n_files < INCLINE_MOST_CANDIDATES)
    choice->files[choice->n_files++] = file;
  else
    choice->has_more = TRUE;
}

InclineDoxygenChoice incline_name_lookup_ask_doxygen(const InclineNameLookup *self,
                                                     const InclineNameQuestion *question) {
  InclineDoxygenChoice choice = {.is_sure = TRUE, .namesake = INCLINE_NONE};
  if (question->is_listed && question->linked != INCLINE_NONE) {
    choice.files[choice.n_files++] = question->linked;
    return choice;
  }
  const GArray *group = get_namesakes(self, question->name);
  if (!group || question->directive->kind == INCLINE_DIRECTIVE_MODULE)
    return choice;
  /* Doxygen looks beside the includer first, for a name in angle brackets too. */
  guint beside = find_beside(self, question);
  if (beside != INCLINE_NONE) {
    add_candidate(self, question, beside, &choice);
    return choice;
  }
  const char *name = skip_dots(question->name);
  guint n_fitting = 0;
  gboolean is_plain = name == question->name;
  for (guint i = 0; i < MIN(group->len, MOST_COMPARED); i++) {
    guint file = g_array_index(group, guint, i);
    const char *path = self->paths->pdata[file];
    /* The name may start above the folders that are displayed. */
    gboolean fits = g_str_has_suffix(path, name), may_fit = incline_path_has_tail(name, path);
    if (!fits && (!may_fit || incline_is_system_header(name)))
      continue;
    is_plain &= fits || file == question->linked;
    n_fitting++;
    add_candidate(self, question, file, &choice);
  }
  choice.has_more |= group->len > MOST_COMPARED;
  choice.is_sure = !choice.has_more && (choice.n_files == 0 || (n_fitting == 1 && is_plain));
  return choice;
}

/* How many files end in the name, at the least. Doxygen links none of several that its include paths do not
 * find. */
static guint count_fitting(const InclineNameLookup *self, const char *name) {
  const GArray *group = get_namesakes(self, name);
  guint count = group && group->len > MOST_COMPARED ? 2 : 0;
  for (guint i = 0; group && i < MIN(group->len, MOST_COMPARED); i++)
    count += (guint)g_str_has_suffix(self->paths->pdata[g_array_index(group, guint, i)], name);
  return count;
}

/* Whether the file includes a name that fits itself, as a wrapper does. */
static gboolean includes_its_own_name(const InclineNameLookup *self, guint file) {
  const char *path = self->paths->pdata[file];
  gsize length = strlen(path);
  InclineResolverFile described = {0};
  self->describe(file, &described, self->data);
  for (guint i = 0; i < described.n_directives; i++) {
    const char *spelling = described.directives[i].spelling;
    gsize size = MAX(strlen(spelling), 2) - 2;
    if (size > 0 && size <= length && (size == length || path[length - size - 1] == '/') &&
        memcmp(path + length - size, spelling + 1, size) == 0)
      return TRUE;
  }
  return FALSE;
}

/* The file that a directive can mean only through an include root, or INCLINE_NONE. Sets `root_length`. */
static guint find_proved_file(const InclineNameLookup *self, guint includer,
                              const InclineDirective *directive, gsize *root_length) {
  const char *start = self->paths->pdata[includer];
  InclinePathBuffer name;
  if (directive->kind != INCLINE_DIRECTIVE_INCLUDE || !incline_include_name_get(name, directive) ||
      count_fitting(self, name) != 1)
    return INCLINE_NONE;
  InclineResolution answer =
      incline_include_resolver_resolve(self->by_paths, start, directive, NULL, INCLINE_NONE);
  const char *path = incline_name_lookup_get_path(self, answer.file);
  if (!path || answer.is_guess || answer.file == includer || !incline_path_has_tail(path, name))
    return INCLINE_NONE;
  *root_length = strlen(path) - strlen(name);
  gboolean is_beside =
      *root_length == incline_path_folder_length(start) && strncmp(path, start, *root_length) == 0;
  return is_beside && !incline_directive_is_angled(directive) ? INCLINE_NONE : answer.file;
}

static void note_proofs(InclineNameLookup *self, guint includer) {
  InclineResolverFile described = {0};
  if (incline_name_lookup_get_path(self, includer))
    self->describe(includer, &described, self->data);
  for (guint i = 0; i < described.n_directives; i++) {
    gsize root_length = 0;
    guint file = find_proved_file(self, includer, &described.directives[i], &root_length);
    if (file == INCLINE_NONE)
      continue;
    g_autofree char *root = g_strndup(self->paths->pdata[file], root_length);
    guint known = incline_index_table_get(self->proofs, root);
    if (known != file && known != SEVERAL_FILES && !includes_its_own_name(self, file))
      incline_index_table_set(self->proofs, g_steal_pointer(&root),
                              known == INCLINE_NONE ? file : SEVERAL_FILES);
  }
}

/* Whether the resolver is sure to take the file's folder for an include root, whatever the files that have
 * not been read say. It does once two files are met through it, and a few includers mostly show that. */
static gboolean is_in_proved_root(InclineNameLookup *self, guint file, guint includer) {
  const char *path = self->paths->pdata[file];
  g_autofree char *folder = g_path_get_dirname(path);
  if (incline_folder_is_named_for_headers(folder))
    return TRUE;
  g_autofree char *root = g_strndup(path, incline_path_folder_length(path));
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
  if (incline_index_table_get(self->proofs, root) != SEVERAL_FILES)
    note_proofs(self, includer);
  while (incline_index_table_get(self->proofs, root) != SEVERAL_FILES) {
    if (self->next_sampled >= self->paths->len)
      return FALSE;
    note_proofs(self, self->next_sampled);
    self->next_sampled += SAMPLE_STRIDE;
  }
  return TRUE;
}

/* Whether the other files' directives could change the answer that the paths give. */
static gboolean needs_evidence(InclineNameLookup *self, const InclineNameQuestion *question,
                               InclineResolution answer) {
  if (question->directive->kind == INCLINE_DIRECTIVE_MODULE || answer.is_guess)
    return TRUE;
  if (answer.file == INCLINE_NONE)
    return incline_is_system_header(question->name) && count_fitting(self, question->name) > 0;
  if (is_found_beside(self, question, answer.file))
    return FALSE;
  if (includes_its_own_name(self, answer.file))
    return TRUE;
  /* <zlib.h> may be a library's although the project has a util/zlib.h. */
  gboolean may_be_library = incline_directive_is_angled(question->directive) && !strchr(question->name, '/');
  /* Evidence that is at hand, or on its way, is cheaper than a search for proof. */
  return may_be_library && (g_atomic_int_get(&self->n_read_ahead) > 0 ||
                            !is_in_proved_root(self, answer.file, question->includer));
}

/* Every thread that needs the evidence shares in reading it, instead of waiting for the first. */
static void read_ahead(guint thread, gpointer data) {
  InclineNameLookup *self = data;
  for (guint file; (file = (guint)g_atomic_int_add(&self->n_read_ahead, 1)) < self->paths->len;)
    self->describe(file, &(InclineResolverFile){0}, self->data);
}

static InclineResolution resolve(InclineNameLookup *self, const InclineNameQuestion *question, guint hint) {
  const InclineDirective *directive = question->directive;
  const char *includer = incline_name_lookup_get_path(self, question->includer);
  InclineResolution answer =
      incline_include_resolver_resolve(self->by_paths, includer, directive, NULL, hint);
  if (!needs_evidence(self, question, answer))
    return answer;
  if (!g_atomic_pointer_get(&self->by_evidence))
    incline_parallel_for(incline_parallel_get_width(), read_ahead, self);
  if (g_once_init_enter(&self->by_evidence))
    g_once_init_leave(&self->by_evidence, make_resolver(self, TRUE));
  return incline_include_resolver_resolve(self->by_evidence, includer, directive, NULL, hint);
}

/* Doxygen links a partition to its module's interface, and mostly writes no listing that would tell whose it
 * is. People name its file after it. */
static guint guess_partition(const InclineNameLookup *self, const InclineNameQuestion *question) {
  static const char *const extensions[] = {".cppm", ".ixx", ".ccm", ".cxxm", ".c++m",
                                           ".mpp",  ".cpp", ".cc",  ".cxx"};
  static const char joints[] = "-_.";
  const char *colon = strchr(question->name, ':');
  for (guint joint = 0; joint < sizeof joints; joint++)
    for (guint i = 0; i < G_N_ELEMENTS(extensions); i++) {
      g_autofree char *name = g_strconcat(joints[joint] ? question->name : colon + 1, extensions[i], NULL);
      const GArray *group = get_namesakes(self, g_strdelimit(name, ":", joints[joint]));
      if (group && g_array_index(group, guint, 0) != question->includer)
        return g_array_index(group, guint, 0);
    }
  return INCLINE_NONE;
}

static InclineCompilerChoice choose_module(InclineNameLookup *self, const InclineNameQuestion *question) {
  gboolean is_partition = strchr(question->name, ':') != NULL;
  InclineResolution answer = resolve(self, question, is_partition ? INCLINE_NONE : question->linked);
  if (answer.file != INCLINE_NONE)
    return (InclineCompilerChoice){.file = answer.file, .is_guess = answer.is_guess};
  guint file = is_partition ? guess_partition(self, question) : INCLINE_NONE;
  gboolean is_standard = strcmp(question->name, "std") == 0 || g_str_has_prefix(question->name, "std.");
  return (InclineCompilerChoice){.file = file,
                                 .is_guess = file != INCLINE_NONE,
                                 .is_unread = file == INCLINE_NONE && !is_standard &&
                                              (is_partition || !self->list->has_all_files)};
}

static gboolean starts_in_own_folder(const InclineNameLookup *self, const char *name) {
  g_autofree char *first = strchr(name, '/') ? g_strndup(name, strcspn(name, "/")) : NULL;
  return first && g_hash_table_contains(self->folder_names, first);
}

/* Names in angle brackets are mostly the system's or a library's, which have few fragments such as a.inl. */
static gboolean may_be_unread(const InclineNameLookup *self, const char *name, gboolean is_angled) {
  if (would_be_listed(self, name) || incline_is_system_header(name))
    return FALSE;
  return !is_angled || starts_in_own_folder(self, name) ||
         (get_extension(name)[0] && !incline_name_gets_listing(name));
}

gboolean incline_name_lookup_may_own(const InclineNameLookup *self, const char *name) {
  return may_be_unread(self, name, FALSE) || (get_namesakes(self, name) && !incline_is_system_header(name));
}

/* Doxygen has seen the disk: the folders above those that it displays, and the files that have no pages. */
static InclineResolution check_against_page(const InclineNameLookup *self,
                                            const InclineNameQuestion *question, InclineResolution answer) {
  const char *path = self->paths->pdata[answer.file], *name = question->name;
  if (question->is_listed && g_strcmp0(incline_name_lookup_get_path(self, question->linked), path) == 0)
    return (InclineResolution){.file = question->linked, .is_guess = answer.is_guess};
  gboolean is_denied =
      question->is_listed && (question->linked != INCLINE_NONE || is_documented(self, answer.file));
  if (is_denied && strlen(name) > strlen(path) && incline_path_has_tail(name, path) &&
      skip_dots(name) == name)
    return (InclineResolution){.file = INCLINE_NONE};
  if (is_found_beside(self, question, answer.file))
    answer.is_guess |= is_denied || g_hash_table_contains(self->shared_paths, path);
  else
    answer.is_guess |= !would_be_listed(self, name) || (is_denied && count_fitting(self, name) < 2);
  return answer;
}

InclineCompilerChoice incline_name_lookup_ask_compiler(InclineNameLookup *self,
                                                       const InclineNameQuestion *question) {
  if (question->directive->kind == INCLINE_DIRECTIVE_MODULE)
    return choose_module(self, question);
  InclineResolution answer = resolve(self, question, question->linked);
  if (answer.file != INCLINE_NONE)
    answer = check_against_page(self, question, answer);
  gboolean is_angled = incline_directive_is_angled(question->directive);
  return (InclineCompilerChoice){.file = answer.file,
                                 .is_guess = answer.is_guess,
                                 .is_unread = answer.file == INCLINE_NONE &&
                                              may_be_unread(self, question->name, is_angled)};
}

gboolean incline_name_lookup_is_named_like_system(const InclineNameLookup *self, guint file) {
  const char *tail = incline_name_lookup_get_path(self, file);
  while (tail && !incline_is_system_header(tail))
    tail = strchr(tail, '/') ? strchr(tail, '/') + 1 : NULL;
  return tail != NULL;
}

gboolean incline_name_lookup_trusts_arrow(const InclineNameLookup *self, guint from, guint to) {
  const char *includer = incline_name_lookup_get_path(self, from),
             *path = incline_name_lookup_get_path(self, to);
  if (!path || from == to || incline_name_lookup_is_named_like_system(self, to))
    return FALSE;
  return get_namesakes(self, path)->len == 1 ||
         (includer && incline_path_compare_folders(includer, path) == 0);
}

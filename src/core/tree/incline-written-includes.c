#include "incline-written-includes.h"

#include "incline-parallel.h"
#include "incline-path.h"
#include "incline-system-headers.h"

#include <stdlib.h>
#include <string.h>

enum { FILES_IN_A_BATCH = 256 };

/* What the directives of one file mean. */
typedef struct {
  InclineResolution *answers; /* per directive; NULL until it is resolved */
  guint8 *is_direct; /* per directive, once a command has reached it: no include path can change it */
  guint last_search; /* the last search path that reached it, from 1 */
  guint node;
  gboolean is_wanted; /* in the graph */
} FileState;

/* An include that no directive tells of alone: one on a command line, or a second meaning of a directive. */
typedef struct {
  guint from, to;
  guint directive; /* or INCLINE_NONE */
} Extra;

/* The commands that search the same folders. */
typedef struct {
  GPtrArray *folders;
  guint first_angled;
  GArray *commands; /* guint */
} Search;

typedef struct {
  InclineSources *sources;
  InclineTree *tree;
  const char *const *excludes;
  GCancellable *cancellable;
  InclineIncludeResolver *resolver;
  GPtrArray *given_folders; /* as the resolver spells them */
  GHashTable *spelled_folders;
  GArray *states; /* FileState per file of the tree */
  GArray *extras;
  GHashTable *known_extras;
} Linker;

/* Valid until a file is adopted and asked for. */
static FileState *get_state(Linker *self, guint file) {
  if (file >= self->states->len)
    g_array_set_size(self->states, incline_tree_count_files(self->tree));
  return &g_array_index(self->states, FileState, file);
}

static const char *get_path(const Linker *self, guint file) {
  return incline_tree_get_file(self->tree, file)->path;
}

/* NULL for a file whose includes are not the project's concern, or unknown. */
static const InclineDirectives *read_own(Linker *self, guint file) {
  if (!incline_sources_owns(self->sources, file) ||
      incline_path_is_excluded(get_path(self, file), self->excludes))
    return NULL;
  return incline_tree_read_file(self->tree, file);
}

/* NULL if there is no such folder. */
static const char *spell_folder(Linker *self, const char *folder) {
  gpointer spelled = NULL;
  if (!g_hash_table_lookup_extended(self->spelled_folders, folder, NULL, &spelled)) {
    char real[PATH_MAX];
    spelled = realpath(folder, real) ? g_strdup(incline_tree_shorten(self->tree, real)) : NULL;
    g_hash_table_insert(self->spelled_folders, (gpointer)folder, spelled);
  }
  return spelled;
}

static void add_extra(Linker *self, Extra extra) {
  if (g_hash_table_add(self->known_extras,
                       g_strdup_printf("%u %u %u", extra.from, extra.to, extra.directive)))
    g_array_append_val(self->extras, extra);
}

/* With a compile database, each command's include paths decide for all that the command reaches. */

static void search_free(gpointer data) {
  Search *search = data;
  g_ptr_array_unref(search->folders);
  g_array_unref(search->commands);
  g_free(search);
}

static Search *search_new(Linker *self, const InclineCompileCommand *command, GString *key) {
  Search *search = g_new0(Search, 1);
  search->folders = g_ptr_array_new();
  search->commands = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < command->folders->len; i++) {
    const char *folder = spell_folder(self, command->folders->pdata[i]);
    if (!folder)
      continue;
    g_ptr_array_add(search->folders, (gpointer)folder);
    search->first_angled += i < command->first_angled;
    g_string_append(g_string_append(key, i < command->first_angled ? "\n\"" : "\n<"), folder);
  }
  g_ptr_array_extend(search->folders, self->given_folders, NULL, NULL);
  return search;
}

static GPtrArray *group_commands(Linker *self) {
  const GPtrArray *commands = self->sources->database->commands;
  GPtrArray *searches = g_ptr_array_new_with_free_func(search_free);
  g_autoptr(GHashTable) by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < commands->len; i++) {
    g_autoptr(GString) key = g_string_new(NULL);
    Search *search = search_new(self, commands->pdata[i], key),
           *known = g_hash_table_lookup(by_key, key->str);
    if (known) {
      search_free(search);
    } else {
      g_hash_table_insert(by_key, g_strdup(key->str), known = search);
      g_ptr_array_add(searches, search);
    }
    g_array_append_val(known->commands, i);
  }
  return searches;
}

/* One search path's walk over the files. */
typedef struct {
  Linker *linker;
  InclineSearchPath path;
  guint number;
  GArray *waiting;   /* guint files */
  GHashTable *found; /* spelling → file, for what the path alone decides */
} Pass;

static void reach(Pass *pass, guint file) {
  if (file == INCLINE_NONE || get_state(pass->linker, file)->last_search == pass->number)
    return;
  get_state(pass->linker, file)->last_search = pass->number;
  g_array_append_val(pass->waiting, file);
}

static guint search_for(Pass *pass, const char *includer, const InclineDirective *directive) {
  if (directive->kind == INCLINE_DIRECTIVE_INCLUDE_NEXT)
    return incline_include_resolver_resolve(pass->linker->resolver, includer, directive, &pass->path,
                                            INCLINE_NONE)
        .file;
  gpointer known = NULL;
  if (g_hash_table_lookup_extended(pass->found, directive->spelling, NULL, &known))
    return GPOINTER_TO_UINT(known);
  guint file =
      incline_include_resolver_resolve(pass->linker->resolver, NULL, directive, &pass->path, INCLINE_NONE)
          .file;
  g_hash_table_insert(pass->found, (gpointer)directive->spelling, GUINT_TO_POINTER(file));
  return file;
}

/* Where commands disagree, each meaning holds only for some. One that finds nothing cannot have the directive
 * active, unless the system has such a header. */
static void reconcile(Linker *self, Extra meaning, const InclineDirective *directive,
                      InclineResolution *answer) {
  if (answer->file != INCLINE_NONE && meaning.to != INCLINE_NONE) {
    answer->is_guess = TRUE;
    add_extra(self, meaning);
    return;
  }
  g_autofree char *name = incline_include_name_outside(NULL, directive);
  answer->is_guess |= incline_is_system_header(name);
  answer->file = MIN(answer->file, meaning.to);
}

static void follow_file(Pass *pass, guint file) {
  static const InclineSearchPath nowhere = {.is_whole = TRUE};
  Linker *self = pass->linker;
  const InclineDirectives *directives = read_own(self, file);
  if (!directives)
    return;
  const char *path = get_path(self, file);
  FileState state = *get_state(self, file);
  gboolean is_first = !state.answers;
  if (is_first) {
    state.answers = g_new0(InclineResolution, directives->length + 1);
    state.is_direct = g_new0(guint8, directives->length + 1);
    *get_state(self, file) = state;
  }
  for (guint i = 0; i < directives->length; i++) {
    const InclineDirective *directive = &directives->items[i];
    InclineResolution *answer = &state.answers[i];
    if (is_first) {
      *answer = incline_include_resolver_resolve(self->resolver, path, directive, &nowhere, INCLINE_NONE);
      state.is_direct[i] = answer->file != INCLINE_NONE || directive->kind > INCLINE_DIRECTIVE_INCLUDE_NEXT;
      /* The root was only worked out, and what "../" reaches is no library. */
      if (answer->file != INCLINE_NONE && g_str_has_prefix(directive->spelling, "\"../"))
        incline_sources_claim(self->sources, answer->file);
    }
    guint target = state.is_direct[i] ? answer->file : search_for(pass, path, directive);
    if (is_first)
      answer->file = target;
    else if (target != answer->file)
      reconcile(self, (Extra){.from = file, .to = target, .directive = i}, directive, answer);
    reach(pass, target);
  }
}

/* These are searched from the command's folder first. */
static void follow_forced(Pass *pass, const InclineCompileCommand *command, guint file) {
  for (guint i = 0; i < command->forced->len; i++) {
    const char *name = command->forced->pdata[i];
    g_autofree char *direct =
        name[0] == '/' ? g_strdup(name) : g_build_filename(command->directory, name, NULL);
    g_autofree char *spelling = g_strconcat("\"", name, "\"", NULL);
    guint target = incline_tree_adopt(pass->linker->tree, direct);
    if (target == INCLINE_NONE)
      target = incline_include_resolver_resolve(pass->linker->resolver, NULL,
                                                &(InclineDirective){.spelling = spelling}, &pass->path,
                                                INCLINE_NONE)
                   .file;
    if (target != INCLINE_NONE && target != file)
      add_extra(pass->linker, (Extra){.from = file, .to = target, .directive = INCLINE_NONE});
    reach(pass, target);
  }
}

static void follow_search(Linker *self, const Search *search, guint number) {
  g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(guint));
  g_autoptr(GHashTable) found = g_hash_table_new(g_str_hash, g_str_equal);
  Pass pass = {.linker = self,
               .number = number,
               .waiting = waiting,
               .found = found,
               .path = {.folders = (const char *const *)search->folders->pdata,
                        .length = search->folders->len,
                        .first_angled = search->first_angled,
                        .is_whole = TRUE}};
  for (guint i = 0; i < search->commands->len; i++) {
    guint index = g_array_index(search->commands, guint, i),
          file = g_array_index(self->sources->file_of_command, guint, index);
    const InclineCompileCommand *command = self->sources->database->commands->pdata[index];
    if (file == INCLINE_NONE)
      continue;
    get_state(self, file)->is_wanted = TRUE;
    if (command->is_damaged)
      continue;
    reach(&pass, file);
    follow_forced(&pass, command, file);
  }
  for (guint i = 0; i < waiting->len; i++)
    follow_file(&pass, g_array_index(waiting, guint, i));
}

/* For files that no command reaches, the given folders come first, and the rest is inferred. */

static void resolve_alone(Linker *self, guint file, const InclineDirectives *directives) {
  InclineSearchPath given = {.folders = (const char *const *)self->given_folders->pdata,
                             .length = self->given_folders->len};
  InclineResolution *answers = g_new(InclineResolution, directives->length + 1);
  for (guint i = 0; i < directives->length; i++)
    answers[i] = incline_include_resolver_resolve(self->resolver, get_path(self, file), &directives->items[i],
                                                  &given, INCLINE_NONE);
  get_state(self, file)->answers = answers;
}

static void resolve_batch(guint batch, gpointer data) {
  Linker *self = data;
  for (guint file = batch * FILES_IN_A_BATCH; file < MIN((batch + 1) * FILES_IN_A_BATCH, self->states->len);
       file++) {
    const InclineDirectives *directives = incline_tree_get_file(self->tree, file)->directives;
    if (directives && !g_cancellable_is_cancelled(self->cancellable))
      resolve_alone(self, file, directives);
  }
}

static void want(Linker *self, guint file, GArray *wanted) {
  if (file == INCLINE_NONE || get_state(self, file)->is_wanted)
    return;
  get_state(self, file)->is_wanted = TRUE;
  g_array_append_val(wanted, file);
}

/* The graph holds all code, and whatever else that includes. */
static void gather_files(Linker *self) {
  g_autoptr(GArray) wanted = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint file = 0; file < incline_tree_count_files(self->tree); file++)
    if ((get_state(self, file)->is_wanted |= incline_tree_get_file(self->tree, file)->is_code))
      g_array_append_val(wanted, file);
  for (guint i = 0; i < self->extras->len; i++)
    want(self, g_array_index(self->extras, Extra, i).to, wanted);
  for (guint i = 0; i < wanted->len && !g_cancellable_is_cancelled(self->cancellable); i++) {
    guint file = g_array_index(wanted, guint, i);
    const InclineDirectives *directives = read_own(self, file);
    if (directives && !get_state(self, file)->answers)
      resolve_alone(self, file, directives);
    for (guint d = 0; directives && d < directives->length; d++)
      want(self, get_state(self, file)->answers[d].file, wanted);
  }
}

/* Building the graph. */

/* `file` is where it was found, or INCLINE_NONE. */
static guint add_outside_node(Linker *self, InclineProjectBuilder *builder, const char *name, guint file) {
  guint index =
      incline_project_builder_add_file(builder, &(InclineNode){.name = name, .type = INCLINE_NODE_OUTSIDE});
  InclineDraft *draft = incline_project_builder_get_draft(builder);
  if (index != INCLINE_NONE && file != INCLINE_NONE && !incline_draft_node(draft, index)->file)
    incline_draft_node(draft, index)->file = incline_draft_keep(draft, get_path(self, file));
  return index;
}

static void add_edge(Linker *self, InclineProjectBuilder *builder, guint file,
                     const InclineDirective *directive, InclineResolution answer) {
  InclineEdge edge = {.from = get_state(self, file)->node,
                      .evidence = answer.is_guess ? INCLINE_PROBABLE : INCLINE_RECORDED};
  incline_edge_set_directive(&edge, incline_directive_for_edge(directive));
  if (edge.from == INCLINE_NONE)
    return;
  InclineNode *node = incline_draft_node(incline_project_builder_get_draft(builder), edge.from);
  node->gaps |= directive->kind == INCLINE_DIRECTIVE_MACRO ? INCLINE_GAP_UNFOLLOWED
                : answer.is_guess                          ? INCLINE_GAP_GUESSED
                                                           : 0;
  if (directive->kind == INCLINE_DIRECTIVE_MACRO)
    return;
  if (answer.file != INCLINE_NONE && incline_sources_owns(self->sources, answer.file)) {
    edge.to = get_state(self, answer.file)->node;
  } else {
    g_autofree char *name = directive->spelling
                                ? incline_include_name_outside(get_path(self, file), directive)
                                : g_path_get_basename(get_path(self, answer.file));
    edge.to = add_outside_node(self, builder, name, answer.file);
  }
  incline_project_builder_add_edge(builder, &edge);
}

static void add_nodes(Linker *self, InclineProjectBuilder *builder) {
  for (guint file = 0; file < incline_tree_count_files(self->tree); file++) {
    FileState *state = get_state(self, file);
    state->node = state->is_wanted && incline_sources_owns(self->sources, file)
                      ? incline_sources_add_node(self->sources, file, builder)
                      : INCLINE_NONE;
    if (state->node == INCLINE_NONE)
      continue;
    const InclineDirectives *directives = incline_tree_get_file(self->tree, file)->directives;
    InclineNode *node = incline_draft_node(incline_project_builder_get_draft(builder), state->node);
    node->lines = directives ? directives->n_lines : INCLINE_NONE;
    node->gaps |= directives ? 0 : INCLINE_GAP_UNREAD_FILE;
  }
}

static void add_edges(Linker *self, InclineProjectBuilder *builder) {
  for (guint file = 0; file < self->states->len; file++) {
    const InclineDirectives *directives = incline_tree_get_file(self->tree, file)->directives;
    const InclineResolution *answers = get_state(self, file)->answers;
    for (guint i = 0; answers && i < directives->length; i++)
      add_edge(self, builder, file, &directives->items[i], answers[i]);
  }
  for (guint i = 0; i < self->extras->len; i++) {
    const Extra *extra = &g_array_index(self->extras, Extra, i);
    gboolean is_forced = extra->directive == INCLINE_NONE;
    add_edge(self, builder, extra->from,
             is_forced ? &(InclineDirective){0}
                       : &incline_tree_get_file(self->tree, extra->from)->directives->items[extra->directive],
             (InclineResolution){.file = extra->to, .is_guess = !is_forced});
  }
}

static void state_clear(gpointer data) {
  g_free(((FileState *)data)->answers);
  g_free(((FileState *)data)->is_direct);
}

static void resolve_all(Linker *self) {
  /* Only include paths lead to files that were not listed, and only one thread may adopt them. */
  gboolean adopts = self->sources->database || self->given_folders->len > 0;
  g_autoptr(InclineIncludeResolver) resolver = incline_tree_make_resolver(self->tree, adopts);
  g_autoptr(GPtrArray) searches = self->sources->database ? group_commands(self) : NULL;
  self->resolver = resolver;
  for (guint i = 0; searches && i < searches->len && !g_cancellable_is_cancelled(self->cancellable); i++)
    follow_search(self, searches->pdata[i], i + 1);
  if (!adopts)
    incline_parallel_for((self->states->len + FILES_IN_A_BATCH - 1) / FILES_IN_A_BATCH, resolve_batch, self);
  gather_files(self);
  self->resolver = NULL;
}

void incline_written_includes_add(InclineSources *sources, const GPtrArray *include_folders,
                                  const char *const *excludes, InclineProjectBuilder *builder,
                                  GCancellable *cancellable) {
  g_return_if_fail(sources && include_folders && builder);
  g_autoptr(GPtrArray) given_folders = g_ptr_array_new();
  g_autoptr(GHashTable) spelled_folders = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
  g_autoptr(GHashTable) known_extras = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GArray) states = g_array_new(FALSE, TRUE, sizeof(FileState));
  g_autoptr(GArray) extras = g_array_new(FALSE, FALSE, sizeof(Extra));
  g_array_set_clear_func(states, state_clear);
  g_array_set_size(states, incline_tree_count_files(sources->tree));
  Linker linker = {.sources = sources,
                   .tree = sources->tree,
                   .excludes = excludes,
                   .cancellable = cancellable,
                   .given_folders = given_folders,
                   .spelled_folders = spelled_folders,
                   .states = states,
                   .extras = extras,
                   .known_extras = known_extras};
  for (guint i = 0; i < include_folders->len; i++) {
    const char *folder = spell_folder(&linker, include_folders->pdata[i]);
    if (folder)
      g_ptr_array_add(given_folders, (gpointer)folder);
  }
  resolve_all(&linker);
  if (g_cancellable_is_cancelled(cancellable))
    return;
  add_nodes(&linker, builder);
  add_edges(&linker, builder);
}

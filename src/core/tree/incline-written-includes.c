#include "incline-written-includes.h"

#include "incline-command-place.h"
#include "incline-parallel.h"
#include "incline-path-groups.h"
#include "incline-path.h"
#include "incline-system-headers.h"

#include <string.h>

enum { FILES_IN_A_BATCH = 256 };

/* Directives lie scattered in memory, and arrive from there in the time that so many files take. */
enum { FILES_AHEAD = 4 };

/* What is known of a directive once a command has reached it. */
typedef struct {
  guint direct;         /* the file that it means without any include path, or INCLINE_NONE */
  gboolean is_inferred; /* so far, no command's paths have led to its answer */
} Reached;

/* What the directives of one file mean. */
typedef struct {
  InclineResolution *answers; /* per directive; NULL until it is resolved */
  guint n_answers;  /* at hand, since the directives of a large tree are not in the processor's cache */
  Reached *reached; /* per directive; NULL until a command has reached the file */
  guint last_pass;  /* the last pass that reached it, from 1 */
  guint node;
  gboolean is_wanted; /* in the graph */
} FileState;

/* An include that no directive tells of alone: one on a command line, or a second meaning of a directive. */
typedef struct {
  guint from, to;
  guint directive; /* or INCLINE_NONE */
  gboolean is_guess;
} Extra;

typedef struct {
  InclineSources *sources;
  const InclineSources *earlier; /* or NULL */
  InclineTree *tree;
  const char *const *excludes;
  GCancellable *cancellable;
  InclineIncludeResolver *resolver;
  InclinePathGroups *groups;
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

/* Such a file is read only if another leads to it. */
static gboolean is_excluded(const Linker *self, guint file) {
  if (!self->excludes)
    return FALSE;
  g_autofree char *path = incline_sources_get_path(self->sources, file);
  return incline_path_is_excluded(path, self->excludes);
}

/* NULL for a file whose includes are not the project's concern, or unknown. */
static const InclineDirectives *read_own(Linker *self, guint file) {
  if (!incline_sources_owns(self->sources, file))
    return NULL;
  return incline_tree_read_file(self->tree, file);
}

static void add_extra(Linker *self, Extra extra) {
  gboolean is_new = g_hash_table_add(self->known_extras,
                                     g_strdup_printf("%u %u %u", extra.from, extra.to, extra.directive));
  if (is_new)
    g_array_append_val(self->extras, extra);
}

/* With a compile database, each command's include paths decide for all that the command reaches. */

/* One group's walk over the files. */
typedef struct {
  Linker *linker;
  const InclinePathGroup *group;
  guint number;
  GArray *waiting; /* guint files */
} Pass;

static void reach(Pass *pass, guint file) {
  if (file == INCLINE_NONE || get_state(pass->linker, file)->last_pass == pass->number)
    return;
  get_state(pass->linker, file)->last_pass = pass->number;
  g_array_append_val(pass->waiting, file);
}

/* What a command's paths say; and where it may have others, what those would most likely give. */
static InclineResolution search_for(const Pass *pass, const char *includer,
                                    const InclineDirective *directive) {
  const InclineIncludeResolver *resolver = pass->linker->resolver;
  guint file = incline_path_group_find(pass->group, resolver, includer, directive);
  if (file != INCLINE_NONE || !pass->group->has_unknown_folders)
    return (InclineResolution){.file = file};
  file = incline_include_resolver_resolve(resolver, includer, directive, NULL, INCLINE_NONE).file;
  return (InclineResolution){.file = file, .is_guess = file != INCLINE_NONE};
}

/* Where commands disagree, each meaning holds only for some. One that finds nothing cannot have the directive
 * active, unless the system has such a header. */
static void reconcile(Linker *self, Extra meaning, const InclineDirective *directive,
                      InclineResolution *answer) {
  if (answer->file != INCLINE_NONE && meaning.to != INCLINE_NONE) {
    answer->is_guess = TRUE;
    meaning.is_guess = TRUE;
    add_extra(self, meaning);
    return;
  }
  g_autofree char *name = incline_include_name_outside(NULL, directive);
  answer->is_guess |= incline_is_system_header(name);
  answer->file = MIN(answer->file, meaning.to);
}

/* The files that a build generates name the sources by their full paths, which may have changed since. */
static InclineResolution resolve_without_paths(Linker *self, const char *includer,
                                               const InclineDirective *directive) {
  static const InclineSearchPath nowhere = {.is_whole = TRUE};
  InclineRelocation *relocation = self->sources->database->relocation;
  InclinePathBuffer name;
  if (relocation && directive->kind == INCLINE_DIRECTIVE_INCLUDE &&
      incline_include_name_get(name, directive)) {
    g_autofree char *path = incline_path_from_windows(name);
    if (path[0] == '/')
      return (InclineResolution){
          .file = incline_tree_adopt(self->tree, incline_relocation_map(relocation, path))};
  }
  InclineResolution answer =
      incline_include_resolver_resolve(self->resolver, includer, directive, &nowhere, INCLINE_NONE);
  /* What "../" reaches is no library, even outside the root. */
  if (answer.file != INCLINE_NONE && g_str_has_prefix(directive->spelling, "\"../"))
    incline_sources_claim(self->sources, answer.file);
  return answer;
}

static gboolean needs_search(const Pass *pass, const InclineDirective *directive, guint direct) {
  if (directive->kind > INCLINE_DIRECTIVE_INCLUDE_NEXT)
    return FALSE;
  gboolean is_absolute = directive->spelling[0] && directive->spelling[1] == '/';
  return !is_absolute && (direct == INCLINE_NONE || pass->group->skips_own_folder);
}

/* Returns the file that the directive means in this pass. */
static guint follow_directive(Pass *pass, guint file, guint index, gboolean is_first) {
  Linker *self = pass->linker;
  const char *path = get_path(self, file);
  const InclineDirective *directive = &incline_tree_get_file(self->tree, file)->directives->items[index];
  InclineResolution *answer = &get_state(self, file)->answers[index];
  Reached *reached = &get_state(self, file)->reached[index];
  if (is_first) {
    *answer = resolve_without_paths(self, path, directive);
    reached->direct = answer->file;
  }
  if (!needs_search(pass, directive, reached->direct))
    return reached->direct;
  InclineResolution found = search_for(pass, path, directive);
  gboolean is_certain = found.file != INCLINE_NONE && !found.is_guess;
  gboolean adds_nothing = found.is_guess && answer->file != INCLINE_NONE;
  if (is_first || (reached->is_inferred && is_certain) || (found.is_guess && !adds_nothing)) {
    *answer = found;
    reached->is_inferred = found.is_guess;
  } else if (found.file != answer->file && !adds_nothing) {
    reconcile(self, (Extra){.from = file, .to = found.file, .directive = index}, directive, answer);
  }
  return found.file;
}

static void follow_file(Pass *pass, guint file) {
  const InclineDirectives *directives = read_own(pass->linker, file);
  if (!directives)
    return;
  FileState *state = get_state(pass->linker, file);
  gboolean is_first = !state->answers;
  if (is_first) {
    state->answers = g_new0(InclineResolution, directives->length + 1);
    state->n_answers = directives->length;
    state->reached = g_new0(Reached, directives->length + 1);
  }
  for (guint i = 0; i < directives->length; i++)
    reach(pass, follow_directive(pass, file, i, is_first));
}

/* These are searched from the command's folder first. */
static void follow_forced(Pass *pass, const InclineCompileCommand *command, guint file) {
  for (guint i = 0; i < command->forced->len; i++) {
    const char *name = command->forced->pdata[i];
    g_autofree char *direct =
        name[0] == '/' ? g_strdup(name) : g_build_filename(command->directory, name, NULL);
    g_autofree char *spelling = g_strconcat("\"", name, "\"", NULL);
    InclineResolution found = {.file = incline_tree_adopt(pass->linker->tree, direct)};
    if (found.file == INCLINE_NONE)
      found = search_for(pass, NULL, &(InclineDirective){.spelling = spelling});
    if (found.file != INCLINE_NONE && found.file != file)
      add_extra(
          pass->linker,
          (Extra){.from = file, .to = found.file, .directive = INCLINE_NONE, .is_guess = found.is_guess});
    reach(pass, found.file);
  }
}

static void follow_group(Linker *self, const InclinePathGroup *group) {
  g_assert(self->sources->database);
  g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(guint));
  Pass pass = {.linker = self, .group = group, .number = incline_path_group_begin(group), .waiting = waiting};
  for (guint i = 0; i < group->commands->len; i++) {
    guint index = g_array_index(group->commands, guint, i);
    guint file = g_array_index(self->sources->file_of_command, guint, index);
    const InclineCompileCommand *command = self->sources->database->commands->pdata[index];
    if (file == INCLINE_NONE || is_excluded(self, file))
      continue;
    get_state(self, file)->is_wanted = TRUE;
    if (command->is_damaged)
      continue;
    reach(&pass, file);
    follow_forced(&pass, command, file);
  }
  for (guint i = 0; i < waiting->len; i++)
    follow_file(&pass, g_array_index(waiting, guint, i));
  incline_path_group_finish(group);
}

/* For files that no command reaches, the given folders come first, and the rest is inferred. */

static void resolve_alone(Linker *self, guint file, const InclineDirectives *directives) {
  InclineSearchPath given = incline_path_groups_get_given(self->groups);
  InclineResolution *answers = g_new0(InclineResolution, directives->length + 1);
  for (guint i = 0; i < directives->length; i++)
    answers[i] = incline_include_resolver_resolve(self->resolver, get_path(self, file), &directives->items[i],
                                                  &given, INCLINE_NONE);
  get_state(self, file)->answers = answers;
  get_state(self, file)->n_answers = directives->length;
}

/* What the earlier reading found for these directives, if that still holds; or NULL. */
static const InclineResolution *recall(const Linker *self, guint file, const InclineDirectives *directives) {
  const InclineSources *earlier = self->earlier;
  if (!earlier || !earlier->answers || !incline_include_resolver_answers_as_before(self->resolver))
    return NULL;
  return incline_tree_get_file(earlier->tree, file)->directives == directives ? earlier->answers->pdata[file]
                                                                              : NULL;
}

static void resolve_batch(guint batch, gpointer data) {
  Linker *self = data;
  for (guint file = batch * FILES_IN_A_BATCH; file < MIN((batch + 1) * FILES_IN_A_BATCH, self->states->len);
       file++) {
    const InclineDirectives *directives = incline_tree_get_file(self->tree, file)->directives;
    if (!directives || g_cancellable_is_cancelled(self->cancellable))
      continue;
    const InclineResolution *known = recall(self, file, directives);
    get_state(self, file)->n_answers = directives->length;
    if (known)
      get_state(self, file)->answers = g_memdup2(known, (directives->length + 1) * sizeof *known);
    else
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
  for (guint file = 0; file < incline_tree_count_files(self->tree); file++) {
    FileState *state = get_state(self, file);
    state->is_wanted |= incline_tree_get_file(self->tree, file)->is_code && !is_excluded(self, file);
    if (state->is_wanted)
      g_array_append_val(wanted, file);
  }
  for (guint i = 0; i < self->extras->len; i++)
    want(self, g_array_index(self->extras, Extra, i).to, wanted);
  for (guint i = 0; i < wanted->len && !g_cancellable_is_cancelled(self->cancellable); i++) {
    guint file = g_array_index(wanted, guint, i);
    const InclineDirectives *directives = get_state(self, file)->answers ? NULL : read_own(self, file);
    if (directives)
      resolve_alone(self, file, directives);
    FileState state = *get_state(self, file);
    for (guint d = 0; state.answers && d < state.n_answers; d++)
      want(self, state.answers[d].file, wanted);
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
                      .evidence = answer.is_guess ? INCLINE_PROBABLE : INCLINE_RECORDED,
                      .is_forced = !directive->spelling};
  incline_edge_set_directive(&edge, incline_directive_for_edge(directive));
  if (edge.from == INCLINE_NONE)
    return;
  InclineNode *node = incline_draft_node(incline_project_builder_get_draft(builder), edge.from);
  if (directive->kind == INCLINE_DIRECTIVE_MACRO) {
    node->gaps |= INCLINE_GAP_UNFOLLOWED;
    return;
  }
  if (answer.is_guess)
    node->gaps |= INCLINE_GAP_GUESSED;
  edge.to = answer.file != INCLINE_NONE ? get_state(self, answer.file)->node : INCLINE_NONE;
  if (edge.to == INCLINE_NONE) {
    g_autofree char *name = directive->spelling
                                ? incline_include_name_outside(get_path(self, file), directive)
                                : g_path_get_basename(get_path(self, answer.file));
    edge.to = add_outside_node(self, builder, name, answer.file);
  }
  /* The graph keeps the tree, so only texts that may need repairing are copied. */
  const InclineDirectives *all = incline_tree_get_file(self->tree, file)->directives;
  if (all && all->is_ascii)
    g_array_append_val(incline_project_builder_get_draft(builder)->edges, edge);
  else
    incline_project_builder_add_edge(builder, &edge);
}

static void fetch_ahead(const Linker *self, guint file) {
  if (file + FILES_AHEAD < self->states->len)
    __builtin_prefetch(incline_tree_get_file(self->tree, file + FILES_AHEAD)->directives);
}

static void add_nodes(Linker *self, InclineProjectBuilder *builder) {
  for (guint file = 0; file < incline_tree_count_files(self->tree); file++) {
    FileState *state = get_state(self, file);
    fetch_ahead(self, file);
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

/* Growing an array of many megabytes step by step takes longer than filling it. */
static void make_room_for_edges(Linker *self, GArray *edges) {
  guint length = edges->len, n_more = self->extras->len;
  for (guint file = 0; file < self->states->len; file++)
    n_more += get_state(self, file)->n_answers;
  g_array_set_size(g_array_set_size(edges, length + n_more), length);
}

static void add_edges(Linker *self, InclineProjectBuilder *builder) {
  make_room_for_edges(self, incline_project_builder_get_draft(builder)->edges);
  for (guint file = 0; file < self->states->len; file++) {
    const InclineDirectives *directives = incline_tree_get_file(self->tree, file)->directives;
    const InclineResolution *answers = get_state(self, file)->answers;
    fetch_ahead(self, file);
    for (guint i = 0; i < get_state(self, file)->n_answers; i++)
      add_edge(self, builder, file, &directives->items[i], answers[i]);
  }
  for (guint i = 0; i < self->extras->len; i++) {
    const Extra *extra = &g_array_index(self->extras, Extra, i);
    gboolean is_forced = extra->directive == INCLINE_NONE;
    add_edge(self, builder, extra->from,
             is_forced ? &(InclineDirective){0}
                       : &incline_tree_get_file(self->tree, extra->from)->directives->items[extra->directive],
             (InclineResolution){.file = extra->to, .is_guess = extra->is_guess});
  }
}

static void state_clear(gpointer data) {
  g_free(((FileState *)data)->answers);
  g_free(((FileState *)data)->reached);
}

/* Only include paths lead to files that were not listed, and only one thread may adopt them. */
static gboolean adopts(const Linker *self) {
  return self->sources->database || incline_path_groups_get_given(self->groups).length > 0;
}

static void resolve_all(Linker *self) {
  const GPtrArray *groups = incline_path_groups_list(self->groups);
  self->resolver = self->sources->resolver =
      incline_tree_renew_resolver(self->tree, adopts(self), self->earlier ? self->earlier->resolver : NULL);
  for (guint i = 0; i < groups->len && !g_cancellable_is_cancelled(self->cancellable); i++)
    follow_group(self, groups->pdata[i]);
  if (!adopts(self))
    incline_parallel_for((self->states->len + FILES_IN_A_BATCH - 1) / FILES_IN_A_BATCH, resolve_batch, self);
  gather_files(self);
}

static void keep_answers(Linker *self) {
  self->sources->answers = g_ptr_array_new_full(self->states->len, g_free);
  for (guint file = 0; file < self->states->len; file++)
    g_ptr_array_add(self->sources->answers, g_steal_pointer(&get_state(self, file)->answers));
}

void incline_written_includes_add(InclineSources *sources, const InclineSources *earlier,
                                  const GPtrArray *include_folders, const char *const *excludes,
                                  InclineProjectBuilder *builder, GCancellable *cancellable) {
  g_return_if_fail(sources && include_folders && builder);
  g_autoptr(InclinePathGroups) groups =
      incline_path_groups_new(sources->tree, sources->database, include_folders);
  g_autoptr(GHashTable) known_extras = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GArray) states = g_array_new(FALSE, TRUE, sizeof(FileState));
  g_autoptr(GArray) extras = g_array_new(FALSE, FALSE, sizeof(Extra));
  g_array_set_clear_func(states, state_clear);
  g_array_set_size(states, incline_tree_count_files(sources->tree));
  Linker linker = {.sources = sources,
                   .earlier = earlier,
                   .tree = sources->tree,
                   .excludes = excludes,
                   .cancellable = cancellable,
                   .groups = groups,
                   .states = states,
                   .extras = extras,
                   .known_extras = known_extras};
  resolve_all(&linker);
  if (g_cancellable_is_cancelled(cancellable))
    return;
  add_nodes(&linker, builder);
  add_edges(&linker, builder);
  incline_project_builder_apply_excludes(builder);
  if (!adopts(&linker))
    keep_answers(&linker);
}

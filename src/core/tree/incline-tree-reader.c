#include "incline-tree-reader.h"

#include "incline-compiler.h"
#include "incline-database-root.h"
#include "incline-files.h"
#include "incline-measured-includes.h"
#include "incline-path.h"
#include "incline-written-includes.h"

#include <string.h>

enum { NAMES_IN_A_NOTICE = 3 };

typedef struct {
  const InclineReadOptions *options;
  InclineProgress *progress;
  GCancellable *cancellable;
  char *unused_database; /* says why a source folder's database was of no use */
} Reader;

const InclineSources *incline_tree_graph_get_sources(const InclineGraph *graph) {
  return graph ? graph->sources : NULL;
}

static gboolean fail(const char *message, GError **error) {
  g_set_error_literal(error, INCLINE_ERROR, INCLINE_ERROR_NOT_A_PROJECT, message);
  return FALSE;
}

/* Finding the tree and the database. */

static gboolean has_code(const InclineTree *tree) {
  for (guint i = 0; i < incline_tree_count_files(tree); i++)
    if (incline_tree_get_file(tree, i)->is_code)
      return TRUE;
  return FALSE;
}

/* Two versions that were read in different ways would differ where their code does not. */
static gboolean must_read_bare(const Reader *self, const InclineTree *tree) {
  const char *other = self->options->compared_with;
  if (!other || self->options->run_compiler || incline_tree_get_walk(tree)->is_build_folder ||
      !has_code(tree) || !g_file_test(other, G_FILE_TEST_IS_DIR))
    return FALSE;
  g_autofree char *database = incline_compile_database_find(other);
  return !database;
}

/* Reads it again if it was made elsewhere. `root` is as for incline_database_find_relocation(). Takes the
 * database, which may be NULL. */
static InclineCompileDatabase *relocate(InclineCompileDatabase *taken, const char *root,
                                        GCancellable *cancellable, GError **error) {
  g_autoptr(InclineCompileDatabase) database = taken;
  InclineRelocation *relocation = database ? incline_database_find_relocation(database, root) : NULL;
  return relocation ? incline_compile_database_read(database->path, relocation, cancellable, error)
                    : g_steal_pointer(&database);
}

static InclineTree *list_folder(const Reader *self, const char *root, GError **error) {
  const InclineSources *earlier = incline_tree_graph_get_sources(self->options->shortcuts.previous);
  gboolean keeps_listings = earlier && self->options->shortcuts.keeps_listings;
  return incline_tree_list_again(root, keeps_listings ? earlier->tree : NULL, self->cancellable, error);
}

static InclineTree *list_tree(const Reader *self, const char *root, GError **error) {
  InclineTree *tree = list_folder(self, root, error);
  if (!tree)
    incline_file_blame(root, error);
  return tree;
}

/* The sources that a database compiles, wherever they are. Takes it. */
static InclineSources *open_build(const Reader *self, InclineCompileDatabase *taken, GError **error) {
  g_autoptr(InclineCompileDatabase) database = relocate(taken, NULL, self->cancellable, error);
  if (!database)
    return NULL;
  g_autofree char *recorded = incline_database_get_recorded_root(database);
  g_autoptr(InclineTree) tree = recorded ? list_tree(self, recorded, error) : NULL;
  if (recorded && !tree)
    return NULL;
  /* Some projects keep their CMakeLists.txt in a folder beside the sources. */
  g_autofree char *inferred = tree && has_code(tree) ? NULL : incline_database_infer_root(database);
  if (inferred) {
    g_clear_pointer(&tree, incline_tree_free);
    tree = list_tree(self, inferred, error);
  } else if (!tree) {
    fail(_("None of the files that it compiles is on this machine. Open their folder with this database in "
           "it, or name it with --sources."),
         error);
  }
  return tree ? incline_sources_new(g_steal_pointer(&tree), g_steal_pointer(&database)) : NULL;
}

/* Whether a folder is no project itself, but stands for the sources that its database compiles. */
static gboolean is_only_a_build(const InclineTree *tree, const InclineCompileDatabase *database) {
  const char *root = incline_tree_get_root(tree);
  if (!has_code(tree))
    return database->recorded_build || !incline_folder_has_project_mark(root) ||
           incline_database_builds(database, root);
  if (incline_tree_get_walk(tree)->is_build_folder)
    return !incline_file_exists_in(root, ".git");
  return incline_database_is_output_in(database, root);
}

/* A source folder can do without a database that is of no use to it; but one past a limit is refused. */
static gboolean can_ignore(const Reader *self, const InclineTree *tree, const GError *cause) {
  return !self->options->run_compiler && !incline_tree_get_walk(tree)->is_build_folder && has_code(tree) &&
         !g_error_matches(cause, INCLINE_ERROR, INCLINE_ERROR_OVER_LIMIT);
}

static InclineSources *open_folder(Reader *self, const char *folder, GError **error) {
  g_autoptr(InclineTree) tree = list_folder(self, folder, error);
  if (!tree)
    return NULL;
  const char *root = incline_tree_get_root(tree);
  g_autofree char *path = must_read_bare(self, tree) ? NULL : incline_compile_database_find(root);
  if (!path)
    return incline_sources_new(g_steal_pointer(&tree), NULL);
  g_autoptr(GError) cause = NULL;
  g_autoptr(InclineCompileDatabase) database =
      incline_compile_database_read(path, NULL, self->cancellable, &cause);
  if (database && is_only_a_build(tree, database))
    return open_build(self, g_steal_pointer(&database), error);
  database = relocate(g_steal_pointer(&database), root, self->cancellable, &cause);
  if (database && incline_database_builds(database, root))
    return incline_sources_new(g_steal_pointer(&tree), g_steal_pointer(&database));
  if (database)
    fail(_("It compiles none of the files in this folder."), &cause);
  g_autofree char *name = g_filename_display_name(incline_tree_shorten(tree, path));
  if (!can_ignore(self, tree, cause)) {
    g_propagate_prefixed_error(error, g_steal_pointer(&cause), "%s: ", name);
    return NULL;
  }
  /* Translators: a compile database, and the reason. */
  self->unused_database = g_strdup_printf(_("%s was ignored: %s"), name, cause->message);
  return incline_sources_new(g_steal_pointer(&tree), NULL);
}

static InclineSources *open_sources(Reader *self, const char *path, GError **error) {
  gboolean is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);
  const char *root = self->options->sources_folder;
  if (is_folder && !root)
    return open_folder(self, path, error);
  g_autofree char *inner = is_folder ? incline_compile_database_find_in(path) : NULL;
  g_autoptr(InclineCompileDatabase) database =
      incline_compile_database_read(inner ? inner : path, NULL, self->cancellable, error);
  if (!database)
    return NULL;
  if (!root)
    return open_build(self, g_steal_pointer(&database), error);
  g_autoptr(InclineTree) tree = list_tree(self, root, error);
  if (!tree)
    return NULL;
  database = relocate(g_steal_pointer(&database), incline_tree_get_root(tree), self->cancellable, error);
  return database ? incline_sources_new(g_steal_pointer(&tree), g_steal_pointer(&database)) : NULL;
}

/* Reading. */

static gboolean check_programs(const InclineCompileDatabase *database, const char *const *allowed,
                               GError **error) {
  g_auto(GStrv) programs = incline_compile_database_list_programs(database);
  for (guint i = 0; allowed && programs[i]; i++)
    if (!g_strv_contains(allowed, programs[i])) {
      g_set_error(error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
                  _("The compile database has changed and would now run %s. Nothing was run."), programs[i]);
      return FALSE;
    }
  return TRUE;
}

static gboolean has_all_code_of(const InclineTree *tree, const InclineTree *other) {
  for (guint i = 0; i < incline_tree_get_walk(other)->files->len; i++) {
    const InclineTreeFile *file = incline_tree_get_file(other, i);
    if (file->is_code && incline_tree_find(tree, file->path) == INCLINE_NONE)
      return FALSE;
  }
  return TRUE;
}

/* The earlier measurements, or NULL. A new header may hide one that a command has read, without any of that
 * command's files changing. */
static const GPtrArray *get_reusable_measurements(const Reader *self, const InclineTree *tree) {
  const InclineSources *earlier = incline_tree_graph_get_sources(self->options->shortcuts.previous);
  return earlier && has_all_code_of(earlier->tree, tree) ? earlier->measurements : NULL;
}

static gboolean measure(const Reader *self, InclineSources *sources, GError **error) {
  if (!sources->database)
    return fail(
        _("The compiler can only be run with a compile database (compile_commands.json). CMake writes one with -DCMAKE_EXPORT_COMPILE_COMMANDS=ON, Meson always does, and Bear makes one for other builds."),
        error);
  if (!check_programs(sources->database, self->options->allowed_programs, error))
    return FALSE;
  GPtrArray *commands = g_ptr_array_new();
  sources->measured_commands = commands;
  for (guint i = 0; i < sources->database->commands->len; i++) {
    guint file = g_array_index(sources->file_of_command, guint, i);
    g_autofree char *path = file == INCLINE_NONE ? NULL : incline_sources_get_path(sources, file);
    if (path && !incline_path_is_excluded(path, self->options->excludes))
      g_ptr_array_add(commands, sources->database->commands->pdata[i]);
  }
  sources->measurements =
      incline_compiler_measure(commands, get_reusable_measurements(self, sources->tree),
                               sources->database->relocation, self->progress, self->cancellable);
  return !g_cancellable_set_error_if_cancelled(self->cancellable, error);
}

static char *list_names(const GPtrArray *paths) {
  GString *names = g_string_new(NULL);
  for (guint i = 0; i < MIN(paths->len, NAMES_IN_A_NOTICE); i++) {
    g_autofree char *name = g_filename_display_name(paths->pdata[i]);
    g_string_append(g_string_append(names, i ? ", " : ""), name);
  }
  return g_string_free(g_string_append(names, paths->len > NAMES_IN_A_NOTICE ? ", …" : ""), FALSE);
}

static void report_unreadable(const Reader *self, const InclineSources *sources, InclineDraft *draft) {
  const GPtrArray *folders = incline_tree_get_walk(sources->tree)->unreadable_folders;
  g_autoptr(GPtrArray) paths = g_ptr_array_new();
  for (guint i = 0; !sources->measurements && i < folders->len; i++)
    if (!incline_path_is_excluded(folders->pdata[i], self->options->excludes))
      g_ptr_array_add(paths, folders->pdata[i]);
  for (guint i = 0; i < draft->nodes->len; i++)
    if (incline_draft_node(draft, i)->gaps & INCLINE_GAP_UNREAD_FILE)
      g_ptr_array_add(paths, (gpointer)incline_draft_node(draft, i)->path);
  if (paths->len == 0)
    return;
  g_autofree char *names = list_names(paths);
  draft->gaps |= INCLINE_GAP_UNREAD_FILE;
  /* Translators: %s is a list of names. */
  incline_draft_add_notice(
      draft,
      ngettext("%u file or folder is unreadable: %s", "%u files or folders are unreadable: %s", paths->len),
      paths->len, names);
}

static char *name_former_folder(const InclineRelocation *relocation, const char *path) {
  gboolean has_drive = relocation->ignores_case && path[1] && path[2] == ':';
  return g_filename_display_name(has_drive ? path + 1 : path);
}

static void report_relocation(const InclineRelocation *relocation, InclineDraft *draft) {
  const InclineMove *move = relocation->sources.from ? &relocation->sources : &relocation->build;
  g_autofree char *from = name_former_folder(relocation, move->from), *to = g_filename_display_name(move->to);
  /* Translators: both are folders. */
  incline_draft_add_notice(draft, _("The compile database was made in %s. Its paths were mapped onto %s."),
                           from, to);
}

static void report_missing(const Reader *self, const InclineSources *sources, InclineDraft *draft) {
  const InclineCompileDatabase *database = sources->database;
  g_autoptr(GPtrArray) missing = g_ptr_array_new();
  for (guint i = 0; i < database->commands->len; i++) {
    const char *path = incline_tree_shorten(
        sources->tree, ((const InclineCompileCommand *)database->commands->pdata[i])->file);
    if (g_array_index(sources->file_of_command, guint, i) == INCLINE_NONE &&
        !incline_path_is_excluded(path, self->options->excludes))
      g_ptr_array_add(missing, (gpointer)path);
  }
  if (missing->len == 0)
    return;
  /* Another checkout may well have other files. */
  gboolean is_of_other_checkout = database->relocation && database->relocation->sources.from;
  if (!is_of_other_checkout || missing->len == database->commands->len)
    draft->gaps |= sources->measurements ? INCLINE_GAP_FAILED_COMMAND : INCLINE_GAP_UNREAD_FILE;
  g_autofree char *names = list_names(missing);
  /* Translators: %s is a list of file names. */
  incline_draft_add_notice(draft,
                           ngettext("%u file of the compile database does not exist: %s",
                                    "%u files of the compile database do not exist: %s", missing->len),
                           missing->len, names);
}

static void report_left_out_options(const InclineCompileDatabase *database, InclineDraft *draft) {
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  g_autoptr(GPtrArray) options = g_ptr_array_new();
  for (guint i = 0; i < database->commands->len; i++) {
    const InclineCompileCommand *command = database->commands->pdata[i];
    for (guint o = 0; command->is_like_gcc && o < command->left_out->len; o++)
      if (!g_hash_table_contains(seen, command->left_out->pdata[o])) {
        g_hash_table_add(seen, command->left_out->pdata[o]);
        g_ptr_array_add(options, command->left_out->pdata[o]);
      }
  }
  if (options->len == 0)
    return;
  draft->gaps |= INCLINE_GAP_LEFT_OUT_OPTION;
  g_autofree char *names = list_names(options);
  /* Translators: %s is a list of options such as -fplugin. */
  incline_draft_add_notice(
      draft,
      ngettext("The compiler ran without %u option that is unknown or unsafe, and may change a macro: %s",
               "The compiler ran without %u options that are unknown or unsafe, and may change a macro: %s",
               options->len),
      options->len, names);
}

static void report_database(const Reader *self, const InclineSources *sources, InclineDraft *draft) {
  const InclineCompileDatabase *database = sources->database;
  if (database->relocation)
    report_relocation(database->relocation, draft);
  report_missing(self, sources, draft);
  if (sources->measurements)
    report_left_out_options(database, draft);
  if (database->n_malformed > 0) {
    draft->gaps |= INCLINE_GAP_DAMAGED;
    incline_draft_add_notice(draft,
                             ngettext("%u entry of the compile database is malformed and was ignored.",
                                      "%u entries of the compile database are malformed and were ignored.",
                                      database->n_malformed),
                             database->n_malformed);
  }
}

/* The files of the tree's own listing are not named here: there may be very many, and all are in its root. */
static void list_inputs(const InclineSources *sources, InclineDraft *draft) {
  const InclineTree *tree = sources->tree;
  for (guint i = incline_tree_get_walk(tree)->files->len; i < incline_tree_count_files(tree); i++)
    g_ptr_array_add(draft->inputs, incline_tree_locate(tree, i));
  if (!sources->database)
    return;
  g_ptr_array_add(draft->inputs, g_strdup(sources->database->path));
  g_autofree gpointer *others = g_hash_table_get_keys_as_array(sources->database->files_read, NULL);
  for (gpointer *path = others; *path; path++)
    g_ptr_array_add(draft->inputs, g_strdup(*path));
}

static GPtrArray *list_include_folders(const char *const *folders, GError **error) {
  g_autoptr(GPtrArray) list = g_ptr_array_new_with_free_func(g_free);
  for (; folders && *folders; folders++) {
    if (!g_file_test(*folders, G_FILE_TEST_IS_DIR)) {
      g_autofree char *name = g_filename_display_name(*folders);
      g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY, _("The include path %s is not a folder."),
                  name);
      return NULL;
    }
    g_ptr_array_add(list, g_canonicalize_filename(*folders, NULL));
  }
  return g_steal_pointer(&list);
}

static gboolean check_size(const InclineTree *tree, InclineProjectBuilder *builder, GError **error) {
  guint count = 0;
  for (guint i = 0; i < incline_tree_count_files(tree); i++)
    count += incline_tree_get_file(tree, i)->is_code &&
             !incline_project_builder_leaves_out(builder, incline_tree_get_file(tree, i)->path);
  if (count > INCLINE_MAX_BOXES)
    g_set_error_literal(error, INCLINE_ERROR, INCLINE_ERROR_OVER_LIMIT,
                        _("More files than the limit of 200,000"));
  return count <= INCLINE_MAX_BOXES;
}

static gboolean check_depth(const InclineTree *tree, GError **error) {
  for (guint i = 0; i < incline_tree_count_files(tree); i++)
    if (incline_tree_get_file(tree, i)->is_too_deep) {
      g_set_error(error, INCLINE_ERROR, INCLINE_ERROR_OVER_LIMIT,
                  _("#if is nested deeper than the limit of %d. Leave the file out with --exclude."),
                  INCLINE_MAX_CONDITION_DEPTH);
      incline_file_blame(incline_tree_get_file(tree, i)->path, error);
      return FALSE;
    }
  return TRUE;
}

static gboolean fill(const Reader *self, InclineSources *sources, InclineProjectBuilder *builder,
                     GError **error) {
  const InclineReadOptions *options = self->options;
  g_autoptr(GPtrArray) include_folders = list_include_folders(options->include_folders, error);
  if (!include_folders || !check_size(sources->tree, builder, error))
    return FALSE;
  const InclineSources *earlier = incline_tree_graph_get_sources(options->shortcuts.previous);
  incline_tree_share_with(sources->tree, earlier ? earlier->tree : NULL);
  incline_tree_read_all(sources->tree, options->excludes, options->run_compiler ? NULL : self->progress,
                        self->cancellable);
  if (!options->run_compiler)
    incline_written_includes_add(sources, earlier, include_folders, options->excludes, builder,
                                 self->cancellable);
  incline_tree_share_with(sources->tree, NULL);
  if (g_cancellable_set_error_if_cancelled(self->cancellable, error) || !check_depth(sources->tree, error) ||
      (options->run_compiler && !measure(self, sources, error)))
    return FALSE;
  if (options->run_compiler)
    incline_measured_includes_add(sources, builder);
  if (incline_project_builder_get_draft(builder)->nodes->len > 0)
    return TRUE;
  return fail(options->excludes && options->excludes[0] && has_code(sources->tree)
                  ? _("All of its files are excluded.")
                  : _("This folder holds neither C or C++ sources nor Doxygen’s HTML output."),
              error);
}

/* A version without a project file is read as the one that it is compared with, or the two would differ where
 * their code does not. But it does not get that one's rules. */
static InclineProjectFile *borrow_project_file(const char *other) {
  InclineProjectFile *file = other ? incline_project_file_read(other, NULL) : NULL;
  for (InclineSetting rule = INCLINE_SETTING_LAYERS; file && rule < INCLINE_N_SETTINGS; rule++)
    g_clear_pointer(&file->items[rule], g_array_unref);
  return file;
}

/* Sets `file` if there is one, and adds what it says to `options`. */
static gboolean heed_project_file(const char *root, InclineReadOptions *options, InclineProjectFile **file,
                                  GError **error) {
  g_autoptr(GError) cause = NULL;
  *file = incline_project_file_read(root, &cause);
  if (cause) {
    g_propagate_error(error, g_steal_pointer(&cause));
    return FALSE;
  }
  if (!*file)
    *file = borrow_project_file(options->compared_with);
  return incline_read_options_add_project_file(options, *file, root, error);
}

static gboolean names_a_file(const InclineTree *tree, const char *glob) {
  for (guint i = 0; i < incline_tree_count_files(tree); i++)
    if (incline_path_is_excluded(incline_tree_get_file(tree, i)->path, (const char *[]){glob, NULL}))
      return TRUE;
  return FALSE;
}

/* Takes the file. */
static void keep_project_file(InclineProjectFile *file, const InclineTree *tree, InclineDraft *draft) {
  draft->project_file = incline_draft_hold(draft, file, (GDestroyNotify)incline_project_file_free);
  g_ptr_array_add(draft->inputs, g_strdup(file->path));
  for (InclineSetting setting = INCLINE_SETTING_TESTS; setting <= INCLINE_SETTING_VENDORED; setting++)
    for (guint i = 0; i < incline_project_file_count(file, setting); i++) {
      const InclineSettingItem *item = incline_project_file_get(file, setting, i);
      if (!names_a_file(tree, item->text) && !g_str_has_prefix(item->text, "../"))
        /* Translators: the project file, a line in it, and a glob. */
        incline_draft_add_notice(draft, _("%s:%u: “%s” matches no file."), INCLINE_PROJECT_FILE_NAME,
                                 item->line, item->text);
    }
}

InclineGraph *incline_tree_read(const char *path, const InclineReadOptions *options,
                                InclineProgress *progress, GCancellable *cancellable, GError **error) {
  g_return_val_if_fail(path && (!error || !*error), NULL);
  options = incline_read_options_or_defaults(options);
  g_auto(InclineReadOptions) all_options = incline_read_options_copy(options);
  all_options.shortcuts = options->shortcuts;
  Reader reader = {.options = &all_options, .progress = progress, .cancellable = cancellable};
  g_autoptr(InclineSources) sources = open_sources(&reader, path, error);
  g_autofree char *unused_database = reader.unused_database, *input = g_canonicalize_filename(path, NULL);
  g_autoptr(InclineProjectFile) project_file = NULL;
  gboolean is_ready =
      sources && heed_project_file(incline_tree_get_root(sources->tree), &all_options, &project_file, error);
  g_autoptr(InclineProjectBuilder) builder = incline_project_builder_new(input, all_options.excludes);
  if (!is_ready || !fill(&reader, sources, builder, error)) {
    incline_file_blame(path, error);
    return NULL;
  }
  InclineDraft *draft = incline_project_builder_get_draft(builder);
  if (project_file)
    keep_project_file(g_steal_pointer(&project_file), sources->tree, draft);
  draft->origins |= INCLINE_ORIGIN_SOURCES;
  draft->sources_folder = incline_tree_get_root(sources->tree);
  for (guint i = 0; i < draft->nodes->len; i++)
    draft->gaps |= incline_draft_node(draft, i)->gaps;
  if (unused_database)
    incline_draft_add_notice(draft, "%s", unused_database);
  if (sources->database)
    report_database(&reader, sources, draft);
  report_unreadable(&reader, sources, draft);
  list_inputs(sources, draft);
  draft->sources = incline_draft_hold(draft, g_steal_pointer(&sources), (GDestroyNotify)incline_sources_free);
  return incline_project_builder_finish(g_steal_pointer(&builder), error);
}

GStrv incline_tree_read_programs(const InclineGraph *graph, guint *n_commands, GCancellable *cancellable,
                                 GError **error) {
  const char *path = incline_tree_graph_get_database(graph);
  g_return_val_if_fail(path && n_commands, NULL);
  g_autoptr(InclineCompileDatabase) database =
      relocate(incline_compile_database_read(path, NULL, cancellable, error), graph->sources_folder,
               cancellable, error);
  if (!database) {
    incline_file_blame(path, error);
    return NULL;
  }
  *n_commands = database->commands->len;
  return incline_compile_database_list_programs(database);
}

/* Questions about a graph that was read. */

gboolean incline_graph_is_tree(const InclineGraph *graph) {
  g_return_val_if_fail(graph, FALSE);
  return graph->sources != NULL;
}

const char *incline_tree_graph_get_database(const InclineGraph *graph) {
  const InclineSources *sources = incline_tree_graph_get_sources(graph);
  return sources && sources->database ? sources->database->path : NULL;
}

static void add_folder(GPtrArray *folders, GHashTable *seen, char *folder) {
  if (g_hash_table_contains(seen, folder)) {
    g_free(folder);
    return;
  }
  g_hash_table_add(seen, folder);
  g_ptr_array_add(folders, folder);
}

GStrv incline_tree_graph_list_folders(const InclineGraph *graph) {
  const InclineSources *sources = incline_tree_graph_get_sources(graph);
  if (!sources)
    return NULL;
  GPtrArray *folders = g_ptr_array_new_null_terminated(1, NULL, TRUE);
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  if (sources->database)
    add_folder(folders, seen, g_strdup(sources->database->folder));
  const char *last = "";
  for (const InclineNode *node = graph->nodes; node < graph->nodes + graph->n_nodes; node++)
    if (node->path && incline_path_compare_folders(last, node->file) != 0) {
      add_folder(folders, seen, g_path_get_dirname(node->file));
      last = node->file;
    }
  const GPtrArray *listed = incline_tree_get_walk(sources->tree)->folders;
  for (guint i = 0; i < listed->len; i++)
    add_folder(folders, seen, g_build_filename(graph->sources_folder, listed->pdata[i], NULL));
  return (GStrv)g_ptr_array_free(folders, FALSE);
}

gboolean incline_tree_graph_depends_on(const InclineGraph *graph, const char *path) {
  g_return_val_if_fail(path, FALSE);
  const InclineSources *sources = incline_tree_graph_get_sources(graph);
  if (!sources)
    return FALSE;
  const char *base = incline_path_base(path);
  guint file = incline_tree_find(sources->tree, path);
  if (incline_compile_database_has_name(base) ||
      g_str_equal(incline_tree_shorten(sources->tree, path), INCLINE_PROJECT_FILE_NAME) ||
      (sources->database && strcmp(path, sources->database->path) == 0))
    return TRUE;
  if (file != INCLINE_NONE) {
    const InclineTreeFile *known = incline_tree_get_file(sources->tree, file);
    return known->is_code || known->directives || known->is_unreadable ||
           file >= incline_tree_get_walk(sources->tree)->files->len;
  }
  /* Editors save through names such as "a.h~", "#a.h#" and ".a.h.swp". */
  return incline_tree_shorten(sources->tree, path) != path && base[0] != '.' &&
         (incline_tree_names_code(base) || !strpbrk(base, ".~#"));
}

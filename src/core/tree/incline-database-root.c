#include "incline-database-root.h"

#include "incline-files.h"
#include "incline-path.h"

#include <string.h>

enum {
  /* A build folder lies at most this far below its sources, as out/Default and build/debug do. */
  DEEPEST_BUILD_FOLDER = 2,
  /* So many files are enough to tell where a project has gone, and are looked for in a few milliseconds. */
  MOST_WITNESSES = 1000,
  /* At least one in so many must be at the new place. An older version lacks some, but an unrelated project
     shares little more than a main.c. */
  FILES_FOR_A_MATCH = 4,
};

static const InclineCompileCommand *get_command(const InclineCompileDatabase *database, guint index) {
  return database->commands->pdata[index];
}

static gboolean holds_any(const char *folder, const char *const *names) {
  for (; *names; names++)
    if (incline_file_exists_in(folder, *names))
      return TRUE;
  return FALSE;
}

static const char *const build_scripts[] = {"CMakeLists.txt", "meson.build", NULL};

gboolean incline_folder_has_project_mark(const char *folder) {
  static const char *const marks[] = {".git",      "configure",       "platformio.ini", "SConstruct",
                                      "WORKSPACE", "WORKSPACE.bazel", "MODULE.bazel",   NULL};
  static const char *const makefile_writers[] = {"CMakeCache.txt", "config.status", "source", NULL};
  return holds_any(folder, marks) || holds_any(folder, build_scripts) ||
         (incline_file_exists_in(folder, "Makefile") && !holds_any(folder, makefile_writers));
}

/* Above a folder such as /home/me or /tmp, files have nothing to do with each other. */
static gboolean may_be_root(const char *folder) {
  return strchr(folder + 1, '/') && strcmp(folder, g_get_home_dir()) != 0 &&
         !incline_path_within(folder, "/usr/include");
}

static gboolean is_hidden(const char *relative_path) {
  return relative_path[0] == '.' || strstr(relative_path, "/.");
}

/* A hidden folder may hold another checkout, as .worktrees does. */
static gboolean is_in_project(const char *path, const char *root) {
  g_autofree char *plain = g_canonicalize_filename(path, "/"), *folder = g_path_get_dirname(path);
  g_autofree char *real_folder = incline_file_follow_links(folder);
  const char *rest = incline_path_within(plain, root);
  if (!rest && real_folder)
    rest = incline_path_within(real_folder, root);
  return rest && !is_hidden(rest) && g_file_test(path, G_FILE_TEST_EXISTS);
}

static gboolean compiles_in(const InclineCompileDatabase *database, const char *root) {
  for (guint i = 0; i < database->commands->len; i++)
    if (is_in_project(get_command(database, i)->file, root))
      return TRUE;
  return FALSE;
}

static gboolean was_made_for(const InclineCompileDatabase *database, const char *root) {
  const char *recorded = database->recorded_sources;
  g_autofree char *inside = recorded ? g_build_filename(recorded, ".", NULL) : NULL;
  return inside ? is_in_project(inside, root) || compiles_in(database, root) : compiles_in(database, root);
}

gboolean incline_database_builds(const InclineCompileDatabase *database, const char *root) {
  g_return_val_if_fail(database && root, FALSE);
  if (was_made_for(database, root))
    return TRUE;
  for (guint i = 0; !database->recorded_sources && i < database->commands->len; i++)
    if (incline_file_is_within(get_command(database, i)->directory, root) &&
        g_file_test(get_command(database, i)->file, G_FILE_TEST_EXISTS))
      return TRUE;
  return FALSE;
}

static gboolean holds_most_compiled_files(const InclineCompileDatabase *database, const char *folder) {
  guint count = 0;
  for (guint i = 0; i < database->commands->len; i++)
    count += (guint)incline_file_is_within(get_command(database, i)->file, folder);
  return count * 2 > database->commands->len;
}

gboolean incline_database_is_output_in(const InclineCompileDatabase *database, const char *folder) {
  g_return_val_if_fail(database && folder, FALSE);
  g_autofree char *name = g_ascii_strdown(incline_path_base(folder), -1);
  gboolean has_build_name =
      g_regex_match_simple("^(out|obj|(.*[-_.])?build([-_.].*|dir)?)$", name, G_REGEX_DEFAULT, 0);
  return has_build_name && g_str_equal(database->folder, folder) &&
         !incline_folder_has_project_mark(folder) && !holds_most_compiled_files(database, folder);
}

/* Finding where the sources have gone. */

/* Some of the files that the database knows the sources to have. */
static GPtrArray *list_witnesses(const InclineCompileDatabase *database) {
  GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < database->commands->len; i += 1 + database->commands->len / MOST_WITNESSES)
    g_ptr_array_add(paths, g_canonicalize_filename(get_command(database, i)->file, "/"));
  return paths;
}

/* Each end of `path` that `root` has too is a vote for the rest of the path as the root's former place. */
static void vote(const char *path, const char *root, gboolean ignores_case, GHashTable *votes) {
  for (const char *end = path; end; end = strchr(end + 1, '/')) {
    g_autofree char *here = g_strconcat(root, end, NULL);
    if (ignores_case)
      incline_file_mend_case(here);
    if (!g_file_test(here, G_FILE_TEST_IS_REGULAR))
      continue;
    char *former = g_strndup(path, (gsize)MAX(end - path, 1));
    guint count = GPOINTER_TO_UINT(g_hash_table_lookup(votes, former));
    g_hash_table_insert(votes, former, GUINT_TO_POINTER(count + 1));
  }
}

/* Of equals, the one that leaves the longest ends. NULL if there are no votes. */
static const char *find_winner(GHashTable *votes, guint *count) {
  const char *best = NULL;
  GHashTableIter iter;
  g_hash_table_iter_init(&iter, votes);
  for (gpointer former, value; g_hash_table_iter_next(&iter, &former, &value);) {
    guint own = GPOINTER_TO_UINT(value);
    if (!best || own > *count || (own == *count && strcmp(former, best) < 0)) {
      best = former;
      *count = own;
    }
  }
  return best;
}

static guint count_held(const char *folder, const GPtrArray *paths) {
  guint count = 0;
  for (guint i = 0; i < paths->len; i++)
    count += incline_path_within(paths->pdata[i], folder) != NULL;
  return count;
}

/* Of the files in `folder`, those that a fresh checkout has too: not what a build generates or downloads. */
static guint count_checked_in(const InclineCompileDatabase *database, const char *folder,
                              const GPtrArray *paths) {
  const char *build = g_strcmp0(database->recorded_build, folder) == 0 ? NULL : database->recorded_build;
  guint count = 0;
  for (guint i = 0; i < paths->len; i++) {
    const char *rest = incline_path_within(paths->pdata[i], folder);
    count += rest && !is_hidden(rest) && !incline_path_within(paths->pdata[i], build);
  }
  return count;
}

/* Where the database's sources were if they are those in `root` now, or NULL. The caller frees it. */
static char *find_former_root(const InclineCompileDatabase *database, const char *root) {
  g_autoptr(GPtrArray) witnesses = list_witnesses(database);
  g_autoptr(GHashTable) votes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < witnesses->len; i++)
    vote(witnesses->pdata[i], root, database->is_from_windows, votes);
  guint count = 0;
  const char *best = find_winner(votes, &count);
  if (best && count * FILES_FOR_A_MATCH >= count_checked_in(database, best, witnesses))
    return g_str_equal(best, root) ? NULL : g_strdup(best);
  /* A unity build compiles none of the sources themselves. */
  gboolean is_unity = database->recorded_build && count_held(database->recorded_build, witnesses) > 0;
  return is_unity && holds_any(root, build_scripts) ? g_strdup(database->recorded_sources) : NULL;
}

/* Whether, after such a move, the database would lie where its commands run, or above. */
static gboolean has_come_along(const InclineCompileDatabase *database, const InclineMove *move) {
  g_autofree char *former = g_canonicalize_filename(get_command(database, 0)->directory, "/");
  g_autofree char *present = incline_move_follow(move, former);
  g_autofree char *folder = g_path_get_dirname(database->path);
  return incline_file_is_within(folder, move->to) &&
         (incline_path_within(present, database->folder) || g_str_equal(present, move->to) ||
          incline_folder_has_project_mark(move->to));
}

/* The sources may be in the database's own folder, or in one that it is the build folder of. */
static InclineMove look_around(const InclineCompileDatabase *database, const char *start) {
  gboolean is_gone = !g_file_test(get_command(database, 0)->file, G_FILE_TEST_EXISTS);
  g_autofree char *folder = g_strdup(start);
  for (guint up = 0; up <= DEEPEST_BUILD_FOLDER && folder[0] && !was_made_for(database, folder); up++) {
    gboolean is_candidate = may_be_root(folder) || (is_gone && up == 0);
    g_autofree char *former = is_candidate ? find_former_root(database, folder) : NULL;
    if (former && (is_gone || has_come_along(database, &(InclineMove){former, folder})))
      return (InclineMove){g_steal_pointer(&former), g_steal_pointer(&folder)};
    *strrchr(folder, '/') = '\0';
  }
  return (InclineMove){0};
}

static gboolean has_build_moved(const InclineCompileDatabase *database) {
  g_autofree char *real =
      database->recorded_build ? incline_file_follow_links(database->recorded_build) : NULL;
  return database->recorded_build && g_strcmp0(real, database->folder) != 0;
}

/* Without a root from the user, the sources are looked for where they were, as seen from the build folder. */
static InclineMove find_sources(const InclineCompileDatabase *database) {
  const char *recorded = database->recorded_sources;
  g_autofree char *named_folder = g_path_get_dirname(database->path);
  g_autofree char *folder = incline_file_follow_links(named_folder);
  gboolean is_linked = folder && !g_str_equal(folder, database->folder);
  if (!recorded || (is_linked && incline_folder_has_project_mark(folder)))
    return look_around(database, folder ? folder : database->folder);
  if (has_build_moved(database)) {
    g_autofree char *beside =
        incline_move_follow(&(InclineMove){(char *)database->recorded_build, database->folder}, recorded);
    if (!g_str_equal(beside, recorded) && holds_any(beside, build_scripts))
      return (InclineMove){g_strdup(recorded), g_steal_pointer(&beside)};
  }
  return g_file_test(recorded, G_FILE_TEST_IS_DIR) ? (InclineMove){0}
                                                   : look_around(database, database->folder);
}

InclineRelocation *incline_database_find_relocation(const InclineCompileDatabase *database,
                                                    const char *root) {
  g_return_val_if_fail(database, NULL);
  g_autoptr(InclineRelocation) relocation = incline_relocation_new(database->is_from_windows);
  if (!root) {
    relocation->sources = find_sources(database);
  } else if (!was_made_for(database, root)) {
    char *former = find_former_root(database, root);
    relocation->sources = (InclineMove){former, former ? g_strdup(root) : NULL};
  }
  if (!relocation->sources.from && !has_build_moved(database))
    return NULL;
  if (database->recorded_build)
    relocation->build = (InclineMove){g_strdup(database->recorded_build), g_strdup(database->folder)};
  return g_steal_pointer(&relocation);
}

/* Finding the root. */

char *incline_database_get_recorded_root(const InclineCompileDatabase *database) {
  g_return_val_if_fail(database, NULL);
  return database->recorded_sources ? incline_file_follow_links(database->recorded_sources) : NULL;
}

/* The real folder of each compiled file outside the build folder, sorted. */
static GPtrArray *list_source_folders(const InclineCompileDatabase *self) {
  GPtrArray *folders = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GHashTable) real_folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  for (guint i = 0; i < self->commands->len; i++) {
    g_autofree char *folder = g_path_get_dirname(get_command(self, i)->file);
    if (!g_hash_table_contains(real_folders, folder))
      g_hash_table_insert(real_folders, g_strdup(folder), incline_file_follow_links(folder));
    const char *real = g_hash_table_lookup(real_folders, folder);
    if (real && !incline_path_within(real, self->folder))
      g_ptr_array_add(folders, g_strdup(real));
  }
  g_ptr_array_sort(folders, incline_strings_compare);
  return folders;
}

/* The real include folders, but for the system's and the build's. */
static GPtrArray *list_include_folders(const InclineCompileDatabase *self) {
  GPtrArray *folders = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < self->commands->len; i++) {
    const InclineCompileCommand *command = get_command(self, i);
    for (guint f = 0; f < command->first_system; f++) {
      gboolean is_new = g_hash_table_add(seen, command->folders->pdata[f]);
      g_autofree char *real = is_new ? incline_file_follow_links(command->folders->pdata[f]) : NULL;
      if (real && !incline_path_within(real, self->folder))
        g_ptr_array_add(folders, g_steal_pointer(&real));
    }
  }
  return folders;
}

/* Whether there is no reason to climb on from a folder, whatever else is compiled. */
static gboolean is_top(const char *folder, const char *above, const GPtrArray *source_folders) {
  gboolean ends_marks = incline_folder_has_project_mark(folder) && !incline_folder_has_project_mark(above);
  guint count = count_held(folder, source_folders);
  return incline_file_exists_in(folder, ".git") ||
         (ends_marks && count < source_folders->len && count * 2 > source_folders->len);
}

/* The folder that holds the compiled files; or, unless that is plainly a project's top, one or two above it
 * that is, or that holds more of the include folders. */
static char *climb_from_sources(const InclineCompileDatabase *self, const GPtrArray *folders) {
  enum { SPARE_STEPS = 2 };
  g_autoptr(GPtrArray) includes = list_include_folders(self);
  g_autoptr(GString) above = g_string_new(folders->pdata[folders->len / 2]);
  char *root = g_strdup(above->str);
  for (guint n_spare = SPARE_STEPS; n_spare > 0;) {
    g_string_truncate(above, (gsize)MAX(strrchr(above->str, '/') - above->str, 1));
    if (!may_be_root(above->str) || is_top(root, above->str, folders))
      break;
    gboolean holds_all = count_held(root, folders) == folders->len;
    gboolean gains_includes = count_held(above->str, includes) > count_held(root, includes);
    gboolean gains_mark =
        incline_folder_has_project_mark(above->str) && !incline_folder_has_project_mark(root);
    n_spare -= (guint)holds_all;
    if (!holds_all || gains_includes || gains_mark) {
      g_free(root);
      root = g_strdup(above->str);
    }
  }
  return root;
}

char *incline_database_infer_root(const InclineCompileDatabase *database) {
  g_return_val_if_fail(database, NULL);
  g_autofree char *folder = g_strdup(database->folder);
  if (holds_most_compiled_files(database, folder) && !database->recorded_build)
    return g_steal_pointer(&folder);
  for (guint up = 0; up <= DEEPEST_BUILD_FOLDER && folder[0]; up++) {
    gboolean is_candidate = up == 0 || may_be_root(folder);
    if (is_candidate && incline_folder_has_project_mark(folder) && compiles_in(database, folder))
      return g_steal_pointer(&folder);
    *strrchr(folder, '/') = '\0';
  }
  g_autoptr(GPtrArray) folders = list_source_folders(database);
  if (folders->len > 0)
    return climb_from_sources(database, folders);
  return compiles_in(database, database->folder) ? g_strdup(database->folder) : NULL;
}

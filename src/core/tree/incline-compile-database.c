#include "incline-compile-database.h"

#include "incline-files.h"
#include "incline-path.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum { SNIFF_BYTES = 64, CACHE_BYTES = 4 << 20 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

static char *follow_links(const char *path) {
  char real[PATH_MAX];
  return realpath(path, real) ? g_strdup(real) : NULL;
}

static const char *skip_space(const char *at, const char *end) {
  while (at < end && (g_ascii_isspace(*at) || *at == '\xef' || *at == '\xbb' || *at == '\xbf'))
    at++;
  return at;
}

static GPtrArray *get_words(const json_t *entry) {
  const json_t *arguments = json_object_get(entry, "arguments");
  const char *command = json_string_value(json_object_get(entry, "command"));
  if (!json_is_array(arguments))
    return command ? incline_command_split(command) : NULL;
  g_autoptr(GPtrArray) words = g_ptr_array_new();
  for (gsize i = 0; i < json_array_size(arguments); i++) {
    if (!json_is_string(json_array_get(arguments, i)))
      return NULL;
    g_ptr_array_add(words, (gpointer)json_string_value(json_array_get(arguments, i)));
  }
  return g_steal_pointer(&words);
}

static void add_entry(InclineCompileDatabase *self, const json_t *entry) {
  const char *directory = json_string_value(json_object_get(entry, "directory"));
  const char *file = json_string_value(json_object_get(entry, "file"));
  g_autoptr(GPtrArray) words = get_words(entry);
  if (!words || words->len == 0 || !directory || !file || !file[0]) {
    self->n_malformed++;
    return;
  }
  g_autofree char *absolute =
      directory[0] == '/' ? g_strdup(directory) : g_canonicalize_filename(directory, self->folder);
  g_ptr_array_add(self->commands, incline_compile_command_parse(words, absolute, file, self->strings));
}

static gboolean refuse(const char *text, const char *at, const char *cause, GError **error) {
  guint line = 1;
  for (; text < at; text++)
    line += *text == '\n';
  g_autofree char *valid = g_utf8_make_valid(cause, -1);
  /* Translators: %s says what is wrong with the JSON. */
  g_set_error(error, INCLINE_ERROR, INCLINE_ERROR_NOT_A_PROJECT, _("Not a compile database (line %u: %s)"),
              line, valid);
  return FALSE;
}

/* Parses one entry at a time, since the whole as a tree would take many times its size. */
static gboolean add_entries(InclineCompileDatabase *self, const char *text, gsize length,
                            GCancellable *cancellable, GError **error) {
  const char *end = text + length, *at = skip_space(text, end);
  if (at == end || *at != '[')
    return refuse(text, at, _("a list is expected"), error);
  for (at = skip_space(at + 1, end); at == end || *at != ']';) {
    json_error_t failure;
    g_autoptr(json_t) entry = json_loadb(at, (gsize)(end - at), JSON_DISABLE_EOF_CHECK, &failure);
    if (!entry)
      return refuse(text, MIN(at + failure.position, end), failure.text, error);
    add_entry(self, entry);
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
      return FALSE;
    if (self->commands->len > INCLINE_MAX_BOXES) {
      g_set_error_literal(error, INCLINE_ERROR, INCLINE_ERROR_OVER_LIMIT,
                          _("More compile commands than the limit of 200,000"));
      return FALSE;
    }
    at = skip_space(at + failure.position, end);
    if (at < end && *at == ',')
      at = skip_space(at + 1, end);
    else if (at == end || *at != ']')
      return refuse(text, at, _("the list breaks off"), error);
  }
  return TRUE;
}

static gboolean precompiles(const InclineCompileCommand *command) {
  return command->output &&
         (g_str_has_suffix(command->output, ".gch") || g_str_has_suffix(command->output, ".pch"));
}

/* `sources` gives the header behind each precompiled one, by that one's base name without its suffix. */
static void name_precompiled_header(InclineCompileDatabase *self, InclineCompileCommand *command,
                                    GHashTable *sources) {
  if (command->precompiled && command->forced->len == 0) {
    const char *dot = strrchr(incline_path_base(command->precompiled), '.');
    g_autofree char *header = dot ? g_strndup(command->precompiled, (gsize)(dot - command->precompiled))
                                  : g_strdup(command->precompiled);
    const char *source = g_hash_table_lookup(sources, header);
    g_ptr_array_add(command->forced,
                    source ? (gpointer)source : g_string_chunk_insert_const(self->strings, header));
  }
  for (guint i = 0; i < command->forced->len && g_hash_table_size(sources) > 0; i++)
    for (guint f = 0; f < command->folders->len && ((char *)command->forced->pdata[i])[0] != '/'; f++) {
      g_autofree char *header = g_build_filename(command->folders->pdata[f], command->forced->pdata[i], NULL);
      if (g_hash_table_contains(sources, header))
        command->forced->pdata[i] = g_hash_table_lookup(sources, header);
    }
}

static void replace_precompiled_headers(InclineCompileDatabase *self) {
  g_autoptr(GHashTable) sources = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  gsize length = 0;
  g_autofree InclineCompileCommand **all =
      (InclineCompileCommand **)g_ptr_array_steal(self->commands, &length);
  for (gsize i = 0; i < length; i++) {
    if (!precompiles(all[i])) {
      g_ptr_array_add(self->commands, all[i]);
      continue;
    }
    if (!incline_path_is_source(all[i]->file))
      g_hash_table_insert(sources, g_strndup(all[i]->output, strlen(all[i]->output) - strlen(".gch")),
                          (gpointer)all[i]->file);
    incline_compile_command_free(all[i]);
  }
  for (guint i = 0; i < self->commands->len; i++)
    name_precompiled_header(self, self->commands->pdata[i], sources);
}

InclineCompileDatabase *incline_compile_database_parse(GBytes *json, const char *path,
                                                       GCancellable *cancellable, GError **error) {
  g_return_val_if_fail(json && path && path[0] == '/', NULL);
  g_autoptr(InclineCompileDatabase) self = g_new0(InclineCompileDatabase, 1);
  g_autofree char *real = follow_links(path);
  self->path = g_strdup(path);
  self->folder = g_path_get_dirname(real ? real : path);
  self->commands = g_ptr_array_new_with_free_func((GDestroyNotify)incline_compile_command_free);
  self->strings = g_string_chunk_new(1 << 14);
  gsize length = g_bytes_get_size(json);
  if (!add_entries(self, length ? g_bytes_get_data(json, NULL) : "", length, cancellable, error))
    return NULL;
  replace_precompiled_headers(self);
  if (self->commands->len > 0)
    return g_steal_pointer(&self);
  g_set_error_literal(error, INCLINE_ERROR, INCLINE_ERROR_NOT_A_PROJECT,
                      self->n_malformed > 0 ? _("None of its entries has a directory, a file and a command.")
                                            : _("It holds no compile commands."));
  return NULL;
}

InclineCompileDatabase *incline_compile_database_read(const char *path, GCancellable *cancellable,
                                                      GError **error) {
  g_return_val_if_fail(path, NULL);
  g_autoptr(GBytes) json = incline_file_read(path, G_MAXSIZE, error);
  g_autofree char *absolute = g_canonicalize_filename(path, NULL);
  return json ? incline_compile_database_parse(json, absolute, cancellable, error) : NULL;
}

void incline_compile_database_free(InclineCompileDatabase *self) {
  g_ptr_array_unref(self->commands);
  g_string_chunk_free(self->strings);
  g_free(self->path);
  g_free(self->folder);
  g_free(self);
}

gboolean incline_compile_database_sniff(const char *path) {
  g_return_val_if_fail(path, FALSE);
  if (strcmp(incline_path_base(path), INCLINE_DATABASE_NAME) == 0)
    return TRUE;
  g_autoptr(GBytes) start =
      g_str_has_suffix(path, ".json") ? incline_file_read(path, SNIFF_BYTES, NULL) : NULL;
  if (!start || g_bytes_get_size(start) == 0)
    return FALSE;
  const char *text = g_bytes_get_data(start, NULL), *end = text + g_bytes_get_size(start),
             *at = skip_space(text, end);
  return at < end && *at == '[';
}

static gboolean holds_entry(const char *folder, const char *name) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  return g_file_test(path, G_FILE_TEST_EXISTS);
}

char *incline_compile_database_find(const char *folder) {
  g_return_val_if_fail(folder, NULL);
  if (holds_entry(folder, INCLINE_DATABASE_NAME))
    return g_build_filename(folder, INCLINE_DATABASE_NAME, NULL);
  g_autofree char *best = NULL;
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  for (const char *name; dir && (name = g_dir_read_name(dir));) {
    g_autofree char *child = g_build_filename(folder, name, NULL);
    if (name[0] == '.' || (best && strcmp(child, best) > 0) || !holds_entry(child, INCLINE_DATABASE_NAME) ||
        holds_entry(child, "CMakeLists.txt") ||
        !(g_str_has_prefix(name, "build") || holds_entry(child, "CMakeCache.txt") ||
          holds_entry(child, "meson-private")))
      continue;
    g_free(best);
    best = g_steal_pointer(&child);
  }
  return best ? g_build_filename(best, INCLINE_DATABASE_NAME, NULL) : NULL;
}

/* Finding the root. */

static char *ask_cmake(const char *build_folder) {
  static const char key[] = "CMAKE_HOME_DIRECTORY:INTERNAL=";
  g_autofree char *path = g_build_filename(build_folder, "CMakeCache.txt", NULL);
  g_autoptr(GBytes) cache = incline_file_read(path, CACHE_BYTES, NULL);
  g_autofree char *text = cache ? g_strndup(g_bytes_get_data(cache, NULL), g_bytes_get_size(cache)) : NULL;
  const char *value = text ? strstr(text, key) : NULL;
  return value ? g_strndup(value + strlen(key), strcspn(value + strlen(key), "\r\n")) : NULL;
}

static char *ask_meson(const char *build_folder) {
  g_autofree char *path = g_build_filename(build_folder, "meson-info", "meson-info.json", NULL);
  g_autoptr(GBytes) text = incline_file_read(path, CACHE_BYTES, NULL);
  g_autoptr(json_t) info =
      text ? json_loadb(g_bytes_get_data(text, NULL), g_bytes_get_size(text), 0, NULL) : NULL;
  return g_strdup(json_string_value(json_object_get(json_object_get(info, "directories"), "source")));
}

static gboolean holds(const char *folder, const char *path) {
  gsize length = strlen(folder);
  return strncmp(path, folder, length) == 0 && (length == 1 || !path[length] || path[length] == '/');
}

static guint count_held(const char *folder, const GPtrArray *paths) {
  guint count = 0;
  for (guint i = 0; i < paths->len; i++)
    count += (guint)holds(folder, paths->pdata[i]);
  return count;
}

/* Above a folder such as /home/me or /tmp, files have nothing to do with each other. */
static gboolean may_be_root(const char *folder) {
  return strchr(folder + 1, '/') && strcmp(folder, g_get_home_dir()) != 0 && !holds("/usr/include", folder);
}

static int compare_paths(gconstpointer a, gconstpointer b) {
  return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* The real folders of the compiled files, sorted. Those in the build folder count only if all lie there. */
static GPtrArray *list_source_folders(const InclineCompileDatabase *self) {
  g_autoptr(GPtrArray) inside = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) outside = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < self->commands->len; i++) {
    const InclineCompileCommand *command = self->commands->pdata[i];
    g_autofree char *folder = g_path_get_dirname(command->file);
    char *real = g_hash_table_add(seen, g_strdup(folder)) ? follow_links(folder) : NULL;
    if (real)
      g_ptr_array_add(holds(self->folder, real) ? inside : outside, real);
  }
  g_ptr_array_sort(outside, compare_paths);
  return outside->len > 0 ? g_steal_pointer(&outside) : g_steal_pointer(&inside);
}

static gboolean has_project_mark(const char *folder) {
  return holds_entry(folder, ".git") || holds_entry(folder, "CMakeLists.txt") ||
         holds_entry(folder, "meson.build") || holds_entry(folder, "configure") ||
         holds_entry(folder, "Makefile");
}

/* The real include folders, but for the system's and the build's. */
static GPtrArray *list_include_folders(const InclineCompileDatabase *self) {
  GPtrArray *folders = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < self->commands->len; i++) {
    const InclineCompileCommand *command = self->commands->pdata[i];
    for (guint f = 0; f < command->first_system; f++) {
      g_autofree char *real = g_hash_table_add(seen, command->folders->pdata[f])
                                  ? follow_links(command->folders->pdata[f])
                                  : NULL;
      if (real && !holds(self->folder, real))
        g_ptr_array_add(folders, g_steal_pointer(&real));
    }
  }
  return folders;
}

/* The folder that holds the compiled files; or, unless that is plainly a project's top, one or two above it
 * that is, or that holds more of the include folders. */
static char *infer_root(const InclineCompileDatabase *self, const GPtrArray *folders) {
  if (count_held(self->folder, folders) == folders->len)
    return g_strdup(self->folder);
  g_autoptr(GPtrArray) includes = list_include_folders(self);
  g_autoptr(GString) above = g_string_new(folders->pdata[folders->len / 2]);
  char *root = g_strdup(above->str);
  for (guint n_spare = 2; n_spare > 0;) {
    g_string_truncate(above, (gsize)MAX(strrchr(above->str, '/') - above->str, 1));
    gboolean holds_all = count_held(root, folders) == folders->len;
    if (!may_be_root(above->str) || (holds_all && holds_entry(root, ".git")))
      break;
    n_spare -= (guint)holds_all;
    if (!holds_all || count_held(above->str, includes) > count_held(root, includes) ||
        (has_project_mark(above->str) && !has_project_mark(root))) {
      g_free(root);
      root = g_strdup(above->str);
    }
  }
  return root;
}

char *incline_compile_database_find_root(const InclineCompileDatabase *self) {
  g_return_val_if_fail(self, NULL);
  g_autoptr(GPtrArray) folders = list_source_folders(self);
  if (folders->len == 0)
    return NULL;
  g_autofree char *stated = ask_cmake(self->folder);
  stated = stated ? stated : ask_meson(self->folder);
  g_autofree char *root = stated ? follow_links(stated) : NULL;
  /* Some projects keep their CMakeLists.txt in a folder beside the sources. */
  return root && count_held(root, folders) * 2 >= folders->len ? g_steal_pointer(&root)
                                                               : infer_root(self, folders);
}

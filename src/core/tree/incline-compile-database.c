#include "incline-compile-database.h"

#include "incline-command-place.h"
#include "incline-files.h"
#include "incline-path.h"
#include "incline-text.h"

#include <jansson.h>
#include <string.h>

enum { SNIFF_BYTES = 64, CACHE_BYTES = 4 << 20 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

static const char *skip_space(const char *at, const char *end) {
  while (at < end && g_ascii_isspace(*at))
    at++;
  return at;
}

static GPtrArray *get_words(const json_t *entry, gboolean is_windows) {
  const json_t *arguments = json_object_get(entry, "arguments");
  const char *command = json_string_value(json_object_get(entry, "command"));
  if (!json_is_array(arguments))
    return command ? incline_command_split(command, is_windows) : NULL;
  g_autoptr(GPtrArray) words = g_ptr_array_new();
  for (gsize i = 0; i < json_array_size(arguments); i++) {
    if (!json_is_string(json_array_get(arguments, i)))
      return NULL;
    g_ptr_array_add(words, (gpointer)json_string_value(json_array_get(arguments, i)));
  }
  return g_steal_pointer(&words);
}

/* One reading of the entries. */
typedef struct {
  InclineCompileDatabase *database;
  InclineCommandContext context;
  GHashTable *known;       /* a set of what tells each command from the others */
  GHashTable *precompiled; /* a precompiled header's path without its suffix → the header */
  guint n_other_steps;
} Reader;

/* Bear records a compilation twice if a wrapper such as ccache starts the compiler. Equal strings of one
 * database are the same pointer. */
static GBytes *identify(const InclineCompileCommand *command) {
  g_autoptr(GPtrArray) parts = g_ptr_array_new();
  g_ptr_array_add(parts, (gpointer)command->file);
  g_ptr_array_add(parts, (gpointer)command->directory);
  g_ptr_array_add(parts, (gpointer)command->output);
  g_ptr_array_extend(parts, command->options, NULL, NULL);
  g_ptr_array_extend(parts, command->forced, NULL, NULL);
  return g_bytes_new(parts->pdata, parts->len * sizeof(gpointer));
}

static void take_command(Reader *self, InclineCompileCommand *taken) {
  g_autoptr(InclineCompileCommand) command = taken;
  if (command->step == INCLINE_STEP_COMPILES) {
    gboolean is_new = !command->output || g_hash_table_add(self->known, identify(command));
    if (is_new)
      g_ptr_array_add(self->database->commands, g_steal_pointer(&command));
    return;
  }
  self->n_other_steps++;
  if (command->step == INCLINE_STEP_PRECOMPILES && !incline_path_is_source(command->file))
    g_hash_table_insert(self->precompiled,
                        g_strndup(command->output, strlen(command->output) - strlen(".gch")),
                        (gpointer)command->file);
}

static void add_entry(Reader *self, const json_t *entry) {
  const char *directory = json_string_value(json_object_get(entry, "directory"));
  const char *file = json_string_value(json_object_get(entry, "file"));
  gboolean is_windows = directory && incline_path_is_of_windows(directory);
  g_autoptr(GPtrArray) words = get_words(entry, is_windows);
  if (!words || !directory || !file) {
    self->database->n_malformed++;
    return;
  }
  self->database->is_from_windows |= is_windows;
  g_autofree char *absolute = directory[0] == '/' || is_windows
                                  ? g_strdup(directory)
                                  : g_canonicalize_filename(directory, self->database->folder);
  take_command(self, incline_compile_command_parse(words, absolute, file, &self->context));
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
static gboolean add_entries(Reader *self, const char *text, gsize length, GCancellable *cancellable,
                            GError **error) {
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
    if (self->database->commands->len > INCLINE_MAX_BOXES) {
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

/* `sources` gives the header behind each precompiled one, by that one's base name without its suffix. */
static void name_precompiled_header(InclineCompileDatabase *self, InclineCompileCommand *command,
                                    GHashTable *sources) {
  if (command->precompiled && command->forced->len == command->n_macro_files) {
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

/* What the build system has noted beside it. */

static GBytes *read_beside(InclineCompileDatabase *self, const char *name) {
  g_autofree char *path = g_build_filename(self->folder, name, NULL);
  GBytes *bytes = incline_file_read(path, CACHE_BYTES, NULL);
  if (bytes)
    g_hash_table_add(self->files_read, g_string_chunk_insert_const(self->strings, path));
  return bytes;
}

static const char *keep_folder(InclineCompileDatabase *self, const char *folder) {
  g_autofree char *path = folder ? incline_path_from_windows(folder) : NULL;
  if (!path || path[0] != '/')
    return NULL;
  g_autofree char *plain = g_canonicalize_filename(path, "/");
  return g_string_chunk_insert_const(
      self->strings, self->relocation ? incline_relocation_map(self->relocation, plain) : plain);
}

static const char *find_in_cache(InclineCompileDatabase *self, const char *cache, const char *key) {
  const char *line = strstr(cache, key), *value = line ? line + strlen(key) : NULL;
  g_autofree char *folder = value ? g_strndup(value, strcspn(value, "\r\n")) : NULL;
  return keep_folder(self, folder);
}

static void read_record(InclineCompileDatabase *self) {
  g_autoptr(GBytes) cache = read_beside(self, "CMakeCache.txt");
  if (cache) {
    g_autofree char *text = g_strndup(g_bytes_get_data(cache, NULL), g_bytes_get_size(cache));
    self->recorded_sources = find_in_cache(self, text, "CMAKE_HOME_DIRECTORY:INTERNAL=");
    self->recorded_build = find_in_cache(self, text, "CMAKE_CACHEFILE_DIR:INTERNAL=");
    return;
  }
  g_autoptr(GBytes) text = read_beside(self, "meson-info/meson-info.json");
  g_autoptr(json_t) info =
      text ? json_loadb(g_bytes_get_data(text, NULL), g_bytes_get_size(text), 0, NULL) : NULL;
  const json_t *folders = json_object_get(info, "directories");
  self->recorded_sources = keep_folder(self, json_string_value(json_object_get(folders, "source")));
  self->recorded_build = keep_folder(self, json_string_value(json_object_get(folders, "build")));
}

static const char *explain_emptiness(const Reader *self) {
  if (self->n_other_steps > 0)
    return _("None of its entries compiles a C, C++ or Objective-C file.");
  return self->database->n_malformed > 0 ? _("None of its entries has a directory, a file and a command.")
                                         : _("It holds no compile commands.");
}

InclineCompileDatabase *incline_compile_database_parse(GBytes *json, const char *path,
                                                       InclineRelocation *relocation,
                                                       GCancellable *cancellable, GError **error) {
  g_return_val_if_fail(json && path && path[0] == '/', NULL);
  g_autoptr(InclineCompileDatabase) self = g_new0(InclineCompileDatabase, 1);
  g_autofree char *real = incline_file_follow_links(path);
  self->path = g_strdup(path);
  self->folder = g_path_get_dirname(real ? real : path);
  self->commands = g_ptr_array_new_with_free_func((GDestroyNotify)incline_compile_command_free);
  self->strings = g_string_chunk_new(1 << 14);
  self->files_read = g_hash_table_new(NULL, NULL);
  self->relocation = relocation;
  g_autoptr(GHashTable) known =
      g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
  g_autoptr(GHashTable) precompiled = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Reader reader = {
      .database = self,
      .context = {.strings = self->strings, .relocation = relocation, .files_read = self->files_read},
      .known = known,
      .precompiled = precompiled};
  /* PowerShell writes UTF-16 when the output of "ninja -t compdb" is sent to a file. */
  g_autoptr(GBytes) text = incline_text_decode(json);
  gsize length = g_bytes_get_size(text);
  if (!add_entries(&reader, length ? g_bytes_get_data(text, NULL) : "", length, cancellable, error))
    return NULL;
  if (self->commands->len == 0) {
    g_set_error_literal(error, INCLINE_ERROR, INCLINE_ERROR_NOT_A_PROJECT, explain_emptiness(&reader));
    return NULL;
  }
  for (guint i = 0; i < self->commands->len; i++)
    name_precompiled_header(self, self->commands->pdata[i], precompiled);
  read_record(self);
  return g_steal_pointer(&self);
}

InclineCompileDatabase *incline_compile_database_read(const char *path, InclineRelocation *relocation,
                                                      GCancellable *cancellable, GError **error) {
  g_autoptr(InclineRelocation) taken = relocation;
  g_return_val_if_fail(path, NULL);
  g_autoptr(GBytes) json = incline_file_read(path, G_MAXSIZE, error);
  g_autofree char *absolute = g_canonicalize_filename(path, NULL);
  return json ? incline_compile_database_parse(json, absolute, g_steal_pointer(&taken), cancellable, error)
              : NULL;
}

void incline_compile_database_free(InclineCompileDatabase *self) {
  g_ptr_array_unref(self->commands);
  g_clear_pointer(&self->relocation, incline_relocation_free);
  g_hash_table_unref(self->files_read);
  g_string_chunk_free(self->strings);
  g_free(self->path);
  g_free(self->folder);
  g_free(self);
}

GStrv incline_compile_database_list_programs(const InclineCompileDatabase *self) {
  g_return_val_if_fail(self, NULL);
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  GPtrArray *programs = g_ptr_array_new_null_terminated(1, NULL, TRUE);
  for (guint i = 0; i < self->commands->len; i++) {
    const InclineCompileCommand *command = self->commands->pdata[i];
    g_autofree char *program = incline_compile_command_name_program(command);
    if (command->is_like_gcc && !g_hash_table_contains(seen, program)) {
      g_hash_table_add(seen, program);
      g_ptr_array_add(programs, g_steal_pointer(&program));
    }
  }
  g_ptr_array_sort(programs, incline_strings_compare);
  return (GStrv)g_ptr_array_free(programs, FALSE);
}

/* Finding one. */

gboolean incline_compile_database_has_name(const char *path) {
  g_return_val_if_fail(path, FALSE);
  return g_ascii_strcasecmp(incline_path_base(path), INCLINE_DATABASE_NAME) == 0;
}

gboolean incline_compile_database_sniff(const char *path) {
  g_return_val_if_fail(path, FALSE);
  if (incline_compile_database_has_name(path))
    return TRUE;
  const char *dot = strrchr(path, '.');
  g_autoptr(GBytes) start =
      dot && g_ascii_strcasecmp(dot, ".json") == 0 ? incline_file_read(path, SNIFF_BYTES, NULL) : NULL;
  g_autoptr(GBytes) decoded = start ? incline_text_decode(start) : NULL;
  if (!decoded)
    return FALSE;
  gsize length = 0;
  const char *text = g_bytes_get_data(decoded, &length);
  return length == 0 || !memchr(text, '<', length) || memchr(text, '[', length);
}

char *incline_compile_database_find_in(const char *folder) {
  g_return_val_if_fail(folder, NULL);
  if (incline_file_exists_in(folder, INCLINE_DATABASE_NAME))
    return g_build_filename(folder, INCLINE_DATABASE_NAME, NULL);
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  for (const char *name; dir && (name = g_dir_read_name(dir));)
    if (incline_compile_database_has_name(name) && incline_file_exists_in(folder, name))
      return g_build_filename(folder, name, NULL);
  return NULL;
}

char *incline_compile_database_find(const char *folder) {
  g_return_val_if_fail(folder, NULL);
  char *own = incline_compile_database_find_in(folder);
  if (own)
    return own;
  g_autofree char *best_folder = NULL;
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  for (const char *name; dir && (name = g_dir_read_name(dir));) {
    g_autofree char *child = g_build_filename(folder, name, NULL);
    gboolean is_build_folder = g_ascii_strncasecmp(name, "build", strlen("build")) == 0 ||
                               incline_file_exists_in(child, "CMakeCache.txt") ||
                               incline_file_exists_in(child, "meson-private");
    if (name[0] == '.' || !is_build_folder || incline_file_exists_in(child, "CMakeLists.txt"))
      continue;
    g_autofree char *path = incline_compile_database_find_in(child);
    if (path && (!best_folder || strcmp(child, best_folder) < 0)) {
      g_free(best_folder);
      best_folder = g_steal_pointer(&child);
    }
  }
  return best_folder ? incline_compile_database_find_in(best_folder) : NULL;
}

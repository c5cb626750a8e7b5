#include "incline-command-place.h"

#include "incline-files.h"
#include "incline-text.h"

#include <string.h>

/* Response files may name each other in a circle. */
enum { MOST_RESPONSE_FILES = 32, LONGEST_RESPONSE_FILE = 4 << 20 };

static const char *keep(const InclineCommandPlace *self, const char *text) {
  return g_string_chunk_insert_const(self->context->strings, text);
}

char *incline_path_from_windows(const char *path) {
  if (!incline_path_is_of_windows(path))
    return g_strdup(path);
  char *converted = g_strdelimit(g_strconcat("/", path + strspn(path, "\\"), NULL), "\\", '/');
  converted[1] = g_ascii_toupper(converted[1]);
  return converted;
}

/* Leaves ".." alone, which only the disk can follow through links. */
static char *make_absolute(const InclineCommandPlace *self, const char *path) {
  g_autofree char *converted = incline_path_from_windows(path);
  if (self->is_windows)
    g_strdelimit(converted, "\\", '/');
  return converted[0] == '/' ? g_steal_pointer(&converted)
                             : g_build_filename(self->directory, converted, NULL);
}

InclineCommandPlace incline_command_place_make(const InclineCommandContext *context, const char *directory) {
  InclineCommandPlace place = {
      .context = context, .directory = "/", .is_windows = incline_path_is_of_windows(directory)};
  incline_command_place_enter(&place, directory);
  return place;
}

void incline_command_place_enter(InclineCommandPlace *self, const char *path) {
  g_autofree char *absolute = make_absolute(self, path);
  self->directory = keep(self, absolute);
}

const char *incline_command_place_locate(const InclineCommandPlace *self, const char *path) {
  g_autofree char *absolute = path[0] ? make_absolute(self, path) : g_strdup(self->directory);
  InclineRelocation *relocation = self->context->relocation;
  return keep(self, relocation ? incline_relocation_map(relocation, absolute) : absolute);
}

/* Expanding the arguments. */

typedef struct {
  const InclineCommandPlace *place;
  gboolean is_like_cl;
  GPtrArray *waiting; /* the words that are still to be read, the next one last */
  guint n_response_files;
  gboolean is_damaged;
  GArray *arguments;
} Expansion;

static void put_back(Expansion *self, char *const *words, guint length) {
  while (length > 0)
    g_ptr_array_add(self->waiting, (gpointer)keep(self->place, words[--length]));
}

static const char *take_word(Expansion *self) {
  return self->waiting->len > 0 ? g_ptr_array_steal_index(self->waiting, self->waiting->len - 1) : NULL;
}

static void open_response_file(Expansion *self, const char *name) {
  const char *path = incline_command_place_locate(self->place, name);
  self->n_response_files++;
  g_autoptr(GBytes) bytes = self->n_response_files <= MOST_RESPONSE_FILES
                                ? incline_file_read(path, LONGEST_RESPONSE_FILE, NULL)
                                : NULL;
  if (bytes && self->place->context->files_read)
    g_hash_table_add(self->place->context->files_read, (gpointer)path);
  if (!bytes || g_bytes_get_size(bytes) == LONGEST_RESPONSE_FILE) {
    /* CMake writes these only while it builds, and they say nothing about headers. */
    self->is_damaged |= !g_str_has_suffix(name, ".modmap");
    return;
  }
  g_autoptr(GBytes) utf8 = incline_text_decode(bytes);
  gsize length = g_bytes_get_size(utf8);
  g_autofree char *text = g_strndup(length ? g_bytes_get_data(utf8, NULL) : "", length);
  g_autoptr(GPtrArray) words = incline_command_split(text, self->place->is_windows || self->is_like_cl);
  put_back(self, (char **)words->pdata, words->len);
}

static void add(Expansion *self, const char *text, const char *wrapper) {
  /* The compiler would open it as a response file of its own. */
  if (text[0] == '@') {
    open_response_file(self, text + 1);
    return;
  }
  InclineArgument argument = {.text = text, .wrapper = wrapper};
  g_array_append_val(self->arguments, argument);
}

static void add_list(Expansion *self, const char *list, const char *wrapper) {
  g_auto(GStrv) parts = g_strsplit(list, ",", -1);
  for (char **part = parts; *part; part++)
    add(self, keep(self->place, *part), wrapper);
}

static void expand_word(Expansion *self, const char *word) {
  gboolean has_next = self->waiting->len > 0;
  gboolean wraps_next = g_str_equal(word, "-Xclang") || g_str_equal(word, "-Xpreprocessor") ||
                        g_str_has_prefix(word, "-Xarch_");
  if (has_next && wraps_next)
    add(self, take_word(self), word);
  else if (has_next && g_str_equal(word, "--options-file"))
    open_response_file(self, take_word(self));
  else if (has_next && g_str_equal(word, "-Xcompiler"))
    add_list(self, take_word(self), word);
  else if (g_str_has_prefix(word, "-Xcompiler="))
    add_list(self, word + strlen("-Xcompiler="), "-Xcompiler");
  else if (g_str_has_prefix(word, "-Wp,"))
    add_list(self, word + strlen("-Wp,"), "-Xpreprocessor");
  else if (self->is_like_cl && word[0] && g_str_has_prefix(word + 1, "clang:"))
    add(self, word + strlen("/clang:"), "/clang:");
  else
    add(self, word, NULL);
}

GArray *incline_command_place_expand(const InclineCommandPlace *self, const InclineCompilerCall *call,
                                     gboolean *is_damaged) {
  g_autoptr(GPtrArray) waiting = g_ptr_array_sized_new(call->n_arguments);
  for (guint i = call->n_arguments; i > 0; i--)
    g_ptr_array_add(waiting, call->arguments[i - 1]);
  Expansion expansion = {.place = self,
                         .is_like_cl = call->kind == INCLINE_PROGRAM_LIKE_CL,
                         .waiting = waiting,
                         .arguments = g_array_sized_new(FALSE, FALSE, sizeof(InclineArgument), waiting->len)};
  while (waiting->len > 0)
    expand_word(&expansion, take_word(&expansion));
  *is_damaged = expansion.is_damaged;
  return expansion.arguments;
}

#include "incline-compiler-output.h"

#include "incline-path.h"

#include <string.h>

/* A file that is being read. */
typedef struct {
  guint file;          /* INCLINE_NONE for "<built-in>" and the like */
  guint line, counted; /* the line at hand, and the last that was counted */
  gboolean is_renamed; /* by #line, or because the compiler is in its own preamble */
} Frame;

typedef struct {
  InclineCompilerOutput *output;
  GHashTable *file_of_name;
  GArray *frames;
  GString *name;
  guint pending;                /* the include whose file would be entered next, or INCLINE_NONE */
  InclineLineListener listener; /* or NULL */
  gpointer listener_data;
} Parser;

static Frame *get_frame(const Parser *self) {
  return &g_array_index(self->frames, Frame, self->frames->len - 1);
}

static InclineOutputFile *get_file(const Parser *self, guint file) {
  return &g_array_index(self->output->files, InclineOutputFile, file);
}

static guint find_or_add_file(Parser *self, const char *name) {
  guint index = incline_index_table_get(self->file_of_name, name);
  if (index != INCLINE_NONE)
    return index;
  InclineOutputFile file = {.name = g_string_chunk_insert(self->output->strings, name)};
  incline_index_table_set(self->file_of_name, file.name, self->output->files->len);
  return g_array_append_val(self->output->files, file)->len - 1;
}

/* Reads a quoted name, with C's escapes, into `name`. Returns what follows it, or NULL. */
static const char *read_name(Parser *self, const char *at, const char *end) {
  if (at == end || *at != '"')
    return NULL;
  g_string_truncate(self->name, 0);
  const char *start = ++at;
  while (at < end && *at != '"')
    at += *at == '\\' && at + 1 < end ? 2 : 1;
  if (at == end || memchr(start, '\0', (gsize)(at - start)))
    return NULL;
  g_string_append_len(self->name, start, at - start);
  if (strchr(self->name->str, '\\')) {
    g_autofree char *plain = g_strcompress(self->name->str);
    g_string_assign(self->name, plain);
  }
  return at + 1;
}

static void enter_file(Parser *self) {
  const Frame *outer = get_frame(self);
  const char *name = self->name->str;
  /* gcc reads this header of its own accord. */
  gboolean is_preamble = name[0] == '<' || (self->pending == INCLINE_NONE &&
                                            strcmp(incline_path_base(name), "stdc-predef.h") == 0);
  Frame frame = {.file = is_preamble ? INCLINE_NONE : find_or_add_file(self, name)};
  if (!is_preamble && self->pending != INCLINE_NONE) {
    g_array_index(self->output->includes, InclineOutputInclude, self->pending).to = frame.file;
  } else if (!is_preamble) {
    InclineOutputInclude forced = {.from = outer->file == INCLINE_NONE ? 0 : outer->file, .to = frame.file};
    g_array_append_val(self->output->includes, forced);
  }
  self->pending = INCLINE_NONE;
  g_array_append_val(self->frames, frame);
}

/* As in: # 12 "a.h" 1 3 */
static void read_marker(Parser *self, const char *at, const char *end) {
  guint line = 0;
  for (; at < end && g_ascii_isdigit(*at); at++)
    line = line * 10 + (guint)(*at - '0');
  at = at < end ? read_name(self, at + 1, end) : NULL;
  if (!at)
    return;
  int flag = end - at >= 2 ? at[1] : 0;
  if (self->frames->len == 0) {
    g_array_append_val(self->frames, ((Frame){.file = find_or_add_file(self, self->name->str)}));
  } else if (flag == '1') {
    enter_file(self);
  } else if (flag == '2' && self->frames->len > 1) {
    g_array_set_size(self->frames, self->frames->len - 1);
    self->pending = INCLINE_NONE;
  }
  Frame *frame = get_frame(self);
  frame->line = line;
  frame->is_renamed =
      frame->file == INCLINE_NONE || strcmp(get_file(self, frame->file)->name, self->name->str) != 0;
}

static gboolean starts_with(const char *at, const char *end, const char *word) {
  return (gsize)(end - at) > strlen(word) && memcmp(at, word, strlen(word)) == 0;
}

/* Returns whether the line is an include. */
static gboolean read_include(Parser *self, const char *at, const char *end) {
  static const char *const words[] = {"#include ", "#import ", "#include_next ", "#__include_macros "};
  guint word = 0;
  while (word < G_N_ELEMENTS(words) && !starts_with(at, end, words[word]))
    word++;
  if (word == G_N_ELEMENTS(words))
    return FALSE;
  at += strlen(words[word]);
  const char *last =
      *at == '<' || *at == '"' ? memchr(at + 1, *at == '<' ? '>' : '"', (gsize)(end - at - 1)) : NULL;
  const Frame *frame = get_frame(self);
  self->pending = INCLINE_NONE;
  if (!last || frame->file == INCLINE_NONE)
    return TRUE;
  InclineOutputInclude include = {
      .from = frame->file,
      .to = INCLINE_NONE,
      .directive = {.spelling = g_string_chunk_insert_len(self->output->strings, at, last + 1 - at),
                    .line = frame->is_renamed ? 0 : frame->line,
                    .kind = strstr(words[word], "next") ? INCLINE_DIRECTIVE_INCLUDE_NEXT
                                                        : INCLINE_DIRECTIVE_INCLUDE}};
  self->pending = self->output->includes->len;
  g_array_append_val(self->output->includes, include);
  return TRUE;
}

static void tell_of_line(const Parser *self, const char *at, const char *end, gboolean is_macro) {
  const Frame *frame = get_frame(self);
  if (self->listener && frame->file != INCLINE_NONE)
    self->listener(&(InclineOutputLine){frame->file, frame->line, at, (gsize)(end - at), is_macro},
                   self->listener_data);
}

/* Returns whether the line defines or undefines a macro. */
static gboolean read_macro(const Parser *self, const char *at, const char *end) {
  gboolean is_macro = starts_with(at, end, "#define ") || starts_with(at, end, "#undef ");
  if (is_macro)
    tell_of_line(self, at, end, TRUE);
  return is_macro;
}

/* gcc breaks a line around a system header's macro, and numbers the pieces alike: they count once. */
static void count_lines(Parser *self, const char *at, const char *end) {
  Frame *frame = get_frame(self);
  for (;;) {
    const char *line_end = memchr(at, '\n', (gsize)(end - at));
    line_end = line_end ? line_end : end;
    while (at < line_end && g_ascii_isspace(*at))
      at++;
    if (at < line_end)
      tell_of_line(self, at, line_end, FALSE);
    if (at < line_end && frame->file != INCLINE_NONE && frame->counted != frame->line + 1) {
      get_file(self, frame->file)->lines++;
      frame->counted = frame->line + 1;
    }
    frame->line++;
    if (line_end == end)
      return;
    at = line_end + 1;
  }
}

InclineCompilerOutput *incline_compiler_output_parse(const char *text, gsize length) {
  return incline_compiler_output_parse_lines(text, length, NULL, NULL);
}

InclineCompilerOutput *incline_compiler_output_parse_lines(const char *text, gsize length,
                                                           InclineLineListener listener, gpointer data) {
  g_return_val_if_fail(text || length == 0, NULL);
  InclineCompilerOutput *output = g_new0(InclineCompilerOutput, 1);
  output->files = g_array_new(FALSE, FALSE, sizeof(InclineOutputFile));
  output->includes = g_array_new(FALSE, FALSE, sizeof(InclineOutputInclude));
  output->strings = g_string_chunk_new(1 << 14);
  g_autoptr(GHashTable) file_of_name = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(Frame));
  g_autoptr(GString) name = g_string_new(NULL);
  Parser parser = {.output = output,
                   .file_of_name = file_of_name,
                   .frames = frames,
                   .name = name,
                   .pending = INCLINE_NONE,
                   .listener = listener,
                   .listener_data = data};
  for (gsize start = 0; start < length;) {
    const char *at = text + start, *end = text + length;
    /* A raw string may hold lines that look like the compiler's own. */
    const char *line_end = *at == '#' ? memchr(at, '\n', length - start) : incline_source_skip_line(at, end);
    line_end = line_end ? line_end : end;
    if (line_end - at > 2 && at[0] == '#' && at[1] == ' ' && g_ascii_isdigit(at[2]))
      read_marker(&parser, at + 2, line_end);
    else if (frames->len > 0 && *at == '#' &&
             (read_include(&parser, at, line_end) || read_macro(&parser, at, line_end)))
      get_frame(&parser)->line++;
    else if (frames->len > 0)
      count_lines(&parser, at, line_end);
    start = (gsize)(line_end - text) + 1;
  }
  return output;
}

void incline_compiler_output_free(InclineCompilerOutput *self) {
  g_array_unref(self->files);
  g_array_unref(self->includes);
  g_string_chunk_free(self->strings);
  g_free(self);
}

/* `at` follows an escape character. A colour is "[1;31m", and a link "]8;;URL" up to a bell or ESC \. */
static const char *skip_terminal_code(const char *at, const char *end) {
  if (at < end && *at == '[') {
    for (at++; at < end && !g_ascii_isalpha(*at) && *at != '\n';)
      at++;
  } else if (at < end && *at == ']') {
    while (at < end && *at != '\a' && *at != '\n' && !(*at == '\\' && at[-1] == '\033'))
      at++;
  }
  return at < end && *at != '\n' ? at + 1 : at;
}

char *incline_compiler_output_remove_colours(const char *text, gsize length) {
  g_return_val_if_fail(text || length == 0, NULL);
  GString *plain = g_string_sized_new(length);
  for (gsize i = 0; i < length;)
    if (text[i] == '\033')
      i = (gsize)(skip_terminal_code(text + i + 1, text + length) - text);
    else
      g_string_append_c(plain, text[i++]);
  return g_string_free(plain, FALSE);
}

GPtrArray *incline_compiler_output_list_folders(const char *messages, guint *first_angled) {
  g_return_val_if_fail(messages && first_angled, NULL);
  GPtrArray *folders = g_ptr_array_new_with_free_func(g_free);
  *first_angled = 0;
  for (const char *line = strstr(messages, "#include \"...\""); line && (line[0] == ' ' || line[0] == '#');) {
    gsize length = strcspn(line, "\n");
    if (line[0] == ' ')
      g_ptr_array_add(folders, g_strndup(line + 1, length - 1));
    else
      *first_angled = folders->len;
    line += length + (line[length] == '\n');
  }
  return folders;
}

char *incline_compiler_output_find_error(const char *messages) {
  g_return_val_if_fail(messages, NULL);
  static const char list_end[] = "End of search list.\n";
  const char *after_list = strstr(messages, list_end), *line = strstr(messages, "error: ");
  if (!line)
    line = after_list ? after_list + strlen(list_end) : messages;
  while (line > messages && line[-1] != '\n')
    line--;
  gsize length = strcspn(line, "\r\n");
  return length > 0 ? g_utf8_make_valid(line, (gssize)length) : NULL;
}

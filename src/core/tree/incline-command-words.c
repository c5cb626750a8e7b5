#include "incline-command-words.h"

#include <string.h>

static const char blanks[] = " \t\r\n";

/* These append the word that `text` starts with, and return its end. */

static const char *read_posix_word(const char *text, GString *word) {
  for (char quote = 0; *text && (quote || !strchr(blanks, *text)); text++) {
    gboolean escapes = *text == '\\' && text[1] && (!quote || (quote == '"' && strchr("\"\\$`", text[1])));
    if (escapes)
      g_string_append_c(word, *++text);
    else if (*text == quote)
      quote = 0;
    else if (!quote && (*text == '"' || *text == '\''))
      quote = *text;
    else
      g_string_append_c(word, *text);
  }
  return text;
}

/* Backslashes are plain, except before a quote: there two stand for one, and an odd one escapes the quote. */
static const char *read_windows_word(const char *text, GString *word) {
  for (gboolean is_quoted = FALSE; *text && (is_quoted || !strchr(blanks, *text));) {
    gsize n_backslashes = strspn(text, "\\");
    if (text[n_backslashes] == '"') {
      g_string_append_len(word, text, (gssize)n_backslashes / 2);
      if (n_backslashes % 2)
        g_string_append_c(word, '"');
      else
        is_quoted = !is_quoted;
      text += n_backslashes + 1;
    } else {
      gsize length = MAX(n_backslashes, 1);
      g_string_append_len(word, text, (gssize)length);
      text += length;
    }
  }
  return text;
}

GPtrArray *incline_command_split(const char *text, gboolean is_windows) {
  g_return_val_if_fail(text, NULL);
  GPtrArray *words = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GString) word = g_string_new(NULL);
  for (text += strspn(text, blanks); *text; text += strspn(text, blanks)) {
    g_string_truncate(word, 0);
    text = is_windows ? read_windows_word(text, word) : read_posix_word(text, word);
    g_ptr_array_add(words, g_strdup(word->str));
  }
  return words;
}

gboolean incline_path_is_of_windows(const char *path) {
  return (g_ascii_isalpha(path[0]) && path[1] == ':' && (path[2] == '/' || path[2] == '\\')) ||
         g_str_has_prefix(path, "\\\\");
}

GPtrArray *incline_command_unwrap_shell(const GPtrArray *words, gboolean is_windows) {
  char *const *word = (char *const *)words->pdata;
  if (words->len != 3 || !(g_str_equal(word[1], "-c") || g_ascii_strcasecmp(word[1], "/c") == 0) ||
      incline_program_classify(word[0]) != INCLINE_PROGRAM_SHELL)
    return NULL;
  return incline_command_split(word[2], is_windows);
}

static gboolean ends_command(const char *word) {
  static const char *const ends[] = {"&&", "||", ";", "|", NULL};
  return strchr("&|;", word[0]) && g_strv_contains(ends, word);
}

static gboolean is_assignment(const char *word) {
  return word[strcspn(word, "=/")] == '=';
}

static gboolean is_compiler(InclineProgramKind kind) {
  return kind == INCLINE_PROGRAM_LIKE_GCC || kind == INCLINE_PROGRAM_PERHAPS_LIKE_GCC ||
         kind == INCLINE_PROGRAM_LIKE_CL;
}

static InclineCompilerCall make_call(char *const *words, guint program, guint end, InclineProgramKind kind) {
  return (InclineCompilerCall){.kind = kind,
                               .before = words,
                               .n_before = program,
                               .program = words + program,
                               .n_program_words = 1,
                               .arguments = words + program + 1,
                               .n_arguments = end - program - 1};
}

/* An unknown program may be a launcher, as in "libtool --mode=compile gcc". But "-I cc" names a folder. */
static InclineCompilerCall look_behind(char *const *words, guint first, guint end, InclineProgramKind kind) {
  for (guint i = first + 1; i < end; i++) {
    const char *previous = words[i - 1];
    gboolean may_be_value = previous[0] == '-' && !strchr(previous, '=') && !g_str_equal(previous, "--");
    if (words[i][0] == '-' || may_be_value || is_assignment(words[i]))
      continue;
    InclineProgramKind inner = incline_program_classify(words[i]);
    if (inner != INCLINE_PROGRAM_LIKE_GCC && inner != INCLINE_PROGRAM_LIKE_CL)
      continue;
    InclineCompilerCall call = make_call(words, i, end, inner);
    gboolean is_zig = g_str_equal(previous, "zig") || g_str_has_suffix(previous, "/zig");
    call.has_unknown_launcher = !is_zig;
    call.program -= is_zig;
    call.n_program_words += (guint)is_zig;
    return call;
  }
  return make_call(words, first, end, kind);
}

static InclineCompilerCall read_one_command(char *const *words, guint first, guint end) {
  for (guint i = first; i < end; i++) {
    if (is_assignment(words[i]) || words[i][0] == '-')
      continue;
    InclineProgramKind kind = incline_program_classify(words[i]);
    if (kind == INCLINE_PROGRAM_UNKNOWN || kind == INCLINE_PROGRAM_SHELL)
      return look_behind(words, i, end, kind);
    if (kind != INCLINE_PROGRAM_LAUNCHER)
      return make_call(words, i, end, kind);
  }
  return (InclineCompilerCall){0};
}

InclineCompilerCall incline_command_find_compiler(const GPtrArray *words) {
  g_return_val_if_fail(words, (InclineCompilerCall){0});
  char *const *all = (char *const *)words->pdata;
  InclineCompilerCall call = {0};
  for (guint first = 0; first < words->len && !is_compiler(call.kind);) {
    guint end = first;
    while (end < words->len && !ends_command(all[end]))
      end++;
    call = read_one_command(all, first, end);
    first = end + 1;
  }
  return call;
}

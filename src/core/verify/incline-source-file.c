#include "incline-source-file.h"

#include "incline-files.h"

static const char byte_order_mark[] = "\xEF\xBB\xBF";

static gboolean span_has(InclineTextSpan span, const char *text) {
  return memmem(span.text, span.length, text, strlen(text)) != NULL;
}

static gboolean may_be_directive(InclineTextSpan line) {
  return span_has(line, "#") || span_has(line, "%:");
}

gboolean incline_span_matches(InclineTextSpan span, const char *pattern) {
  g_autofree char *text = g_strndup(span.text, span.length);
  return g_regex_match_simple(pattern, text, G_REGEX_RAW, 0);
}

/* The feature test macros of POSIX systems, of C and of Windows. An Autoconf header names those that it has
 * not set in comments. */
static guint find_system_setting(const GArray *lines) {
  static const char pattern[] =
      "^\\s*(/\\*\\s*)?(#|%:)\\s*(define|undef)\\s+"
      "(_[A-Z0-9_]+_SOURCE|_FILE_OFFSET_BITS|_TIME_BITS|_LARGE_FILES|__EXTENSIONS__|"
      "__STDC_WANT_\\w+|__STDC_[A-Z]+_MACROS|_WIN32_WINNT)\\b";
  g_autoptr(GRegex) regex = NULL;
  for (guint i = 0; i < lines->len; i++) {
    InclineTextSpan line = g_array_index(lines, InclineTextSpan, i);
    if (!may_be_directive(line) || !(span_has(line, " _") || span_has(line, "\t_")))
      continue;
    if (!regex)
      regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    if (g_regex_match_full(regex, line.text, (gssize)line.length, 0, 0, NULL, NULL))
      return i + 1;
  }
  return 0;
}

static GArray *split_lines(InclineTextSpan text) {
  GArray *lines = g_array_new(FALSE, FALSE, sizeof(InclineTextSpan));
  for (gsize start = 0; start < text.length;) {
    const char *at = text.text + start, *line_feed = memchr(at, '\n', text.length - start);
    InclineTextSpan line = {at, line_feed ? (gsize)(line_feed - at) + 1 : text.length - start};
    g_array_append_val(lines, line);
    start += line.length;
  }
  return lines;
}

InclineSourceFile *incline_source_file_read(const char *path) {
  g_autofree char *real = incline_file_follow_links(path);
  GBytes *bytes = real ? incline_file_read(real, G_MAXSIZE, NULL) : NULL;
  if (!bytes)
    return NULL;
  gsize size = g_bytes_get_size(bytes), mark_size = strlen(byte_order_mark);
  const char *data = size > 0 ? g_bytes_get_data(bytes, NULL) : "";
  if (size < mark_size || memcmp(data, byte_order_mark, mark_size) != 0)
    mark_size = 0;
  InclineSourceFile *self = g_new(InclineSourceFile, 1);
  *self = (InclineSourceFile){.path = g_steal_pointer(&real),
                              .bytes = bytes,
                              .byte_order_mark = {data, mark_size},
                              .text = {data + mark_size, size - mark_size},
                              .directives = incline_directives_scan(data, size)};
  self->lines = split_lines(self->text);
  self->line_of_system_setting = find_system_setting(self->lines);
  return self;
}

void incline_source_file_free(InclineSourceFile *self) {
  if (!self)
    return;
  g_free(self->path);
  g_bytes_unref(self->bytes);
  g_array_unref(self->lines);
  g_free(self->directives);
  g_free(self);
}

InclineTextSpan incline_source_file_get_line(const InclineSourceFile *self, guint line) {
  if (line == 0 || line > self->lines->len)
    return (InclineTextSpan){"", 0};
  return g_array_index(self->lines, InclineTextSpan, line - 1);
}

const char *incline_source_file_get_line_end(const InclineSourceFile *self, guint line) {
  InclineTextSpan span = incline_source_file_get_line(self, line);
  if (!span_has(span, "\n"))
    span = incline_source_file_get_line(self, 1);
  return span_has(span, "\r\n") ? "\r\n" : "\n";
}

gboolean incline_source_file_line_is_blank(const InclineSourceFile *self, guint line) {
  InclineTextSpan span = incline_source_file_get_line(self, line);
  return span.length > 0 && incline_hash_add_text(0, span.text, span.length) == 0;
}

gboolean incline_source_file_line_is_include(const InclineSourceFile *self, guint line,
                                             const char *spelling) {
  InclineTextSpan span = incline_source_file_get_line(self, line);
  return spelling && span_has(span, spelling) &&
         incline_span_matches(span, "^\\s*(#|%:)\\s*(include|import)\\s*(<[^>]*>|\"[^\"]*\")\\s*"
                                    "(/\\*((?!\\*/).)*\\*/\\s*)*(//[^\\r\\n]*(?<!\\\\))?\\r?\\n?\\z");
}

InclineLineKind incline_line_get_kind(InclineTextSpan line) {
  if (!may_be_directive(line) || incline_span_matches(line, "\\\\\\s*\\z|/\\*(?!.*\\*/)"))
    return INCLINE_LINE_OTHER;
  if (incline_span_matches(line, "^\\s*(#|%:)\\s*if(n?def)?\\b"))
    return INCLINE_LINE_IF;
  if (incline_span_matches(line, "^\\s*(#|%:)\\s*el(se|if(n?def)?)\\b"))
    return INCLINE_LINE_ELSE;
  return incline_span_matches(line, "^\\s*(#|%:)\\s*endif\\b") ? INCLINE_LINE_ENDIF : INCLINE_LINE_OTHER;
}

/* Of the nearest line in the direction of `step` that looks neither blank nor like part of a comment. */
static InclineLineKind get_kind_beside(const InclineSourceFile *self, guint line, int step) {
  InclineTextSpan span;
  do {
    line += (guint)step;
    span = incline_source_file_get_line(self, line);
  } while (span.length > 0 && incline_span_matches(span, "^\\s*(\\z|/?\\*|//)"));
  return incline_line_get_kind(span);
}

gboolean incline_source_file_line_is_alternative(const InclineSourceFile *self, guint line) {
  InclineLineKind before = get_kind_beside(self, line, -1), after = get_kind_beside(self, line, 1);
  if (before == INCLINE_LINE_IF)
    return after == INCLINE_LINE_ELSE;
  return before == INCLINE_LINE_ELSE && (after == INCLINE_LINE_ELSE || after == INCLINE_LINE_ENDIF);
}

gboolean incline_source_file_keeps_line(const InclineSourceFile *self, guint line) {
  InclineTextSpan own = incline_source_file_get_line(self, line);
  if (span_has(own, "IWYU pragma: keep") || span_has(own, "IWYU pragma: export") ||
      span_has(own, "IWYU pragma: associated"))
    return TRUE;
  for (; line > 0; line--) {
    InclineTextSpan span = incline_source_file_get_line(self, line);
    if (span_has(span, "IWYU pragma: begin_"))
      return TRUE;
    if (span_has(span, "IWYU pragma: end_"))
      return FALSE;
  }
  return FALSE;
}

gboolean incline_source_file_is_always_kept(const InclineSourceFile *self) {
  return span_has(self->text, "IWYU pragma: always_keep");
}

static void count_word(const InclineWord *word, gpointer counts) {
  ((guint *)counts)[word->place]++;
}

gboolean incline_source_file_only_forwards(const InclineSourceFile *self) {
  guint counts[INCLINE_WORD_IN_MACRO + 1] = {0};
  incline_words_scan(self->text.text, self->text.length, count_word, counts);
  return counts[INCLINE_WORD_IN_CODE] == 0 && counts[INCLINE_WORD_IN_MACRO] == 0 &&
         counts[INCLINE_WORD_DEFINED] <= 1;
}

typedef struct {
  const char *word;
  gboolean is_found;
} WordSearch;

static void look_for_word(const InclineWord *word, gpointer data) {
  WordSearch *search = data;
  search->is_found |= word->place != INCLINE_WORD_IN_CONDITION && incline_word_is(word, search->word);
}

gboolean incline_source_file_mentions(const InclineSourceFile *self, const char *word) {
  WordSearch search = {.word = word};
  if (span_has(self->text, word))
    incline_words_scan(self->text.text, self->text.length, look_for_word, &search);
  return search.is_found;
}

gboolean incline_source_file_may_declare(const InclineSourceFile *self, const char *word) {
  g_autofree char *unset = g_strdup_printf("#undef %s */", word);
  return span_has(self->text, unset) || incline_source_file_mentions(self, word);
}

#include "incline-text.h"

#include <string.h>

enum { NO_BREAK_SPACE = 0xa0, CONTROL_PICTURES = 0x2400, REPLACEMENT_CHARACTER = 0xfffd };

/* These reorder or break the text around them. */
static gboolean is_layout_control(gunichar c) {
  return (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
}

GBytes *incline_text_decode(GBytes *bytes) {
  static const char utf8_mark[] = "\xef\xbb\xbf";
  gsize length = 0, converted_length = 0;
  const char *text = g_bytes_get_data(bytes, &length);
  if (length >= strlen(utf8_mark) && memcmp(text, utf8_mark, strlen(utf8_mark)) == 0)
    return g_bytes_new_from_bytes(bytes, strlen(utf8_mark), length - strlen(utf8_mark));
  gboolean is_utf16 = length >= 2 && (memcmp(text, "\xff\xfe", 2) == 0 || memcmp(text, "\xfe\xff", 2) == 0);
  char *converted = is_utf16 ? g_convert(text, (gssize)(length & ~(gsize)1), "UTF-8", "UTF-16", NULL,
                                         &converted_length, NULL)
                             : NULL;
  return converted ? g_bytes_new_take(converted, converted_length) : g_bytes_ref(bytes);
}

char *incline_text_printable(const char *text) {
  const char *end = text;
  while (g_ascii_isprint(*end))
    end++;
  if (!*end)
    return g_strndup(text, (gsize)(end - text));
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  GString *out = g_string_sized_new(strlen(valid));
  for (const char *p = valid; *p; p = g_utf8_next_char(p)) {
    gunichar c = g_utf8_get_char(p);
    if (c < ' ')
      c += CONTROL_PICTURES;
    else if (g_unichar_iscntrl(c) || is_layout_control(c))
      c = REPLACEMENT_CHARACTER;
    g_string_append_unichar(out, c);
  }
  return g_string_free(out, FALSE);
}

char *incline_text_shorten(const char *text) {
  enum { MAX_CHARACTERS = 500 };
  const char *end = text;
  for (int n = 0; *end && n < MAX_CHARACTERS; n++)
    end = g_utf8_next_char(end);
  return g_strdup_printf("%.*s%s", (int)(end - text), text, *end ? "…" : "");
}

char *incline_text_for_label(const char *text) {
  g_autofree char *printable = incline_text_printable(text);
  return incline_text_shorten(printable);
}

char *incline_text_tidy(const char *text) {
  char *copy = g_utf8_make_valid(text, -1), *out = copy;
  for (const char *p = copy; *p; p++) {
    gboolean no_break = (guchar)p[0] == 0xc2 && (guchar)p[1] == NO_BREAK_SPACE;
    *out++ = (char)(no_break ? ' ' : *p);
    p += no_break;
  }
  *out = '\0';
  return g_strstrip(copy);
}

void incline_text_add_sentence(GString *out, const char *sentence) {
  if (sentence)
    g_string_append(g_string_append(out, out->len ? " " : ""), sentence);
}

void incline_text_add_notice(GString *out, const char *notice) {
  if (out->len > 0 && !g_str_has_suffix(out->str, ".") && !g_str_has_suffix(out->str, "。"))
    g_string_append_c(out, '.');
  incline_text_add_sentence(out, notice);
}

void incline_text_append_json(GString *out, const char *text) {
  if (!text) {
    g_string_append(out, "null");
    return;
  }
  g_string_append_c(out, '"');
  for (const char *p = text; *p; p = g_utf8_next_char(p)) {
    gunichar c = g_utf8_get_char(p);
    if (c == '"' || c == '\\')
      g_string_append_c(out, '\\');
    if (c >= ' ' && c <= '~')
      g_string_append_c(out, *p);
    else if (g_unichar_iscntrl(c) || is_layout_control(c))
      g_string_append_printf(out, "\\u%04x", c);
    else
      g_string_append_unichar(out, c);
  }
  g_string_append_c(out, '"');
}

void incline_text_append_csv(GString *out, const char *text) {
  g_autofree char *printable = incline_text_printable(text);
  char first = printable[strspn(printable, " ")];
  gboolean formula = first && strchr("=+-@", first);
  /* A semicolon separates fields where the comma is the decimal sign. */
  gboolean quoted = strpbrk(printable, "\",;") != NULL;
  g_string_append(out, quoted ? "\"" : "");
  g_string_append(out, formula ? "'" : "");
  for (const char *p = printable; *p; p++) {
    if (*p == '"')
      g_string_append_c(out, '"');
    g_string_append_c(out, *p);
  }
  g_string_append(out, quoted ? "\"" : "");
}

#include "incline-json.h"

#include "incline-text.h"

static GString *begin_entry(InclineJson *json, const char *key) {
  static const char *const breaks[] = {"", "\n  ", "\n    "};
  if (json->follows_entry)
    g_string_append_c(json->text, ',');
  if (json->depth < G_N_ELEMENTS(breaks))
    g_string_append(json->text, breaks[json->depth]);
  else if (json->follows_entry)
    g_string_append_c(json->text, ' ');
  if (key)
    g_string_append(g_string_append(g_string_append_c(json->text, '"'), key), "\": ");
  json->follows_entry = TRUE;
  return json->text;
}

static void open_level(InclineJson *json, const char *key, char bracket) {
  GString *text = begin_entry(json, key);
  g_string_append_c(text, bracket);
  json->depth++;
  json->follows_entry = FALSE;
}

static void close_level(InclineJson *json, const char *bracket) {
  g_return_if_fail(json->depth > 0);
  g_string_append(json->text, bracket);
  json->depth--;
  json->follows_entry = TRUE;
}

InclineJson incline_json_begin(void) {
  InclineJson json = {.text = g_string_new(NULL)};
  incline_json_begin_object(&json, NULL);
  return json;
}

const GString *incline_json_finish(InclineJson *json) {
  close_level(json, "\n}\n");
  return json->text;
}

void incline_json_clear(InclineJson *json) {
  g_string_free(g_steal_pointer(&json->text), TRUE);
}

void incline_json_begin_object(InclineJson *json, const char *key) {
  open_level(json, key, '{');
}

void incline_json_begin_array(InclineJson *json, const char *key) {
  open_level(json, key, '[');
}

void incline_json_end_object(InclineJson *json) {
  close_level(json, "}");
}

void incline_json_end_array(InclineJson *json) {
  close_level(json, "]");
}

void incline_json_add_string(InclineJson *json, const char *key, const char *text) {
  g_autofree char *repaired = !text || g_utf8_validate(text, -1, NULL) ? NULL : g_utf8_make_valid(text, -1);
  incline_text_append_json(begin_entry(json, key), repaired ? repaired : text);
}

/* Not printf, which would take most of the time for a large project. */
void incline_json_add_count(InclineJson *json, const char *key, guint64 count) {
  char digits[sizeof "18446744073709551615"] = "", *first = digits + sizeof digits - 1;
  do {
    *--first = (char)('0' + count % 10);
    count /= 10;
  } while (count > 0);
  g_string_append(begin_entry(json, key), first);
}

void incline_json_add_number(InclineJson *json, const char *key, double number) {
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  if (number >= 0 && number < G_MAXUINT && number == (guint)number)
    incline_json_add_count(json, key, (guint)number);
  else
    g_string_append(begin_entry(json, key), g_ascii_formatd(digits, sizeof digits, "%.12g", number));
}

void incline_json_add_boolean(InclineJson *json, const char *key, gboolean value) {
  g_string_append(begin_entry(json, key), value ? "true" : "false");
}

void incline_json_add_null(InclineJson *json, const char *key) {
  g_string_append(begin_entry(json, key), "null");
}

#include "incline-diagnostics.h"

static void diagnostic_free(gpointer data) {
  InclineDiagnostic *self = data;
  g_free(self->text);
  g_free(self->full);
  g_free(self->word);
  g_array_unref(self->places);
  g_free(self);
}

static void remember_word(const InclineWord *word, gpointer last) {
  *(InclineWord *)last = *word;
}

/* The last name in the first quotes, as "vector" is in "'std::vector<int>' has not been declared". */
static char *find_word(const char *message) {
  const char *incomplete = strstr(message, "incomplete type '");
  const char *quote = strchr(incomplete ? incomplete : message, '\'');
  InclineWord last = {0};
  if (quote)
    incline_words_scan(quote + 1, strcspn(quote + 1, "'<({"), remember_word, &last);
  return g_strndup(last.text, last.length);
}

typedef struct {
  const InclineCodebase *codebase;
  InclinePrivateCopy *copy;
  InclineCheck check;
  GPtrArray *diagnostics;
  GArray *uses; /* gcc lists those of a template before the diagnostic, and clang after it */
} Parser;

static InclineDiagnostic *get_last(const Parser *self) {
  return self->diagnostics->len > 0 ? self->diagnostics->pdata[self->diagnostics->len - 1] : NULL;
}

static void add_diagnostic(Parser *self, InclineOriginal original, guint line, const char *message) {
  const char *name = original.node != INCLINE_NONE
                         ? incline_node_get_reference(&self->codebase->graph->nodes[original.node])
                         : original.path;
  InclineDiagnostic *diagnostic = g_new(InclineDiagnostic, 1);
  *diagnostic = (InclineDiagnostic){.is_error = !g_str_has_prefix(message, "warning: "),
                                    .text = g_strdup_printf("%s:%u: %s", name, line, message),
                                    .full = g_strdup(message),
                                    .word = find_word(message),
                                    .places = g_steal_pointer(&self->uses)};
  if (original.node != INCLINE_NONE)
    g_array_prepend_val(diagnostic->places, ((InclineFileLine){original.node, line}));
  self->uses = g_array_new(FALSE, FALSE, sizeof(InclineFileLine));
  g_ptr_array_add(self->diagnostics, diagnostic);
}

static void read_message(Parser *self, const char *name, guint line, const char *message) {
  InclineOriginal original = incline_private_copy_find_original(self->copy, self->check, name);
  InclineFileLine place = {original.node, line};
  InclineDiagnostic *last = get_last(self);
  if (!original.path)
    return;
  if (g_str_has_prefix(message, "error: ") || g_str_has_prefix(message, "fatal error: ") ||
      g_str_has_prefix(message, "warning: ")) {
    add_diagnostic(self, original, line, message);
  } else if (original.node != INCLINE_NONE && g_str_has_prefix(message, "required from")) {
    g_array_append_val(self->uses, place);
  } else if (last && g_str_has_prefix(message, "note: ")) {
    g_autofree char *earlier = last->full;
    last->full = g_strjoin("\n", earlier, message, NULL);
    if (original.node != INCLINE_NONE && strstr(message, "requested here"))
      g_array_append_val(last->places, place);
  }
}

GPtrArray *incline_diagnostics_parse(const char *messages, const InclineCodebase *codebase,
                                     InclinePrivateCopy *copy, InclineCheck check) {
  Parser parser = {.codebase = codebase,
                   .copy = copy,
                   .check = check,
                   .diagnostics = g_ptr_array_new_with_free_func(diagnostic_free),
                   .uses = g_array_new(FALSE, FALSE, sizeof(InclineFileLine))};
  g_autoptr(GRegex) pattern =
      g_regex_new("^(\\S.*?):(\\d+):(?:\\d+:)? +(.*)$", G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  for (g_regex_match(pattern, messages, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL)) {
    g_auto(GStrv) parts = g_match_info_fetch_all(match);
    g_autofree char *message = g_utf8_make_valid(parts[3], -1);
    read_message(&parser, parts[1], (guint)g_ascii_strtoull(parts[2], NULL, 10), message);
  }
  g_array_unref(parser.uses);
  return parser.diagnostics;
}

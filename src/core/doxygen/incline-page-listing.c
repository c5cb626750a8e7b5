/* Reads the #include lines of a source listing, and which conditions they stand under. */
#include "incline-markup.h"
#include "incline-page-private.h"

#include <string.h>

/* A branch under "#if 0". */
#define DEAD_BRANCH G_MAXUINT

typedef struct {
  InclinePageScan scan;
  gboolean in_directive;
  GArray *branches; /* one for each open #if; 0 is the include guard */
  guint n_directives;
  gboolean is_past_checks;
  char *guard; /* the macro that the first directive tests, until the second is seen */
} Reader;

static guint current_branch(const Reader *reader) {
  return reader->branches->len ? g_array_index(reader->branches, guint, reader->branches->len - 1) : 0;
}

static char *first_word(const char *text) {
  gsize length = 0;
  while (g_ascii_isalnum(text[length]) || text[length] == '_')
    length++;
  return g_strndup(text, length);
}

static void open_branch(Reader *reader, gboolean dead) {
  guint branch =
      dead || current_branch(reader) == DEAD_BRANCH ? DEAD_BRANCH : ++reader->scan.page->n_branches;
  g_array_append_val(reader->branches, branch);
}

static void close_branch(Reader *reader) {
  if (reader->branches->len > 0)
    g_array_set_size(reader->branches, reader->branches->len - 1);
}

/* "#ifndef X" or "#if !defined(X)" first, and "#define X" second. */
static void watch_for_guard(Reader *reader) {
  const InclinePageScan *scan = &reader->scan;
  const char *tested = incline_page_scan_match(scan, "ifndef"),
             *condition = incline_page_scan_match(scan, "if");
  const char *defined = incline_page_scan_match(scan, "define");
  if (condition && g_str_has_prefix(condition, "!defined") && !strpbrk(condition, "&|"))
    tested = condition + strlen("!defined") + strspn(condition + strlen("!defined"), " (");
  if (reader->n_directives == 0 && tested)
    reader->guard = first_word(tested);
  g_autofree char *macro = defined ? first_word(defined) : NULL;
  if (reader->n_directives == 1 && reader->guard && g_strcmp0(macro, reader->guard) == 0)
    g_array_index(reader->branches, guint, 0) = 0;
  reader->n_directives += !incline_page_scan_match(scan, "pragma");
}

/* Checks such as "#ifndef INSIDE / #error / #endif" may stand before the guard. */
static void skip_leading_check(Reader *reader) {
  static const char *const effects[] = {"define", "undef", "include", "include_next", "import"};
  for (guint i = 0; i < G_N_ELEMENTS(effects); i++)
    reader->is_past_checks |= incline_page_scan_match(&reader->scan, effects[i]) != NULL;
  if (!reader->is_past_checks && reader->branches->len == 0) {
    reader->n_directives = 0;
    g_clear_pointer(&reader->guard, g_free);
  }
}

static gboolean is_literal_zero(const char *condition) {
  return condition && condition[0] == '0' && !strpbrk(condition, "|=<>?+x");
}

static void end_directive(Reader *reader) {
  InclinePageScan *scan = &reader->scan;
  if (!reader->in_directive)
    return;
  reader->in_directive = FALSE;
  if (scan->directive->str[strspn(scan->directive->str, " \t\xc2\xa0")] != '#')
    return;
  watch_for_guard(reader);
  const char *condition = incline_page_scan_match(scan, "if");
  if (condition || incline_page_scan_match(scan, "ifdef") || incline_page_scan_match(scan, "ifndef")) {
    open_branch(reader, is_literal_zero(condition));
  } else if (incline_page_scan_match(scan, "else") || incline_page_scan_match(scan, "elif") ||
             incline_page_scan_match(scan, "elifdef") || incline_page_scan_match(scan, "elifndef")) {
    close_branch(reader);
    open_branch(reader, FALSE);
  } else if (incline_page_scan_match(scan, "endif")) {
    close_branch(reader);
  } else if (current_branch(reader) != DEAD_BRANCH) {
    incline_page_scan_take_include(scan, current_branch(reader));
  }
  skip_leading_check(reader);
}

static gboolean on_start(gpointer data, const char *element, const char *const *attributes) {
  Reader *reader = data;
  incline_page_scan_start(&reader->scan, element, attributes);
  if (strcmp(element, "a") == 0) {
    /* Every version starts a line with an anchor such as "l00012". */
    const char *name = incline_markup_attribute(attributes, "name");
    if (name && name[0] == 'l' && g_ascii_isdigit(name[1]))
      end_directive(reader);
    else if (reader->in_directive)
      incline_page_scan_link(&reader->scan, attributes);
  } else if (!reader->in_directive && incline_markup_attribute_is(attributes, "class", "preprocessor")) {
    reader->in_directive = TRUE;
    incline_page_scan_begin_directive(&reader->scan);
  }
  return TRUE;
}

static void on_end(gpointer data, const char *element) {
  incline_page_scan_end(&((Reader *)data)->scan);
}

static void on_text(gpointer data, const char *text, gsize length) {
  Reader *reader = data;
  incline_page_scan_text(&reader->scan, text, length, reader->in_directive);
}

/* Listings are long, and their includes are near the top. */
static gsize length_worth_parsing(const char *bytes, gsize length) {
  static const char *const words[] = {"class=\"fragment\"", "include", "import"};
  const char *end = bytes + length, *last = NULL;
  for (guint i = 0; i < G_N_ELEMENTS(words); i++)
    for (const char *at = last ? last : bytes;
         (at = memmem(at, (gsize)(end - at), words[i], strlen(words[i]))); at++) {
      last = at;
      if (i == 0)
        break;
    }
  const char *line_end = last ? memchr(last, '\n', (gsize)(end - last)) : NULL;
  return line_end ? (gsize)(line_end - bytes) : length;
}

InclinePage *incline_page_read_listing(GBytes *html) {
  static const InclineMarkupHandlers handlers = {.start = on_start, .end = on_end, .text = on_text};
  gsize length = 0;
  const char *bytes = g_bytes_get_data(html, &length);
  if (length == 0 || !incline_page_has_end(bytes, length))
    return NULL;
  g_autoptr(GArray) branches = g_array_new(FALSE, FALSE, sizeof(guint));
  Reader reader = {.branches = branches};
  incline_page_scan_init(&reader.scan);
  gboolean whole = incline_markup_scan_html(bytes, length_worth_parsing(bytes, length), &handlers, &reader);
  end_directive(&reader);
  InclinePage *page = whole && reader.scan.page->title ? g_steal_pointer(&reader.scan.page) : NULL;
  g_free(reader.guard);
  incline_page_scan_clear(&reader.scan);
  return page;
}

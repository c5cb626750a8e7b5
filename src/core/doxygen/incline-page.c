#include "incline-page-private.h"

#include "incline-markup.h"
#include "incline-path.h"
#include "incline-text.h"

#include <string.h>

enum { MAX_LINE_LENGTH = 4096 };

static void include_clear(gpointer data) {
  InclineInclude *include = data;
  g_free(include->spelling);
  g_free(include->href);
}

static void graph_clear(gpointer data) {
  g_free(((InclinePageGraph *)data)->stem);
}

void incline_page_free(InclinePage *page) {
  g_free(page->title);
  g_free(page->heading);
  g_array_unref(page->includes);
  g_array_unref(page->graphs);
  g_free(page);
}

void incline_page_scan_init(InclinePageScan *scan) {
  *scan = (InclinePageScan){g_new0(InclinePage, 1), g_string_new(NULL), .directive = g_string_new(NULL)};
  scan->page->includes = g_array_new(FALSE, FALSE, sizeof(InclineInclude));
  scan->page->graphs = g_array_new(FALSE, FALSE, sizeof(InclinePageGraph));
  g_array_set_clear_func(scan->page->includes, include_clear);
  g_array_set_clear_func(scan->page->graphs, graph_clear);
}

void incline_page_scan_clear(InclinePageScan *scan) {
  g_clear_pointer(&scan->page, incline_page_free);
  g_string_free(scan->text, TRUE);
  g_string_free(scan->directive, TRUE);
  g_free(scan->link);
}

void incline_page_scan_start(InclinePageScan *scan, const char *element, const char *const *attributes) {
  InclinePage *page = scan->page;
  char **destination = NULL;
  if (!page->title && strcmp(element, "title") == 0)
    destination = &page->title;
  if (!scan->has_header_block && incline_markup_attribute_is(attributes, "class", "headertitle")) {
    scan->has_header_block = TRUE;
    g_clear_pointer(&page->heading, g_free);
    destination = &page->heading;
  }
  if (!page->heading && !scan->destination && strcmp(element, "h1") == 0)
    destination = &page->heading;
  if (destination) {
    scan->destination = destination;
    g_string_truncate(scan->text, 0);
  }
  /* The groups that the file is in follow its name. */
  if (scan->destination && incline_markup_attribute_is(attributes, "class", "ingroups"))
    incline_page_scan_end(scan);
}

void incline_page_scan_end(InclinePageScan *scan) {
  if (scan->destination && !*scan->destination)
    *scan->destination = incline_text_tidy(scan->text->str);
  scan->destination = NULL;
}

void incline_page_scan_text(InclinePageScan *scan, const char *text, gsize length, gboolean in_directive) {
  GString *into = in_directive ? scan->directive : scan->destination ? scan->text : NULL;
  if (into && into->len < MAX_LINE_LENGTH)
    g_string_append_len(into, text, (gssize)length);
}

void incline_page_scan_begin_directive(InclinePageScan *scan) {
  g_string_truncate(scan->directive, 0);
  g_clear_pointer(&scan->link, g_free);
  scan->link_is_external = FALSE;
}

static char *link_from_top(const char *href) {
  while (g_str_has_prefix(href, "../"))
    href += strlen("../");
  return g_strndup(href, strcspn(href, "#"));
}

void incline_page_scan_link(InclinePageScan *scan, const char *const *attributes) {
  const char *href = incline_markup_attribute(attributes, "href");
  const char *class = incline_markup_attribute(attributes, "class");
  /* With an anchor it leads to a macro that is used on the line. */
  if (!href || scan->link || strchr(href, '#'))
    return;
  scan->link = link_from_top(href);
  scan->link_is_external = class && strstr(class, "Ref");
}

static const char *skip_spaces(const char *text) {
  return text + strspn(text, " \t\r\n\xc2\xa0");
}

const char *incline_page_scan_match(const InclinePageScan *scan, const char *keyword) {
  const char *text = skip_spaces(scan->directive->str);
  text = skip_spaces(text + (*text == '#'));
  if (!g_str_has_prefix(text, keyword))
    return NULL;
  text += strlen(keyword);
  return g_ascii_isalnum(*text) || *text == '_' ? NULL : skip_spaces(text);
}

void incline_page_scan_take_include(InclinePageScan *scan, guint branch) {
  const char *rest = incline_page_scan_match(scan, "include");
  rest = rest ? rest : incline_page_scan_match(scan, "import");
  /* Doxygen's versions differ in whether they follow this one. */
  scan->page->open_ended |= incline_page_scan_match(scan, "include_next") != NULL;
  if (!rest)
    return;
  const char *end = *rest == '"' || *rest == '<' ? strchr(rest + 1, *rest == '<' ? '>' : '"') : NULL;
  if (!end || end == rest + 1) {
    scan->page->open_ended = TRUE;
    return;
  }
  InclineInclude include = {g_utf8_make_valid(rest + 1, end - rest - 1), g_steal_pointer(&scan->link),
                            scan->link_is_external, *rest == '<', branch};
  g_array_append_val(scan->page->includes, include);
}

gboolean incline_page_has_end(const char *bytes, gsize length) {
  return incline_markup_has_tag(bytes, length, "</html") || incline_markup_has_tag(bytes, length, "</body");
}

static gboolean on_link(gpointer data, const char *element, const char *const *attributes) {
  const char *href = strcmp(element, "a") == 0 ? incline_markup_attribute(attributes, "href") : NULL;
  if (href)
    g_ptr_array_add(data, link_from_top(href));
  return TRUE;
}

GPtrArray *incline_page_read_links(GBytes *html) {
  static const InclineMarkupHandlers handlers = {.start = on_link};
  GPtrArray *links = g_ptr_array_new_with_free_func(g_free);
  gsize length = 0;
  const char *bytes = g_bytes_get_data(html, &length);
  if (length > 0 && incline_page_has_end(bytes, length))
    incline_markup_scan_html(bytes, length, &handlers, links);
  return links;
}

/* For SHORT_NAMES: the heading is the name among translated words, or in a listing the name alone. */
static char *find_name(const char *heading) {
  static const char *const endings[] = {" File Reference", " Source File"};
  for (guint i = 0; i < G_N_ELEMENTS(endings); i++)
    if (g_str_has_suffix(heading, endings[i]))
      return g_strndup(heading, strlen(heading) - strlen(endings[i]));
  const char *dot = strrchr(heading, '.');
  if (!dot)
    return NULL;
  const char *start = dot, *end = dot + 1;
  while (start > heading && start[-1] != ' ')
    start--;
  while (g_ascii_isalnum(*end) || *end == '+')
    end++;
  return g_strndup(start, (gsize)(end - start));
}

/* The title is "Project: WORDS folders/name WORDS", and the heading mostly the same without the project and
 * the folders. */
char *incline_page_get_path(const InclinePage *page, const char *name) {
  const char *heading = page->heading ? page->heading : "";
  g_autofree char *found = name ? NULL : find_name(heading);
  if (!name && !found)
    return NULL;
  const char *base = incline_path_base(name ? name : found);
  const char *in_title = g_strrstr(page->title, base), *in_heading = g_strrstr(heading, base);
  if (!in_title || !base[0])
    return NULL;
  const char *project_end = g_strrstr_len(page->title, in_title - page->title, ": ");
  const char *start = project_end ? project_end + strlen(": ") : page->title;
  gboolean words_come_first = in_heading && memchr(heading, ' ', (gsize)(in_heading - heading));
  /* A listing's heading has no words, but its title does; only English is known to put them last. */
  gboolean words_unknown = strcmp(heading, base) == 0 && !in_title[strlen(base)];
  const char *space = memrchr(start, ' ', (gsize)(in_title - start));
  if (space && (words_come_first || words_unknown))
    start = space + 1;
  return g_strndup(start, (gsize)(in_title - start) + strlen(base));
}

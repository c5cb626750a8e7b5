/* Reads a file's main page as far as its list of includes and its graphs. */
#include "incline-area.h"
#include "incline-markup.h"
#include "incline-page-name.h"
#include "incline-page-private.h"

#include <string.h>

typedef struct {
  InclinePageScan scan;
  int prose_depth; /* of paragraphs, lists and tables, where an author may quote an #include */
  gboolean in_code;
  gboolean code_ended; /* an entry of the list is a <code> with a line break straight after it */
} Reader;

static gboolean is_prose(const char *element) {
  static const char *const elements[] = {"p", "li", "dd", "td", "pre", NULL};
  return g_strv_contains(elements, element);
}

static void add_graph(InclinePage *page, const char *element, const char *const *attributes) {
  const char *source = incline_markup_attribute(attributes, strcmp(element, "object") == 0 ? "data" : "src");
  if (!source)
    return;
  if (strcmp(element, "img") == 0 ? incline_markup_attribute(attributes, "usemap") != NULL
                                  : g_str_has_suffix(source, ".svg")) {
    InclinePageGraph graph = {.stem = incline_page_stem(source, NULL)};
    g_array_append_val(page->graphs, graph);
  }
}

static void add_area(InclinePage *page, const char *const *attributes) {
  InclineRect box;
  if (page->graphs->len == 0 || !incline_area_read_rectangle(attributes, &box))
    return;
  InclinePageGraph *graph = &g_array_index(page->graphs, InclinePageGraph, page->graphs->len - 1);
  graph->has_copy = TRUE;
  graph->fingerprint = incline_fingerprint_add(graph->fingerprint, box);
}

static gboolean on_start(gpointer data, const char *element, const char *const *attributes) {
  static const char *const pictures[] = {"img", "iframe", "object", "embed", NULL};
  Reader *reader = data;
  InclinePageScan *scan = &reader->scan;
  incline_page_scan_start(scan, element, attributes);
  if (reader->code_ended && strcmp(element, "br") == 0)
    incline_page_scan_take_include(scan, 0);
  reader->code_ended = FALSE;
  reader->prose_depth += is_prose(element);

  /* Before the header block was introduced, Doxygen left its own paragraphs open. */
  if (strcmp(element, "code") == 0 && (reader->prose_depth == 0 || !scan->has_header_block)) {
    reader->in_code = TRUE;
    incline_page_scan_begin_directive(scan);
  } else if (reader->in_code && strcmp(element, "a") == 0) {
    incline_page_scan_link(scan, attributes);
  } else if (strcmp(element, "area") == 0) {
    add_area(scan->page, attributes);
  } else if (g_strv_contains(pictures, element)) {
    add_graph(scan->page, element, attributes);
  } else if (incline_markup_attribute_is(attributes, "class", "headertitle")) {
    reader->prose_depth = 0; /* a custom header may lay the whole page out in a table */
  }
  return TRUE;
}

static void on_end(gpointer data, const char *element) {
  Reader *reader = data;
  incline_page_scan_end(&reader->scan);
  reader->prose_depth -= reader->prose_depth > 0 && is_prose(element);
  reader->code_ended = reader->in_code && strcmp(element, "code") == 0;
  reader->in_code &= !reader->code_ended;
}

static void on_text(gpointer data, const char *text, gsize length) {
  Reader *reader = data;
  reader->code_ended = FALSE;
  incline_page_scan_text(&reader->scan, text, length, reader->in_code);
}

/* The tables of members are most of a page, and the list comes before them unless a layout file has moved it.
 */
static gsize length_worth_parsing(const char *bytes, gsize length) {
  static const char members[] = "<table class=\"memberdecls\"", entry[] = "\"textblock\"><code>#i";
  const char *rest = memmem(bytes, length, members, strlen(members));
  return rest && !memmem(rest, length - (gsize)(rest - bytes), entry, strlen(entry)) ? (gsize)(rest - bytes)
                                                                                     : length;
}

InclinePage *incline_page_read(GBytes *html) {
  static const InclineMarkupHandlers handlers = {.start = on_start, .end = on_end, .text = on_text};
  gsize length = 0;
  const char *bytes = g_bytes_get_data(html, &length);
  if (length == 0)
    return NULL;
  Reader reader = {0};
  gsize head = length_worth_parsing(bytes, length);
  incline_page_scan_init(&reader.scan);
  gboolean whole =
      incline_markup_scan_html(bytes, head, &handlers, &reader) && reader.scan.page->title &&
      (head < length || reader.scan.page->graphs->len > 0 || incline_page_has_end(bytes, length));
  InclinePage *page = whole ? g_steal_pointer(&reader.scan.page) : NULL;
  incline_page_scan_clear(&reader.scan);
  return page;
}

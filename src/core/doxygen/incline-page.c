#include "incline-page.h"

#include "incline-area.h"
#include "incline-markup.h"
#include "incline-page-name.h"
#include "incline-path.h"

enum { MAX_ENTRY_LENGTH = 4096 };

#define HEADER_BLOCK "<div class=\"headertitle\""

static void include_clear(gpointer data) {
  g_free((char *)((InclineDirective *)data)->spelling);
}

static void link_clear(gpointer data) {
  g_free(((InclineLink *)data)->href);
}

static void graph_clear(gpointer data) {
  InclinePageGraph *graph = data;
  g_free(graph->stem);
  g_free(graph->name);
}

void incline_page_free(InclinePage *page) {
  g_free(page->title);
  g_free(page->heading);
  g_array_unref(page->includes);
  g_array_unref(page->links);
  g_array_unref(page->graphs);
  g_free(page);
}

static gboolean has_end(InclineExcerpt html) {
  gsize length = (gsize)(html.end - html.start);
  return incline_markup_has_tag(html.start, length, "</html") ||
         incline_markup_has_tag(html.start, length, "</body");
}

/* NULL if there is no title. */
static InclinePage *page_new(InclineExcerpt html) {
  const char *title = incline_excerpt_find(html, "<title"), *block = incline_excerpt_find(html, HEADER_BLOCK);
  if (!title)
    return NULL;
  InclinePage *page = g_new0(InclinePage, 1);
  page->includes = g_array_new(FALSE, FALSE, sizeof(InclineDirective));
  page->links = g_array_new(FALSE, FALSE, sizeof(InclineLink));
  page->graphs = g_array_new(FALSE, FALSE, sizeof(InclinePageGraph));
  g_array_set_clear_func(page->includes, include_clear);
  g_array_set_clear_func(page->links, link_clear);
  g_array_set_clear_func(page->graphs, graph_clear);
  page->title = incline_excerpt_get_text(incline_excerpt_before((InclineExcerpt){title, html.end}, "</"));
  const char *start = block ? block : incline_excerpt_find(html, "<h1");
  if (!start)
    return page;
  /* The groups and the module that the file is in follow its name. */
  InclineExcerpt line = incline_excerpt_before((InclineExcerpt){start, html.end}, block ? "</div" : "</h1");
  InclineExcerpt heading = incline_excerpt_before(line, "<div class=\"ingroups\"");
  page->heading = incline_excerpt_get_text(heading);
  page->is_in_module = incline_excerpt_find((InclineExcerpt){heading.end, line.end}, "\">module <") ||
                       incline_excerpt_find((InclineExcerpt){heading.end, line.end}, "module__");
  return page;
}

InclinePage *incline_page_read_head(GBytes *html) {
  g_return_val_if_fail(html, NULL);
  InclineExcerpt all = incline_excerpt_of_bytes(html);
  return has_end(all) ? page_new(all) : NULL;
}

typedef struct {
  InclinePage *page;
  gboolean has_header_block;
  int prose_depth; /* of paragraphs, lists and tables, where an author may quote an #include */
  gboolean in_code;
  gboolean code_ended; /* an entry of the list is a <code> with a line break straight after it */
  GString *code;
  InclineLink link; /* the first within it */
} Reader;

static const char *skip_spaces(const char *text) {
  return text + strspn(text, " \t\r\n\xc2\xa0");
}

/* An entry is #include or #import and a name in quotes or angle brackets, or "import NAME;". */
static void take_entry(Reader *reader) {
  const char *text = skip_spaces(reader->code->str);
  text = skip_spaces(text + (*text == '#'));
  gboolean is_import = g_str_has_prefix(text, "import");
  if (!is_import && !g_str_has_prefix(text, "include"))
    return;
  const char *name = skip_spaces(text + strlen(is_import ? "import" : "include"));
  gboolean is_header = *name == '"' || *name == '<';
  const char *end = is_header   ? strchr(name + 1, *name == '<' ? '>' : '"')
                    : is_import ? strchr(name, ';')
                                : NULL;
  if (!end || end == name + is_header)
    return;
  InclineDirective include = {.spelling = g_utf8_make_valid(name, end - name + is_header),
                                .kind = is_header ? INCLINE_DIRECTIVE_INCLUDE : INCLINE_DIRECTIVE_MODULE};
  g_array_append_val(reader->page->includes, include);
  g_array_append_val(reader->page->links, reader->link);
  reader->link.href = NULL;
}

static gboolean is_prose(const char *element) {
  static const char *const elements[] = {"p", "li", "dd", "td", "pre", NULL};
  return g_strv_contains(elements, element);
}

static void add_graph(InclinePage *page, const char *element, const char *const *attributes) {
  const char *source = incline_markup_attribute(attributes, strcmp(element, "object") == 0 ? "data" : "src");
  if (!source)
    return;
  gboolean is_svg = g_str_has_suffix(source, ".svg");
  if (strcmp(element, "img") == 0 ? incline_markup_attribute(attributes, "usemap") != NULL : is_svg) {
    InclinePageGraph graph = {.stem = incline_page_stem(source, NULL), .is_svg = is_svg};
    graph.name = incline_page_name_in_folder(source);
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
  if (reader->code_ended && strcmp(element, "br") == 0)
    take_entry(reader);
  reader->code_ended = FALSE;
  reader->prose_depth += is_prose(element);

  /* Before the header block was introduced, Doxygen left its own paragraphs open. */
  if (strcmp(element, "code") == 0 && (reader->prose_depth == 0 || !reader->has_header_block)) {
    reader->in_code = TRUE;
    g_string_truncate(reader->code, 0);
    g_clear_pointer(&reader->link.href, g_free);
  } else if (reader->in_code && !reader->link.href && strcmp(element, "a") == 0) {
    const char *class = incline_markup_attribute(attributes, "class");
    reader->link = incline_link_new(incline_markup_attribute(attributes, "href"), class && strstr(class, "Ref"));
  } else if (strcmp(element, "area") == 0) {
    add_area(reader->page, attributes);
  } else if (g_strv_contains(pictures, element)) {
    add_graph(reader->page, element, attributes);
  }
  return TRUE;
}

static void on_end(gpointer data, const char *element) {
  Reader *reader = data;
  reader->prose_depth -= reader->prose_depth > 0 && is_prose(element);
  reader->code_ended = reader->in_code && strcmp(element, "code") == 0;
  reader->in_code &= !reader->code_ended;
}

static void on_text(gpointer data, const char *text, gsize length) {
  Reader *reader = data;
  reader->code_ended = FALSE;
  if (reader->in_code && reader->code->len < MAX_ENTRY_LENGTH)
    g_string_append_len(reader->code, text, (gssize)length);
}

/* The tables of members are most of a page. The list and the graphs come before them, unless a layout file has
 * moved them. */
static InclineExcerpt cut_off_members(InclineExcerpt html) {
  InclineExcerpt head = incline_excerpt_before(html, "<table class=\"memberdecls\""), rest = {head.end, html.end};
  gboolean moved = (!incline_excerpt_find(head, "<code>") && incline_excerpt_find(rest, "\"textblock\"><code>")) ||
                   incline_excerpt_find(rest, "__incl.");
  return moved ? html : head;
}

InclinePage *incline_page_read(GBytes *html) {
  static const InclineMarkupHandlers handlers = {.start = on_start, .end = on_end, .text = on_text};
  g_return_val_if_fail(html, NULL);
  InclineExcerpt all = incline_excerpt_of_bytes(html), part = cut_off_members(all);
  g_autoptr(InclinePage) page = page_new(part);
  if (!page)
    return NULL;
  const char *block = incline_excerpt_find(part, HEADER_BLOCK);
  part.start = block ? block : part.start;
  g_autoptr(GString) code = g_string_new(NULL);
  Reader reader = {.page = page, .has_header_block = block != NULL, .code = code};
  gboolean whole = incline_markup_scan_html(part.start, (gsize)(part.end - part.start), &handlers, &reader) &&
                   (part.end < all.end || page->graphs->len > 0 || has_end(all));
  g_free(reader.link.href);
  return whole ? g_steal_pointer(&page) : NULL;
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

/* The path in `text` that ends in `base` at `found`. */
static char *cut_out_path(const char *start, const char *found, const char *base, gboolean after_words) {
  const char *space = after_words ? memrchr(start, ' ', (gsize)(found - start)) : NULL;
  start = space ? space + 1 : start;
  return g_strndup(start, (gsize)(found - start) + strlen(base));
}

/* The title is "Project: WORDS folders/name WORDS", and the heading mostly the same without the project and
 * the folders. With FULL_PATH_NAMES=NO it is the heading that has those which tell namesakes apart. */
char *incline_page_get_path(const InclinePage *page, const char *name) {
  g_return_val_if_fail(page, NULL);
  const char *heading = page->heading ? page->heading : "";
  g_autofree char *found = name ? NULL : find_name(heading);
  if (!name && !found)
    return NULL;
  name = name ? name : found;
  const char *base = incline_path_base(name);
  const char *in_title = g_strrstr(page->title, base), *in_heading = g_strrstr(heading, base);
  if (!in_title || !base[0])
    return NULL;
  if (in_heading && in_heading > heading && in_heading[-1] == '/' &&
      (in_title == page->title || in_title[-1] != '/'))
    return strstr(heading, name) && name != base ? g_strdup(name) : cut_out_path(heading, in_heading, base, TRUE);
  const char *project_end = g_strrstr_len(page->title, in_title - page->title, ": ");
  gboolean words_come_first = in_heading && memchr(heading, ' ', (gsize)(in_heading - heading));
  /* A listing's heading has no words, but its title does; only English is known to put them last. */
  gboolean words_unknown = strcmp(heading, base) == 0 && !in_title[strlen(base)];
  return cut_out_path(project_end ? project_end + strlen(": ") : page->title, in_title, base,
                      words_come_first || words_unknown);
}

/* The trail of links above the heading ends in the folder itself, and has no translated words. */
char *incline_page_read_folder_path(GBytes *html) {
  g_return_val_if_fail(html, NULL);
  InclineExcerpt trail = incline_excerpt_after(incline_excerpt_of_bytes(html), "class=\"navpath\"");
  trail = incline_excerpt_before(incline_excerpt_before(trail, "</div"), "class=\"footer\"");
  g_autoptr(GString) path = g_string_new(NULL);
  for (const char *link; path->len < PATH_MAX && (link = incline_excerpt_find(trail, "<a "));) {
    InclineExcerpt element = incline_excerpt_before((InclineExcerpt){link, trail.end}, "</a");
    g_autofree char *name = incline_excerpt_get_text(element);
    g_string_append_printf(path, "%s%s", path->len ? "/" : "", name);
    trail.start = element.end;
  }
  return path->len ? g_string_free(g_steal_pointer(&path), FALSE) : NULL;
}

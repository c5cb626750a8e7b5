#include "incline-page.h"

#include "incline-area.h"
#include "incline-page-name.h"
#include "incline-path.h"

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
  return incline_excerpt_is_whole_page(all) ? page_new(all) : NULL;
}

static const char *skip_spaces(const char *text) {
  return text + strspn(text, " \t\r\n");
}

/* An entry is #include or #import and a name in quotes or angle brackets, or "import NAME;". */
static void take_entry(InclinePage *page, InclineExcerpt code) {
  g_autofree char *entry = incline_excerpt_get_text(code);
  const char *text = entry;
  text = skip_spaces(text + (*text == '#'));
  gboolean is_import = g_str_has_prefix(text, "import");
  if (!is_import && !g_str_has_prefix(text, "include"))
    return;
  const char *name = skip_spaces(text + strlen(is_import ? "import" : "include"));
  gboolean is_header = *name == '"' || *name == '<';
  const char *end = is_import ? strchr(name, ';') : NULL;
  if (is_header)
    end = strchr(name + 1, *name == '<' ? '>' : '"');
  if (!end || end == name + is_header)
    return;
  InclineDirective include = {.spelling = g_strndup(name, (gsize)(end - name + is_header)),
                              .kind = is_header ? INCLINE_DIRECTIVE_INCLUDE : INCLINE_DIRECTIVE_MODULE};
  InclineLink link = incline_excerpt_take_link(&code);
  g_array_append_val(page->includes, include);
  g_array_append_val(page->links, link);
}

static gboolean is_any_of(const InclineTag *tag, const char *const *names) {
  while (*names && !incline_tag_is(tag, *names))
    names++;
  return *names != NULL;
}

static void add_graph(InclinePage *page, const InclineTag *tag) {
  g_autofree char *source =
      incline_tag_get_attribute(tag, incline_tag_is(tag, "object") ? " data=\"" : " src=\"");
  if (!source)
    return;
  gboolean is_svg = g_str_has_suffix(source, ".svg");
  if (incline_tag_is(tag, "img") ? incline_excerpt_find(tag->attributes, " usemap=") != NULL : is_svg) {
    InclinePageGraph graph = {.stem = incline_page_stem(source, NULL),
                              .name = incline_page_name_in_folder(source),
                              .is_svg = is_svg};
    g_array_append_val(page->graphs, graph);
  }
}

static void add_area(InclinePage *page, const InclineTag *tag, GArray *numbers) {
  g_autofree char *shape = incline_tag_get_attribute(tag, " shape=\"");
  if (page->graphs->len == 0 || incline_shape_parse(shape) != INCLINE_SHAPE_RECTANGLE)
    return;
  g_autofree char *coords = incline_tag_get_attribute(tag, " coords=\"");
  InclineRect box;
  if (!incline_area_measure(&(InclineArea){.shape = INCLINE_SHAPE_RECTANGLE, .coords = coords}, numbers,
                            &box))
    return;
  InclinePageGraph *graph = &g_array_index(page->graphs, InclinePageGraph, page->graphs->len - 1);
  graph->has_copy = TRUE;
  graph->fingerprint = incline_fingerprint_add(graph->fingerprint, box);
}

/* An author may quote an #include in a paragraph, a list or a table. Before the header block was introduced,
 * Doxygen left its own paragraphs open, so there they tell nothing. */
static void read_body(InclinePage *page, InclineExcerpt rest, gboolean has_header_block) {
  static const char *const pictures[] = {"img", "iframe", "object", "embed", NULL};
  static const char *const prose[] = {"p", "li", "dd", "td", "pre", NULL};
  g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(double));
  const char *code = NULL;
  guint prose_depth = 0;
  for (InclineTag tag; incline_excerpt_take_tag(&rest, &tag);) {
    if (incline_tag_is(&tag, "code")) {
      /* An entry of the list has a line break straight after it. */
      if (tag.closes && code && rest.end - rest.start > 3 && memcmp(rest.start, "<br", 3) == 0)
        take_entry(page, (InclineExcerpt){code, rest.start});
      code = !tag.closes && prose_depth == 0 ? rest.start : NULL;
    } else if (has_header_block && is_any_of(&tag, prose)) {
      prose_depth = tag.closes ? MAX(prose_depth, 1) - 1 : prose_depth + 1;
    } else if (incline_tag_is(&tag, "area")) {
      add_area(page, &tag, numbers);
    } else if (is_any_of(&tag, pictures)) {
      add_graph(page, &tag);
    }
  }
}

/* The tables of members are most of a page. The list and the graphs come before them, unless a layout file
 * has moved them. */
static InclineExcerpt leave_out_members(InclineExcerpt html) {
  InclineExcerpt head = incline_excerpt_before(html, "<table class=\"memberdecls\""),
                 rest = {head.end, html.end};
  gboolean moved =
      (!incline_excerpt_find(head, "<code>") && incline_excerpt_find(rest, "\"textblock\"><code>")) ||
      incline_excerpt_find(rest, "__incl.");
  return moved ? html : head;
}

InclinePage *incline_page_read(GBytes *html) {
  g_return_val_if_fail(html, NULL);
  InclineExcerpt all = incline_excerpt_of_bytes(html), part = leave_out_members(all);
  g_autoptr(InclinePage) page = page_new(part);
  if (!page)
    return NULL;
  const char *block = incline_excerpt_find(part, HEADER_BLOCK);
  part.start = block ? block : part.start;
  read_body(page, part, block != NULL);
  gboolean whole = part.end < all.end || page->graphs->len > 0 || incline_excerpt_is_whole_page(all);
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
static char *extract_path(const char *start, const char *found, const char *base, gboolean after_words) {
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
    return strstr(heading, name) && name != base ? g_strdup(name)
                                                 : extract_path(heading, in_heading, base, TRUE);
  const char *project_end = g_strrstr_len(page->title, in_title - page->title, ": ");
  gboolean words_come_first = in_heading && memchr(heading, ' ', (gsize)(in_heading - heading));
  /* A listing's heading has no words, but its title does; only English is known to put them last. */
  gboolean words_unknown = strcmp(heading, base) == 0 && !in_title[strlen(base)];
  return extract_path(project_end ? project_end + strlen(": ") : page->title, in_title, base,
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

/* Turns the listing back into source text, so that it is read just as a source file is. */
#include "incline-listing.h"

/* Every version starts a line with an anchor such as "l00012". */
#define LINE_ANCHOR "name=\"l"

typedef struct {
  guint number;
  InclineExcerpt html;
} Line;

/* Takes the next line off the start. FALSE if none is left. */
static gboolean take_line(InclineExcerpt *rest, Line *line) {
  const char *at;
  do
    at = rest->start = incline_excerpt_after(*rest, LINE_ANCHOR).start;
  while (at < rest->end && !g_ascii_isdigit(*at));
  if (at == rest->end)
    return FALSE;
  for (line->number = 0; at < rest->end && g_ascii_isdigit(*at); at++)
    line->number = MIN(line->number, G_MAXINT / 10) * 10 + (guint)(*at - '0');
  const char *tag_end = memchr(at, '>', (gsize)(rest->end - at));
  at = tag_end ? tag_end + 1 : rest->end;
  /* Some versions put no line break between the lines, nor between the last one and the tooltips. */
  InclineExcerpt html = incline_excerpt_before((InclineExcerpt){at, rest->end}, LINE_ANCHOR);
  rest->start = html.end;
  const char *stop = memchr(at, '\n', (gsize)(html.end - at));
  html.end = stop ? stop : html.end;
  line->html =
      rest->start < rest->end ? html : incline_excerpt_before(incline_excerpt_before(html, "</div"), "</pre");
  return TRUE;
}

static void append_line(const Line *line, GString *text) {
  gsize start = text->len;
  incline_excerpt_append_text(line->html, text);
  char *at = text->str + start;
  at += strspn(at, " ");
  memset(at, ' ', strspn(at, "0123456789")); /* the line's number */
  g_string_append_c(text, '\n');
}

InclineListing *incline_listing_read(GBytes *html) {
  g_return_val_if_fail(html, NULL);
  InclineExcerpt rest = incline_excerpt_of_bytes(html);
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(Line));
  for (Line line; take_line(&rest, &line);) {
    append_line(&line, text);
    g_array_append_val(lines, line);
  }

  InclineListing *listing = g_new(InclineListing, 1);
  listing->directives = incline_directives_scan(text->str, text->len);
  listing->links = g_new0(InclineLink, listing->directives->length + 1);
  for (guint i = 0; i < listing->directives->length; i++) {
    InclineDirective *directive = &listing->directives->items[i];
    /* Doxygen leaves out the lines of documentation comments. */
    Line line = g_array_index(lines, Line, MIN(directive->line, lines->len) - 1);
    directive->line = line.number;
    listing->links[i] = incline_excerpt_take_link(&line.html);
  }
  return listing;
}

void incline_listing_free(InclineListing *listing) {
  for (guint i = 0; i < listing->directives->length; i++)
    g_free(listing->links[i].href);
  g_free(listing->links);
  g_free(listing->directives);
  g_free(listing);
}

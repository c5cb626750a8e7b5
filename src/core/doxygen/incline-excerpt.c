#include "incline-excerpt.h"

#include "incline-markup.h"

#include <stdlib.h>

enum { MAX_TEXT_LENGTH = 4096, MAX_ENTITY_LENGTH = 10, NO_BREAK_SPACE = 0xa0 };

InclineExcerpt incline_excerpt_of_bytes(GBytes *bytes) {
  gsize length = 0;
  const char *start = g_bytes_get_data(bytes, &length);
  start = start ? start : "";
  return (InclineExcerpt){start, start + length};
}

const char *incline_excerpt_find(InclineExcerpt self, const char *text) {
  return memmem(self.start, (gsize)(self.end - self.start), text, strlen(text));
}

InclineExcerpt incline_excerpt_before(InclineExcerpt self, const char *text) {
  const char *found = incline_excerpt_find(self, text);
  return (InclineExcerpt){self.start, found ? found : self.end};
}

InclineExcerpt incline_excerpt_after(InclineExcerpt self, const char *text) {
  const char *found = incline_excerpt_find(self, text);
  return (InclineExcerpt){found ? found + strlen(text) : self.end, self.end};
}

/* `name` ends at a semicolon. 0 if it is unknown. */
static gunichar decode_entity(const char *name, gsize length) {
  static const struct {
    const char *name;
    gunichar character;
  } named[] = {{"lt;", '<'}, {"gt;", '>'}, {"quot;", '"'}, {"amp;", '&'}, {"apos;", '\''}, {"nbsp;", ' '}};
  if (name[0] == '#') {
    gunichar code = (gunichar)(name[1] == 'x' ? strtoul(name + 2, NULL, 16) : strtoul(name + 1, NULL, 10));
    if (code == NO_BREAK_SPACE)
      return ' ';
    return g_unichar_validate(code) ? code : 0;
  }
  for (guint i = 0; i < G_N_ELEMENTS(named); i++)
    if (strlen(named[i].name) == length && memcmp(name, named[i].name, length) == 0)
      return named[i].character;
  return 0;
}

void incline_excerpt_append_text(InclineExcerpt self, GString *out) {
  gsize before = out->len;
  /* No entity is shorter than its character. */
  g_string_set_size(out, before + (gsize)(self.end - self.start));
  char *to = out->str + before;
  for (const char *at = self.start; at < self.end; at++) {
    const char *stop = *at == '&' ? memchr(at, ';', (gsize)MIN(self.end - at, MAX_ENTITY_LENGTH)) : NULL;
    gunichar character = stop ? decode_entity(at + 1, (gsize)(stop - at)) : 0;
    if (*at == '<') {
      stop = memchr(at, '>', (gsize)(self.end - at));
      at = stop ? stop : self.end - 1;
    } else if (character) {
      to += g_unichar_to_utf8(character, to);
      at = stop;
    } else if (*at == '\xc2' && at + 1 < self.end && (guchar)at[1] == NO_BREAK_SPACE) {
      *to++ = ' ';
      at++;
    } else {
      *to++ = *at;
    }
  }
  g_string_truncate(out, (gsize)(to - out->str));
}

char *incline_excerpt_get_text(InclineExcerpt self) {
  g_autoptr(GString) text = g_string_new(NULL);
  incline_excerpt_append_text(self, text);
  return g_strstrip(g_utf8_make_valid(g_string_truncate(text, MAX_TEXT_LENGTH)->str, -1));
}

gboolean incline_excerpt_take_tag(InclineExcerpt *self, InclineTag *tag) {
  const char *at = memchr(self->start, '<', (gsize)(self->end - self->start));
  const char *end = at ? memchr(at, '>', (gsize)(self->end - at)) : NULL;
  self->start = end ? end + 1 : self->end;
  if (!end)
    return FALSE;
  tag->closes = at[1] == '/';
  tag->name.start = at += 1 + tag->closes;
  while (g_ascii_isalnum(*at))
    at++;
  tag->name.end = at;
  tag->attributes = (InclineExcerpt){at, end};
  return TRUE;
}

char *incline_tag_get_attribute(const InclineTag *tag, const char *opening) {
  InclineExcerpt value = incline_excerpt_before(incline_excerpt_after(tag->attributes, opening), "\"");
  return value.start < value.end ? incline_excerpt_get_text(value) : NULL;
}

InclineLink incline_excerpt_take_link(InclineExcerpt *self) {
  for (InclineTag tag; incline_excerpt_take_tag(self, &tag);) {
    g_autofree char *href = incline_tag_is(&tag, "a") ? incline_tag_get_attribute(&tag, " href=\"") : NULL;
    if (!href || strchr(href, '#'))
      continue;
    const char *from_top = href;
    while (g_str_has_prefix(from_top, "../"))
      from_top += strlen("../");
    InclineExcerpt class = incline_excerpt_before(incline_excerpt_after(tag.attributes, " class=\""), "\"");
    return (InclineLink){.href = g_strdup(from_top), .external = incline_excerpt_find(class, "Ref") != NULL};
  }
  return (InclineLink){0};
}

gboolean incline_excerpt_is_whole_page(InclineExcerpt html) {
  gsize length = (gsize)(html.end - html.start);
  /* A project's own footer need not close the page, so Doxygen's mark before it counts as well. */
  return incline_markup_has_tag(html.start, length, "</html") ||
         incline_markup_has_tag(html.start, length, "</body") ||
         incline_excerpt_find(html, "</div><!-- contents -->");
}

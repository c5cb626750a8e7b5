#include "incline-excerpt.h"

#include "incline-text.h"

#include <stdlib.h>

enum { MAX_TEXT_LENGTH = 4096, MAX_ENTITY_LENGTH = 10, NO_BREAK_SPACE = 0xa0 };

InclineExcerpt incline_excerpt_of_bytes(GBytes *bytes) {
  gsize length = 0;
  const char *start = g_bytes_get_data(bytes, &length);
  start = start ? start : "";
  return (InclineExcerpt){start, start + length};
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
    return code == NO_BREAK_SPACE ? ' ' : g_unichar_validate(code) ? code : 0;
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
    const char *stop = NULL;
    gunichar character = 0;
    if (*at == '<') {
      stop = memchr(at, '>', (gsize)(self.end - at));
      at = stop ? stop : self.end - 1;
    } else if (*at == '&' && (stop = memchr(at, ';', (gsize)MIN(self.end - at, MAX_ENTITY_LENGTH))) &&
               (character = decode_entity(at + 1, (gsize)(stop - at)))) {
      to += g_unichar_to_utf8(character, to);
      at = stop;
    } else {
      *to++ = *at;
    }
  }
  g_string_truncate(out, (gsize)(to - out->str));
}

char *incline_excerpt_get_text(InclineExcerpt self) {
  g_autoptr(GString) text = g_string_new(NULL);
  incline_excerpt_append_text(self, text);
  g_autofree char *valid = g_utf8_make_valid(g_string_truncate(text, MAX_TEXT_LENGTH)->str, -1);
  return incline_text_tidy(valid);
}

InclineLink incline_link_new(const char *href, gboolean external) {
  if (!href || !href[0] || strchr(href, '#'))
    return (InclineLink){0};
  while (g_str_has_prefix(href, "../"))
    href += strlen("../");
  return (InclineLink){g_strdup(href), external};
}

static InclineExcerpt get_attribute(InclineExcerpt tag, const char *opening) {
  return incline_excerpt_before(incline_excerpt_after(tag, opening), "\"");
}

InclineLink incline_excerpt_take_link(InclineExcerpt *self) {
  InclineLink link = {0};
  while (!link.href && self->start < self->end) {
    InclineExcerpt tag = incline_excerpt_before(incline_excerpt_after(*self, "<a "), ">");
    self->start = tag.end;
    if (!incline_excerpt_find(tag, "href=\""))
      continue;
    g_autofree char *href = incline_excerpt_get_text(get_attribute(tag, "href=\""));
    link = incline_link_new(href, incline_excerpt_find(get_attribute(tag, "class=\""), "Ref") != NULL);
  }
  return link;
}

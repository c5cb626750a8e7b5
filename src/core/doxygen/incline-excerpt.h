/* A stretch of the markup that Doxygen itself generates, where every "<" opens a tag.
 *
 * A folder has thousands of pages, and they are so regular that searching them is many times faster than
 * parsing them. A map may come from anywhere, and goes through incline-markup.h. */
#pragma once

#include "incline-base.h"

#include <string.h>

/* Borrows its bytes. */
typedef struct {
  const char *start, *end;
} InclineExcerpt;

InclineExcerpt incline_excerpt_of_bytes(GBytes *bytes);

/* Where `text` first stands, or NULL. */
const char *incline_excerpt_find(InclineExcerpt self, const char *text);

static inline gboolean incline_bytes_contain(GBytes *bytes, const char *text) {
  return incline_excerpt_find(incline_excerpt_of_bytes(bytes), text) != NULL;
}

/* The part before `text`, or all of it. */
InclineExcerpt incline_excerpt_before(InclineExcerpt self, const char *text);

/* The part after `text`; empty if that is not there. */
InclineExcerpt incline_excerpt_after(InclineExcerpt self, const char *text);

/* Appends it without its tags, and with its entities decoded. A no-break space becomes a plain one. */
void incline_excerpt_append_text(InclineExcerpt self, GString *out);

/* The same as valid UTF-8 without spaces at its ends, shortened if very long. The caller frees it. */
char *incline_excerpt_get_text(InclineExcerpt self);

typedef struct {
  InclineExcerpt name, attributes;
  gboolean closes;
} InclineTag;

/* Takes all up to the end of the next tag off the start. FALSE if none is left. */
gboolean incline_excerpt_take_tag(InclineExcerpt *self, InclineTag *tag);

static inline gboolean incline_tag_is(const InclineTag *tag, const char *name) {
  return (gsize)(tag->name.end - tag->name.start) == strlen(name) &&
         memcmp(tag->name.start, name, strlen(name)) == 0;
}

/* The value after `opening`, such as ` href="`; NULL if it is not there. The caller frees it. */
char *incline_tag_get_attribute(const InclineTag *tag, const char *opening);

typedef struct {
  char *href;        /* from the top of the documentation folder; NULL for no link */
  gboolean external; /* it leads into another project */
} InclineLink;

/* Takes the next link to a whole page off the start. One with an anchor leads to a member, and is passed
 * over. Its `href` is NULL when none is left; else the caller frees it. */
InclineLink incline_excerpt_take_link(InclineExcerpt *self);

/* Whether a page goes on to the end of what Doxygen has to say. */
gboolean incline_excerpt_is_whole_page(InclineExcerpt html);

/* A stretch of the markup that Doxygen itself generates, where every "<" opens a tag.
 *
 * Listings and the list of files are most of a folder's bytes, and so regular that searching them is many times
 * faster than parsing them. What an author or a template may have written goes through incline-markup.h. */
#pragma once

#include "incline-base.h"

#include <string.h>

/* Borrows its bytes. */
typedef struct {
  const char *start, *end;
} InclineExcerpt;

InclineExcerpt incline_excerpt_of_bytes(GBytes *bytes);

/* Where `text` first stands, or NULL. */
static inline const char *incline_excerpt_find(InclineExcerpt self, const char *text) {
  return memmem(self.start, (gsize)(self.end - self.start), text, strlen(text));
}

/* The part before `text`, or all of it. */
InclineExcerpt incline_excerpt_before(InclineExcerpt self, const char *text);

/* The part after `text`; empty if that is not there. */
InclineExcerpt incline_excerpt_after(InclineExcerpt self, const char *text);

/* Appends it without its tags, and with its entities decoded. A no-break space becomes a plain one. */
void incline_excerpt_append_text(InclineExcerpt self, GString *out);

/* The same as valid UTF-8 without spaces at its ends, cut off if very long. The caller frees it. */
char *incline_excerpt_get_text(InclineExcerpt self);

typedef struct {
  char *href;        /* from the top of the documentation folder; NULL for no link */
  gboolean external; /* it leads into another project */
} InclineLink;

/* The link to a whole page that `href`, which may be NULL, makes. One with an anchor
 * leads to a member, and is none. The caller frees its `href`. */
InclineLink incline_link_new(const char *href, gboolean external);

/* Takes the next link to a whole page off the start. Its `href` is NULL when none is left. */
InclineLink incline_excerpt_take_link(InclineExcerpt *self);

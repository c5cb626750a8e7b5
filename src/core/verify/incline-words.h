/* The names in a piece of C or C++, and sets of them. */
#pragma once

#include "incline-base.h"

typedef enum {
  INCLINE_WORD_IN_CODE,
  INCLINE_WORD_IN_CONDITION, /* of an #if or the like */
  INCLINE_WORD_DEFINED,      /* the name after #define or #undef */
  INCLINE_WORD_IN_MACRO,     /* the rest of a #define */
} InclineWordPlace;

typedef struct {
  const char *text; /* not terminated */
  gsize length;
  guint line; /* from 1 */
  InclineWordPlace place;
  gboolean is_parameter; /* of the macro in whose #define it stands */
} InclineWord;

typedef void (*InclineWordListener)(const InclineWord *word, gpointer data);

/* Tells of each identifier and keyword outside comments, literals and the other directives. Takes any bytes.
 */
void incline_words_scan(const char *text, gsize length, InclineWordListener listener, gpointer data);

/* Whether it is a keyword in both C and C++, or a compiler's own, which no header declares. */
gboolean incline_word_is_keyword(const InclineWord *word);

/* Continues `hash`, which is 0 at first, over all of a text but its white space. */
guint64 incline_hash_add_text(guint64 hash, const char *text, gsize length);
guint64 incline_hash_add_number(guint64 hash, guint64 number);

/* A set of hashes is a GHashTable with direct keys. */
static inline void incline_hash_set_add(GHashTable *set, guint64 hash) {
  g_hash_table_add(set, GSIZE_TO_POINTER(hash));
}

static inline gboolean incline_hash_set_has(GHashTable *set, guint64 hash) {
  return g_hash_table_contains(set, GSIZE_TO_POINTER(hash));
}

static inline guint64 incline_word_hash(const InclineWord *word) {
  return incline_hash_add_text(0, word->text, word->length);
}

static inline gboolean incline_word_is(const InclineWord *word, const char *text) {
  return word->length == strlen(text) && memcmp(word->text, text, word->length) == 0;
}

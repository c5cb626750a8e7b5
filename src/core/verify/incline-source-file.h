/* One of the project's files, as it was when verifying began. Immutable. */
#pragma once

#include "incline-directives.h"
#include "incline-words.h"

typedef struct {
  const char *text; /* not terminated */
  gsize length;
} InclineTextSpan;

/* Whether a regular expression is found among its bytes. */
gboolean incline_span_matches(InclineTextSpan span, const char *pattern);

typedef struct {
  char *path; /* absolute and without links */
  GBytes *bytes;
  InclineTextSpan byte_order_mark; /* empty if it has none */
  InclineTextSpan text;            /* what follows that */
  GArray *lines;                   /* InclineTextSpan, each with its line end */
  InclineDirectives *directives;
  /* The first that defines a macro such as _GNU_SOURCE or _FILE_OFFSET_BITS, under whichever #if; or 0. */
  guint line_of_system_setting;
} InclineSourceFile;

/* NULL if it cannot be read. */
InclineSourceFile *incline_source_file_read(const char *path);
void incline_source_file_free(InclineSourceFile *self);

/* Lines count from 1. One that the file does not have is empty. */
InclineTextSpan incline_source_file_get_line(const InclineSourceFile *self, guint line);

/* "\r\n" or "\n", as that line has it, or else the first. */
const char *incline_source_file_get_line_end(const InclineSourceFile *self, guint line);

gboolean incline_source_file_line_is_blank(const InclineSourceFile *self, guint line);

/* Whether the line holds the include of `spelling` and at most a comment, so that deleting it deletes just
 * that. */
gboolean incline_source_file_line_is_include(const InclineSourceFile *self, guint line, const char *spelling);

typedef enum {
  INCLINE_LINE_OTHER,
  INCLINE_LINE_IF,   /* also #ifdef and #ifndef */
  INCLINE_LINE_ELSE, /* also #elif and the like */
  INCLINE_LINE_ENDIF,
} InclineLineKind;

/* A directive that goes on in the next line, if only with a comment, counts as other. */
InclineLineKind incline_line_get_kind(InclineTextSpan line);

/* Whether the line is all that one of several branches of an #if holds, apart from comments. */
gboolean incline_source_file_line_is_alternative(const InclineSourceFile *self, guint line);

/* Whether an "IWYU pragma" says to keep or to export the include on this line. */
gboolean incline_source_file_keeps_line(const InclineSourceFile *self, guint line);

/* Whether such a pragma says to keep every include of this file. */
gboolean incline_source_file_is_always_kept(const InclineSourceFile *self);

/* Whether it has nothing but includes, #ifs and a guard. */
gboolean incline_source_file_only_forwards(const InclineSourceFile *self);

/* Whether its code or its macros have this word. */
gboolean incline_source_file_mentions(const InclineSourceFile *self, const char *word);

/* Whether it could declare a word under some configuration: by mentioning it, or as a config.h does in a
 * comment with "#undef". */
gboolean incline_source_file_may_declare(const InclineSourceFile *self, const char *word);

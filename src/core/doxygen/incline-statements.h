/* What one file includes, going by its main page and its listing: as Doxygen walked it, and as the compiler
 * would. */
#pragma once

#include "incline-graph.h"
#include "incline-listing.h"
#include "incline-name-lookup.h"
#include "incline-page.h"

/* An include that Doxygen followed, or may have, when it drew its graphs. */
typedef struct {
  const char *spelling;   /* without its quotes or angle brackets */
  const char *key, *href; /* of the file that Doxygen took it for; NULL if that has no pages */
  gboolean external;
  /* 0 if Doxygen surely followed it. Statements of one file with the same number stand or fall together. A
   * name that fits several files has a doubtful statement for each, and one for none of them. */
  guint doubt;
  /* The key of a documented file that a name without a link may mean. Doxygen sometimes resolves such a name
   * for its included-by graphs although it does not for the list. */
  const char *namesake;
  InclineAnswer holds;   /* whether the compiler means the same file */
  const char *meant_key; /* the project's file that it means instead, if any */
  InclineEdgeDirective directive;
  /* A page lists a name once. These are the listing's other InclineEdgeDirectives with it, or NULL. */
  const GArray *repeats;
} InclineStatement;

/* An include as the compiler means it. */
typedef struct {
  const char *key, *href; /* NULL for a file without pages */
  const char *name;       /* what to call it if those tell nothing */
  gboolean external;
  gboolean is_unread;   /* it has no pages, but may well be the project's */
  gboolean is_guess;    /* the files at hand do not force this choice */
  InclineAnswer active; /* whether its #if held for Doxygen */
  const char *spelling; /* with its quotes or angle brackets */
  guint line;
  const char *condition, *branch_path;
} InclineInclude;

/* Strings live as long as the site. */
typedef struct {
  GArray *statements; /* InclineStatement, in source order */
  guint n_doubts;     /* the highest `doubt` there may be */
  gboolean closed;    /* Doxygen followed nothing else */
  GArray *includes;   /* InclineInclude */
  gboolean is_read;   /* a page or a listing tells what the file includes */
  guint gaps;         /* InclineGap: why `includes` may lack some or be wrong */

  /* Private. */
  GStringChunk *strings;
  GPtrArray *repeat_lists;
} InclineStatements;

/* `file` is an index into the list, or INCLINE_NONE. `page` is NULL unless it has Doxygen's list of includes,
 * and `listing` may be NULL. The result borrows from all of these. */
InclineStatements *incline_statements_new(InclineNameLookup *lookup, const InclineFileList *list, guint file,
                                          const InclinePage *page, const InclineListing *listing);
void incline_statements_free(InclineStatements *self);

/* FALSE if the statements that `page` gives, with any listing, are closed and name none of `keys` (a set). */
gboolean incline_statements_may_name(InclineNameLookup *lookup, const InclineFileList *list, guint file,
                                     const InclinePage *page, GHashTable *keys);

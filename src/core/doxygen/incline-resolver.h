/* Works out which file each #include on a page means. */
#pragma once

#include "incline-site.h"

/* Strings are owned by the site and the resolver. */
typedef struct {
  const char *spelling;
  const char *key, *href; /* NULL for a file without pages, such as a system header */
  gboolean external;
  gboolean angled;
  /* 0 if Doxygen surely followed this include. Statements of one file with the same number stand or fall
   * together. */
  guint doubt;
  gboolean conditional; /* the only doubt is whether its #if holds */
  /* The key of a documented file that a name without a link may mean. Doxygen sometimes resolves such a name
   * for its included-by graphs although it does not for the list. */
  const char *namesake;
} InclineStatement;

typedef struct {
  GArray *statements; /* InclineStatement, in source order */
  guint n_doubts;     /* the highest `doubt` there may be */
  gboolean closed;    /* the file includes nothing else */
} InclineStatements;

typedef struct InclineResolver InclineResolver;

/* `files` (InclineSiteFile) are those that a name without a link may mean. */
InclineResolver *incline_resolver_new(InclineSite *site, const GPtrArray *files);
void incline_resolver_free(InclineResolver *resolver);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineResolver, incline_resolver_free)

/* Valid while the resolver lives. For a NULL file, or one without a list, there are none and it is not
 * closed. */
const InclineStatements *incline_resolver_get(InclineResolver *resolver, const InclineSiteFile *file);

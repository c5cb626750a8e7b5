/* Which of a documentation folder's files a directive names: for Doxygen, and for the compiler.
 *
 * The two differ. Doxygen takes any file whose path ends in the name, whatever the include paths are. */
#pragma once

#include "incline-file-list.h"
#include "incline-include-resolver.h"

/* Thread-safe. Files are indices into the list. */
typedef struct InclineNameLookup InclineNameLookup;

/* Fills in a file's `directives` and `module`, which takes reading its pages. Called on any thread, and for
 * all files only once a directive is met that the paths and a sample of the files do not settle. */
typedef void InclineDescribeFunc(guint file, InclineResolverFile *into, gpointer data);

/* Takes `paths`, one for each file and NULL where unknown. Borrows the list. `has_listings` tells whether
 * Doxygen wrote listings for headers. */
InclineNameLookup *incline_name_lookup_new(const InclineFileList *list, GPtrArray *paths,
                                           gboolean has_listings, InclineDescribeFunc *describe,
                                           gpointer data);
void incline_name_lookup_free(InclineNameLookup *self);

/* Borrowed. NULL if unknown, and for INCLINE_NONE. */
const char *incline_name_lookup_get_path(const InclineNameLookup *self, guint file);

/* A directive, and what its page says of it. */
typedef struct {
  guint includer; /* or INCLINE_NONE */
  const InclineDirective *directive;
  const char *name;   /* without quotes or brackets */
  guint linked;       /* the file that Doxygen links it to, or INCLINE_NONE */
  gboolean is_listed; /* it is from a main page, which links just what Doxygen's preprocessor found */
} InclineNameQuestion;

enum { INCLINE_MOST_CANDIDATES = 4 };

typedef struct {
  guint files[INCLINE_MOST_CANDIDATES], n_files; /* none: Doxygen found no file with pages */
  gboolean is_sure;                              /* else it took one of these, or none */
  gboolean has_more;                             /* too many fit to name them all */
  guint namesake; /* a documented file that fits, although the main page does not link it; or INCLINE_NONE */
} InclineDoxygenChoice;

InclineDoxygenChoice incline_name_lookup_ask_doxygen(const InclineNameLookup *self,
                                                     const InclineNameQuestion *question);

typedef struct {
  guint file;         /* or INCLINE_NONE */
  gboolean is_guess;  /* the files at hand do not force it */
  gboolean is_unread; /* no file with pages, but it may well be one of the project's */
} InclineCompilerChoice;

InclineCompilerChoice incline_name_lookup_ask_compiler(InclineNameLookup *self,
                                                       const InclineNameQuestion *question);

/* Whether a name that Doxygen left without a link may be one of the project's files all the same. */
gboolean incline_name_lookup_may_own(const InclineNameLookup *self, const char *name);

/* Whether Doxygen would take a system header for this file, which may be INCLINE_NONE. */
gboolean incline_name_lookup_is_named_like_system(const InclineNameLookup *self, guint file);

/* Whether Doxygen's arrow can be trusted without seeing the directive behind it. */
gboolean incline_name_lookup_trusts_arrow(const InclineNameLookup *self, guint from, guint to);

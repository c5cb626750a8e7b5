/* How Doxygen turns a file's name into the names of its pages, and back. */
#pragma once

#include "incline-graph.h"

/* A stem this long has been shortened, and an MD5 digest has taken the place of its end. */
#define INCLINE_HASHED_STEM_LENGTH 128

/* The endings that HTML_FILE_EXTENSION commonly gives pages, the default first; NULL-terminated. */
extern const char *const incline_page_extensions[];

/* The stem of the page that a link names: no folders, extension, anchor or listing suffix. A file's main page
 * and its source listing share it, so it identifies the file within one documentation folder.
 * `is_listing` may be NULL. */
char *incline_page_stem(const char *href, gboolean *is_listing);

/* The name behind a stem, or NULL if it is short, hashed or damaged and so cannot be told. */
char *incline_page_stem_decode(const char *stem);

/* The stem for `name`. `fold_case` is CASE_SENSE_NAMES=NO. */
char *incline_page_stem_encode(const char *name, gboolean fold_case);

/* The number of a SHORT_NAMES stem, or INCLINE_NONE. */
guint incline_page_stem_number(const char *stem);

/* The "dX/dYY/" that CREATE_SUBDIRS puts before a stem, at a CREATE_SUBDIRS_LEVEL from 0 to 8. */
char *incline_page_stem_folder(const char *stem, guint level);

/* Whether `path`, a page or a map, ends in such folders and a name. */
gboolean incline_page_is_in_subfolder(const char *path);

/* The stem of `path` after such folders, if it has them: what tells it from a copy that another run left. */
char *incline_page_name_in_folder(const char *path);

/* The kind that Doxygen's suffix gives a file name, or INCLINE_KIND_OTHER. For an include graph, `root_stem`
 * (which may be NULL) is set to the stem of the root's page. */
InclineKind incline_map_kind_of_name(const char *path, char **root_stem);

/* Whether Doxygen takes a file of this name for a header. It writes a listing of each header that it reads,
 * even of an undocumented one, unless VERBATIM_HEADERS is off. */
gboolean incline_name_gets_listing(const char *name);

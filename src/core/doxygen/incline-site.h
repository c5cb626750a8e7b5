/* What the latest run of Doxygen left in a documentation folder, read as it is asked for. Thread-safe. No
 * answer depends on what was asked before. */
#pragma once

#include "incline-statements.h"

typedef struct InclineSite InclineSite;

/* A file that has a main page, a listing or both. Owned by the site. */
typedef struct {
  char *key;  /* the stem of its pages */
  char *href; /* the main page, or the listing of an undocumented file */
  char *path; /* as displayed; NULL if unknown */
  gboolean documented;
  InclinePage *page; /* the page that `href` names; of a listing only the head */

  /* Private. */
  guint index; /* in the list of files, or INCLINE_NONE */
  InclineListing *listing;
  gsize has_read_listing;
  InclineStatements *statements;
} InclineSiteFile;

/* `folder` is the HTML folder itself. */
InclineSite *incline_site_new(const char *folder);
InclineSite *incline_site_ref(InclineSite *site);
void incline_site_unref(InclineSite *site);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InclineSite, incline_site_unref)

/* Without symbolic links. */
const char *incline_site_get_folder(const InclineSite *site);

/* Whether Doxygen's list of files or its style sheet is there. */
gboolean incline_site_is_from_doxygen(const InclineSite *site);

/* The path of `name`, or NULL if nothing is there or it would lead out of the folder. */
char *incline_site_locate(const InclineSite *site, const char *name);

/* Reads a regular file that lies in the folder. */
GBytes *incline_site_read(const InclineSite *site, const char *name, GError **error);

/* The name in the folder of STEM + ENDING, wherever CREATE_SUBDIRS has put it; or NULL. */
char *incline_site_find(const InclineSite *site, const char *stem, const char *ending);

/* The name in the folder of the page with this stem, or NULL. For a file that is undocumented it is the
 * listing. */
char *incline_site_find_page(InclineSite *site, const char *stem);

/* The path of the folder whose page has this stem, or NULL. The caller frees it. */
char *incline_site_name_folder(InclineSite *site, const char *stem);

const InclineFileList *incline_site_get_list(InclineSite *site);

/* The pages' extension, with its dot. */
static inline const char *incline_site_get_extension(InclineSite *site) {
  return incline_site_get_list(site)->extension;
}

/* Whether a file's page with this name, or the file with this key, is from an earlier run. */
static inline gboolean incline_site_is_leftover(InclineSite *site, const char *name) {
  return incline_file_list_disowns(incline_site_get_list(site), name);
}

/* Whether Doxygen wrote source listings, at least for headers. */
gboolean incline_site_has_listings(InclineSite *site);

/* The file with this key, or behind a link to either of its pages. NULL if they are missing, unreadable or
 * leftovers. */
const InclineSiteFile *incline_site_get_file(InclineSite *site, const char *href);

/* Borrowed; NULL if the file has none. Listings are most of a site's bytes, so each is read on first use. */
const InclineListing *incline_site_get_listing(InclineSite *site, const InclineSiteFile *file);

/* All files (InclineSiteFile) by key, read on all cores. Borrowed. After a cancellation there are none.
 * `progress` may be NULL. */
const GPtrArray *incline_site_read_all(InclineSite *site, InclineProgress *progress,
                                       GCancellable *cancellable);

/* Whether Doxygen's list of files vouches that incline_site_read_all(), which must have run, missed none. */
gboolean incline_site_is_whole(InclineSite *site);

/* Borrowed. For a NULL file, or one whose pages do not tell, there are none and they are not closed. */
const InclineStatements *incline_site_get_statements(InclineSite *site, const InclineSiteFile *file);

/* FALSE if the file's main page shows, without its listing being read, that its statements are closed and
 * name none of `keys` (a set). */
gboolean incline_site_may_include_any(InclineSite *site, const InclineSiteFile *file, GHashTable *keys);

/* Whether `from` really includes `to`, given that Doxygen drew that arrow. */
InclineAnswer incline_site_judge_arrow(InclineSite *site, const InclineSiteFile *from,
                                       const InclineSiteFile *to);

/* Whether a box without a link that has this label may be one of the project's files all the same. */
gboolean incline_site_may_own(InclineSite *site, const char *label);

/* The file's path with all the folders that are known, which the displayed one may lack. Borrowed; may be
 * NULL. */
const char *incline_site_get_location(InclineSite *site, const InclineSiteFile *file);
